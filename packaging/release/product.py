"""The facts and places that every system's build shares."""

import hashlib
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = ROOT / "resources" / "icon"

TITLE = "Caribbean Desk"
COMMAND = "caribbean-desk"
"""Also the package's name, and the scheme of an invite."""
APP_ID = "games.caribbeandesk.CaribbeanDesk"
PUBLISHER = "The Caribbean Desk developers"
VERSION: str = runpy.run_path(str(ROOT / "src" / "caribbean_desk" / "__init__.py"))["__version__"]
LANGUAGES = sorted(file.stem for file in (ROOT / "resources" / "translations").glob("*.mo"))

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


class BuildFailed(Exception):
    """The message is one line and says what to do about it."""


def tool(name: str, advice: str, *other_places: Path) -> str:
    for place in (None, *other_places):
        if found := shutil.which(name, path=place):
            return found
    raise BuildFailed(f"{name} is missing: {advice}")


def run(*command: str | Path, folder: Path | None = None) -> str:
    """Run a program and return what it prints. Its complaints go straight to the terminal."""
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, errors="replace")
    if done.returncode:
        print(done.stdout, end="")
        raise BuildFailed(f"{Path(command[0]).name} failed with status {done.returncode}")
    return done.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def filled(template: str, **fields: object) -> str:
    """A text file under packaging/, with its `$fields` filled in."""
    text = (PACKAGING / template).read_text(encoding="utf-8")
    return Template(text).substitute(version=VERSION, app_id=APP_ID, publisher=PUBLISHER, **fields)


def write_checksum(download: Path) -> None:
    """Beside the file, in the form that `sha256sum --check` reads."""
    with download.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    line = f"{digest}  {download.name}\n"
    download.with_name(f"{download.name}.sha256").write_bytes(line.encode())
