"""Whole hands, by mouse and by keyboard."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest

from caribbean_desk.ui.preferences import ADVICE, TUTOR_PERCENT, AdviceMode
from caribbean_desk.ui.shared.stakes import Spot
from engine.actions import FOLD, RAISE, buy
from engine.cards import Card, spell
from engine.tables import CLASSIC
from tests.dealing import stacked

WINNING_PAIR = stacked("4s 8c Kc 6c 8s", dealer="Ad Kh 4d 3h 2d")
FLUSH_DRAW = stacked("Qc Jc 7c 4c 2h", dealer="Ad Kh 4d 3h 2d", then="5h 9c")
LOST_ON_A_KICKER = stacked("8c 8s Kc 6c 4s", dealer="8d 8h Kh 7d 2d")


async def test_a_whole_hand_by_mouse(game):
    table = await game.sit(WINNING_PAIR)
    for spot in (Spot.ANTE, Spot.ANTE, Spot.BONUS):
        await game.click(table.hotspots.spots[spot])
    await game.click("Deal")
    assert spell(table.presenter.stage.mine.faces) == "8s 8c Kc 6c 4s"
    assert {"Pair of eights", "Balance: 988"} <= set(game.spoken)
    await game.click("Raise")
    assert table.seat.view.may_lock
    await game.click("Lock")
    itemised = [net.text() for _, net in table.panel.result.lines.values()]
    assert itemised == ["+10.00", "+20.00", "–", "−2.00"]
    assert {"You win, +28.00", "Balance: 1,028", "Hands: 1", "Luck: 8.4"} <= set(game.spoken)
    assert "Best play" in game.text
    assert "You: Pair of eights\nDealer: Ace-king high" in game.text


async def test_a_buy_by_keyboard_spells_out_the_fee_and_the_lost_bonus(game):
    table = await game.sit(FLUSH_DRAW)
    await game.press("A", "A", "B", "Return", "5")
    assert "Your card 5: two of hearts, chosen to swap" in game.spoken
    assert "fee of 10 that never comes back. Your bonus of 2 is lost." in game.text
    await game.press("Return")
    assert spell(table.presenter.stage.mine.faces) == "Qc Jc 9c 7c 4c"
    assert "You win, +98.00" in game.spoken


async def test_a_card_is_picked_and_put_back_by_clicking_it(game):
    table = await game.sit(FLUSH_DRAW)
    await game.press("A", "Return")
    await game.click(table.hotspots.cards[0])
    assert table.presenter.draft.selected == buy(Card.parse("Qc"))
    await game.click(table.hotspots.cards[0])
    await game.press("Return")
    assert table.seat.view.may_lock


async def test_the_top_row_of_an_azerty_keyboard_picks_the_cards(game):
    table = await game.sit(FLUSH_DRAW)
    await game.press("A", "Return")
    picked = []
    for key in ("&", "É", '"', "'", "("):
        await game.send(QTest.sendKeyEvent, *_typed(game, key))
        picked.append(table.presenter.draft.selected.discard)
    assert spell(picked) == "Qc Jc 7c 4c 2h"


async def test_the_same_signs_typed_with_shift_on_another_keyboard_pick_nothing(game):
    table = await game.sit(FLUSH_DRAW)
    await game.press("A", "Return", "Shift+&", "Shift+(")
    assert table.presenter.draft.selected is None


def _typed(game, key):
    return (
        QTest.KeyAction.Click,
        game.focused,
        Qt.Key(ord(key)),
        key.lower(),
        Qt.KeyboardModifier(0),
    )


@pytest.mark.parametrize(("key", "action"), [("R", RAISE), ("F", FOLD)])
async def test_at_classic_raise_and_fold_act_at_once(game, key, action):
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", "Return", "1")
    assert table.seat.view.may_lock
    await game.press(key)
    assert table.seat.view.last.mine.action == action


async def test_a_double_click_on_deal_never_decides_the_hand(game):
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A")
    deal = game.button("Deal").geometry()
    await game.click("Deal")
    assert not any(game.button(name).geometry().intersects(deal) for name in ("Raise", "Fold"))
    for now_under_the_mouse in map(game.button, ("Raise", "Fold")):
        middle, left = QPointF(now_under_the_mouse.rect().center()), Qt.MouseButton.LeftButton
        for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
            event = QMouseEvent(kind, middle, middle, left, left, Qt.KeyboardModifier.NoModifier)
            await game.send(QCoreApplication.sendEvent, now_under_the_mouse, event)
    assert table.seat.view.may_lock


async def test_use_basic_selects_and_the_player_still_confirms(game):
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", "U")
    assert (table.seat.view.may_lock, table.presenter.draft.selected) == (True, RAISE)
    await game.press("Return")
    assert "Skill: 0.00" in game.spoken


async def test_where_the_advisers_disagree_it_is_said_and_each_has_its_key(game):
    table = await game.sit(stacked("2s 8h 9c Qc As", dealer="Ad Kh 4d 3h 9s"))
    await game.press("A", "A", "Return", "U")
    assert "BASIC disagrees. Its pick (Raise) gives up 0.35" in game.text
    assert table.presenter.draft.selected == RAISE
    await game.press("X")
    assert table.presenter.draft.selected == FOLD


async def test_the_result_names_the_kicker_and_the_cost(game):
    await game.sit(LOST_ON_A_KICKER, LOST_ON_A_KICKER, table=CLASSIC)
    await game.press("A", "Return", "R")
    assert "The kicker decides: seven against six." in game.text
    await game.press("Return", "F")
    assert "Your choice gave up" in game.text
    assert "Skill: +10.00" in game.spoken


async def test_a_after_a_hand_starts_the_next(game):
    table = await game.sit(table=CLASSIC)
    await game.press("A", "Return", "F", "A")
    assert table.presenter.stage.mine.faces == ()
    assert "Ante: 5" in game.spoken


@pytest.mark.parametrize(
    ("mode", "at_first", "after_v"),
    [
        (AdviceMode.ALWAYS, True, False),
        (AdviceMode.ON_REQUEST, False, True),
        (AdviceMode.AFTER_HAND, False, False),
    ],
)
async def test_advice_is_shown_when_the_player_wants_it(game, mode, at_first, after_v):
    game.store.settings[ADVICE] = mode
    await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return")
    assert ("Raise: you win" in game.text) is at_first
    await game.press("V")
    assert ("Raise: you win" in game.text) is after_v
    await game.press("R", "V")
    assert "Raise: you win" in game.text


async def test_the_tutor_stops_a_costly_decision_only(game):
    game.store.settings[TUTOR_PERCENT] = 5
    game.store.settings[ADVICE] = AdviceMode.AFTER_HAND
    table = await game.sit(WINNING_PAIR, WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", "F")
    await game.click("Rethink")
    assert table.seat.view.may_lock
    await game.press("F")
    await game.click("Show me")
    assert "Raise: you win" in game.text
    await game.press("F")
    await game.click("Play anyway")
    assert table.seat.view.last.mine.action == FOLD
    await game.press("Return", "R")
    assert table.seat.view.last.mine.action == RAISE


async def test_ending_confirms_sums_up_and_offers_fresh_chips(game):
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", "Q")
    assert game.window.sheet is None
    await game.press("R", "Q", "Esc")
    assert table.seat.view.ending is None
    await game.press("Q", "Return")
    assert "Final balance" in game.text
    assert "+15.00" in game.text
    await game.click("New session")
    assert {"Balance: 1,000", "Hands: 0"} <= set(game.spoken)
    assert "Final balance" not in game.text


async def test_going_broke_shows_the_hand_first_and_then_the_summary(game):
    table = await game.sit(LOST_ON_A_KICKER, table=CLASSIC)
    await game.press("M", "Return", "R")
    assert "Dealer wins, −999.00" in game.spoken
    assert "Final balance" not in game.text
    await game.click("Session summary")
    assert "You cannot cover another hand." in game.text
    await game.press("Return")
    assert table.seat.view.me.balance == 100_000


async def test_a_new_session_is_offered_once_the_smallest_chip_cannot_be_played(game):
    table = await game.sit(stacked("Qc Jc 7c 4c 2h", dealer="Ad Kh 4d 3h 2d", then="5h 9d"))
    await game.press("T")
    await game.type("249.5")
    await game.press("Return", "5", "Return")
    assert (table.seat.view.me.balance, table.seat.view.ending) == (200, None)
    await game.click("New session")
    await game.press("Return", "Return")
    assert table.seat.view.me.balance == 100_000


@pytest.mark.parametrize(
    ("cards", "lit"), [("As Kd 9c 5h 2s", ["Ace-king"]), ("As Qd 9c 5h 2s", [])]
)
async def test_the_pay_table_lights_only_a_hand_that_can_win(game, cards, lit):
    table = await game.sit(stacked(cards, dealer="3d 3h 8c 7c 4d"))
    await game.press("A", "Return")
    assert [line.name for line in table.presenter.stage.pays.rows if line.held] == lit


async def test_a_raise_that_hardly_ever_wins_is_not_praised_for_winning(game):
    await game.sit(stacked("Ad Kc 5s 4s 3h", dealer="9d 9h 8c 7c 3c"))
    await game.press("A", "Return")
    await game.until_shown("of the time, but the dealer fails to qualify")
