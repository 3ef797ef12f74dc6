import pytest
from PySide6.QtCore import Qt

from caribbean_desk.ui.shared.tables.stakes import Spot
from engine.tables.table import CLASSIC, VEGAS, Bet


def laid_out(table):
    return table.presenter.draft.bet


async def test_the_bet_field_and_the_ante_circle_both_add_the_chosen_chip(game):
    table = await game.sit()
    await game.click(table.hotspots.spots[Spot.ANTE])
    await game.click(table.action_bar.rack.chips[2500])
    await game.click(table.hotspots.spots[Spot.RAISE])
    await game.click(table.hotspots.spots[Spot.BONUS])
    assert laid_out(table) == Bet(3000, bonus=True)
    assert {"Ante: 30", "Bonus: 6", "Balance: 1,000"} <= set(game.spoken)


async def test_space_and_click_or_a_right_click_takes_off_one_chip_at_a_time(game):
    table = await game.sit()
    await game.press("1", "A", "3", "A", "4", "A", "B")
    ante = table.hotspots.spots[Spot.ANTE]
    game.qtbot.keyPress(game.focused, Qt.Key.Key_Space)
    await game.click(ante)
    assert laid_out(table) == Bet(2600, bonus=True)
    await game.click(table.hotspots.spots[Spot.BONUS])
    game.qtbot.keyRelease(game.focused, Qt.Key.Key_Space)
    await game.click(ante, Qt.MouseButton.RightButton)
    assert laid_out(table) == Bet(100)
    await game.click(ante)
    assert laid_out(table) == Bet(10100)


async def test_space_does_not_press_a_focused_button_but_enter_does(game):
    table = await game.sit()
    await game.press("A")
    table.action_bar.clear.setFocus()
    await game.press("Space")
    assert laid_out(table) == Bet(500)
    await game.press("Return")
    assert laid_out(table) == Bet(0)
    assert table.seat.view.me.bet is None


async def test_max_lays_the_largest_ante_that_the_reserve_allows(game):
    table = await game.sit()
    await game.click("Max")
    assert laid_out(table) == Bet(25000)
    await game.press("B", "M")
    assert laid_out(table) == Bet(23805, bonus=True)


async def test_a_bet_that_cannot_be_posted_says_why_and_what_would_do(game):
    table = await game.sit(table=CLASSIC)
    await game.press("5", "A", "Return")
    assert table.seat.view.me.bet is None
    assert "You need 1,500 chips" in game.text
    assert "You can afford an ante of 333" in game.text
    await game.press("T")
    await game.type("12.5")
    assert "whole chips only. Try 12." in game.text
    await game.press("Return")
    await game.type("12")
    assert laid_out(table) == Bet(1200)


async def test_an_ante_can_be_typed_with_a_point_or_a_comma(game):
    table = await game.sit()
    for typed in ("12.50", "12,5"):
        await game.click(table.felt)
        await game.press("C", "T")
        await game.type(typed)
        assert laid_out(table) == Bet(1250)
    await game.press("B", "Return")
    assert table.seat.view.me.bet == Bet(1250, bonus=True)


async def test_an_ambiguous_amount_is_asked_about_and_not_dealt(game):
    table = await game.sit()
    await game.press("T")
    await game.type("1.000")
    await game.press("Return")
    assert "can be read in two ways" in game.text
    await game.click("Ante of 1000")
    assert laid_out(table) == Bet(100_000)
    assert table.seat.view.me.bet is None


@pytest.mark.parametrize("typed", ["12..5", "5m", "1e3", "abc"])
async def test_a_mistyped_amount_deals_nothing(game, typed):
    table = await game.sit()
    await game.press("A", "Return", "F", "Return", "T")
    await game.type(typed)
    await game.press("Return")
    assert "Type an amount such as 12.50" in game.text
    assert table.seat.view.me.bet is None


async def test_rebet_lays_the_last_bets_out_and_rebet_and_deal_posts_them(game):
    table = await game.sit(table=CLASSIC)
    await game.press("A", "B", "Return", "F")
    await game.click("Rebet")
    assert (laid_out(table), table.seat.view.me.bet) == (Bet(500, bonus=True), None)
    await game.click("Clear")
    await game.click("Bet 6 & deal")
    assert table.seat.view.me.bet == Bet(500, bonus=True)


async def test_chips_laid_out_are_there_after_a_restart(start_game):
    game = start_game()
    await game.sit()
    await game.press("3", "A", "B")
    await game.quit()
    table = await start_game().sit()
    assert (laid_out(table), table.betting.chip) == (Bet(2500, bonus=True), 2500)


async def test_an_amount_may_be_typed_as_the_game_shows_it(game):
    table = await game.sit()
    await game.press("T")
    await game.type("1,000")
    assert laid_out(table) == Bet(100_000)


async def test_the_first_hand_needs_no_chip_to_be_laid(game):
    table = await game.sit(table=VEGAS)
    await game.click("Bet 10 & deal")
    assert table.seat.view.me.bet == Bet(1000)


async def test_undo_goes_back_one_change_at_a_time_even_past_clear_and_max(game):
    table, seen = await game.sit(), []
    await game.press("A", "B", "M", "C")
    for _ in range(4):
        await game.click("Undo")
        seen.append(laid_out(table))
    assert seen == [Bet(23805, True), Bet(500, True), Bet(500), Bet(0)]


async def test_a_last_bet_that_cannot_be_covered_is_not_offered_again(game):
    table = await game.sit(table=CLASSIC)
    await game.press("M", "Return", "F", "Return")
    assert table.seat.view.me.bet is None and not game.button("Deal").isEnabled()
    assert "You cannot afford your last bet." in game.text


async def test_a_click_on_a_side_bet_brings_the_usual_ante_with_it(game):
    table = await game.sit()
    await game.press("3", "A", "Return", "F", "Return")
    await game.click(table.hotspots.spots[Spot.BONUS])
    assert laid_out(table) == Bet(2500, bonus=True)
