"""Short sounds, played by `speaker`. With no output the game is silent, and says nothing of it."""

import sys
from enum import StrEnum, auto

from PySide6 import QtCore  # Its `QProcess` is slow to load, and waits until it is named.

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.preferences import MUTED, VOLUME

_ENDING_MS = 500


class Sound(StrEnum):
    CARD = auto()
    FLIP = auto()
    CHIP = auto()
    CLINK = auto()
    WIN = auto()
    BIG_WIN = auto()
    HUGE_WIN = auto()
    JACKPOT = auto()
    CHAT = auto()
    NUDGE = auto()
    WRONG = auto()
    RIGHT_1 = auto()
    RIGHT_2 = auto()
    RIGHT_3 = auto()
    RIGHT_4 = auto()
    RIGHT_5 = auto()


RISING = (Sound.RIGHT_1, Sound.RIGHT_2, Sound.RIGHT_3, Sound.RIGHT_4, Sound.RIGHT_5)
"""A scale, for right answers in a row."""


def speaker_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--speaker"]
    return [sys.executable, "-P", "-m", "caribbean_desk.speaker"]


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._speaker: QtCore.QProcess | None = None

    def prepare(self) -> None:
        """Nothing is heard before this, which can wait until after the first frame."""
        if self._settings[MUTED]:
            return
        if self._speaker is None:
            self._speaker = QtCore.QProcess()
            # Audio libraries write at length about a missing output.
            self._speaker.setStandardErrorFile(QtCore.QProcess.nullDevice())
            self._speaker.setStandardOutputFile(QtCore.QProcess.nullDevice())
        if self._speaker.state() == QtCore.QProcess.ProcessState.NotRunning:
            program, *words = speaker_command()
            self._speaker.start(program, words)

    def play(self, sound: Sound) -> None:
        if self._speaker and not self._settings[MUTED]:
            self.prepare()  # It ends itself when its output is stuck.
            if self._speaker.isWritable():
                gain = (self._settings[VOLUME] / 100) ** 2  # Loudness is not linear.
                self._speaker.write(f"{sound} {gain}\n".encode())

    def close(self) -> None:
        if self._speaker:
            self._speaker.kill()
            self._speaker.waitForFinished(_ENDING_MS)
            self._speaker = None
