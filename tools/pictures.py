"""Retakes the manual's pictures from the real window: `python -m tools.pictures`."""

import asyncio
import os
import random
from pathlib import Path

from PySide6.QtGui import QImage

from caribbean_desk.play.companions import first_companions
from caribbean_desk.play.seat import Reaction
from caribbean_desk.play.solo import CompanionGame, SoloSeat
from caribbean_desk.ui.editor.screen import EditorScreen
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.shell.program import Program
from caribbean_desk.ui.table.presenter.tips import EXPLAINED
from caribbean_desk.ui.text.language import speak
from caribbean_desk.ui.text.poker import table_title
from engine.advice.basic import basic
from engine.advice.exact import exact
from engine.deal.actions import RAISE
from engine.hands.cards import DECK, Cards
from engine.session.commands import Lock, Post
from engine.session.policy import shared
from engine.tables.table import CHARRON, CLASSIC, LIVE, VEGAS, Bet
from tools.local_room import NAMES, LocalRoom, stacked
from tools.staging import press, sit_alone, staged_program, until

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_SIZE = (1280, 720)
_HANDS_OF_HISTORY = 240
_MATCH, _PICTURED_DEAL = 25, 7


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
        program.store.settings[EXPLAINED] = ("swap", "hint")
        sit_alone(program, shuffle=lambda: deck)
        await press(program, "3", "A", "B", "Return", "V", "X")
        await _take(program, "table")
        program.navigator.visit("history")
        await _take(program, "history", wait=2)
        program.navigator.visit("history", "results")
        await _take(program, "statistics", wait=2)
        program.navigator.visit("learn", "card")
        await _take(program, "card", wait=2)
        program.navigator.show_start()
        await _take(program, "start")
        program.navigator.push("editor", VEGAS.id)
        editor = program.window.top
        assert isinstance(editor, EditorScreen)
        editor.prices.other.setCurrentText(table_title(LIVE.name))
        await until(editor.prices.chart.isVisible)
        await _take(program, "editor", wait=5)


def _play_a_deal(room: LocalRoom) -> None:
    """Two of the six raise with anything, and the others follow BASIC."""
    for seat in range(len(NAMES)):
        room.play(seat, Post(Bet(2500 - 500 * (seat % 3))))
    for seat in range(len(NAMES)):
        position = room.game.view(seat).position
        assert position
        room.play(seat, Lock(RAISE if seat in (3, 4) else basic(position).best))


async def _room() -> None:
    hands = ("Ks Kd Jc Jh 7d", "As Qd Qc 8h 3s", "Th 8d 6h 5c 2s", "9h 9d 9s 4c 2d")
    pictured = stacked(*hands, "Ad Kc Js 7c 3h", "Ah Qh 7h 5h 2h", "Ac Kh 9c 6s 4d")
    shuffler = random.Random(3)

    def shuffle() -> Cards:
        is_pictured = room.view.hand == _PICTURED_DEAL
        return pictured if is_pictured else tuple(shuffler.sample(DECK, len(DECK)))

    async with staged_program(*_SIZE) as program:
        room = LocalRoom(program.store, CLASSIC, shuffle=shuffle, policy=shared(6, deals=_MATCH))
        program.navigator.sit(room)
        for _ in range(_PICTURED_DEAL):
            _play_a_deal(room)
        room.speak(2, Reaction.APPLAUSE)
        await _take(program, "room")


async def _tournament() -> None:
    hands = ("Ks Kd Jc Jh 7d", "Th 8d 6h 5c 2s", "Ad Kc Js 7c 3h", "9h 9d 9s 4c 2d")
    pictured, shuffler = stacked(*hands, "Ac Kh 9c 6s 4d"), random.Random(8)

    def shuffle() -> Cards:
        is_pictured = seat.view.hand == _PICTURED_DEAL
        return pictured if is_pictured else tuple(shuffler.sample(DECK, len(DECK)))

    async with staged_program(*_SIZE) as program:
        policy = shared(4, tournament=True, companions=first_companions(3))
        seat = SoloSeat(program.store, CHARRON, shuffle, policy, CompanionGame.TOURNAMENT.id)
        for ante in policy.antes[:_PICTURED_DEAL]:
            await seat.send(Post(Bet(ante)))
            assert seat.view.position
            await seat.send(Lock(exact(seat.view.position).best))
        program.store.settings[EXPLAINED] = ("pot",)
        program.navigator.sit(seat)
        await _take(program, "tournament")
        program.navigator.push("voyage")
        await _take(program, "voyage")


async def _duel() -> None:
    async with staged_program(*_SIZE) as program:
        policy = shared(3, duel=True, companions=first_companions(2))
        seat = SoloSeat(program.store, CHARRON, policy=policy, game_id=CompanionGame.DUEL.id)
        for _ in range(_PICTURED_DEAL):
            await seat.send(Post(Bet(0)))
            assert seat.view.position
            await seat.send(Lock(exact(seat.view.position).best))
        program.navigator.sit(seat)
        await _take(program, "duel", wait=2)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    PICTURES.mkdir(exist_ok=True)
    app.application()
    speak("en")
    for scene in (_solo, _room, _tournament, _duel):
        app.run_on_qt(scene)


if __name__ == "__main__":
    main()
