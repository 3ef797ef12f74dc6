"""Input meant for one phase never stakes chips or skips a result in the next."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt

from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.shared.tables.stakes import Spot
from caribbean_desk.ui.table.input import guard
from caribbean_desk.ui.text.language import speak
from engine.deal.actions import RAISE
from engine.session.commands import End, Lock, Post
from engine.tables.table import CHARRON, CLASSIC, LIVE, Bet
from tools.local_room import NAMES, LocalRoom


@pytest.fixture(params=[Speed.OFF, Speed.NORMAL])
def game(game, monkeypatch, request):
    monkeypatch.setattr(guard, "PAUSE_SECONDS", 60)
    game.store.settings[SPEED] = request.param
    game.resize(1280, 800)
    return game


async def click_at(game, where):
    window, left = game.window.windowHandle(), Qt.MouseButton.LeftButton
    await game.send(game.qtbot.mouseClick, window, left, pos=where)


def shows_the_result_and_no_bet(table):
    status = table.presenter.status
    return status.shows_result and status.bet == Bet(0) and table.seat.view.me.bet is None


@pytest.mark.parametrize(
    ("rules", "label"), [(CLASSIC, "Raise 10"), (CLASSIC, "Fold"), (CHARRON, "Lock")]
)
@pytest.mark.parametrize("across", [0.05, 0.5, 0.95])
async def test_more_clicks_where_the_decision_was_made_do_nothing(game, rules, label, across):
    table = await game.sit(table=rules)
    await game.press("A", "Return", "Space", *"R" * rules.buying)
    button = game.button(label)
    where = button.mapTo(game.window, QPoint(round(button.width() * across), 10))
    for _ in range(3):
        await click_at(game, where)
    assert shows_the_result_and_no_bet(table)


async def test_a_click_somewhere_else_counts_at_once(game):
    table = await game.sit(table=CLASSIC)
    await game.press("A", "Return", "Space")
    await game.click("Raise 10")
    await game.press("Space")
    await game.click(table.hotspots.spots[Spot.ANTE])
    await game.click(table.hotspots.spots[Spot.ANTE])
    await game.press("Return")
    assert table.seat.view.me.bet == Bet(1000)


@pytest.mark.parametrize("rules", [CLASSIC, CHARRON], ids=lambda rules: rules.id)
async def test_enter_deals_again_only_after_the_result_has_been_in_view(game, rules, monkeypatch):
    table = await game.sit(table=rules)
    await game.press("A", "Return", "R", "Return", "Return", "Return")
    assert shows_the_result_and_no_bet(table)
    table.action_bar.main.setFocus()
    await game.press("Return")
    assert shows_the_result_and_no_bet(table)
    monkeypatch.setattr(guard, "PAUSE_SECONDS", 0)
    await game.press("Return")
    assert table.seat.view.me.bet == Bet(500)


async def test_enter_never_leaves_a_summary(game, monkeypatch):
    monkeypatch.setattr(guard, "PAUSE_SECONDS", 0)
    room = LocalRoom(game.store, CLASSIC, NAMES[:2])
    game.program.navigator.sit(room)
    room.play(1, End())
    await game.press("Return", "Return")
    assert game.screen.summary and not room.view.me.wants_rematch
    await game.press("Ctrl+N")
    assert room.view.me.wants_rematch


async def test_a_deal_that_a_friend_brings_about_takes_no_click_or_digit_already_on_its_way(game):
    room = LocalRoom(game.store, CHARRON, NAMES[:2])
    game.program.navigator.sit(room)
    await game.press("A", "Return")
    room.play(1, Post(Bet(500)))
    await game.settle()
    await game.click("Raise 10")
    await game.press("3", "Return")
    assert (room.view.may_lock, game.screen.presenter.draft.selected) == (True, None)
    await game.press("R", "Return")
    room.play(1, Lock(RAISE))
    await game.press("Return", "Return")
    assert shows_the_result_and_no_bet(game.screen)


async def test_enter_held_down_never_deals_even_if_its_repeats_are_not_marked(game, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(guard, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(guard, "PAUSE_SECONDS", 0.8)
    table = await game.sit()
    await game.press("A", "Return", "R")
    for _ in range(30):
        now[0] += 0.04
        await game.press("Return")
    assert shows_the_result_and_no_bet(table)
    now[0] += 0.3
    await game.press("Return")
    assert table.seat.view.me.bet == Bet(500)


async def test_a_click_on_the_open_pay_table_closes_it_and_lays_no_chip(game):
    table = await game.sit()
    await game.press("P")
    await game.click(table.hotspots.spots[Spot.ANTE])
    assert not table.presenter.stage.pays_open.value
    assert table.presenter.status.bet == Bet(0)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("size", [(800, 440), (1024, 600), (1280, 760), (1920, 1080)])
async def test_nothing_that_raises_a_bet_is_ever_where_a_decision_was(game, language, size):
    def places(*widgets):
        shown = (each for each in widgets if each.isVisible())
        return [each.rect().translated(each.mapTo(game.window, QPoint())) for each in shown]

    speak(language)
    game.resize(*size)
    for rules in (LIVE, CHARRON):
        table = await game.sit(table=rules)
        bar = table.action_bar
        await game.press("3", "A", "Return", "Space")
        decisions = places(bar.fold_button, bar.raise_button, bar.main)
        await game.press("R", *["Return"] * rules.buying, "Space")
        for _ in range(2):
            raisers = places(
                bar.rebet, bar.ante, bar.most, bar.rack, *table.hotspots.spots.values()
            )
            assert len(raisers) > 5 and game.clipped() == []
            assert not any(one.intersects(other) for one in raisers for other in decisions)
            assert not any(one.intersects(*places(bar.main)) for one in decisions[:2])
            await game.press("A")


async def test_enter_deals_at_once_after_the_player_has_skipped_the_reveal(game):
    game.store.settings[SPEED] = Speed.NORMAL
    table = await game.sit(table=CLASSIC)
    await game.press("A", "Return", "R", "Space", "Return")
    assert (table.seat.view.hand, table.seat.view.me.bet) == (2, Bet(500))
