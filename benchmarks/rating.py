"""How near one test comes to a player's true cost, and how long the next hand takes to deal.

A true cost is the mean over random deals, by EXACT. The published rules of thumb have exact ones.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from statistics import fmean, quantiles

from benchmarks.scale import sized
from caribbean_desk.play.companions import companions
from engine import make_table, strategy_card
from engine.advice.exact import exact
from engine.advice.open_hands.counting import counted_action
from engine.advice.position import Position
from engine.deal.actions import FOLD, RAISE, Action
from engine.hands.ranking import WEAKEST_QUALIFIER, strength, strength_of_ranks
from engine.practice.close_calls import Band, is_obvious, position_of
from engine.practice.dice import Dice
from engine.practice.kinds import Decision
from engine.practice.open_hands import OpenHand, deal_open
from engine.practice.rating import TEST_HANDS, Level, kinds_in_a_test, rate
from engine.practice.selection import Subject, chosen_hand, hand_of_a_test
from engine.practice.stakes import nearest_stakes
from engine.practice.themes import Theme
from engine.strategy.rules import ANY_PAIR
from engine.tables.table import CHARRON, CLASSIC, VEGAS, Table

Player = Callable[[Position], Action]

_TESTS, _DEALS, _TIMED = sized((400, 100_000, 200), (2, 200, 3))
_COMBINATIONS, _BEST = 19_933_230_517_200, 1_041_372_912_372
_RULES_OF_THUMB = {
    "A-K-J-8-3 or better": (strength_of_ranks([12, 11, 9, 6, 1]), 1_059_715_400_580),
    "any pair": (ANY_PAIR, 1_090_272_101_460),
    "any ace-king": (WEAKEST_QUALIFIER, 1_132_600_203_540),
    "always": (0, 3_310_360_338_060),
}
"""The weakest hand raised, and the antes lost at `vegas`, as Michael Shackleford published."""

_solved = lru_cache(maxsize=TEST_HANDS * _TESTS)(exact)


def slipping(table: Table, chance: float, anywhere: bool = False) -> Player:
    """Plays the card, but now and then makes the next best move instead."""
    card, dice = strategy_card(table), Dice("slips", chance)

    def play(position: Position) -> Action:
        meant = card.action(position.cards, position.upcard)
        if dice.below(1000) >= 1000 * chance or (
            not anywhere and is_obvious(table, position.cards)
        ):
            return meant
        solution = _solved(position)
        return min((x for x in solution.values if x.move is not meant.move), key=solution.cost)

    return play


def players(table: Table) -> Iterator[tuple[str, Player]]:
    for name, companion in companions().items():
        yield name, (lambda x: _solved(x).best) if companion.perfect else companion.style.action
    if beginner := strategy_card(table).beginner:
        yield "the beginner's card", lambda hand: beginner.action(hand.cards, hand.upcard)
    for chance in (0.05, 0.1, 0.25):
        yield f"slips on {chance:.0%} of close calls", slipping(table, chance)
    yield "slips on 10% of all hands", slipping(table, 0.1, anywhere=True)


def deal_test(table: Table, seed: int) -> list[Position]:
    return [hand_of_a_test(table, seed, number) for number in range(TEST_HANDS)]


def _report(name: str, play: Player, truth: float, tests: list[list[Position]]) -> None:
    stakes = nearest_stakes(tests[0][0].table)
    ratings = (rate([Decision.of(x, _solved(x), play(x)) for x in test], stakes) for test in tests)
    costs = [rating.cost for rating in ratings if rating.cost]
    mean, levels = fmean(cost.mean for cost in costs), list(Level)
    held = fmean(cost.low <= truth <= cost.high for cost in costs)
    apart = (levels.index(Level.of(x.mean)) - levels.index(Level.of(truth)) for x in costs)
    print(
        f"  {name}: truly {100 * truth:.3f} %, rated {100 * mean:.3f} % (target: ± 15 % or "
        f"0.03); in range {held:.0%} (90 %); ± a level {fmean(abs(x) < 2 for x in apart):.0%}; "
        f"not rated {len(tests) - len(costs)}"
    )


def _accuracy(table: Table) -> None:
    dice, tests = Dice("truth"), [deal_test(table, seed) for seed in range(_TESTS)]
    playing, lost = dict(players(table)), defaultdict[str, float](float)
    for hand in (position_of(table, dice.deal()) for _ in range(_DEALS)):
        for name, play in playing.items():
            lost[name] += float(_solved(hand).cost(play(hand))) / hand.bet.ante
    print(f"{table.name}: {_TESTS} tests, against {_DEALS:,} random deals")
    for name, play in playing.items():
        _report(name, play, lost[name] / _DEALS, tests)
    _solved.cache_clear()


def _rules_of_thumb() -> None:
    tests = [deal_test(VEGAS, seed) for seed in range(_TESTS)]
    print("The published rules of thumb, at vegas")
    for name, (least, lost) in _RULES_OF_THUMB.items():

        def play(hand: Position, least: int = least) -> Action:
            return RAISE if strength(hand.cards) >= least else FOLD

        _report(f"raises {name}", play, (lost - _BEST) / _COMBINATIONS, tests)


def _counting(table: Table) -> None:
    dice, card = Dice("counting"), strategy_card(table)
    by_count, by_best = [], []
    for hand in (deal_open(table, dice) for _ in range(_DEALS * 2 // 5)):
        solution = exact(hand)
        blind = solution.cost(card.action(hand.cards, hand.upcard))
        by_best.append(100 * blind / hand.bet.ante)
        by_count.append(100 * (blind - solution.cost(counted_action(hand))) / hand.bet.ante)
    print(
        f"{table.name}, six open hands: counting gains {fmean(by_count):.2f} % of the ante on the "
        f"card, and best play {fmean(by_best):.2f} %"
    )


def _speed(table: Table) -> None:
    card = strategy_card(CHARRON if table.buying else CLASSIC)
    rows: dict[str, list[Subject]] = {
        "close calls": [*Band],
        "themes": [Theme(card, place) for place in range(len(card.lines))],
        "a test": [*kinds_in_a_test(table, 0)],
        "open hands": [*map(OpenHand, OpenHand.cases(table))],
    }
    for name, subjects in rows.items():
        times = []
        for number in range(_TIMED):
            started = time.process_time()
            chosen_hand(table, 1, subjects[number % len(subjects)], number)
            times.append(1000 * (time.process_time() - started))
        slowest = quantiles(times, n=100)[98]
        print(f"{table.name}, {name}: dealt in {fmean(times):.1f} ms, 99 % within {slowest:.0f}")


def main() -> None:
    for table in (CLASSIC, CHARRON):
        _accuracy(table)
    _rules_of_thumb()
    for table in (VEGAS, CHARRON):
        _counting(table)
    absurd = make_table("absurd", raise_pays={"high_card": 100_000, "pair": 100_000})
    for table in (CLASSIC, CHARRON, absurd):
        _speed(table)


if __name__ == "__main__":
    main()
