"""EXACT: the true value of every option, over every dealer hand and every replacement."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from msgspec import Struct

from engine.actions import Action, Move, options
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS, DealerHands
from engine.advice.position import Advice, Position
from engine.cards import DECK, SUITS, Card, Cards
from engine.chips import Chips
from engine.ranking import (
    CARD_KEYS,
    WEAKEST_QUALIFIER,
    Category,
    Strength,
    category_of,
    key_of,
    qualifies,
    strength,
    strength_of_key,
)
from engine.settlement import Outcome, ledger

_BY_RANK = [DECK[low : low + len(SUITS)] for low in range(0, len(DECK), len(SUITS))]


class Chances(Struct, frozen=True):
    """How a hand that is not folded ends. The four add up to one."""

    no_qualify: Fraction
    win: Fraction
    tie: Fraction
    loss: Fraction


class Solution(Advice, frozen=True):
    chances: dict[Action, Chances]
    """For every option but the fold."""

    def cost(self, action: Action) -> Fraction:
        """What this action gives up against the best one."""
        return self.best_value - self.values[action]


class _Tally(Struct):
    """In how many of an option's equally likely deals each thing happens."""

    deals: int
    no_qualify: int
    wins: dict[Category, int]
    ties: int


def exact(position: Position) -> Solution:
    table, bet, cards = position.table, position.bet, position.cards
    counter = _Counter(cards, position.upcard)
    dealt = category_of(strength(cards))

    @cache
    def net(move: Move, outcome: Outcome, final: Category = dealt) -> Chips:
        # Only a win depends on the card bought, since buying gives up the bonus.
        return ledger(table, bet, move, outcome, final).net

    values, chances = {}, {}
    for action in options(table, cards):
        move = action.move
        if move is Move.FOLD:
            values[action] = Fraction(net(move, Outcome.FOLD))
            continue
        tally = counter.buying(action.discard) if action.discard else counter.raising()
        wins = sum(tally.wins.values())
        losses = tally.deals - tally.no_qualify - wins - tally.ties
        total = (
            tally.no_qualify * net(move, Outcome.NO_QUALIFY)
            + sum(count * net(move, Outcome.WIN, final) for final, count in tally.wins.items())
            + tally.ties * net(move, Outcome.TIE)
            + losses * net(move, Outcome.LOSS)
        )
        values[action] = Fraction(total, tally.deals)
        chances[action] = Chances(
            *(
                Fraction(count, tally.deals)
                for count in (tally.no_qualify, wins, tally.ties, losses)
            )
        )
    return Solution(values, chances)


class _Counter:
    def __init__(self, cards: Cards, upcard: Card) -> None:
        self._cards = cards
        self._upcard = upcard
        self._dealer = DealerHands(cards, upcard)
        self._no_qualify = self._dealer.weaker(WEAKEST_QUALIFIER)
        self._unseen = _BY_RANK.copy()
        for seen in (*cards, upcard):
            self._unseen[seen.rank] = tuple(c for c in self._unseen[seen.rank] if c != seen)
        self._no_qualify_after: dict[Cards, int] = {(): self._no_qualify}

    def raising(self) -> _Tally:
        return self._tally(iter([(strength(self._cards), ())]), replacements=1)

    def buying(self, discard: Card) -> _Tally:
        return self._tally(self._finals(discard), REPLACEMENTS)

    def _finals(self, discard: Card) -> Iterator[tuple[Strength, Cards]]:
        """Each hand that the buy can make, and the replacements that make it."""
        kept = [card for card in self._cards if card != discard]
        key = key_of(kept)
        groups = self._unseen
        if len({card.suit for card in kept}) == 1:
            suit = kept[0].suit
            groups = [(card,) for group in groups for card in group if card & 3 == suit] + [
                tuple([card for card in group if card & 3 != suit]) for group in groups
            ]
        return ((strength_of_key(key + CARD_KEYS[drawn[0]]), drawn) for drawn in groups if drawn)

    def _tally(self, finals: Iterator[tuple[Strength, Cards]], replacements: int) -> _Tally:
        weaker, no_qualify = self._dealer.weaker, self._no_qualify_after
        wins, ties = defaultdict[Category, int](int), 0
        for hand, drawn in finals:
            if not qualifies(hand):
                continue
            if drawn not in no_qualify:
                no_qualify[drawn] = weaker(WEAKEST_QUALIFIER, drawn)
            below = weaker(hand, drawn)
            wins[category_of(hand)] += below - no_qualify[drawn]
            ties += weaker(hand, drawn, or_equal=True) - below
        return _Tally(DEALER_HANDS * replacements, self._no_qualify * replacements, wins, ties)
