"""Everything there is to know about a session, the deck included. Seats get a `View` instead."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.actions import Action
from engine.advice.review import Result
from engine.cards import Cards
from engine.chips import STARTING_BALANCE, Chips
from engine.settlement import Play
from engine.tables import Bet, Table


class Ending(StrEnum):
    LEFT = auto()
    """A seat ended it."""
    BROKE = auto()
    """A seat cannot cover the smallest ante's reserve."""
    CLOSED = auto()
    """It was ended before every seat was taken."""
    EXPIRED = auto()

    @property
    def allows_rematch(self) -> bool:
        return self in (Ending.LEFT, Ending.BROKE)


class Totals(Struct, frozen=True):
    """Sums over a session's finished hands."""

    hands: int = 0
    luck: int = 0
    skill: Chips = 0

    def plus(self, result: Result) -> "Totals":
        return Totals(self.hands + 1, self.luck + result.luck, self.skill + result.skill)


class SeatState(Struct, frozen=True):
    balance: Chips = STARTING_BALANCE
    bet: Bet | None = None
    action: Action | None = None
    totals: Totals = Totals()
    wants_rematch: bool = False

    @property
    def locked_stake(self) -> Chips:
        return self.action.move.stake(self.bet) if self.bet and self.action else 0

    def staked(self, table: Table) -> Chips:
        """What this seat has on the table."""
        return table.posted(self.bet) + self.locked_stake if self.bet else 0


class FinishedHand(Struct, frozen=True):
    deck: Cards
    results: tuple[Result, ...]


class SettledHand(Struct, frozen=True):
    deck: Cards
    plays: tuple[Play, ...]


class Session(Struct, frozen=True):
    table: Table
    seats: tuple[SeatState, ...]
    vacancies: int = 0
    number: int = 1
    """Counts rematches."""
    hand: int = 1
    """The number of the hand being bet or played."""
    deck: Cards | None = None
    """Set from the deal to the settlement."""
    last: FinishedHand | None = None
    ending: Ending | None = None
    unreviewed: SettledHand | None = None
    """Set from the settlement until `reviewed` has made it the last hand."""
