"""The search for the cheapest short list of rules.

Every rule of the vocabulary is tried at every place in the list and the best is added, until the
list is full. Then each rule in turn is taken out and the best one put back, until that changes
nothing. Each clause is charged a little, so that one which earns next to nothing is left out.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from engine.advice.census.hands import Numbers
from engine.deal.actions import Move
from engine.hands.cards import ACE, HAND_SIZE, JACK, KING, RANKS
from engine.hands.ranking import CATEGORIES, Category, Strength
from engine.strategy.rules import ANY_PAIR, OTHERWISE_FOLD, Draw, Rule, Upcard, weakest
from engine.strategy.scoring import Scorer

_KICKERS = [(), (JACK,), (JACK, RANKS.index("8"), RANKS.index("3")), (JACK + 1,)]
_ACE_KINGS = [weakest(Category.HIGH_CARD, ACE, KING, *kickers) for kickers in _KICKERS]
_PAIRS = [weakest(Category.PAIR, rank) for rank in range(len(RANKS))]
_BOUNDS = [0, *_ACE_KINGS, *_PAIRS, *map(weakest, CATEGORIES[2:])]
"""The hands at which a rule may begin or end. A hand's *grade* is the last that it reaches."""

_CAUTIONS = (0, 3, 30)
"""A broad rule that is often wrong can shut out two narrow ones. So the list is also built with a
rule's mistakes weighing this many times more, and the best of the results is kept."""


class CardLimits(NamedTuple):
    rules: int
    """With the last, which folds."""
    upcard_clauses: int
    """In one rule."""
    clause_price: float
    """In antes a hand."""


def fit(scorer: Scorer, limits: CardLimits) -> list[Rule]:
    search, found = _Search(scorer, limits), []
    for caution in _CAUTIONS:
        rules = [Rule(Move.RAISE, at_least=ANY_PAIR), OTHERWISE_FOLD]
        while len(rules) < limits.rules and (longer := search.with_best_rule(rules, caution)):
            rules = longer
        rules = search.refined(rules)
        while len(rules) < limits.rules and (longer := search.with_best_rule(rules)):
            rules = search.refined(longer)
        found.append(rules)
    return search.tidied(max(found, key=search.merit))


