import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple

from engine import CHARRON, make_table
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.advice.scores import CATEGORY_BY_TIER, SUITED, TIER_SHIFT, score_of
from engine.api import read_position
from engine.chips import CHIP
from engine.deal.actions import FOLD, Move, options
from engine.deal.settlement import Outcome, ledger
from engine.hands.cards import DECK
from engine.hands.ranking import WEAKEST_QUALIFIER, category_of, strength, strength_of_ranks
from engine.tables.table import Bet
from tests.dealing import vectors

SHOWDOWNS = (Outcome.NO_QUALIFY, Outcome.WIN, Outcome.TIE, Outcome.LOSS)
ODD_PAYS = make_table("Odd", raise_pays={"pair": 0, "flush": 11, "royal_flush": 100_000})


def brute_force(position):
    """Values and chances from every dealer hand against every replacement."""
    table, bet, cards, upcard, seen = astuple(position)
    unseen = [card for card in DECK if card not in (*cards, upcard, *seen)]
    hidden = list(combinations(unseen, 4))
    dealers = np.array([strength((upcard, *four)) for four in hidden])
    held = np.array(hidden, np.int8).T.copy()
    against = {card: dealers[(held != card).all(axis=0)] for card in unseen}
    values, chances = {FOLD: -table.posted(bet)}, {}
    for action in set(options(table, cards)) - {FOLD}:
        finals = [(cards, dealers)]
        if action.move is Move.BUY:
            kept = set(cards) - {action.discard}
            finals = [((*kept, card), against[card]) for card in unseen]
        net, counts = 0, Counter()
        for final, possible in finals:
            hand, qualified = strength(final), possible[possible >= WEAKEST_QUALIFIER]
            tests = possible < WEAKEST_QUALIFIER, qualified < hand, qualified == hand
            for outcome, test in zip(SHOWDOWNS, (*tests, qualified > hand), strict=True):
                count = int(np.count_nonzero(test))
                counts[outcome] += count
                net += count * ledger(table, bet, action.move, outcome, category_of(hand)).net
        values[action] = Fraction(net, counts.total())
        chances[action] = tuple(Fraction(counts[each], counts.total()) for each in SHOWDOWNS)
    return values, chances


@pytest.mark.parametrize(
    "line", vectors("positions") + vectors("open-hands"), ids=lambda line: line["cards"]
)
def test_every_published_fraction_is_met(line):
    given = map(line.get, ("cards", "up", "table", "ante", "bonus"))
    solution = exact(read_position(*given, line.get("seen", "")))
    assert str(solution.best) == line["exact"]["best"]
    assert {str(action): value / CHIP for action, value in solution.values.items()} == {
        action: Fraction(value) for action, value in line["exact"]["ev"].items()
    }


@pytest.mark.parametrize(
    ("cards", "up"),
    [
        ("As Ks Qs Js 9s", "Ts"),  # The upcard blocks the royal flush.
        ("Ah Kh Qh Jh Th", "Ac"),  # Royal flushes can tie.
        ("Ad 2d 3d 4d Kc", "5h"),
        ("5c 6c 7c 8c 8d", "2c"),
        ("Ac Kd 4h 3s 2c", "Kh"),  # The weakest qualifier.
        ("7c 7d 7h 2s 2c", "7s"),
        ("9c 9d 9h 9s Ac", "Ad"),
        *((cards, up) for *cards, up in (random.Random(seed).sample(DECK, 6) for seed in range(3))),
    ],
    ids=str,
)
def test_values_and_chances_equal_brute_force(cards, up):
    position = read_position(cards, up, ODD_PAYS, "12.35", bonus=True)
    solution = exact(position)
    chances = {action: astuple(each) for action, each in solution.chances.items()}
    assert (solution.values, chances) == brute_force(position)


@pytest.mark.parametrize("seen", range(12, 31))
def test_seen_cards_are_counted_as_brute_force_counts_them(seen):
    chance = random.Random(seen)
    # Hearts and high cards come first, so that flushes, straights and empty ranks are common.
    deck = sorted(DECK, key=lambda c: chance.random() - (c.suit == 2) * seen % 3 / 3 - c.rank / 30)
    position = Position(ODD_PAYS, Bet(500, True), tuple(deck[:5]), deck[5], tuple(deck[-seen:]))
    solution = exact(position)
    chances = {action: astuple(each) for action, each in solution.chances.items()}
    assert (solution.values, chances) == brute_force(position)


@settings(max_examples=60)
@given(st.permutations(DECK), st.permutations(range(4)))
def test_neither_the_order_of_cards_nor_the_names_of_suits_matter(deck, suits):
    renamed = [DECK[4 * card.rank + suits[card.suit]] for card in deck]
    one = exact(Position(CHARRON, Bet(500, True), tuple(deck[:5]), deck[5]))
    other = exact(Position(CHARRON, Bet(500, True), tuple(renamed[4::-1]), renamed[5]))
    assert sorted(one.values.values()) == sorted(other.values.values())
    assert all(min(astuple(each)) >= 0 for each in one.chances.values())


def test_scores_order_and_name_every_hand_as_strengths_do():
    mixed = [r for r in combinations_with_replacement(range(13), 5) if len(set(r)) > 1]
    hands = sorted(
        [(score_of(ranks), strength_of_ranks(ranks)) for ranks in mixed]
        + [(score_of(r) + SUITED, strength_of_ranks(r, True)) for r in combinations(range(13), 5)]
    )
    scores, strengths = zip(*hands, strict=True)
    assert len(set(scores)) == 7462
    assert list(strengths) == sorted(strengths)
    assert all(CATEGORY_BY_TIER[score >> TIER_SHIFT] is category_of(s) for score, s in hands)


def test_advice_does_not_import_numpy():
    program = "import sys, engine; engine.advise('AsKd9c5h2s', 'Qh'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
