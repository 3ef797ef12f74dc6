"""What a run of hands says about the cards, the decisions and the luck.

Hands are added a batch at a time and then let go, so that a long history neither stalls the window
nor fills the memory.
"""

from array import array
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from msgspec import Struct

from caribbean_desk.storage.records.catalogue import HandFigures, Sums
from caribbean_desk.study.fairness import Fairness
from caribbean_desk.study.records import Records
from engine.chips import Chips
from engine.deal.settlement import Stake
from engine.hands.ranking import CATEGORIES, LEVEL_SHIFT, qualifies

_MOST_POINTS = 2000


class Split(Struct, frozen=True):
    """The parts of a net. In whole hundredths, so that they add up as they are shown."""

    cards: Chips
    """What best play would expect from the cards dealt."""
    decisions: Chips
    """What the decisions cost; never above zero."""
    showdown: Chips
    side_bets: dict[str, Chips]
    """The net of each one that was placed."""

    @staticmethod
    def of(
        net: Chips, expected: float | Fraction, cost: float | Fraction, side_bets: dict[str, Chips]
    ) -> "Split":
        """`expected` counts the bonus, as advice does. It is taken out for a line of its own."""
        cards = round(expected) - side_bets.get(Stake.BONUS, 0)
        decisions = -max(round(cost), 1) if cost else 0  # A mistake never reads as free.
        return Split(cards, decisions, net - cards - decisions - sum(side_bets.values()), side_bets)

    @property
    def net(self) -> Chips:
        return self.cards + self.decisions + self.showdown + sum(self.side_bets.values())


class Balances(Struct):
    """The balance before the first hand, and after each one or, if they are many, each few."""

    hands: list[int] = []
    real: list[float] = []
    best_play: list[float] = []
    as_played: list[float] = []


class Statistics:
    """Of the summary's hands, which `add` must be given oldest first."""

    def __init__(self, summary: Sums) -> None:
        self.summary, self.one_session = summary, len(summary.sessions) == 1
        self.ids = array("q")
        self.net: Chips = 0
        self.balances, self.records = Balances(), Records()
        self.mistakes, self.antes_lost = 0, 0.0
        self.open_hands, self.offered, self.took = 0, 0.0, 0.0
        self.advised = Counter[bool | None]()
        """Decisions by whether advice was seen first. None is not known."""
        self._every = -(-summary.totals.hands // _MOST_POINTS)
        self._start: Chips = 0
        self._expected = self._cost = 0.0
        self._side_bets: dict[str, Chips] = {}
        self._dealt, self._qualified = [0] * len(CATEGORIES), 0

    def add(self, hands: Iterable[HandFigures]) -> None:
        for hand in hands:
            if not self.ids:
                # Every session brings fresh chips, so several together run from zero instead.
                self._start = hand.balance - hand.net if self.one_session else 0
                self._note_balances()
            self.ids.append(hand.id)
            self.net += hand.net
            self._expected += hand.expected
            self._dealt[hand.dealt >> LEVEL_SHIFT] += 1
            self._qualified += qualifies(hand.dealer)
            for kind, net in hand.extra_nets.items():
                self._side_bets[kind] = self._side_bets.get(kind, 0) + net
            if not hand.unjudged:
                self._add_decision(hand)
            self.records.add(hand)
            if len(self.ids) % self._every == 0 or len(self.ids) == self.summary.totals.hands:
                self._note_balances()

    @property
    def split(self) -> Split:
        return Split.of(self.net, self._expected, self._cost, dict(sorted(self._side_bets.items())))

    @property
    def fairness(self) -> Fairness:
        return Fairness(dict(zip(CATEGORIES, self._dealt, strict=True)), self._qualified)

    def _add_decision(self, hand: HandFigures) -> None:
        if hand.offered is None:
            self.advised[hand.advised] += 1
        else:
            self.open_hands += 1
            self.offered += hand.offered
            self.took += hand.offered - hand.cost
        self._cost += hand.cost
        if hand.is_mistake:
            self.mistakes += 1
            self.antes_lost += hand.cost / hand.ante

    def _note_balances(self) -> None:
        """The expected lines take side bets as they fell, so that the gaps match the split."""
        beyond_advice = sum(net for kind, net in self._side_bets.items() if kind != Stake.BONUS)
        best_play = self._start + self._expected + beyond_advice
        self.balances.hands.append(len(self.ids))
        self.balances.real.append(self._start + self.net)
        self.balances.best_play.append(best_play)
        self.balances.as_played.append(best_play - self._cost)
