"""The game's values as protocol 2 writes them. Once released, a struct only gains optional fields.

Attributes have the engine's names, so `recast` converts them, and a test checks that none is
dropped.
"""

from fractions import Fraction
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from engine.hands.cards import Card

Cards = tuple[Card, ...]
Amount = Annotated[int, Meta(ge=0, lt=1 << 62)]
SeatNumber = Annotated[int, Meta(ge=0, le=5)]
Word = Annotated[str, Meta(max_length=32)]
Move = Literal["fold", "raise", "buy"]
Rules = Any
"""A table or a policy, as keyed data."""


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class _Tagged(_Part, frozen=True, tag_field="format", tag=2):
    pass


class SideStake(_Part, frozen=True):
    kind: Word
    amount: int


class Bet(_Part, frozen=True):
    ante: int
    bonus: bool = False
    side_bets: tuple[SideStake, ...] = ()


class Action(_Part, frozen=True):
    move: Move
    discard: Card | None = None


class Entry(_Part, frozen=True):
    kind: Word
    stake: int
    net: int
    hand: Word | None = None


class Ledger(_Part, frozen=True):
    ante: int
    raise_: int = field(name="raise")
    fee: int
    bonus: int
    side_bets: tuple[Entry, ...] = ()
    """And the pot."""


class Totals(_Part, frozen=True):
    hands: int = 0
    luck: int = 0
    skill: int = 0
    unjudged: int = field(name="by_basic", default=0)


class Answer(_Part, frozen=True):
    action: Action | None
    points: int = 0


class _Figures(_Part, frozen=True, kw_only=True):
    totals: Totals
    occupant: int = field(name="person", default=0)
    companion: Word | None = None
    best_hand: Cards = ()
    net_by_deal: tuple[int, ...] = field(name="course", default=())
    answers: tuple[Answer, ...] = ()
    wins: int = 0


class _Seat(_Figures, frozen=True, kw_only=True):
    balance: int
    status: Literal["vacant", "playing", "sitting_out", "leaving"] = "playing"
    latecomer: bool = False
    away: bool = False
    pot_stake: int = 0
    extra_chips: int = 0


class SeatState(_Seat, frozen=True, kw_only=True):
    bet: Bet | None = None
    action: Action | None = None
    wants_rematch: bool = False
    name: Word = ""
    arrival: int = 0
    aided: tuple[int, ...] = ()
    advised: bool | None = None
    stand_in: bool = field(name="by_basic", default=False)
    cost: int = 0


class OtherSeat(_Seat, frozen=True, kw_only=True):
    seat: SeatNumber
    bet: Bet | None
    locked: bool
    wants_rematch: bool
    cards: Cards = ()
    cost: int | None = None


class Standing(_Figures, frozen=True, kw_only=True):
    seat: SeatNumber
    name: Word = ""
    net: int
    cost: int | None = None
    exit: Literal["left", "removed"] | None = None
    place: Annotated[int, Meta(ge=1, le=6)]
    won: bool = False


class _Result(_Part, frozen=True, kw_only=True):
    bet: Bet
    final: Cards
    outcome: Literal["fold", "no_qualify", "win", "tie", "loss"]
    ledger: Ledger
    luck: int
    skill: int
    stand_in: bool = field(name="by_basic", default=False)


class Result(_Result, frozen=True, kw_only=True):
    cards: Cards
    action: Action
    expected: Fraction
    cost: Fraction
    advised: bool | None = None
    last_deal: bool = False
    seen: Cards = ()
    offered: Fraction | None = None


class OtherResult(_Result, frozen=True, kw_only=True):
    seat: SeatNumber
    move: Move
    occupant: int = field(name="person", default=0)
    companion: Word | None = None
    discard: Card | None = None


class Showdown(_Part, frozen=True):
    hand: int
    dealer: Cards
    others: tuple[OtherResult, ...]


class Reveal(_Tagged, frozen=True):
    hand: int
    dealer: Cards
    others: tuple[OtherResult, ...]
    mine: Result


class Event(_Part, frozen=True):
    kind: Word
    seat: SeatNumber | None = None
    removed: bool = False


class View(_Tagged, frozen=True):
    table: Rules
    seat: SeatNumber
    session: int
    hand: int
    phase: Literal["waiting", "betting", "deciding", "ended"]
    ending: Literal["left", "broke", "match", "limit", "closed", "expired"] | None
    me: SeatState
    cards: Cards
    upcard: Card | None
    others: tuple[OtherSeat, ...]
    last: Reveal | None
    policy: Rules = field(name="setup")
    watched: Showdown | None = None
    answered: tuple[Cards, ...] = ()
    seed: Amount | None = None
    meter: Amount = 0
    pot: Amount = 0
    departed_net: int = 0
    result: Annotated[tuple[Standing, ...], Meta(max_length=6)] = ()
    host: SeatNumber = 0
    next_table: Rules = None
    next_policy: Rules = field(name="next_setup", default=None)
    events: tuple[Event, ...] = ()
