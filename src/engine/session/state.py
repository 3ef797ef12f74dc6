"""Everything there is to know about a session, the deck included. Seats get a `View` instead."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from engine.advice.review import Result
from engine.chips import CHIP, STARTING_BALANCE, Chips
from engine.deal.actions import Action
from engine.hands.cards import Cards
from engine.session.events import Event, EventKind
from engine.session.policy import SOLO, Policy
from engine.session.result import Answer, Exit, Standing, Standings, Totals
from engine.tables.table import Bet, Table

LARGEST_BALANCE: Chips = 1_000_000_000_000 * CHIP
"""A session ends when a seat holds more. Any one hand on top of it still fits 64 bits."""

SEED_BYTES = 6
"""Too many to find a duel's seed by trying them against its first hands."""

_NEARLY_BROKE: Chips = 20 * CHIP


class Ending(StrEnum):
    LEFT = auto()
    """A seat ended it, or too few players remain."""
    BROKE = auto()
    """A seat cannot cover the smallest reserve or, with open seating, no seat can."""
    MATCH = auto()
    """The last deal of a contest has been played."""
    LIMIT = auto()
    """A balance has passed `LARGEST_BALANCE`."""
    CLOSED = auto()
    """The room is closed for good."""
    EXPIRED = auto()

    @property
    def allows_rematch(self) -> bool:
        return self not in (Ending.CLOSED, Ending.EXPIRED)


class SeatStatus(StrEnum):
    VACANT = auto()
    PLAYING = auto()
    SITTING_OUT = auto()
    LEAVING = auto()
    """Its player has gone for good, and it becomes vacant at the settlement."""


class SeatState(Struct, frozen=True):
    balance: Chips = STARTING_BALANCE
    bet: Bet | None = None
    action: Action | None = None
    pot_stake: Chips = 0
    """Paid in at the deal of the hand in play."""
    totals: Totals = Totals()
    wants_rematch: bool = False
    status: SeatStatus = SeatStatus.PLAYING
    occupant: int = 0
    """Goes up each time that the seat is vacated, so that no newcomer inherits a hand."""
    name: str = ""
    companion: str | None = None
    arrival: int = 0
    """Whoever has been seated longest has the lowest."""
    latecomer: bool = False
    """Came after a contest had started, so watches it and is not placed."""
    away: bool = False
    """Nobody waits for this player until they say that they are back."""
    advised: bool | None = None
    stand_in: bool = False
    extra_chips: Chips = 0
    """Taken as fresh chips in this session."""
    cost: int = 0
    """Of the decisions, summed in millionths of an ante."""
    best_hand: Cards = ()
    net_by_deal: tuple[Chips, ...] = ()
    """In a contest for chips."""
    answers: tuple[Answer, ...] = ()
    """In a duel, to the hands that have been revealed."""
    aided: tuple[int, ...] = ()
    """The numbers of those on which the player had help."""
    wins: int = 0
    """Contests won, over all rematches."""

    @property
    def taken(self) -> bool:
        return self.status is not SeatStatus.VACANT

    @property
    def is_person(self) -> bool:
        return self.taken and not self.companion

    @property
    def locked(self) -> bool:
        return self.action is not None

    @property
    def locked_stake(self) -> Chips:
        return self.action.move.stake(self.bet) if self.bet and self.action else 0

    def staked(self, table: Table) -> Chips:
        """What this seat has on the table."""
        return table.posted(self.bet) + self.pot_stake + self.locked_stake if self.bet else 0

    def net(self, table: Table) -> Chips:
        """Over the finished hands."""
        return self.balance + self.staked(table) - STARTING_BALANCE - self.extra_chips

    def is_nearly_broke(self, table: Table) -> bool:
        return self.balance < _NEARLY_BROKE or not table.can_cover(self.balance)

    def having_posted(self, bet: Bet, table: Table) -> "SeatState":
        balance = self.balance - table.posted(bet)
        return replace(self, balance=balance, bet=bet, status=SeatStatus.PLAYING)

    def having_locked(
        self, action: Action, advised: bool | None = None, stand_in: bool = False
    ) -> "SeatState":
        locked = replace(self, action=action, advised=advised, stand_in=stand_in)
        return replace(locked, balance=self.balance - locked.locked_stake)

    def cleared(self, table: Table, net: Chips = 0) -> "SeatState":
        """With its stakes back in the balance, and this net on top."""
        paid = replace(self, balance=self.balance + self.staked(table) + net, pot_stake=0)
        return replace(paid, bet=None, action=None, advised=None, stand_in=False)

    def standing(self, seat: int, table: Table, exit: Exit | None = None) -> Standing:
        return Standing(
            seat=seat,
            occupant=self.occupant,
            name=self.name,
            companion=self.companion,
            net=self.net(table),
            totals=self.totals,
            cost=self.cost,
            best_hand=self.best_hand,
            net_by_deal=self.net_by_deal,
            answers=self.answers,
            wins=self.wins,
            exit=exit,
        )


