import gc
import weakref
from decimal import Decimal

import pytest

from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.ui.kit.buttons import Tile
from caribbean_desk.ui.table.screen import TableScreen
from engine import CHARRON
from engine.tables.table import CLASSIC
from tests.past import FLUSH, RUBBISH, WINNING_PAIR, Past, four_hands, room
from tests.study.answering import sit


async def open_statistics(game):
    await game.sit()
    await game.press("F4")
    await game.until_shown("Where the net came from")
    return game.screen.figures


def after(game, caption):
    lines = game.text.splitlines()
    return lines[lines.index(caption) + 1]


async def test_an_empty_history_claims_nothing(game):
    await game.sit()
    await game.press("F4")
    assert "No hands yet" in game.text
    assert not any(character.isdigit() for character in game.text)


async def test_the_headline_comes_before_any_hand_is_read_and_it_can_be_left_meanwhile(game):
    four_hands(game.store)
    await game.sit()
    game.program.navigator.visit("history", "results")
    assert after(game, "Net") == "−20.00" and game.screen.figures.statistics is None
    game.window.pop()
    await game.settle()
    assert isinstance(game.screen, TableScreen)


async def test_the_three_parts_add_up_to_the_net_as_they_are_shown(game):
    four_hands(game.store).play(WINNING_PAIR, "buy Kc", ante=333)
    await open_statistics(game)
    *parts, net = (
        Decimal(after(game, caption).replace("−", "-"))
        for caption in ("The cards dealt", "Decisions", "Luck of the showdown", "Net")
    )
    assert all(parts)
    assert sum(parts) == net


async def test_one_session_shows_its_balance_and_all_show_their_net(game):
    four_hands(game.store)
    room(game.store, both=True)
    await open_statistics(game)
    assert (after(game, "Hands"), after(game, "Real")) == ("5", "+10.00")
    game.screen.filters.session.setFocus()
    await game.press("End")
    assert (after(game, "Hands"), after(game, "Real")) == ("4", "980.00")


async def test_the_chart_is_read_by_keyboard_and_opens_the_hand_under_its_cursor(game):
    four_hands(game.store)
    chart = (await open_statistics(game)).tab.chart
    while game.focused is not chart:
        await game.press("Tab")
    await game.press("Home", "Right")
    assert chart.accessibleDescription().startswith("After hand 1. Real: 1,030.00.")
    await game.press("Return")
    assert game.screen.hand.id == 1


async def test_a_click_on_the_chart_opens_that_hand(game):
    four_hands(game.store)
    await game.click((await open_statistics(game)).tab.chart)
    assert game.screen.hand.id == 2


async def test_the_rules_and_the_list_count_the_same_mistakes_advised_or_not(game):
    four_hands(game.store).play(WINNING_PAIR, "fold", advised=True)
    Past(game.store, "other", CLASSIC).play(WINNING_PAIR, "fold", advised=False)
    await open_statistics(game)
    await game.press("2")
    await game.until_shown("You played 1 of 6 hands without a hint")
    assert "3 mistakes" in game.text
    await game.click("See them all")
    assert "3 of 6 hands" in game.text


async def test_the_rating_includes_past_hands_and_a_costly_habit_opens_its_practice(game):
    sit(RatingTest(game.store, CHARRON))
    past = Past(game.store)
    for advised in (False, True) * 5:
        past.play(WINNING_PAIR, "fold", ante=1, advised=advised)
    screen = await open_statistics(game)
    await game.press("2")
    await game.until_shown("From 45 answers")
    assert "You play like a Beginner" in game.text and "10 mistakes" in game.text
    await game.click(screen.tab.findChildren(Tile)[0])
    assert "A pair of eights or better: you fold when a raise is best" in game.text


async def test_filters_by_table_and_date_and_a_side_bet_on_its_own_line(game):
    four_hands(game.store)
    Past(game.store, "other", CLASSIC).play(RUBBISH, "fold", bonus=True)
    await open_statistics(game)
    filters = game.screen.filters
    filters.table.setCurrentIndex(1)
    await game.until_shown("Where the net came from")
    captions = ("Hands", "The cards dealt", "Bonus or side bet")
    assert [after(game, caption) for caption in captions] == ["1", "−10.00", "−1.00"]
    filters.period.setCurrentIndex(filters.period.findText("Today"))
    await game.until_shown("None of your hands matches")


async def test_the_records_come_from_the_history_and_open_their_hands(game):
    four_hands(game.store)
    screen = await open_statistics(game)
    await game.press("3")
    assert "Kinds of hand made: 3 of 10" in game.text and "3 times the ante" in game.text
    (first,) = (
        t for t in screen.tab.findChildren(Tile) if t.accessibleName().startswith("Pair: 2 times")
    )
    await game.click(first)
    assert game.screen.hand.id == 1


async def test_a_closed_screen_lets_go_of_its_figures_without_waiting_for_a_collection(game):
    four_hands(game.store)
    figures = weakref.ref((await open_statistics(game)).statistics)
    gc.disable()
    try:
        await game.press("Esc")
        await game.settle()
        assert figures() is None
    finally:
        gc.enable()


async def test_the_deck_is_judged_only_after_a_hundred_hands(game):
    past = Past(game.store)
    with game.store.database.transaction():
        for _ in range(99):
            past.play(RUBBISH, "fold", ante=1)
    await open_statistics(game)
    await game.press("4")
    assert "Too early to say" in game.text
    assert "▲ High" not in game.text
    past.play(RUBBISH, "fold", ante=1)
    await open_statistics(game)
    await game.press("4")
    assert "Something stands out" in game.text
    assert "High card: seen 100, normally 37 to 63" in game.spoken


@pytest.mark.parametrize("size", [(800, 440), (3840, 2160)])
async def test_nothing_is_clipped_by_long_names_and_large_amounts(game, size):
    game.resize(*size)
    past = Past(game.store, balance=10**9).play(FLUSH, "fold", ante=10**8)
    past.play(WINNING_PAIR, "buy 8c", ante=10**8)
    room(game.store, "W" * 32, "M" * 32, ante=123_456_789, balance=10**9)
    await open_statistics(game)
    for key in "1234":
        await game.press(key)
        assert game.clipped() == []


async def test_a_key_returns_to_its_tab_and_skill_is_no_verdict(game):
    four_hands(game.store)
    await open_statistics(game)
    assert "against BASIC's play. It is mostly luck." in game.text
    for key, topic in (("F4", "results"), ("F3", None)):
        await game.press(key, "3", key)
        assert game.screen.topic.value == topic
