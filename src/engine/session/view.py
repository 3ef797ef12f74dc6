"""What one seat may see. Each field is listed here; nothing is shown by being left in."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from engine.advice.position import Position
from engine.advice.review import Result
from engine.chips import STARTING_BALANCE, Chips
from engine.deal.actions import Move
from engine.deal.dealing import dealer_hand, dealt_to, upcard
from engine.deal.settlement import Ledger, Outcome
from engine.errors import Refusal
from engine.hands.cards import HAND_SIZE, Card, Cards
from engine.session.duel import position_of
from engine.session.events import Event, EventKind
from engine.session.policy import SOLO, Policy
from engine.session.result import Answer, Standings, Totals
from engine.session.state import Ending, Participant, SeatState, SeatStatus, Session
from engine.tables.table import Bet, Table


class Phase(StrEnum):
    WAITING = auto()
    """For a second seat, or for a contest to be started."""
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
    status: SeatStatus = SeatStatus.PLAYING
    occupant: int = 0
    companion: str | None = None
    latecomer: bool = False
    away: bool = False
    pot_stake: Chips = 0
    cards: Cards = ()
    """As dealt, during a hand that is played face up."""
    extra_chips: Chips = 0
    answers: tuple[Answer, ...] = ()
    wins: int = 0
    best_hand: Cards = ()
    """Empty until the session ends, as is `net_by_deal`."""
    net_by_deal: tuple[Chips, ...] = ()
    cost: int | None = None
    """None until a contest has ended."""

    @property
    def taken(self) -> bool:
        return self.status is not SeatStatus.VACANT

    def net(self, table: Table) -> Chips:
        posted = table.posted(self.bet) + self.pot_stake if self.bet else 0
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
    stand_in: bool = False
    occupant: int = 0
    companion: str | None = None
    discard: Card | None = None
    """Shown only where hands are open."""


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
        mine = self.mine
        return Position(table, mine.bet, mine.cards, self.dealer[-1], mine.seen)


class View(Struct, frozen=True):
    table: Table
    seat: int
    session: int
    hand: int
    phase: Phase
    ending: Ending | None
    me: SeatState
    cards: Cards
    """As dealt; empty outside a hand, and for a seat that watches a game for chips."""
    upcard: Card | None
    others: tuple[OtherSeat, ...]
    """In seat order, vacant ones too."""
    last: Reveal | None
    """The latest finished hand, if this seat played it. It is kept until the next one finishes."""
    watched: Showdown | None = None
    """The latest finished hand, if this seat did not play it."""
    answered: tuple[Cards, ...] = ()
    """A duel's finished hands, each as five cards and the upcard."""
    seed: int | None = None
    """Of a duel, once it has ended."""
    policy: Policy = SOLO
    meter: Chips = 0
    pot: Chips = 0
    departed_net: Chips = 0
    result: Standings = ()
    host: int = 0
    next_table: Table | None = None
    next_policy: Policy | None = None
    events: tuple[Event, ...] = ()
    """Of the change that led to this view. They are news only if the view is."""

    @property
    def showdown(self) -> Showdown | None:
        return self.last or self.watched

    @property
    def seen(self) -> Cards:
        """The other seats' open cards."""
        return tuple(card for other in self.others for card in other.cards)

    @property
    def people(self) -> int:
        """How many are seated, companions aside."""
        return 1 + sum(other.taken and not other.companion for other in self.others)

    @property
    def fixed_bet(self) -> Bet | None:
        return self.policy.fixed_bet(self.hand)

    def event(self, kind: EventKind, seat: int | None = None) -> Event | None:
        """What has just happened of this kind, to this seat if one is given."""
        return next((e for e in self.events if e.kind is kind and seat in (None, e.seat)), None)

    @property
    def position(self) -> Position | None:
        """The decision on the table, if this seat has cards."""
        if self.upcard and self.policy.is_duel:
            return position_of(self.table, (*self.cards, self.upcard))
        if self.me.bet is None or self.upcard is None:
            return None
        return Position(self.table, self.me.bet, self.cards, self.upcard, self.seen)

    @property
    def positions(self) -> list[Position]:
        """Of a duel's finished hands."""
        return [position_of(self.table, hand) for hand in self.answered]

    @property
    def awaited(self) -> list[int]:
        """The seats that have yet to post, to lock, or to agree to a rematch."""
        seats: dict[int, SeatState | OtherSeat] = {each.seat: each for each in self.others}
        seats[self.seat] = self.me
        return sorted(at for at, each in seats.items() if awaits(each, self.phase, self.ending))

    @property
    def is_awaited(self) -> bool:
        """Whether a room's hand is held up for this seat."""
        begun = self.phase is not Phase.ENDED and any(other.bet for other in self.others)
        return begun and awaits(self.me, self.phase, self.ending)

    @property
    def is_alone(self) -> bool:
        """Whether it lacks the second seat that its policy calls for."""
        return self.policy.seats > 1 and not any(other.taken for other in self.others)

    @property
    def why_not_post(self) -> Refusal | None:
        """Whatever the bet. `permissions` has the rest."""
        if self.phase is Phase.WAITING:
            return Refusal.SEAT_VACANT if self.is_alone else Refusal.NOT_STARTED
        if self.me.latecomer or self.me.bet:
            return Refusal.WATCHING if self.me.latecomer else Refusal.ALREADY_POSTED
        if self.phase is not Phase.BETTING:
            return Refusal.SESSION_OVER if self.ending else Refusal.HAND_IN_PLAY
        can_pay = self.policy.fixes_bets or self.table.can_cover(self.me.balance)
        return None if can_pay else Refusal.RESERVE_SHORT

    @property
    def why_not_lock(self) -> Refusal | None:
        if self.phase is not Phase.DECIDING or not self.me.bet:
            return Refusal.NOT_DEALT
        return Refusal.ALREADY_LOCKED if self.me.action else None

    @property
    def may_post(self) -> bool:
        return self.me.taken and not self.why_not_post

    @property
    def may_lock(self) -> bool:
        return not self.why_not_lock


