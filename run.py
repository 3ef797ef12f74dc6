"""`python3 run.py` plays the game, and `python3 run.py test` runs its tests.

The first run sets up python-env and any missing system library. Later runs only repair it.
`python3 run.py dev` only sets up, with the linters and build tools as well. Other arguments go to
the game, or to pytest. This file uses the standard library only, and syntax old enough for an old
Python to get as far as being told so.
"""

from __future__ import annotations

import csv
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / "python-env"  # Not .venv: iCloud hides what is inside a folder whose name has a dot.
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
EXTRAS = ("", "test", "dev")
"""The optional dependencies. Each includes those before it."""

# Debian's packages for what Qt and the sound load, each with a file that shows it to be there.
LIBRARIES = {
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libpulse0": "libpulse.so.0",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-shm0": "libxcb-shm.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-util1": "libxcb-util.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxcb-xkb1": "libxcb-xkb.so.1",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libxkbcommon0": "libxkbcommon.so.0",
}
TEST_PROGRAMS = {
    "pulseaudio": "pulseaudio",
    "pulseaudio-utils": "parec",
    "xdotool": "xdotool",
    "xvfb": "Xvfb",
}


class SetUpFailed(Exception):
    pass


def say(text: str) -> None:
    print(text, file=sys.stderr)  # Standard output belongs to the game's commands.


def call(*command: str | Path) -> None:
    words = [str(word) for word in command]
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if subprocess.call(words, stdout=sys.stderr, env=environment):
        raise SetUpFailed(f"this failed, for the reason given above: {shlex.join(words)}")


def missing_system_packages(testing: bool) -> list[str]:
    """Empty except on Debian and its kin."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return []
    known = subprocess.run(["/sbin/ldconfig", "-p"], capture_output=True, text=True).stdout.split()
    missing = [package for package, library in LIBRARIES.items() if library not in known]
    if testing:
        missing += [package for package, name in TEST_PROGRAMS.items() if not shutil.which(name)]
    if subprocess.call([sys.executable, "-c", "import ensurepip"], stderr=subprocess.DEVNULL):
        missing.append("python{}.{}-venv".format(*sys.version_info))
    return missing


def install_system_packages(packages: list[str]) -> bool:
    """Install them as root, or offer the one sudo command. False if the offer is declined."""
    script = f"apt-get update -qq; apt-get install -y --no-install-recommends {' '.join(packages)}"
    if sys.platform != "win32" and os.geteuid() == 0:
        call("sh", "-c", script)
        return True
    command = ["sudo", "sh", "-c", script]
    say(f"The game needs some system packages. This installs them:\n\n  {shlex.join(command)}\n")
    if not (sys.stdin.isatty() and shutil.which("sudo")):
        return False
    say("Run it now? [Y/n]")
    answer = sys.stdin.readline()
    if not answer or answer.strip().lower() not in ("", "y", "yes"):
        return False
    call(*command)
    return True


def is_done(step: str, extra: str, state: str) -> bool:
    """Whether this step was done for this state of the project, with this extra or a larger."""
    stamps = (VENV / f"{step}-{each}.stamp" for each in EXTRAS[EXTRAS.index(extra) :])
    return PYTHON.exists() and any(each.exists() and each.read_text() == state for each in stamps)


def is_intact() -> bool:
    """Whether the environment's Python starts, and has every file that was installed in it."""
    try:
        subprocess.run([str(PYTHON), "-I", "-c", "import pip"], check=True, capture_output=True)
        for name in (VENV / "installed.txt").read_text(encoding="utf-8").splitlines():
            record = VENV / name
            rows = csv.reader(record.read_text(encoding="utf-8").splitlines())
            site = str(record.parents[1])
            for file, checksum, _ in rows:
                if checksum:
                    os.lstat(f"{site}/{file}")
    except (OSError, ValueError, subprocess.CalledProcessError):
        return False
    return True


def requirements(extra: str) -> list[str]:
    """Only a developer has the game itself installed. That takes a .pth file, which some Pythons
    misread under a folder such as Hélène."""
    import tomllib

    if extra == "dev":
        return ["--editable", f"{ROOT}[dev]"]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"].get(extra, ())]


def set_up(extra: str) -> None:
    place = os.fsencode(f"{ROOT} {sys.version_info[:2]}")
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + place).hexdigest()
    missing = [] if is_done("system", extra, state) else missing_system_packages(bool(extra))
    system_ready = not missing or install_system_packages(missing)
    intact = is_intact()
    if not (intact and is_done("packages", extra, state)):
        say(f"Setting up {VENV.name}. This takes a minute, and happens once.")
        reusable = intact and is_done("python", "", sys.version)
        call(sys.executable, "-m", "venv", VENV, *([] if reusable else ["--clear"]))
        (VENV / "python-.stamp").write_text(sys.version)
        # An older wheel beats compiling: the newest cryptography has none for Intel Macs.
        flags = ("-q", "--disable-pip-version-check", "--prefer-binary")
        call(PYTHON, "-m", "pip", "install", *flags, *requirements(extra))
        records = (each.relative_to(VENV) for each in VENV.glob("**/*.dist-info/RECORD"))
        ours = (str(each) for each in records if each.parents[1].name == "site-packages")
        (VENV / "installed.txt").write_text("\n".join(ours), encoding="utf-8")
        (VENV / f"packages-{extra}.stamp").write_text(state)
    if system_ready and not is_done("system", extra, state):
        (VENV / f"system-{extra}.stamp").write_text(state)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        say("Caribbean Desk needs Python {}.{} or later.".format(*OLDEST_PYTHON))
        return 2
    if "\ufffd" in os.fsencode(ROOT).decode(errors="replace"):
        say(f"Qt cannot start under {ROOT}, whose name is not UTF-8. Move or rename the folder.")
        return 2
    extra = arguments[0] if arguments[:1] in (["test"], ["dev"]) else ""
    try:
        set_up(extra)
    except (SetUpFailed, OSError) as error:
        say(f"Set-up stopped: {error}")
        return 2
    if extra == "dev":
        return 0
    paths = (str(ROOT / "src"), os.environ.get("PYTHONPATH"))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    if not str(ROOT).isascii() and sys.getfilesystemencoding() != "utf-8":
        # Qt reads every path as UTF-8, so Python must too. The terminal keeps its own encoding.
        os.environ.update(PYTHONUTF8="1", PYTHONIOENCODING=sys.getfilesystemencoding())
    if extra == "test":
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "-q", "-n3", "--dist=worksteal", *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "caribbean_desk", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)  # So that signals reach the game itself.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
