"""Checks that every file of the program is there, and loads."""

import importlib
import pkgutil
import wave

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtGui import QImage

import caribbean_desk
import engine
from caribbean_desk.files import RESOURCES
from caribbean_desk.ui.art.deck import file_name
from caribbean_desk.ui.art.sounds import Sound, Sounds
from caribbean_desk.ui.shell.self_test.bench import Bench, expect
from caribbean_desk.ui.text.language import ENGLISH, languages, speak, tr
from engine.cards import DECK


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
    # The game would keep quiet about a missing library.
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

    files = [RESOURCES / "sounds" / f"{sound}.wav" for sound in Sound]
    for file in files:
        with wave.open(str(file)) as samples:
            expect(samples.readframes(samples.getnframes()), f"{file} is empty")
    Sounds(bench.open_program().store.settings).prepare()
    if not QMediaDevices.audioOutputs():
        return f"{len(files)} decode and Qt Multimedia loads, but there is no speaker"
    effect = QSoundEffect()
    for file in files:
        effect.setSource(QUrl.fromLocalFile(file))
        await bench.until(effect.isLoaded, f"Qt Multimedia could not load {file}")
    return f"{len(files)} are ready to play"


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
