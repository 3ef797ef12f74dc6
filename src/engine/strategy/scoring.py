"""What any list of rules costs at a table, counted over every position.

Rules see only ranks and draws, so the census's groups are merged into 17,000 *hands* that every
rule plays alike. A *case* is such a hand with an upcard's rank, and has the exact value of each
option, summed over all its positions.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from engine.advice.census.hands import NO_DRAW, Numbers
from engine.advice.census.positions import Census, buy_floors, buy_gains, raise_values
from engine.advice.counts import DEALS, Gains, Report
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS
from engine.deal.actions import Move
from engine.hands.cards import DECK, HAND_SIZE, RANKS, SUITS, Card, Cards, spell
from engine.hands.ranking import LEVEL_SHIFT, strength
from engine.strategy.rules import Draw, Rule, Upcard, UpcardFacts, discards, facts_by_upcard

_RAISE = HAND_SIZE
"""An option is numbered by the place of its discard, and the raise comes after them."""
_BUYS = [
    *(Rule(Move.BUY, draw) for draw in Draw),
    *(Rule(Move.BUY, Draw.STRAIGHT, kept_from=RANKS.index(rank)) for rank in "789T"),
]


class Cases(NamedTuple):
    """The cases in which one play can be made. Each array has an entry for each of them."""

    numbers: Numbers
    values: Numbers
    """What the play gains over folding."""
    strengths: Numbers
    facts: Numbers
    """As places in `Scorer.facts`."""


class Scorer:
    def __init__(self, gains: Gains, report: Report) -> None:
        census = Census(buying=gains.buying is not None)
        groups = census.groups
        drawing = (groups.draws != NO_DRAW) @ (1 << np.arange(HAND_SIZE))
        keys = groups.finals << HAND_SIZE | drawing
        _, first, hand_of = np.unique(keys, return_index=True, return_inverse=True)
        numbers = len(SUITS) * groups.ranks[first] + groups.suits[first]
        self._hands = [tuple(DECK[card] for card in cards) for cards in numbers.tolist()]

        # By hand and upcard: the six options' values, the best one's, and the number of positions.
        sums = np.zeros((HAND_SIZE + 3, len(first), len(RANKS)))
        for up in range(len(RANKS)):
            positions = census.positions(up)
            values = np.zeros((HAND_SIZE + 1, len(positions.sizes)))
            values[_RAISE] = raise_values(gains, positions.dealt, positions.raises)
            if positions.buys is not None:
                for place, tallies in enumerate(positions.buys):
                    values[place] = buy_gains(gains) @ tallies
                values[:_RAISE] += buy_floors(gains, positions.raises)
            for row, each in enumerate([*values, values.max(axis=0).clip(min=0), 1]):
                weights = positions.sizes * each
                sums[row, :, up] = np.bincount(hand_of[positions.groups], weights, len(first))
            report((up + 1) / len(RANKS))
        self._values, self.best, self.sizes = sums[:-2], sums[-2].ravel(), sums[-1].ravel()

        deals = DEALER_HANDS * (REPLACEMENTS if gains.buying else 1)
        two_antes = -gains.raising[0][DEALS]  # What a lost raise costs beyond a fold.
        self.ante = Fraction(int(self.sizes.sum()) * deals * two_antes, 2)
        """The value of one ante in every deal."""
        self.facts: dict[UpcardFacts, int] = {}
        self.plays = self._cases([Rule(Move.RAISE), *(_BUYS if gains.buying else ())])

    def _cases(self, plays: list[Rule]) -> dict[Rule, Cases]:
        found: dict[Rule, list[list[int]]] = {play: [] for play in plays}
        for hand, cards in enumerate(self._hands):
            for play in plays:
                if (discard := play.discard(cards)) or not play.draw:
                    option = cards.index(discard) if discard else _RAISE
                    seen = facts_by_upcard(cards, discard)
                    places = [self.facts.setdefault(each, len(self.facts)) for each in seen]
                    found[play].append([hand, option, strength(cards), *places])
        cases = {}
        for play, rows in zip(found, map(np.array, found.values()), strict=True):
            hands, options, strengths = rows[:, :3].T
            numbers = (hands[:, None] * len(RANKS) + np.arange(len(RANKS))).ravel()
            values = self._values[options, hands].ravel()
            cases[play] = Cases(numbers, values, strengths.repeat(len(RANKS)), rows[:, 3:].ravel())
        return cases

    def allowed(self, upcard: Upcard) -> Numbers:
        """For each of `facts`."""
        return np.array([upcard.allows(each) for each in self.facts])

    def follow(self, rules: Sequence[Rule]) -> tuple[Numbers, Numbers]:
        """By case: which rule decides it, and what that gains over folding."""
        deciding, values = np.full(len(self.sizes), len(rules) - 1), np.zeros(len(self.sizes))
        for at, rule in reversed(list(enumerate(rules[:-1]))):  # The last folds.
            cases = self.plays[rule.play]
            applies = self.allowed(rule.upcard)[cases.facts] & (cases.strengths >= rule.at_least)
            if rule.below is not None:
                applies &= cases.strengths < rule.below
            deciding[cases.numbers[applies]] = at
            values[cases.numbers[applies]] = cases.values[applies]
        return deciding, values

    def cost(self, rules: Sequence[Rule]) -> Fraction:
        """What following them gives up against perfect play, in antes a hand."""
        _, values = self.follow(rules)
        return sum(map(int, (self.best - values).tolist())) / self.ante

    def described(self, rules: Sequence[Rule]) -> Iterator[tuple[Rule, float, str]]:
        """Each rule that ever decides, its share of the hands, and a typical one it gets right."""
        deciding, values = self.follow(rules)
        for at, rule in enumerate(rules):
            cases = np.flatnonzero((deciding == at) & (self.sizes > 0))
            if len(cases):
                mistakes = self.best[cases] - values[cases]
                right = cases[mistakes == mistakes.min()]
                levels = self.plays[Rule(Move.RAISE)].strengths[right] >> LEVEL_SHIFT
                right = right[levels == np.bincount(levels, self.sizes[right]).argmax()]
                common = right[self.sizes[right] >= self.sizes[right].max() / 2]
                share = float(self.sizes[cases].sum() / self.sizes.sum())
                yield rule, round(share, 8), spell(self._example(common[len(common) // 2]))

    def _example(self, case: int) -> Cards:
        """Five cards and an upcard, in as many suits as the case allows."""
        cards, up = self._hands[case // len(RANKS)], case % len(RANKS)
        if Draw.FLUSH not in discards(cards):
            cards = tuple(Card(c - c.suit + at % len(SUITS)) for at, c in enumerate(cards))
        suits = [card.suit for card in cards]
        unseen = (card for card in DECK if card.rank == up and card not in cards)
        return *cards, min(unseen, key=lambda card: suits.count(card.suit))
