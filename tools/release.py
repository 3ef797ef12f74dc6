"""A released version's source, from this repository's history, to run against this one."""

import os
import subprocess
from pathlib import Path

COMMITS = {"1.0.0": "1cda859", "2.0.0": "2fb926e", "3.0.0": "ee58ebd"}
_PROJECT = Path(__file__).resolve().parents[1]


class NoHistory(Exception):
    def __init__(self, version: str) -> None:
        super().__init__(
            f"version {version} needs git, and a clone that has commit {COMMITS[version]}"
        )


def unpack_release(folder: Path, version: str) -> dict[str, str]:
    """Returns the environment in which Python imports that version. Raises `NoHistory`."""
    git = ["git", "-c", f"safe.directory={_PROJECT}"]
    archive = [*git, "archive", COMMITS[version], "src", "resources", "benchmarks"]
    try:
        source = subprocess.check_output(archive, cwd=_PROJECT, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        raise NoHistory(version) from None
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["tar", "-xf", "-"], input=source, cwd=folder, check=True)
    paths = filter(None, [str(folder / "src"), os.environ.get("PYTHONPATH")])
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
