"""What one seat may see. Each field is listed here; nothing is shown by being left in."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.actions import Move
from engine.advice.position import Position
from engine.advice.review import Result
from engine.cards import Card, Cards
from engine.chips import STARTING_BALANCE, Chips
from engine.dealing import dealer_hand, dealt_to, upcard
from engine.settlement import Ledger, Outcome
from engine.state import Ending, Player, SeatState, Session, Setup, Status, Totals
from engine.tables import Bet, Table


class Phase(StrEnum):
    WAITING = auto()
    """The second seat is not taken yet."""
    BETTING = auto()
    DECIDING = auto()
    ENDED = auto()


class OtherSeat(Struct, frozen=True):
    """The fields are those of `SeatState`."""

    seat: int
    balance: Chips
    """Stands still from the deal to the reveal, or it would give the action away."""
    bet: Bet | None
    locked: bool
    totals: Totals
    wants_rematch: bool
    status: Status = Status.PLAYING
    person: int = 0
    extra_chips: Chips = 0
    wins: int = 0
    best_hand: Cards = ()
    """Empty until the session ends, as is `course`."""
    course: tuple[Chips, ...] = ()
    cost: int | None = None
    """None until a match has been played out."""

    @property
    def taken(self) -> bool:
        return self.status is not Status.VACANT

    def net(self, table: Table) -> Chips:
        posted = table.posted(self.bet) if self.bet else 0
        return self.balance + posted - STARTING_BALANCE - self.extra_chips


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
    by_basic: bool = False
    person: int = 0


class Showdown(Struct, frozen=True):
    """A finished hand, as any seat sees it."""

    hand: int
    dealer: Cards
    others: tuple[OtherResult, ...]


class Reveal(Showdown, frozen=True):
    """A finished hand that this seat played."""

    mine: Result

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
    """As dealt; empty outside a hand, and for a seat that watches."""
    upcard: Card | None
    others: tuple[OtherSeat, ...]
    """In seat order, vacant ones too."""
    last: Reveal | None
    """The latest finished hand, if this seat played it. It is kept until the next one finishes."""
    watched: Showdown | None = None
    """The latest finished hand, if this seat did not play it."""
    setup: Setup = Setup()
    meter: Chips = 0
    host: int = 0
    next_table: Table | None = None

    @property
    def showdown(self) -> Showdown | None:
        return self.last or self.watched

    @property
    def is_large(self) -> bool:
        return len(self.others) > 1

    @property
    def position(self) -> Position | None:
        """The decision on the table, if this seat has cards."""
        if self.me.bet is None or self.upcard is None:
            return None
        return Position(self.table, self.me.bet, self.cards, self.upcard)

    @property
    def awaited(self) -> list[int]:
        """The seats that have yet to post, to lock, or to agree to a rematch."""
        seats: dict[int, SeatState | OtherSeat] = {each.seat: each for each in self.others}
        seats[self.seat] = self.me
        return sorted(at for at, each in seats.items() if self._awaits(each))

    @property
    def is_awaited(self) -> bool:
        """Whether a room's hand is held up for this seat."""
        begun = self.phase is not Phase.ENDED and any(other.bet for other in self.others)
        return begun and self._awaits(self.me)

    @property
    def may_post(self) -> bool:
        covers = self.table.can_cover(self.me.balance)
        return self.phase is Phase.BETTING and self.me.taken and self.me.bet is None and covers

    @property
    def may_lock(self) -> bool:
        return self.phase is Phase.DECIDING and self.me.bet is not None and self.me.action is None

    @property
    def may_end(self) -> bool:
        between_hands = self.phase in (Phase.WAITING, Phase.BETTING) and self.me.bet is None
        return between_hands and (self.seat == self.host or not self.is_large)

    @property
    def may_sit_out(self) -> bool:
        return self.is_large and self.me.status is Status.PLAYING and self.me.bet is None

    @property
    def may_take_fresh_chips(self) -> bool:
        free = self.phase is not Phase.ENDED and self.me.bet is None
        return self.is_large and free and self.me.has_crumbs(self.table)

    def _awaits(self, seat: SeatState | OtherSeat) -> bool:
        if seat.status is not Status.PLAYING:
            return False
        match self.phase:
            case Phase.BETTING:
                return seat.bet is None
            case Phase.DECIDING:
                locked = seat.locked if isinstance(seat, OtherSeat) else seat.action is not None
                return seat.bet is not None and not locked
            case Phase.ENDED:
                return bool(self.ending and self.ending.allows_rematch) and not seat.wants_rematch
            case Phase.WAITING:
                return False


def view_for(session: Session, seat: int) -> View:
    deck, dealt, showdown = session.deck, session.posted, _showdown(session, seat)
    return View(
        table=session.table,
        seat=seat,
        session=session.number,
        hand=session.hand,
        phase=_phase(session),
        ending=session.ending,
        me=session.seats[seat],
        cards=dealt_to(deck, dealt.index(seat), len(dealt)) if deck and seat in dealt else (),
        upcard=upcard(deck, len(dealt)) if deck else None,
        others=tuple(_other_seat(session, at) for at in range(len(session.seats)) if at != seat),
        last=showdown if isinstance(showdown, Reveal) else None,
        watched=None if isinstance(showdown, Reveal) else showdown,
        setup=session.setup,
        meter=session.meter,
        host=session.host,
        next_table=session.next_table,
    )


def _phase(session: Session) -> Phase:
    if session.ending:
        return Phase.ENDED
    if session.awaits_a_second_seat:
        return Phase.WAITING
    return Phase.DECIDING if session.deck else Phase.BETTING


def _other_seat(session: Session, seat: int) -> OtherSeat:
    other = session.seats[seat]
    return OtherSeat(
        seat=seat,
        balance=other.balance + other.locked_stake,
        bet=other.bet,
        locked=other.action is not None,
        totals=other.totals,
        wants_rematch=other.wants_rematch,
        status=other.status,
        person=other.person,
        extra_chips=other.extra_chips,
        wins=other.wins,
        best_hand=other.best_hand if session.ending else (),
        course=other.course if session.ending else (),
        cost=other.cost if session.ending is Ending.MATCH else None,
    )


def _showdown(session: Session, seat: int) -> Showdown | None:
    if (finished := session.last) is None:
        return None
    results = dict(zip(finished.players, finished.results, strict=True))
    mine = results.pop(Player(seat, session.seats[seat].person), None)
    others = tuple(_other_result(*each) for each in results.items())
    public = session.hand - 1, dealer_hand(finished.deck, len(finished.players)), others
    return Reveal(*public, mine) if mine else Showdown(*public)


def _other_result(player: Player, result: Result) -> OtherResult:
    return OtherResult(
        seat=player.seat,
        bet=result.bet,
        move=result.action.move,
        final=tuple(sorted(result.final)),
        outcome=result.outcome,
        ledger=result.ledger,
        luck=result.luck,
        skill=result.skill,
        by_basic=result.by_basic,
        person=player.person,
    )
