"""Checks that every file of the program is there, and loads."""

import asyncio
import importlib
import pkgutil
import subprocess

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QImage

import caribbean_desk
import engine
from caribbean_desk.files import RESOURCES
from caribbean_desk.ui.art.deck import file_name
from caribbean_desk.ui.art.sounds import Sound, speaker_command
from caribbean_desk.ui.shell.self_test.bench import Bench, expect
from caribbean_desk.ui.text.language import ENGLISH, languages, speak, tr
from engine.hands.cards import DECK


async def modules(bench: Bench) -> str:
    names = [
        module.name
        for package in (caribbean_desk, engine)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    ]
    for name in names:
        importlib.import_module(name)
    return f"{len(names)} load, with the libraries that they use"


async def pictures(bench: Bench) -> str:
    needed = {RESOURCES / "cards" / file_name(card) for card in (*DECK, None)}
    files = sorted({*needed, RESOURCES / "icon" / "icon-128.png", *RESOURCES.rglob("*.png")})
    for file in files:
        expect(not QImage(str(file)).isNull(), f"{file} is missing or damaged")
    return f"{len(files)} decode"


async def sounds(bench: Bench) -> str:
    files = [RESOURCES / "sounds" / f"{sound}.wav" for sound in Sound]
    for file in files:
        expect(file.exists(), f"{file} is missing")
    # Given nothing to play, it loads its library, decodes every sound and ends.
    ended = await asyncio.to_thread(
        subprocess.run, speaker_command(), input=b"", capture_output=True
    )
    last_words = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    expect(ended.returncode == 0, f"their process failed: {last_words}")
    return f"{len(files)} decode in the process that plays them"


async def translations(bench: Bench) -> str:
    found = [code for code in languages() if code != ENGLISH]
    expect(found, "there are none")
    for code in found:
        speak(code)
        ours, qts = tr("Settings"), QCoreApplication.translate("QPlatformTheme", "Cancel")
        speak(ENGLISH)
        expect(ours != "Settings", f"the game's is empty for {code}")
        expect(qts != "Cancel", f"Qt's is missing for {code}")
    return f"the game's and Qt's load for {', '.join(found)}"
