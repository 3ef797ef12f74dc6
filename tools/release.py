"""The source of version 1.0.0, taken from this repository's history, to run against this one."""

import os
import subprocess
from pathlib import Path

COMMIT = "1cda859"
_PROJECT = Path(__file__).resolve().parents[1]


class NoHistory(Exception):
    def __init__(self) -> None:
        super().__init__(f"version 1.0.0 needs git, and a clone that has commit {COMMIT}")


def unpack_release(folder: Path) -> dict[str, str]:
    """Returns the environment in which Python imports that version. Raises `NoHistory`."""
    archive = ["git", "-c", f"safe.directory={_PROJECT}", "archive", COMMIT, "src", "resources"]
    try:
        source = subprocess.check_output(archive, cwd=_PROJECT, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        raise NoHistory from None
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["tar", "-xf", "-"], input=source, cwd=folder, check=True)
    paths = filter(None, [str(folder / "src"), os.environ.get("PYTHONPATH")])
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
