"""What one seat may see. Each field is listed here; nothing is shown by being left in."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.actions import Move
from engine.advice.position import Position
from engine.advice.review import Result
from engine.cards import Card, Cards
from engine.chips import Chips
from engine.dealing import dealer_hand, dealt_to, upcard
from engine.settlement import Ledger, Outcome
from engine.state import Ending, FinishedHand, SeatState, Session, Totals
from engine.tables import Bet, Table


class Phase(StrEnum):
    WAITING = auto()
    """A seat is still empty."""
    BETTING = auto()
    DECIDING = auto()
    ENDED = auto()


class OtherSeat(Struct, frozen=True):
    seat: int
    balance: Chips
    """Stands still from the deal to the reveal, or it would give the action away."""
    bet: Bet | None
    locked: bool
    totals: Totals
    wants_rematch: bool


class OtherResult(Struct, frozen=True):
    seat: int
    bet: Bet
    move: Move
    final: Cards
    """In card order, so that it does not tell which card was bought."""
    outcome: Outcome
    ledger: Ledger
    luck: int
    skill: Chips


class Reveal(Struct, frozen=True):
    hand: int
    dealer: Cards
    mine: Result
    others: tuple[OtherResult, ...]

    @property
    def other(self) -> OtherResult | None:
        return next(iter(self.others), None)

    def position(self, table: Table) -> Position:
        """The decision that this seat faced."""
        return Position(table, self.mine.bet, self.mine.cards, self.dealer[-1])


class View(Struct, frozen=True):
    table: Table
    seat: int
    session: int
    hand: int
    phase: Phase
    ending: Ending | None
    me: SeatState
    cards: Cards
    """As dealt; empty outside a hand."""
    upcard: Card | None
    others: tuple[OtherSeat, ...]
    last: Reveal | None
    """The latest finished hand, kept until the next one finishes."""

    @property
    def other(self) -> OtherSeat | None:
        return next(iter(self.others), None)

    @property
    def position(self) -> Position | None:
        """The decision on the table, if cards are out."""
        if self.me.bet is None or self.upcard is None:
            return None
        return Position(self.table, self.me.bet, self.cards, self.upcard)

    @property
    def may_post(self) -> bool:
        return self.phase is Phase.BETTING and self.me.bet is None

    @property
    def may_lock(self) -> bool:
        return self.phase is Phase.DECIDING and self.me.action is None

    @property
    def is_awaited(self) -> bool:
        """Whether a room's hand is held up for this seat."""
        waiting = self.may_lock or (self.may_post and any(other.bet for other in self.others))
        return bool(self.others) and waiting

    @property
    def may_end(self) -> bool:
        return self.phase is not Phase.ENDED and self.me.bet is None


def view_for(session: Session, seat: int) -> View:
    seats, deck = len(session.seats), session.deck
    return View(
        table=session.table,
        seat=seat,
        session=session.number,
        hand=session.hand,
        phase=_phase(session),
        ending=session.ending,
        me=session.seats[seat],
        cards=dealt_to(deck, seat, seats) if deck else (),
        upcard=upcard(deck, seats) if deck else None,
        others=tuple(_other_seat(at, each) for at, each in enumerate(session.seats) if at != seat),
        last=_reveal(session.last, session.hand - 1, seat) if session.last else None,
    )


def _phase(session: Session) -> Phase:
    if session.ending:
        return Phase.ENDED
    if session.vacancies:
        return Phase.WAITING
    return Phase.DECIDING if session.deck else Phase.BETTING


def _other_seat(seat: int, other: SeatState) -> OtherSeat:
    return OtherSeat(
        seat=seat,
        balance=other.balance + other.locked_stake,
        bet=other.bet,
        locked=other.action is not None,
        totals=other.totals,
        wants_rematch=other.wants_rematch,
    )


def _reveal(finished: FinishedHand, hand: int, seat: int) -> Reveal:
    seats = len(finished.results)
    return Reveal(
        hand=hand,
        dealer=dealer_hand(finished.deck, seats),
        mine=finished.results[seat],
        others=tuple(
            _other_result(at, each) for at, each in enumerate(finished.results) if at != seat
        ),
    )


def _other_result(seat: int, result: Result) -> OtherResult:
    return OtherResult(
        seat=seat,
        bet=result.bet,
        move=result.action.move,
        final=tuple(sorted(result.final)),
        outcome=result.outcome,
        ledger=result.ledger,
        luck=result.luck,
        skill=result.skill,
    )
