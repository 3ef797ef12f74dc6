import random
from collections import Counter
from fractions import Fraction
from functools import cache
from math import comb

import numpy as np
import pytest
from msgspec.structs import asdict

from benchmarks.simulation import edge_and_error, played
from engine import CHARRON, CLASSIC, house_edge, make_table
from engine.advice.census.best_play import UpcardOptions, count_best_play
from engine.advice.census.hands import Finals, Groups
from engine.advice.census.positions import Census, raise_values
from engine.advice.counts import gains_of
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS
from engine.advice.edge import count_deals, nets_of, priced, stored_count
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.deal.actions import Move
from engine.deal.settlement import Outcome
from engine.hands.cards import DECK
from engine.hands.ranking import CATEGORIES
from engine.tables.table import LARGEST_PRIZE, TABLES, Bet

recounted = cache(lambda gains: count_deals(gains, lambda _: None))


def counted(table):
    return priced(recounted(gains_of(table, Bet(1000))), table, 1000)


def stored(table):
    return priced(stored_count(gains_of(table, Bet(1000))), table, 1000)


@pytest.mark.parametrize(
    ("table", "combinations", "net_antes", "percent"),
    [
        (CLASSIC, 19_933_230_517_200, -1_038_020_964_372, 5.207490),
        (CHARRON, 837_195_681_722_400, -16_305_207_291_900, 1.947598),
    ],
)
def test_the_built_in_tables_have_their_known_totals(table, combinations, net_antes, percent):
    edge = stored(table)
    assert (edge.combinations, edge.net_antes) == (combinations, net_antes)
    assert sum(edge.moves.values()) == sum(edge.outcomes.values()) == combinations
    assert round(edge.percent, 6) == percent
    assert not edge.favours_player and not edge.bonus_favours_player


def test_the_published_outcome_table_is_met_to_the_last_digit():
    edge = counted(make_table("Published", "classic", raise_pays={"royal_flush": 100}))
    assert (edge.net_antes, round(edge.percent, 6)) == (-1_041_372_912_372, 5.224306)
    *wins, pair, high_card = edge.wins.values()
    assert [*wins, pair + high_card] == [
        16_759_740,
        156_929_720,
        2_832_435_800,
        16_624_475_280,
        21_856_990_280,
        43_805_516_100,
        234_242_908_320,
        488_012_139_360,
        2_343_248_003_808,
    ]
    assert [edge.outcomes[each] for each in ("no_qualify", "tie", "fold", "loss")] == [
        4_532_514_033_720,
        321_623_100,
        9_523_005_974_460,
        2_726_592_727_512,
    ]


def test_a_bonus_on_the_royal_flush_alone_returns_what_can_be_worked_out_by_hand():
    prizes = dict.fromkeys(CATEGORIES, 0) | {"royal_flush": LARGEST_PRIZE}
    edge = counted(make_table("Royal", "classic", bonus_pays=prizes))
    paid = Fraction(4, comb(52, 5)) * (1 - Fraction(3, comb(47, 5)))  # All but the ties.
    assert edge.bonus_return == paid * LARGEST_PRIZE


def test_the_largest_prizes_favour_the_player_and_do_not_overflow():
    raise_pays = dict.fromkeys(CATEGORIES, LARGEST_PRIZE)
    edge = counted(make_table("Rich", raise_pays=raise_pays, bonus_pays={"flush": LARGEST_PRIZE}))
    ends = edge.outcomes
    won = ends["win"] * (1 + 2 * LARGEST_PRIZE) + ends["no_qualify"]
    assert edge.net_antes == won - 3 * ends["loss"] - ends["fold"] - edge.moves["buy"] > 2**63
    assert edge.favours_player and edge.bonus_favours_player and edge.percent < 0


def test_the_groups_hold_every_hand_once():
    assert Groups(Finals()).sizes.sum() == comb(52, 5)


