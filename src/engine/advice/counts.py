"""What a count of every deal is given, and what it gives back. Neither needs numpy."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from math import gcd
from typing import Any, NamedTuple

from msgspec import Struct, json

from engine.chips import CHIP
from engine.deal.actions import Move
from engine.deal.settlement import Outcome, ledger
from engine.hands.ranking import CATEGORIES, Category
from engine.tables.table import TABLES, Bet, Table

# A *tally* counts how deals end. Its first columns are the wins, by the final hand's category.
# Whatever these columns leave of `DEALS` is lost.
TIES, NO_QUALIFY, DEALS, COLUMNS = range(len(CATEGORIES), len(CATEGORIES) + 4)
Tally = tuple[int, ...]

Report = Callable[[float], object]
"""A progress callback. It is given the share done, from 0 to 1, and may raise to stop."""

_PAIR = CATEGORIES.index(Category.PAIR)


def unwatched(share: float) -> None:
    """The `Report` for work whose progress is not shown."""


class Gains(Struct, frozen=True):
    """What each column of a tally is worth against folding, in lowest terms.

    This is all that best play depends on, so tables and bets with equal gains share one count.
    """

    raising: tuple[Tally, ...]
    """By the hand dealt, on which the bonus is paid."""
    buying: Tally | None


def gains_of(table: Table, bet: Bet) -> Gains:
    def columns(move: Move, dealt: Category) -> list[int]:
        def net(outcome: Outcome, final: Category = dealt) -> int:
            return ledger(table, bet, move, outcome, final).net

        wins = [net(Outcome.WIN, dealt if move is Move.RAISE else each) for each in CATEGORIES]
        loss, fold = net(Outcome.LOSS), ledger(table, bet, Move.FOLD, Outcome.FOLD, dealt).net
        others = (net(Outcome.TIE), net(Outcome.NO_QUALIFY))
        return [*(each - loss for each in (*wins, *others)), loss - fold]

    if table.buying:
        rows = [columns(Move.RAISE, dealt) for dealt in CATEGORIES]
        rows.append(columns(Move.BUY, Category.HIGH_CARD))
    else:
        # Two pair or better loses so seldom that it is raised whatever it pays. Pricing it as a
        # pair changes no decision, and lets nearly all tables without buying share one count.
        rows = [columns(Move.RAISE, CATEGORIES[min(at, _PAIR)]) for at in range(len(CATEGORIES))]
    unit = gcd(*(gain for row in rows for gain in row))
    reduced = [tuple(gain // unit for gain in row) for row in rows]
    return Gains(tuple(reduced[: len(CATEGORIES)]), reduced[-1] if table.buying else None)


@cache
def stored_by_gains(stored: str, kind: Any) -> dict[Gains, Any]:
    """Built-in tables' figures, for any table that is best played as they are, bonus or not."""
    figures = json.decode(stored, type=dict[str, kind])
    bets = Bet(CHIP), Bet(CHIP, bonus=True)
    return {gains_of(TABLES[name], bet): figures[name] for name in figures for bet in bets}


class DealOutcome(NamedTuple):
    """All that the settlement of a deal depends on."""

    move: Move
    outcome: Outcome
    final: Category
    """Only a win or a raise depends on it. Otherwise it is the hand dealt."""
    dealt: Category
    with_upcard: Category
    """The best five of the cards dealt and the upcard."""


class Count(Struct, frozen=True):
    """How every deal ends under best play."""

    played: tuple[tuple[Move, Category, Category, Tally], ...]
    """A tally for each move, hand dealt, and best hand with the upcard."""
    if_raised: tuple[Tally, ...]
    """A tally for each hand dealt, had it always been raised."""

    @property
    def combinations(self) -> int:
        return sum(tally[DEALS] for tally in self.if_raised)

    def by_outcome(self) -> Counter[DealOutcome]:
        counts = Counter[DealOutcome]()
        for move, dealt, with_upcard, tally in self.played:
            for outcome, final, deals in outcomes(move, dealt, tally):
                counts[DealOutcome(move, outcome, final, dealt, with_upcard)] += deals
        return +counts  # Less those that never happen.


def outcomes(move: Move, dealt: Category, tally: Tally) -> Iterator[tuple[Outcome, Category, int]]:
    """A tally's deals, by outcome and final hand."""
    if move is Move.FOLD:
        yield Outcome.FOLD, dealt, tally[DEALS]
        return
    for final, wins in zip(CATEGORIES, tally, strict=False):
        yield Outcome.WIN, final, wins
    yield Outcome.TIE, dealt, tally[TIES]
    yield Outcome.NO_QUALIFY, dealt, tally[NO_QUALIFY]
    yield Outcome.LOSS, dealt, tally[DEALS] - sum(tally[:DEALS])
