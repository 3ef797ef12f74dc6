"""Random keys and clicks, with animation on. Nothing may raise, and the table must end up true."""

import asyncio
import os
import random

import pytest
from PySide6.QtCore import QPoint, Qt

from caribbean_desk.ui.preferences import SPEED, TUTOR_PERCENT, Speed
from caribbean_desk.ui.table.screen import TableScreen
from caribbean_desk.ui.table.stage import Caption
from caribbean_desk.ui.text.numbers import chips
from engine.ranking import arranged
from engine.tables import CHARRON, CLASSIC
from tests.ui.seating import offline, seat_both

KEYS = [*"AAABCEMRRFFUXV12345NQT,", "Space", "Shift+A", "Tab", *["Return"] * 10]
STEPS = 250

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "1"))))


async def fidget(game, chance, back_to_the_table):
    if game.window.sheet:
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
    assert stage.captions[Caption.BALANCE].title == chips(view.me.balance)
    if view.cards:
        assert stage.mine.faces == arranged(view.cards)
    for row, model in zip(table.scene.hands, (stage.dealer, stage.mine, stage.friend), strict=True):
        assert [item.shown for item in row.items] == model.rows


@pytest.mark.parametrize("table", [CHARRON, CLASSIC], ids=["charron", "classic"])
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


def _return(game, room):
    game.program.navigator.show_start()
    game.program.rooms.reopen(room.key)
