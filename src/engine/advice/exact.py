"""EXACT: the true value of every option, over every dealer hand and every replacement."""

from collections import defaultdict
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
    showdowns = _Showdowns(cards, position.upcard)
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
        tally = showdowns.buying(action.discard) if action.discard else showdowns.raising()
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


class _Showdowns:
    """Counts one position's options."""

    def __init__(self, cards: Cards, upcard: Card) -> None:
        self._cards = cards
        self._up = upcard.rank
        self._dealer = DealerHands(cards, upcard)
        self._unseen = _BY_RANK.copy()
        for seen in (*cards, upcard):
            self._unseen[seen.rank] = tuple([c for c in self._unseen[seen.rank] if c != seen])
        self._qualifiers: dict[Cards, int] = {(): self._dealer.at_least(WEAKEST_QUALIFIER)}
        """By the cards that the seat may draw."""

    def raising(self) -> _Tally:
        return self._tally(self._cards, [(strength(self._cards), ())], replacements=1)

    def buying(self, discard: Card) -> _Tally:
        kept = tuple([card for card in self._cards if card != discard])
        alike = self._unseen
        if len({card.suit for card in kept}) == 1:
            completing = DECK[kept[0].suit :: len(SUITS)]
            alike = [(card,) for group in alike for card in group if card in completing] + [
                tuple([card for card in group if card not in completing]) for group in alike
            ]
        key = key_of(kept)
        finals = [(strength_of_key(key + CARD_KEYS[drawn[0]]), drawn) for drawn in alike if drawn]
        return self._tally(kept, finals, REPLACEMENTS)

    def _tally(
        self, kept: Cards, finals: list[tuple[Strength, Cards]], replacements: int
    ) -> _Tally:
        """`finals` has each hand that the option can end with, and the cards that make it."""
        at_least, qualifiers = self._dealer.at_least, self._qualifiers
        wins, ties = defaultdict[Category, int](int), 0
        keeps_up = self._up in [card.rank for card in kept]
        for hand, drawn in finals:
            if hand < WEAKEST_QUALIFIER:
                continue
            if drawn not in qualifiers:
                qualifiers[drawn] = at_least(WEAKEST_QUALIFIER, drawn)
            unbeaten = at_least(hand, drawn)
            wins[category_of(hand)] += qualifiers[drawn] - unbeaten
            if keeps_up or (drawn and drawn[0].rank == self._up):  # A tie has the same ranks.
                ties += unbeaten - at_least(hand, drawn, better=True)
        deals = DEALER_HANDS * replacements
        return _Tally(deals, deals - qualifiers[()] * replacements, wins, ties)
