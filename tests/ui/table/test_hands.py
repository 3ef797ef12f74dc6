"""Whole hands, by mouse and by keyboard."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.preferences import ADVICE, HINTS, SHOWS_NUMBERS, TUTOR_PERCENT, AdviceMode
from caribbean_desk.ui.shared.tables.stakes import Spot
from caribbean_desk.ui.text.poker import pay_line_name
from engine.deal.actions import FOLD, RAISE, buy
from engine.hands.cards import Card, spell
from engine.hands.ranking import Category
from engine.tables.table import CLASSIC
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
    await game.click("Raise 20")
    assert table.seat.view.may_lock
    await game.click("Lock")
    itemised = [net.text() for _, net in table.panel.result.lines.values() if net.isVisible()]
    assert itemised == ["+10.00", "+20.00", "−2.00"]
    assert {"You win, +28.00", "Balance: 1,028", "1 hand"} <= set(game.spoken)
    assert "✓ You played it right" in game.text
    assert "Luck 8.4" in game.text
    assert {"Pair of eights", "Ace-king high"} <= set(game.spoken)


async def test_a_buy_by_keyboard_spells_out_the_fee_and_the_lost_bonus(game):
    table = await game.sit(FLUSH_DRAW)
    await game.press("A", "A", "B", "Return", "5")
    assert "Your card 5: two of hearts, chosen to swap" in game.spoken
    assert "fee of 10 that never comes back. Your bonus of 2 is lost." in game.text
    await game.press("Return")
    assert spell(table.presenter.stage.mine.faces) == "Qc Jc 9c 7c 4c"
    assert "Flush! You win, +98.00" in game.spoken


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
    deal = game.button("Deal").mapToGlobal(QPointF()).x()
    await game.click("Deal")
    for button in map(game.button, ("Raise 10", "Fold")):
        assert button.mapToGlobal(QPointF(button.width(), 0)).x() <= deal
    for now_under_the_mouse in map(game.button, ("Raise 10", "Fold")):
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
    assert "Skill (how it went vs BASIC) 0.00" in game.text


async def test_where_the_advisers_disagree_it_is_said_and_each_has_its_key(game):
    table = await game.sit(stacked("2s 8h 9c Qc As", dealer="Ad Kh 4d 3h 9s"))
    await game.press("A", "A", "Return", "U")
    assert "estimate" not in game.text
    await game.click(table.panel.advice.fold)
    assert "prefers “Raise”, which is really worth 0.35 less" in game.text
    assert table.presenter.draft.selected == RAISE
    await game.press("X")
    assert table.presenter.draft.selected == FOLD


async def test_the_result_names_the_kicker_and_the_cost(game):
    await game.sit(LOST_ON_A_KICKER, LOST_ON_A_KICKER, table=CLASSIC)
    await game.press("A", "Return", "R")
    assert "The kicker decides: seven against six." in game.text
    await game.press("Return", "F")
    assert "✗ A mistake that paid off" in game.text
    assert "Skill (how it went vs BASIC) +10.00" in game.text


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
    game.store.settings[HINTS], game.store.settings[ADVICE] = False, mode
    await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return")
    assert ("Best: Raise" in game.text) is at_first
    await game.press("V")
    assert ("Best: Raise" in game.text) is after_v
    await game.press("R", "V")
    assert "Best: Raise" in game.text


async def test_the_tutor_stops_a_costly_decision_only(game):
    game.store.settings[TUTOR_PERCENT] = 5
    game.store.settings[ADVICE] = AdviceMode.AFTER_HAND
    table = await game.sit(WINNING_PAIR, WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", "F")
    assert "With a pair or better, raise." in game.text
    await game.click("Rethink")
    assert table.seat.view.may_lock and table.presenter.draft.selected is None
    await game.press("F")
    await game.click("Show me")
    assert "Best: Raise" in game.text
    await game.press("F")
    await game.click("Play anyway")
    assert (table.seat.view.last.mine.action, table.seat.view.last.mine.advised) == (FOLD, True)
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
    assert {"Balance: 1,000", "0 hands"} <= set(game.spoken)
    assert "Final balance" not in game.text


async def test_going_broke_shows_the_hand_first_and_then_the_summary(game):
    table = await game.sit(LOST_ON_A_KICKER, table=CLASSIC)
    await game.press("M", "Return", "R")
    assert "Dealer wins, −999.00" in game.spoken
    assert "Final balance" not in game.text
    await game.click("Results")
    assert "You do not have enough chips for another hand." in game.text
    await game.press("Return")
    assert "Final balance" in game.text
    await game.press("Ctrl+N")
    assert table.seat.view.me.balance == 100_000


async def test_a_new_session_is_offered_once_the_smallest_chip_cannot_be_played(game):
    table = await game.sit(stacked("Qc Jc 7c 4c 2h", dealer="Ad Kh 4d 3h 2d", then="5h 9d"))
    await game.press("T")
    await game.type("249.5")
    await game.press("Return", "5", "Return")
    assert (table.seat.view.me.balance, table.seat.view.ending) == (200, None)
    assert "You have 2 left, and an ante of 1 takes 4 to play out." in game.text
    await game.click("Fresh chips")
    await game.press("Return", "Ctrl+N")
    assert table.seat.view.me.balance == 100_000


@pytest.mark.parametrize(
    ("cards", "lit"), [("As Kd 9c 5h 2s", ["Ace-king"]), ("As Qd 9c 5h 2s", [])]
)
async def test_the_pay_table_lights_only_a_hand_that_can_win(game, cards, lit):
    table = await game.sit(stacked(cards, dealer="3d 3h 8c 7c 4d"))
    await game.press("A", "Return")
    assert list(map(pay_line_name, filter(table.scene.pays.lit, Category))) == lit


async def test_a_raise_that_hardly_ever_wins_is_not_praised_for_winning(game):
    game.store.settings[SHOWS_NUMBERS] = True
    await game.sit(stacked("Ad Kc 5s 4s 3h", dealer="9d 9h 8c 7c 3c"))
    await game.press("A", "Return")
    await game.until_shown("of the time, but the dealer fails to qualify")
    assert "you win" not in game.text


async def test_advice_leads_with_the_best_play_and_its_rule_and_folds_hopeless_swaps(game):
    table = await game.sit(stacked("Kh Qh Jh Th 4s", dealer="9s 9d 5c 2c Qs"))
    await game.press("A", "Return")
    advice = table.panel.advice

    def listed():
        return [row.split(":")[0] for row in advice.options.accessibleName().split(". ")[1:]]

    assert advice.best.text() == "Best: Swap 4♠"
    assert "four to a straight flush" in advice.reason.text()
    await game.click(advice.fold)
    assert listed() == ["Swap 4♠", "Fold", "Raise"]
    assert "Fold: EXACT −5.00, BASIC −5.00." in advice.options.accessibleName()
    await game.click(advice.more)
    assert (len(listed()), listed()[0]) == (7, "Swap 4♠")


async def test_a_mistake_gets_one_verdict_and_its_rule_and_skill_is_explained_on_request(game):
    table = await game.sit(LOST_ON_A_KICKER, table=CLASSIC)
    await game.press("A", "Return", "F")
    assert (
        "“Raise” was better than “Fold”, by 8.86 on average. With a pair or better, raise."
        in game.text
    )
    assert "not expertise" not in game.text
    await game.click(table.panel.result.explain)
    assert "not expertise" in game.text


async def test_with_nothing_to_say_the_panel_is_gone(game):
    game.store.settings[HINTS], game.store.settings[ADVICE] = False, AdviceMode.AFTER_HAND
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    assert not table.panel.isVisible()
    await game.press("A", "Return")
    assert not table.panel.isVisible()
    await game.press("R")
    assert table.panel.isVisible()


@pytest.mark.parametrize(
    ("mode", "keys", "advised"),
    [
        (AdviceMode.ALWAYS, "R", True),
        (AdviceMode.ON_REQUEST, "R", False),
        (AdviceMode.ON_REQUEST, "VVR", True),
        (AdviceMode.ON_REQUEST, "XR", True),
        (AdviceMode.AFTER_HAND, "VXR", False),
    ],
)
async def test_a_decision_records_whether_advice_was_seen(game, mode, keys, advised):
    game.store.settings[HINTS], game.store.settings[ADVICE] = False, mode
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", *keys)
    assert table.seat.view.last.mine.advised is advised


async def test_advice_stays_seen_after_leaving_the_table_but_not_for_the_next_hand(game):
    game.store.settings[HINTS], game.store.settings[ADVICE] = False, AdviceMode.ON_REQUEST
    await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", "V")
    table = await game.sit(table=CLASSIC)
    await game.press("R")
    assert table.seat.view.last.mine.advised is True
    await game.press("V", "Return", "R")
    assert table.seat.view.last.mine.advised is False


async def test_the_first_hands_hint_counts_as_advice(game):
    game.store.settings[ADVICE] = AdviceMode.ON_REQUEST
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return")
    assert "Best: Raise" in game.text
    await game.press("R")
    assert table.seat.view.last.mine.advised is True


async def test_advice_stays_seen_if_the_game_is_killed(game):
    game.store.settings[HINTS], game.store.settings[ADVICE] = False, AdviceMode.ON_REQUEST
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", "V")
    table.betting.suspend = lambda: None  # A killed game puts nothing away.
    game.store.settings = Settings(game.store.database)
    table = await game.sit(table=CLASSIC)
    await game.press("R")
    assert table.seat.view.last.mine.advised is True


@pytest.mark.parametrize(("key", "advised"), [("F6", True), ("F5", True), ("F3", False)])
async def test_the_calculator_and_the_card_count_as_advice_during_a_decision(game, key, advised):
    game.store.settings[ADVICE] = AdviceMode.AFTER_HAND
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", "F7", key, "Esc", "R")
    assert table.seat.view.last.mine.advised is advised


async def test_escape_closes_a_closer_look_before_it_leaves_the_table(game):
    table = await game.sit(WINNING_PAIR, table=CLASSIC)
    await game.press("A", "Return", "R", "V", "Esc")
    assert game.screen is table and "Look closer" in game.text
    await game.press("Esc")
    assert game.screen is not table


async def test_after_a_hand_only_a_line_that_paid_stays_lit(game):
    unopposed = stacked("8c 8s Kc 6c 4s", dealer="Ad Qh 4d 3h 2d")
    table = await game.sit(WINNING_PAIR, LOST_ON_A_KICKER, unopposed, table=CLASSIC)
    for lit in (["Pair"], [], []):
        await game.press("A", "Return", "R")
        assert list(map(pay_line_name, filter(table.scene.pays.lit, Category))) == lit
    assert game.button("Bet 5 & deal").isEnabled()


async def test_the_review_has_the_peak_the_best_hand_and_the_costliest_hands_to_practise(game):
    await game.sit(WINNING_PAIR, LOST_ON_A_KICKER, FLUSH_DRAW, table=CLASSIC)
    await game.press("A", "Return", "R", "Return", "F", "Return", "F", "Q", "Return")
    assert "Peak\n1,015" in game.text
    assert "Best hand\nPair of eights" in game.text
    assert "1 of 3 was a mistake" in game.text
    assert any("Best: Raise: You chose: Fold." in name for name in game.spoken)
    table = game.screen
    await game.click("Practise these")
    assert game.screen is not table
    assert any("eight of spades" in name for name in game.spoken)
