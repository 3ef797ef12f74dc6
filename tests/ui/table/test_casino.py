"""Limits, the cap and the side bets, at the table."""

from caribbean_desk.ui.shared.tables.stakes import Spot
from caribbean_desk.ui.text.poker import pay_line_name
from engine.deal.actions import FOLD
from engine.hands.ranking import Category
from engine.tables.side_bets import SideKind
from engine.tables.table import CLASSIC, LIVE, VEGAS, Bet
from tests.dealing import stacked

FLUSH = stacked("Qc Jc 7c 4c 2c", dealer="Ad Kh 4d 3h 2d")


def lit(table):
    pays = table.scene.pays
    return {pay_line_name(hand): set(pays.lit(hand)) for hand in Category if pays.lit(hand)}


async def test_the_limits_are_on_a_sign_and_a_bet_outside_them_names_them(game):
    table = await game.sit(table=VEGAS)
    assert "Ante 5–500, Cap 5,000" in game.spoken
    await game.press("1", "A", "Return")
    assert "The smallest ante here is 5." in game.text
    assert table.seat.view.me.bet is None


async def test_the_cap_is_warned_of_only_where_it_bites(game):
    await game.sit(table=VEGAS)
    await game.press("3", "A")
    assert "the cap of" not in game.text
    await game.press("1", "A")
    assert "the cap of 5,000 cuts the prizes from royal flush up" in game.text


async def test_the_jackpot_feeds_the_meter_and_pays_even_on_a_fold(game):
    table = await game.sit(FLUSH, table=VEGAS)
    await game.press("A")
    await game.click(table.hotspots.spots[Spot.JACKPOT])
    assert "Jackpot: gives back 39.2\xa0% of its stake" in game.text
    await game.press("Return")
    assert "The jackpot stands at 10,000.70" in game.spoken
    assert lit(table) == {"Flush": {Spot.RAISE, Spot.JACKPOT}}
    await game.press("F")
    assert "Your side bet wins, +44.00" in game.spoken
    assert {"Jackpot (1) · Flush", "+49.00"} <= set(game.text.splitlines())


async def test_five_plus_one_takes_chips_up_to_the_ante_and_lights_its_own_line(game):
    table = await game.sit(stacked("9c 9d 7h 4c 2s", dealer="Ad Kh 4d 3h 9h"), table=LIVE)
    await game.press("A", "A", "B", "Shift+B", "3", "D")
    assert table.presenter.draft.bet == Bet(1000).with_side_bet(SideKind.FIVE_PLUS_ONE, 1000)
    await game.press("Return")
    assert lit(table) == {"Three of a kind": {Spot.FIVE_PLUS_ONE}, "Pair": {Spot.RAISE}}
    await game.press("R", "Return")
    assert table.seat.view.me.bet.side_stakes == 1000


async def test_max_leaves_room_for_the_side_stakes(game):
    table = await game.sit(table=LIVE)
    await game.press("4", "B", "M", "Return")
    assert table.seat.view.me.bet.ante == 30_000


async def test_at_classic_it_is_always_the_side_bet_and_its_return_is_shown(game):
    table = await game.sit(table=CLASSIC)
    await game.press("A", "B")
    assert "Side bet: gives back 29.8\xa0%" in game.text
    await game.press("Return")
    table.deciding.select(FOLD)
    assert "Your side bet of 1 is lost." in game.text
    await game.press("F")
    assert "bonus" not in " ".join([game.text, *game.spoken]).lower()