class _Search:
    def __init__(self, scorer: Scorer, limits: CardLimits) -> None:
        self._scorer, self._price = scorer, limits.clause_price * float(scorer.ante)
        self._upcards = [x for x in _upcards() if len(x.clauses()) <= limits.upcard_clauses]
        self._allowed = np.array([scorer.allowed(each) for each in self._upcards], float)
        self._upcard_clauses = np.array([len(each.clauses()) for each in self._upcards])
        self._vocabulary = {play: list(_with_bounds(play)) for play in scorer.plays}

        # Cases that no rule tells apart are merged, which makes each try many times quicker.
        cells, merged = {}, np.zeros(len(scorer.sizes), np.int64)
        for play, cases in scorer.plays.items():
            grades = np.searchsorted(_BOUNDS, cases.strengths, side="right") - 1
            cells[play] = np.full(len(merged), -1)
            cells[play][cases.numbers] = grades * len(scorer.facts) + cases.facts
            keys = merged * (cells[play].max() + 2) + cells[play]
            _, first, merged = np.unique(keys, return_index=True, return_inverse=True)
        self._cells = {play: row[first] for play, row in cells.items()}
        """By play and case: its grade and facts as one number, or -1 if the play cannot be made."""
        self._values = {
            play: np.bincount(merged[cases.numbers], cases.values, len(first))
            for play, cases in scorer.plays.items()
        }
        self._best = np.bincount(merged, scorer.best)
        self._applying: dict[Rule, Numbers] = {}

    def with_best_rule(self, rules: Sequence[Rule], caution: int = 0) -> list[Rule] | None:
        """None if no rule is worth its price."""
        deciding, now = self._follow(rules)
        best, most = None, 0.0
        for play, choices in self._vocabulary.items():
            can = np.flatnonzero(self._cells[play] >= 0)
            values = self._values[play][can]
            grades, facts = np.divmod(self._cells[play][can], len(self._scorer.facts))
            seen, facts = np.unique(facts, return_inverse=True)
            gains = np.zeros((len(rules), len(_BOUNDS), len(seen)))
            changes = values - now[can] - caution * (self._best[can] - values)
            np.add.at(gains, (deciding[can], grades, facts), changes)
            # At a given place, a new rule takes over from all those that then come after it.
            gains = gains[::-1].cumsum(axis=0)
            holding = np.array([[rule.holds(grade) for grade in _BOUNDS] for rule in choices])
            earned = holding @ gains @ self._allowed[:, seen].T / self._price
            earned -= np.add.outer([*map(_clauses, choices)], self._upcard_clauses)
            earned = earned.round(3)  # Rounding errors must not choose between equals.
            if earned.max() > most:
                from_end, bounds, upcard = np.unravel_index(earned.argmax(), earned.shape)
                place, most = len(rules) - 1 - from_end, earned.max()
                rule = choices[bounds].with_upcard(self._upcards[upcard])
                best = [*rules[:place], rule, *rules[place:]]
        return best

    def refined(self, rules: list[Rule]) -> list[Rule]:
        at = unchanged = 0
        while unchanged < len(rules) - 1:
            at = (at + 1) % (len(rules) - 1)
            without = rules[:at] + rules[at + 1 :]
            tried = self.with_best_rule(without) or without
            unchanged += 1
            if self.merit(tried) > self.merit(rules):
                rules, unchanged = tried, 0
        return rules

    def tidied(self, rules: list[Rule]) -> list[Rule]:
        """Like rules side by side, as far as that costs nothing."""
        for _, at in product(rules, range(len(rules) - 2)):
            swapped = [*rules[:at], rules[at + 1], rules[at], *rules[at + 2 :]]
            misplaced = _reading_order(rules[at + 1]) < _reading_order(rules[at])
            if misplaced and self.merit(swapped) >= self.merit(rules):
                rules = swapped
        return rules

    def merit(self, rules: Sequence[Rule]) -> float:
        """What the rules gain over folding, less their price, in clauses."""
        gained = float(self._follow(rules)[1].sum()) / self._price
        return round(gained - sum(map(_clauses, rules)), 3)

    def _follow(self, rules: Sequence[Rule]) -> tuple[Numbers, Numbers]:
        """As `Scorer.follow`, for the merged cases."""
        deciding, values = np.full(len(self._best), len(rules) - 1), np.zeros(len(self._best))
        for at, rule in reversed(list(enumerate(rules[:-1]))):
            if rule not in self._applying:
                held = [rule.holds(grade) for grade in _BOUNDS]
                by_cell = np.append(np.outer(held, self._scorer.allowed(rule.upcard)), False)
                self._applying[rule] = np.flatnonzero(by_cell[self._cells[rule.play]])
            cases = self._applying[rule]
            deciding[cases], values[cases] = at, self._values[rule.play][cases]
        return deciding, values


def _clauses(rule: Rule) -> int:
    bounds = (rule.kept_from, rule.at_least, rule.below)
    return 1 + sum(map(bool, bounds)) + len(rule.upcard.clauses())


def _reading_order(rule: Rule) -> tuple[int, ...]:
    """Draws to flushes, then pairs and better, other draws, and ace-king."""
    draws = [*Draw, None]
    if rule.draw is None and rule.at_least >= ANY_PAIR:
        return draws.index(Draw.FLUSH), 1, -rule.at_least
    return draws.index(rule.draw), 0, len(rule.upcard.clauses()) * bool(rule.draw), rule.at_least


def _with_bounds(play: Rule) -> Iterator[Rule]:
    """Raises are for hands that are good enough, and buys mostly for those not too good."""
    bounds: list[tuple[Strength, Strength | None]] = [(at_least, None) for at_least in _BOUNDS]
    if play.draw:
        bounds = [(0, below) for below in (None, *reversed(_BOUNDS[1:]))]
        bounds += product(_ACE_KINGS, [ANY_PAIR])
    if play.draw is Draw.HIGHEST:
        bounds += pairwise(map(weakest, CATEGORIES[1:]))
    return (Rule(play.move, play.draw, play.kept_from, *each) for each in bounds)


def _upcards() -> Iterator[Upcard]:
    """Of two that come to the same, the plainer is first."""
    spans = [(0, ACE), *product([0], range(ACE)), *product(range(1, ACE + 1), [ACE])]
    asked = (False, True)
    for higher, matches, beats, spares in product(range(HAND_SIZE + 1), asked, asked, asked):
        yield from (Upcard(*span, matches, higher, beats, spares) for span in spans)
