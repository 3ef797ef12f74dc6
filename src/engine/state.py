"""Everything there is to know about a session, the deck included. Seats get a `View` instead."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Action
from engine.advice.review import Result
from engine.cards import Cards
from engine.chips import CHIP, STARTING_BALANCE, Chips
from engine.settlement import Play
from engine.tables import Bet, Table

MOST_SEATS = 6
CLOCKS = (30, 60, 120)
MATCH_LENGTHS = (10, 25, 50)
MILLION = 1_000_000

_CRUMBS: Chips = 20 * CHIP


class Ending(StrEnum):
    LEFT = auto()
    """A seat ended it."""
    BROKE = auto()
    """A seat of one or two, or every seat of a larger table, cannot cover the smallest reserve."""
    MATCH = auto()
    """The last deal of a match has been played."""
    CLOSED = auto()
    """The room is closed for good."""
    EXPIRED = auto()

    @property
    def allows_rematch(self) -> bool:
        return self in (Ending.LEFT, Ending.BROKE, Ending.MATCH)


class Status(StrEnum):
    VACANT = auto()
    PLAYING = auto()
    SITTING_OUT = auto()
    LEAVING = auto()
    """Its player has gone for good, and it becomes vacant at the settlement."""


class Setup(Struct, frozen=True):
    """What a host chooses besides the table and the seats."""

    clock: int | None = None
    """Seconds to post, and as many to lock. The host keeps the time."""
    deals: int | None = None
    """The length of a match."""
    advice: bool = True
    """Whether advice may be shown before a decision."""


class Totals(Struct, frozen=True):
    """Sums over a session's finished hands."""

    hands: int = 0
    luck: int = 0
    skill: Chips = 0
    by_basic: int = 0

    @property
    def decided(self) -> int:
        """The hands that the player decided, which are all that measure their decisions."""
        return self.hands - self.by_basic

    def plus(self, result: Result) -> "Totals":
        luck, skill = self.luck + result.luck, self.skill + result.skill
        return Totals(self.hands + 1, luck, skill, self.by_basic + result.by_basic)


class SeatState(Struct, frozen=True):
    balance: Chips = STARTING_BALANCE
    bet: Bet | None = None
    action: Action | None = None
    totals: Totals = Totals()
    wants_rematch: bool = False
    status: Status = Status.PLAYING
    person: int = 0
    """Goes up each time that the seat is vacated, so that no newcomer inherits a hand."""
    advised: bool | None = None
    by_basic: bool = False
    extra_chips: Chips = 0
    """Taken as fresh chips in this session."""
    cost: int = 0
    """Of the decisions, summed in millionths of an ante."""
    best_hand: Cards = ()
    course: tuple[Chips, ...] = ()
    """In a match, the net after each deal since the player sat down."""
    wins: int = 0
    """Sessions finished in first place, over all rematches."""

    @property
    def taken(self) -> bool:
        return self.status is not Status.VACANT

    @property
    def locked_stake(self) -> Chips:
        return self.action.move.stake(self.bet) if self.bet and self.action else 0

    def staked(self, table: Table) -> Chips:
        """What this seat has on the table."""
        return table.posted(self.bet) + self.locked_stake if self.bet else 0

    def net(self, table: Table) -> Chips:
        """Over the finished hands."""
        return self.balance + self.staked(table) - STARTING_BALANCE - self.extra_chips

    def has_crumbs(self, table: Table) -> bool:
        """Whether too little is left to play on with any pleasure."""
        return self.balance < _CRUMBS or not table.can_cover(self.balance)

    def cleared(self, table: Table, net: Chips = 0) -> "SeatState":
        """With its stakes back in the balance, and this net on top."""
        balance = self.balance + self.staked(table) + net
        return replace(self, balance=balance, bet=None, action=None, advised=None, by_basic=False)


class Player(Struct, frozen=True):
    """Who played a hand."""

    seat: int
    person: int = 0


class SettledHand(Struct, frozen=True):
    deck: Cards
    players: tuple[Player, ...]
    plays: tuple[Play, ...]


class FinishedHand(Struct, frozen=True):
    deck: Cards
    players: tuple[Player, ...]
    results: tuple[Result, ...]


class Session(Struct, frozen=True):
    table: Table
    seats: tuple[SeatState, ...]
    setup: Setup = Setup()
    number: int = 1
    """Counts rematches."""
    hand: int = 1
    """The number of the hand being bet or played."""
    deck: Cards | None = None
    """Set from the deal to the settlement."""
    meter: Chips = 0
    last: FinishedHand | None = None
    ending: Ending | None = None
    host: int = 0
    """The seat that may end the session of a larger table, and remove people."""
    last_hand: bool = False
    """Whether the session ends with the hand in play."""
    next_table: Table | None = None
    unreviewed: SettledHand | None = None
    """Set from the settlement until `reviewed` has made it the last hand."""

    @property
    def is_large(self) -> bool:
        """Whether it has three seats or more, and so the rules for coming and going."""
        return len(self.seats) > 2

    @property
    def vacancies(self) -> int:
        return sum(not seat.taken for seat in self.seats)

    @property
    def posted(self) -> list[int]:
        """The seats with a bet, in the order in which they are dealt to."""
        return [at for at, seat in enumerate(self.seats) if seat.bet]

    @property
    def awaits_a_second_seat(self) -> bool:
        alone = len(self.seats) > 1 and len(self.seats) - self.vacancies < 2
        return alone and self.hand == 1 and not self.posted

    def with_seat(self, seat: int, state: SeatState) -> "Session":
        return replace(self, seats=(*self.seats[:seat], state, *self.seats[seat + 1 :]))
