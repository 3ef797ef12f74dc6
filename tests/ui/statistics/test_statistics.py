import subprocess
import sys
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.ui.history.replay import ReplayScreen
from caribbean_desk.ui.shared.charts import outline, round_ticks
from caribbean_desk.ui.statistics.hand_tile import HandTile
from caribbean_desk.ui.statistics.topic import Topic
from caribbean_desk.ui.table.screen import TableScreen
from tests.past import FLUSH, RUBBISH, WINNING_PAIR, Past, four_hands, room


async def open_statistics(game):
    await game.sit()
    await game.press("F4")
    await game.until_shown("Where the net came from")
    return game.screen


def after(game, caption):
    lines = game.text.splitlines()
    return lines[lines.index(caption) + 1]


async def test_an_empty_history_claims_nothing(game):
    await game.sit()
    await game.press("F4")
    assert "No hands yet" in game.text
    assert not any(character.isdigit() for character in game.text)


async def test_it_says_that_it_is_loading_and_can_be_left_meanwhile(game):
    four_hands(game.store)
    await game.sit()
    game.program.navigator.visit("statistics")
    assert "Loading the charts…" in game.text
    game.window.pop()
    await game.settle()
    assert isinstance(game.screen, TableScreen)


def test_the_charts_library_is_not_loaded_with_the_screens():
    screens = "caribbean_desk.ui.statistics.screen, caribbean_desk.ui.history.screen"
    code = f"import sys, {screens}; sys.exit('pyqtgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


async def test_the_three_parts_add_up_to_the_net_as_they_are_shown(game):
    four_hands(game.store).play(WINNING_PAIR, "buy Kc", ante=333)
    await open_statistics(game)
    *parts, net = (
        Decimal(after(game, caption).replace("−", "-"))
        for caption in ("The cards dealt", "Decisions", "Luck of the showdown", "Net")
    )
    assert all(parts)
    assert sum(parts) == net
    assert after(game, "Best decisions") == "60.0\u00a0%"


async def test_one_session_shows_its_balance_and_all_show_their_net(game):
    four_hands(game.store)
    room(game.store, both=True)
    screen = await open_statistics(game)
    assert (after(game, "Hands"), after(game, "Real")) == ("5", "+10.00")
    screen.session.setFocus()
    await game.press("End")
    assert (after(game, "Hands"), after(game, "Real")) == ("4", "980.00")


async def test_the_chart_is_read_by_keyboard_and_opens_the_hand_under_its_cursor(game):
    four_hands(game.store)
    chart = (await open_statistics(game)).report.tabs[Topic.RESULTS].chart
    while game.focused is not chart:
        await game.press("Tab")
    await game.press("Home", "Right")
    assert chart.accessibleDescription().startswith("After hand 1. Real: 1,030.00.")
    await game.press("Return")
    assert game.screen.hand.id == 1


async def test_a_click_on_the_chart_opens_that_hand(game):
    four_hands(game.store)
    await game.click((await open_statistics(game)).report.tabs[Topic.RESULTS].chart)
    assert game.screen.hand.id == 2


async def test_the_costliest_mistake_opens_as_a_replay(game):
    four_hands(game.store)
    screen = await open_statistics(game)
    await game.press("2")
    assert "It takes at least 60 hands to show a trend." in game.text
    (tile,) = screen.report.tabs[Topic.DECISIONS].findChildren(HandTile)
    assert tile.accessibleName().endswith("Fold; best: Raise")
    await game.click(tile)
    assert isinstance(game.screen, ReplayScreen)
    assert game.screen.hand.id == 4


async def test_the_deck_is_judged_only_after_a_hundred_hands(game):
    past = Past(game.store)
    with game.store.database.transaction():
        for _ in range(99):
            past.play(RUBBISH, "fold", ante=1)
    await open_statistics(game)
    await game.press("3")
    assert "Too early to say" in game.text
    assert "▲ High" not in game.text
    past.play(RUBBISH, "fold", ante=1)
    await open_statistics(game)
    await game.press("3")
    assert "Something stands out" in game.text
    assert "High card: seen 100, chance allows 37 to 63" in game.spoken


@pytest.mark.parametrize("size", [(1024, 600), (3840, 2160)])
async def test_nothing_is_clipped_by_long_names_and_large_amounts(game, size):
    game.resize(*size)
    past = Past(game.store, balance=10**9).play(FLUSH, "fold", ante=10**8)
    past.play(WINNING_PAIR, "buy 8c", ante=10**8)
    room(game.store, "W" * 32, "M" * 32, ante=123_456_789, balance=10**9)
    await open_statistics(game)
    for key in "123":
        await game.press(key)
        assert game.clipped() == []


def test_a_long_line_is_thinned_but_keeps_its_ends_and_peaks():
    values = [0] * 50_000
    values[12_345], values[40_001] = 9, -9
    places = outline(values)
    assert len(places) < 700
    assert {0, 12_345, 40_001, 49_999} <= set(places)


@given(st.integers(-(10**15), 10**15), st.integers(0, 10**15))
def test_ticks_are_few_and_span_the_values(low, spread):
    ticks = [value for value, _ in round_ticks(low, low + spread, 1, str)]
    assert ticks[0] <= low <= low + spread <= ticks[-1]
    assert 2 <= len(ticks) <= 8
