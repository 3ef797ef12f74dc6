"""Retakes the manual's pictures from the real window: `python -m tools.pictures`."""

import asyncio
import os
import random
from pathlib import Path

from PySide6.QtGui import QImage

from caribbean_desk.play.seat import Reaction
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.study.edges import remembered_edge
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.shell.program import Program
from caribbean_desk.ui.text.language import speak
from engine.actions import FOLD, RAISE
from engine.advice.basic import basic
from engine.cards import DECK
from engine.commands import Lock, Post
from engine.tables import CHARRON, CLASSIC, TABLES, Bet
from tools.local_room import NAMES, LocalRoom, stacked
from tools.staging import press, sit_alone, staged_program, until

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_SIZE = (1280, 720)
_HANDS_OF_HISTORY = 240


async def _take(program: Program, name: str, wait: float = 0.4) -> None:
    await asyncio.sleep(wait)
    picture = program.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    picture.save(str(PICTURES / f"{name}.jpg"), quality=90)


async def _play_some_history(program: Program) -> None:
    shuffler = random.Random(11)
    seat = SoloSeat(program.store, CHARRON, lambda: tuple(shuffler.sample(DECK, len(DECK))))
    for _ in range(_HANDS_OF_HISTORY):
        await seat.send(Post(Bet(500)))
        assert seat.view.position
        await seat.send(Lock(basic(seat.view.position).best))
    seat.leave()


async def _solo() -> None:
    async with staged_program(*_SIZE) as program:
        await _play_some_history(program)
        deck = stacked("Kh Qh Jh Th 4s", "9s 9d 5c 2c Qs", then="2d Ah")
        sit_alone(program, shuffle=lambda: deck)
        await press(program, "3", "A", "B", "Return", "X")
        await _take(program, "table")
        for destination in ("history", "statistics", "learn"):
            program.navigator.visit(destination)
            await _take(program, destination, wait=3)
        program.navigator.show_start()
        await until(
            lambda: all(remembered_edge(program.store.settings, t) for t in TABLES.values())
        )
        await _take(program, "start")


async def _room() -> None:
    hands = (
        "Ks Kd Jc Jh 7d",
        "As Qd Qc 8h 3s",
        "Th 8d 6h 5c 2s",
        "9h 9d 9s 4c 2d",
        "Ad Kc Js 7c 3h",
    )
    deck = stacked(*hands, "Ah Qh 7h 5h 2h", "Ac Kh 9c 6s 4d")
    async with staged_program(*_SIZE) as program:
        program.navigator.sit(room := LocalRoom(program.store, CLASSIC, shuffle=lambda: deck))
        for seat in range(len(NAMES)):
            room.play(seat, Post(Bet(2500 - 500 * (seat % 3))))
        for seat in range(len(NAMES)):
            room.play(seat, Lock(FOLD if seat == 2 else RAISE))
        room.speak(2, Reaction.APPLAUSE)
        await _take(program, "room")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    PICTURES.mkdir(exist_ok=True)
    app.application()
    speak("en")
    for scene in (_solo, _room):
        app.run_on_qt(scene)


if __name__ == "__main__":
    main()
