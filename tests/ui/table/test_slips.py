"""A shared table when people leave or lag behind."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from caribbean_desk.ui.preferences import SPEED, Speed
from engine.deal.actions import FOLD, RAISE
from engine.session.commands import Leave, Lock, Post, SitOut
from engine.session.state import SeatState, SeatStatus
from engine.tables.table import Bet
from tests.ui.table.test_friends import plates, play_a_hand, sit
from tools.local_room import NAMES


async def test_the_header_counts_the_deal_that_is_on_the_felt(game):
    room = await sit(game, deals=10)
    for _ in range(9):
        play_a_hand(room, FOLD, FOLD, FOLD)
    assert "Deal 9 of 10" in game.text
    await game.press("A")
    assert "Deal 10 of 10" in game.text


async def test_a_friend_with_no_chips_is_said_to_have_none(game):
    room = await sit(game)
    room.game.apply(room.game.session.with_seat(1, SeatState(100, status=SeatStatus.SITTING_OUT)))
    assert str(plates(game)[0].status) == "Out of chips"


@pytest.mark.parametrize("size", [(800, 440), (1280, 760)])
@pytest.mark.parametrize("seats", [2, 3, 6])
async def test_a_notice_covers_no_card_and_no_prize(game, size, seats):
    game.resize(*size)
    await sit(game, NAMES[:seats])
    game.window.tell("Somebody tried to join, but every seat is taken.", ("Free a seat", print))
    felt, notice = game.screen.felt, game.window.notice.geometry()
    areas = [felt.places.pays, felt.places.mine.area, *(at.area for at in felt.places.chairs)]
    corner = felt.mapTo(game.window, QPoint())
    assert not any(felt.to_screen(area).translated(corner).intersects(notice) for area in areas)


async def test_a_watcher_keeps_up_with_a_brisk_table(game):
    game.store.settings[SPEED] = Speed.NORMAL
    room = await sit(game)
    room.play(0, SitOut())
    for _ in range(5):
        for command in (Post(Bet(500)), Lock(RAISE)):
            for seat in (1, 2):
                room.play(seat, command)
    assert game.screen.presenter.view.hand == 5


async def test_whoever_left_is_marked_and_gets_no_honour(game):
    room = await sit(game, deals=10)
    play_a_hand(room, FOLD, FOLD, RAISE)
    room.play(2, Leave())
    for _ in range(9):
        play_a_hand(room, FOLD, FOLD)
    await game.press("Return", "C")
    places, honours = QGuiApplication.clipboard().text().split("Best hand")
    assert "3. East (left) +70" in places and "East" not in honours


async def test_the_last_pot_is_not_credited_to_whoever_takes_the_winners_seat(game):
    room = await sit(game, NAMES[:2], vacancies=1, tournament=True, companions=("parrot",))
    for ante in room.view.policy.antes:
        for command in (Post(Bet(ante)), Lock(FOLD)):
            for seat in (0, 1):
                room.play(seat, command)
    room.admit("Late")
    assert "The pot of 48 goes to Parrot." in game.text
