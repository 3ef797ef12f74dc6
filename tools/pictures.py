"""Retakes the manual's pictures from the real window: `python -m tools.pictures`."""

import asyncio
import os
import random
from itertools import chain
from pathlib import Path

from PySide6.QtGui import QImage

from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.study.edges import remembered_edge
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.shell.program import Program
from caribbean_desk.ui.text.language import speak
from engine.advice.basic import basic
from engine.cards import DECK, Cards, parse_cards
from engine.commands import Lock, Post
from engine.tables import CHARRON, TABLES, Bet
from tools.staging import press, sit_alone, staged_program, table_of, until

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_SIZE = (1280, 720)
_HANDS_OF_HISTORY = 240


def _stacked(*hands: str, then: str = "") -> Cards:
    """A deck that deals these hands, the dealer's last."""
    top = (*chain.from_iterable(zip(*map(parse_cards, hands), strict=True)), *parse_cards(then))
    return (*top, *(card for card in DECK if card not in top))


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
        deck = _stacked("Kh Qh Jh Th 4s", "9s 9d 5c 2c Qs", then="2d Ah")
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
    deck = _stacked("Ks Kd Jc Jh 7d", "As Qd Qc 8h 3s", "Ac Kh 9c 6s 4d")
    async with (
        staged_program(*_SIZE, shuffle=lambda: deck) as host,
        staged_program(*_SIZE) as guest,
    ):
        seat = await host.rooms.host(CHARRON, "Host", bind="127.0.0.1")
        await guest.rooms.join(str(seat.invitation.invite), "Guest", "")
        await until(lambda: seat.view.may_post)
        for program in (host, guest):
            await press(program, "3", "A", "Return")
        await until(lambda: table_of(guest).seat.view.may_lock)
        for program in (host, guest):
            await press(program, "R", "Return")
        await until(lambda: seat.view.last)
        await _take(host, "room")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    PICTURES.mkdir(exist_ok=True)
    app.application()
    speak("en")
    for scene in (_solo, _room):
        app.run_on_qt(scene)


if __name__ == "__main__":
    main()