class Participant(Struct, frozen=True):
    """Who played a hand."""

    seat: int
    occupant: int = 0
    companion: str | None = None


class FinishedHand(Struct, frozen=True):
    deck: Cards
    players: tuple[Participant, ...]
    results: tuple[Result, ...]


class Session(Struct, frozen=True):
    table: Table
    seats: tuple[SeatState, ...]
    """Nobody ever changes seats, so after a room has shrunk there may be more than it can fill."""
    policy: Policy = SOLO
    number: int = 1
    """Counts rematches."""
    started: bool = False
    """Whether a contest has been started."""
    hand: int = 1
    """The number of the hand being bet or played."""
    deck: Cards | None = None
    """Set from the deal to the settlement. A duel's is only the five cards and the upcard."""
    seed: int | None = None
    """It chooses a duel's hands, and is drawn at the first deal."""
    answered: tuple[Cards, ...] = ()
    """A duel's finished hands."""
    meter: Chips = 0
    pot: Chips = 0
    last: FinishedHand | None = None
    ending: Ending | None = None
    ends_after_hand: bool = False
    departed: Standings = ()
    """Those who have left the contest, as they then stood."""
    departed_net: Chips = 0
    """What those who have left an open table won or lost there."""
    departed_wins: tuple[str, ...] = ()
    """The name of somebody who has left, once for each contest won, should they come back."""
    result: Standings = ()
    """A contest's places, fixed when it ends."""
    host: int = 0
    """The seat that starts a contest, removes people and, with open seating, ends the session."""
    next_table: Table | None = None
    next_policy: Policy | None = None
    events: tuple[Event, ...] = ()

    @property
    def vacancies(self) -> int:
        taken = sum(seat.taken for seat in self.seats)
        return max((self.next_policy or self.policy).seats - taken, 0)

    @property
    def posted(self) -> list[int]:
        """The seats with a bet, in the order in which they are dealt to."""
        return [at for at, seat in enumerate(self.seats) if seat.bet]

    @property
    def has_begun(self) -> bool:
        return self.hand > 1 or bool(self.posted)

    @property
    def is_alone(self) -> bool:
        """Whether it lacks the second seat that its policy calls for."""
        return sum(seat.taken for seat in self.seats) < min(self.policy.seats, 2)

    @property
    def is_gathering(self) -> bool:
        """Whether nobody may post yet: a contest awaits its start, or free play a second seat."""
        waiting = not self.started if self.policy.is_contest else self.is_alone
        return waiting and not (self.has_begun or self.ending)

    @property
    def is_contest_running(self) -> bool:
        return self.started and not self.ending

    def with_seat(self, seat: int, state: SeatState) -> "Session":
        return replace(self, seats=(*self.seats[:seat], state, *self.seats[seat + 1 :]))

    def with_event(self, kind: EventKind, seat: int | None = None) -> "Session":
        return replace(self, events=(*self.events, Event(kind, seat)))
