"""An NSIS installer for one user."""

import os
import re
import sys
from pathlib import Path

from release.product import (
    COMMAND,
    DIST,
    ICONS,
    PACKAGING,
    PUBLISHER,
    TITLE,
    VERSION,
    run,
    tool,
)


def pack(bundle: Path) -> list[Path]:
    installer = DIST / f"{COMMAND}-{VERSION}-windows-setup.exe"
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    definitions = {
        "VERSION": VERSION,
        "FOUR_NUMBERS": ".".join(map(str, four_numbers(VERSION))),
        "PUBLISHER": PUBLISHER,
        "ICON": ICONS / "icon.ico",
        "BUNDLE": bundle,
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "INSTALLER": installer,
        # NSIS for Windows makes only 32-bit installers, which a 64-bit Wine cannot run.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    run(
        tool("makensis", "install NSIS 3", usual_place),
        *("-V2", "-WX", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name}={value}" for name, value in definitions.items()),
        PACKAGING / "windows" / "installer.nsi",
    )
    return [installer]


def four_numbers(version: str) -> tuple[int, ...]:
    """Windows has no room for the rc1 of 1.2rc1."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_information(program: str) -> object:
    """What Explorer shows under Properties, and the firewall in its question."""
    from PyInstaller.utils.win32 import versioninfo  # type: ignore[import-untyped]

    facts = {
        "CompanyName": PUBLISHER,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": f"{PUBLISHER}, MIT licence",
        "OriginalFilename": f"{program}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    strings = [versioninfo.StringStruct(name, value) for name, value in facts.items()]
    english, unicode = 0x0409, 0x04B0
    numbers = four_numbers(VERSION)
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            versioninfo.StringFileInfo(
                [versioninfo.StringTable(f"{english:04X}{unicode:04X}", strings)]
            ),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [english, unicode])]),
        ],
    )