@pytest.mark.parametrize("seed", range(3))
def test_the_census_plays_sampled_groups_as_exact_does_whatever_the_pays(seed):
    chance = random.Random(seed)
    prizes = [0, 1, 3, 9, 40, LARGEST_PRIZE][: 4 + seed]
    table = make_table("Odd", raise_pays={each: chance.choice(prizes) for each in CATEGORIES})
    census, upcard = Census(buying=True), DECK[4 * (12, 8, 1)[seed]]
    groups = census.groups
    hands = 4 * groups.ranks + groups.suits
    possible = (hands != upcard).all(axis=1)
    drawing = (groups.draws >= 0).any(axis=1)
    rows = {
        *chance.sample(np.flatnonzero(possible).tolist(), 300),
        *chance.sample(np.flatnonzero(possible & drawing).tolist(), 300),
    }
    groups.sizes = np.isin(np.arange(len(hands)), list(rows)).astype(np.int64)

    deals, net, outcomes = 4 * DEALER_HANDS * REPLACEMENTS, 0, Counter()
    for row in rows:
        solution = exact(Position(table, Bet(1), tuple(DECK[c] for c in hands[row]), upcard))
        net += solution.best_value * deals
        best = solution.best
        shares = {Outcome.FOLD: 1} if best.move is Move.FOLD else asdict(solution.chances[best])
        outcomes.update({(best.move, end): share * deals for end, share in shares.items()})

    gains = gains_of(table, Bet(1))
    count = count_best_play([UpcardOptions(census.positions(upcard.rank, gains))], gains)
    assert count == count_best_play(
        [UpcardOptions(census.positions(upcard.rank), reusable=True)], gains
    )
    assert sum(each * deals for each, deals in nets_of(count, table, Bet(1)).items()) == net
    for ending, deals in count.by_outcome().items():
        outcomes[ending.move, ending.outcome] -= deals
    assert not any(outcomes.values())


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_the_stored_counts_are_what_counting_gives(table):
    for bonus in (False, True):
        gains = gains_of(table, Bet(1000, bonus))
        assert stored_count(gains) == recounted(gains)


@pytest.mark.parametrize(
    ("table", "ante", "net_antes"),
    [
        ("live", 100, -738_262_709_372),
        ("vegas", 2500, -1_041_372_912_372),
        ("vegas", 10_000, -1_051_733_359_372),
        ("vegas", 50_000, -1_210_151_912_892),
        ("vegas", 3000, -1_041_372_912_372 - 16_759_740 * (200 - Fraction(5000, 30))),
    ],
)
def test_the_casino_tables_have_their_known_totals_under_the_cap(table, ante, net_antes):
    count = recounted(gains_of(TABLES[table], Bet(ante)))
    assert priced(count, TABLES[table], ante).net_antes == net_antes


def test_side_bets_return_what_is_published():
    vegas, live = house_edge("vegas", meter="123 456.70"), house_edge("live")
    assert vegas.side_returns == {
        "jackpot": (941_800 + Fraction("7.6") * Fraction("123456.7")) / 2_598_960
    }
    assert (round(float(vegas.break_even), 2), vegas.bonus_return) == (218_047.37, None)
    assert live.side_returns == {"five_plus_one": 1 - Fraction(1_742_976, 20_358_520)}
    assert live.break_even is None


def test_a_cap_changes_the_best_play_where_it_bites():
    table = make_table("Capped", max_payout=20)
    gains, loose = (gains_of(table, Bet(ante)) for ante in (1000, 1))
    assert loose == gains_of(CHARRON, Bet(1000))
    capped = priced(count_deals(gains, lambda _: None), table, 1000)
    assert capped.moves["buy"] < stored(CHARRON).moves["buy"] / 2
    assert capped.net_antes > priced(stored_count(loose), table, 1000).net_antes


def test_two_pair_or_better_is_raised_even_if_it_pays_nothing():
    """Tables without buying rely on this to share a count."""
    census, nothing = Census(buying=False), dict.fromkeys(CATEGORIES, 0)
    gains = gains_of(make_table("Mean", "classic", raise_pays=nothing), Bet(100))
    for positions in map(census.positions, range(13)):
        values = raise_values(gains, positions.dealt, positions.raises)
        assert values[positions.dealt >= CATEGORIES.index("two_pair")].min() > 0


def test_the_spread_and_the_element_of_risk_are_the_known_ones():
    assert round(stored(CLASSIC).standard_deviation, 4) == 2.2654
    folds = Fraction(9_523_005_974_460, 19_933_230_517_200)
    assert stored(CLASSIC).percent_of_staked == pytest.approx(5.207490 / (3 - 2 * folds))


def test_progress_rises_from_nothing_to_everything():
    shares = []
    assert house_edge("classic", shares.append) == stored(CLASSIC)
    assert shares == sorted(set(shares)) and (shares[0], shares[-1]) == (0, 1) and len(shares) > 10


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_real_sessions_under_best_play_land_on_the_counted_edge(table):
    results = list(played(table, hands=1500, seed=1))
    assert all(result.cost == 0 for result in results)
    edge, error = edge_and_error([result.ledger.net for result in results])
    assert abs(edge - stored(table).percent) < 3 * error < 25
