"""EXACT: the true value of every option, over every dealer hand and every replacement."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cache, lru_cache

from msgspec import Struct

from engine.advice.dealer import DealerHands, Drawn
from engine.advice.position import Advice, Position
from engine.advice.scores import (
    CATEGORY_BY_TIER,
    QUALIFYING,
    SUITED,
    TIER_SHIFT,
    Score,
    after_each_rank,
    score_of,
)
from engine.chips import Chips
from engine.deal.actions import Action, Move, options
from engine.deal.settlement import Outcome, ledger
from engine.hands.cards import RANKS, Card
from engine.hands.ranking import Category, category_of, strength
from engine.tables.table import Bet, Table

_NEVER = Fraction(0)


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


class _Deals(Struct):
    """In how many of an option's equally likely deals each thing happens."""

    deals: int
    no_qualify: int
    wins: dict[Category, int]
    ties: int


def exact(position: Position) -> Solution:
    counter = _OptionCounter(position)
    net = _nets(position.table, position.bet)
    # Only a win depends on the card bought, since buying gives up the bonus.
    dealt = category_of(strength(position.cards))
    no_qualify = Fraction(counter.dealer.no_qualify, counter.dealer.hands)
    values, chances = {}, {}
    for action in options(position.table, position.cards):
        move = action.move
        if move is Move.FOLD:
            values[action] = Fraction(net(move, Outcome.FOLD, dealt))
            continue
        tally = counter.buying(action.discard) if action.discard else counter.raising()
        deals, wins = tally.deals, sum(tally.wins.values())
        losses = deals - tally.no_qualify - wins - tally.ties
        total = (
            tally.no_qualify * net(move, Outcome.NO_QUALIFY, dealt)
            + sum([count * net(move, Outcome.WIN, final) for final, count in tally.wins.items()])
            + tally.ties * net(move, Outcome.TIE, dealt)
            + losses * net(move, Outcome.LOSS, dealt)
        )
        values[action] = Fraction(total, deals)
        tie = Fraction(tally.ties, deals) if tally.ties else _NEVER
        chances[action] = Chances(no_qualify, Fraction(wins, deals), tie, Fraction(losses, deals))
    return Solution(values, chances)


@lru_cache(maxsize=16)
def _nets(table: Table, bet: Bet) -> Callable[[Move, Outcome, Category], Chips]:
    """The net of each outcome, remembered since a seat mostly repeats its bet."""
    return cache(lambda move, outcome, final: ledger(table, bet, move, outcome, final).net)


class _OptionCounter:
    """Counts one position's options."""

    def __init__(self, position: Position) -> None:
        self._cards = cards = position.cards
        self._known = cards + position.seen
        self._ranks = [card.rank for card in cards]
        self._suits = [card.suit for card in cards]
        self._upcard = position.upcard
        self.dealer = dealer = DealerHands(self._known, position.upcard)
        self._draws = [*zip(range(len(RANKS)), dealer.unseen, dealer.unseen_in_suit, strict=True)]

    def raising(self) -> _Deals:
        score = score_of(self._ranks) + SUITED * (len(set(self._suits)) == 1)
        return self._tally(self._ranks, [(score, None)], replacements=1)

    def buying(self, discard: Card) -> _Deals:
        ranks, suits, place = self._ranks.copy(), self._suits.copy(), self._cards.index(discard)
        del ranks[place], suits[place]
        finals = zip(after_each_rank(ranks), self._draws, strict=True)
        suited = self._with_flushes(finals, suits[0]) if len(set(suits)) == 1 else finals
        return self._tally(ranks, suited, self.dealer.replacements)

    def _with_flushes(
        self, finals: Iterable[tuple[Score, Drawn]], suit: int
    ) -> Iterator[tuple[Score, Drawn]]:
        """The same draws, with the cards that complete a flush in this suit set apart."""
        gone = {card.rank for card in (*self._known, self._upcard) if card.suit == suit}
        shared = suit == self._upcard.suit
        for score, (rank, copies, in_suit) in finals:
            if rank in gone:
                yield score, (rank, copies, in_suit)
            else:
                yield score + SUITED, (rank, 1, shared)
                yield score, (rank, copies - 1, in_suit - shared)

    def _tally(
        self, kept: list[int], finals: Iterable[tuple[Score, Drawn | None]], replacements: int
    ) -> _Deals:
        """`finals` has each hand that the option can end with, and the cards that make it."""
        dealer, beaten, up = self.dealer, self.dealer.beaten, self._upcard.rank
        wins: dict[Category, int] = defaultdict(int)
        ties, keeps_up = 0, up in kept
        for score, draw in finals:
            if score < QUALIFYING or (draw and not draw[1]):
                continue
            won = beaten(score, draw)
            wins[CATEGORY_BY_TIER[score >> TIER_SHIFT]] += won
            if keeps_up or (draw and draw[0] == up):  # A tie has the same ranks.
                ties += beaten(score + 1, draw) - won
        return _Deals(dealer.hands * replacements, dealer.no_qualify * replacements, wins, ties)
