"""Random keys and clicks, with animation on. Nothing may raise, and the table must end up true."""

import asyncio
import os
import random
from contextlib import suppress

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from caribbean_desk.ui.preferences import SPEED, TUTOR_PERCENT, Speed
from caribbean_desk.ui.table.screen import TableScreen
from engine.deal.actions import FOLD, RAISE
from engine.errors import Refused
from engine.hands.ranking import arranged
from engine.session.commands import FreshChips, Leave, Lock, Post, Rematch, SitOut
from engine.tables.table import CHARRON, LIVE, VEGAS, Bet
from tests.ui.seating import offline, seat_both
from tools.local_room import LocalRoom

KEYS = [*"AAABCDEJMPRRFFUXVZ1234567NQT,", "Ctrl+N", "Space", "Shift+A", "Tab", *["Return"] * 10]
STEPS = 250

pytestmark = [
    pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "1")))),
    pytest.mark.qt_log_ignore("This plugin does not support", extend=True),  # Menus.
]


async def fidget(game, chance, back_to_the_table):
    if menu := QApplication.activePopupWidget():
        menu.close()
    elif game.window.sheet:
        await game.press(chance.choice(["Return", "Esc"]))
    elif not isinstance(game.screen, TableScreen):
        back_to_the_table()
    elif chance.random() < 0.15:
        # Below the header, whose menu leads to file dialogs.
        spot = QPoint(chance.randrange(1024), chance.randrange(60, 600))
        on_the_felt = spot.y() < 500 and chance.random() < 0.5  # The ante field has a menu too.
        button = Qt.MouseButton.RightButton if on_the_felt else Qt.MouseButton.LeftButton
        await game.send(game.qtbot.mouseClick, game.window.windowHandle(), button, pos=spot)
    elif chance.random() < 0.05:
        await asyncio.sleep(chance.random() / 10)
    elif getattr(game.focused, "label", "") != "Menu":
        await game.press(chance.choice(KEYS))
    else:
        await game.press("Tab")


def assert_shows_its_seat(table):
    table.presenter.finish()
    view, stage = table.seat.view, table.presenter.stage
    assert table.presenter.view == view
    assert stage.balance.value == view.me.balance
    if view.cards:
        assert stage.mine.faces == arranged(view.cards)
    rows = table.scene.dealer, table.scene.mine, *(chair.hand for chair in table.scene.chairs)
    models = stage.dealer, stage.mine, *(friend.hand for friend in stage.friends)
    for row, model in zip(rows, models, strict=True):
        assert [item.shown for item in row.items] == model.rows


@pytest.mark.parametrize("table", [CHARRON, VEGAS, LIVE], ids=lambda table: table.id)
async def test_alone(game, table, seed):
    chance = random.Random(seed)
    game.store.settings[SPEED], game.store.settings[TUTOR_PERCENT] = Speed.FAST, 25
    game.program.navigator.play_solo(table)
    for _ in range(STEPS):
        await fidget(game, chance, game.program.navigator.play_last_solo)
        if isinstance(game.screen, TableScreen) and chance.random() < 0.1:
            assert_shows_its_seat(game.screen)


async def test_in_a_room(start_game, seed):
    chance = random.Random(seed)
    games = [offline(start_game(name)) for name in ("host", "guest")]
    await seat_both(*games)
    for game in games:
        game.store.settings[SPEED] = Speed.FAST
    for _ in range(2 * STEPS):
        game = chance.choice(games)
        if isinstance(game.screen, TableScreen) and not game.screen.seat.presence:
            game.program.navigator.show_start()
        (room,) = game.program.rooms.lobby.rooms()
        await fidget(game, chance, lambda game=game, room=room: _return(game, room))
    for game in games:
        if isinstance(game.screen, TableScreen):
            assert_shows_its_seat(game.screen)


async def test_with_five_friends_who_come_and_go(game, seed):
    chance, room = random.Random(seed), LocalRoom(game.store, CHARRON)
    game.store.settings[SPEED] = Speed.FAST
    moves = [
        *[Post(Bet(500)), Lock(RAISE), Lock(FOLD)] * 9,
        SitOut(),
        Leave(),
        FreshChips(),
        Rematch(),
    ]
    for _ in range(STEPS):
        await fidget(game, chance, lambda: game.program.navigator.sit(room))
        for _ in range(4):
            with suppress(Refused):
                room.play(chance.randrange(1, 6), chance.choice(moves))
        if room.game.session.vacancies and chance.random() < 0.1:
            room.admit("Newcomer")
        if isinstance(game.screen, TableScreen) and chance.random() < 0.1:
            assert_shows_its_seat(game.screen)
    assert room.view.hand > 1 or room.view.session > 1


def _return(game, room):
    game.program.navigator.show_start()
    game.program.rooms.reopen(room.key)