def awaits(seat: SeatState | OtherSeat, phase: Phase, ending: Ending | None) -> bool:
    """Whether this seat has yet to post, to lock, or to agree to a rematch."""
    if seat.away or seat.status is not SeatStatus.PLAYING or phase is Phase.WAITING:
        return False
    if ending:
        return ending.allows_rematch and not seat.wants_rematch
    return seat.bet is None if phase is Phase.BETTING else bool(seat.bet) and not seat.locked


def view_for(session: Session, seat: int) -> View:
    showdown = _showdown(session, seat)
    return View(
        table=session.table,
        seat=seat,
        session=session.number,
        hand=session.hand,
        phase=phase_of(session),
        ending=session.ending,
        me=session.seats[seat],
        cards=cards_of(session, seat),
        upcard=_upcard(session),
        others=tuple(_other_seat(session, at) for at in range(len(session.seats)) if at != seat),
        last=showdown if isinstance(showdown, Reveal) else None,
        watched=None if isinstance(showdown, Reveal) else showdown,
        answered=session.answered,
        seed=session.seed if session.ending else None,
        policy=session.policy,
        meter=session.meter,
        pot=session.pot,
        departed_net=session.departed_net,
        result=session.result,
        host=session.host,
        next_table=session.next_table,
        next_policy=session.next_policy,
        events=session.events,
    )


def parting_view(session: Session, seat: int, occupant: int) -> View:
    """The view of somebody whose hand or contest has just ended, even if they left with it."""
    state = session.seats[seat]
    if not state.taken:
        state = replace(state, status=SeatStatus.SITTING_OUT, occupant=occupant)
    return view_for(session.with_seat(seat, state), seat)


def cards_of(session: Session, seat: int) -> Cards:
    deck, dealt = session.deck, session.posted
    if deck and session.policy.is_duel:
        return deck[:HAND_SIZE]
    return dealt_to(deck, dealt.index(seat), len(dealt)) if deck and seat in dealt else ()


def _upcard(session: Session) -> Card | None:
    if not session.deck:
        return None
    return session.deck[-1] if session.policy.is_duel else upcard(session.deck, len(session.posted))


def phase_of(session: Session) -> Phase:
    if session.ending:
        return Phase.ENDED
    if session.is_gathering:
        return Phase.WAITING
    return Phase.DECIDING if session.deck else Phase.BETTING


def _other_seat(session: Session, seat: int) -> OtherSeat:
    other = session.seats[seat]
    return OtherSeat(
        seat=seat,
        balance=other.balance + other.locked_stake,
        bet=other.bet,
        locked=other.locked,
        totals=other.totals,
        wants_rematch=other.wants_rematch,
        status=other.status,
        occupant=other.occupant,
        companion=other.companion,
        latecomer=other.latecomer,
        away=other.away,
        pot_stake=other.pot_stake,
        cards=cards_of(session, seat) if session.policy.face_up else (),
        extra_chips=other.extra_chips,
        answers=other.answers,
        wins=other.wins,
        best_hand=other.best_hand if session.ending else (),
        net_by_deal=other.net_by_deal if session.ending else (),
        cost=other.cost if session.result else None,
    )


def _showdown(session: Session, seat: int) -> Showdown | None:
    if (finished := session.last) is None:
        return None
    results = dict(zip(finished.players, finished.results, strict=True))
    me = session.seats[seat]
    mine = results.pop(Participant(seat, me.occupant, me.companion), None)
    others = tuple(_other_result(*each, session.policy.face_up) for each in results.items())
    public = session.hand - 1, dealer_hand(finished.deck, len(finished.players)), others
    return Reveal(*public, mine) if mine else Showdown(*public)


def _other_result(player: Participant, result: Result, face_up: bool) -> OtherResult:
    return OtherResult(
        seat=player.seat,
        bet=result.bet,
        move=result.action.move,
        final=tuple(sorted(result.final)),
        outcome=result.outcome,
        ledger=result.ledger,
        luck=result.luck,
        skill=result.skill,
        stand_in=result.stand_in,
        occupant=player.occupant,
        companion=player.companion,
        discard=result.action.discard if face_up else None,
    )
