"""The JSON of save format 3. Once released it never changes. What it keeps of older ones is there.

Its fields have the engine's names, so `recast` converts it, and a test checks that none is dropped.
A stored value begins with its `format`, so a file may hold several, and no hand is ever rewritten.
"""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct

from caribbean_desk.storage.formats.v1 import Action, Cards, Move, Outcome, Pays
from caribbean_desk.storage.formats.v2 import (
    Amount,
    Category,
    Meter,
    Positive,
    SeatNumber,
    SidePays,
    Status,
)
from engine.hands.cards import Card

Ending = Literal["left", "broke", "match", "limit", "closed", "expired"]


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class _Stored(_Part, frozen=True, tag_field="format", tag=3):
    pass


class SideBet(_Part, frozen=True):
    kind: str
    pays: SidePays
    stake: Positive | None = None
    meter: Meter | None = None


class Table(_Stored, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    ante_unit: Annotated[int, Meta(ge=1, le=100)]
    min_ante: Positive
    buying: bool
    bonus_kind: Literal["fifth", "coin", "none"]
    raise_pays: Pays
    bonus_pays: Pays
    max_ante: Positive | None = None
    max_payout: Positive | None = None
    side_bets: tuple[SideBet, ...] = ()


class Policy(_Part, frozen=True):
    seats: Annotated[int, Meta(ge=1, le=6)]
    seating: Literal["solo", "pair", "open"]
    deals: Annotated[int, Meta(ge=1)] | None = None
    antes: tuple[Positive, ...] = ()
    pot: bool = False
    face_up: bool = False
    clock: Annotated[int, Meta(ge=1)] | None = None
    advice: bool = True
    companions: tuple[str, ...] = ()


class SideStake(_Part, frozen=True):
    kind: str
    amount: int


class Bet(_Part, frozen=True):
    ante: int
    bonus: bool = False
    side_bets: tuple[SideStake, ...] = ()


class Entry(_Part, frozen=True):
    kind: str
    stake: int
    net: int
    hand: Category | None = None


class Ledger(_Part, frozen=True):
    entries: tuple[Entry, ...]


class Totals(_Part, frozen=True):
    hands: int = 0
    luck: int = 0
    skill: int = 0
    unjudged: int = 0


class _Seat(_Part, frozen=True, kw_only=True):
    balance: int
    bet: Bet | None
    totals: Totals
    wants_rematch: bool
    status: Status = "playing"
    occupant: int = 0
    companion: str | None = None
    latecomer: bool = False
    pot_stake: int = 0
    extra_chips: int = 0
    best_hand: Cards = ()
    net_by_deal: tuple[int, ...] = ()
    wins: int = 0


class SeatState(_Seat, frozen=True, kw_only=True):
    action: Action | None = None
    name: str = ""
    arrival: int = 0
    advised: bool | None = None
    stand_in: bool = False
    cost: int = 0


class OtherSeat(_Seat, frozen=True, kw_only=True):
    seat: SeatNumber
    locked: bool
    cards: Cards = ()
    cost: int | None = None


class Standing(_Part, frozen=True):
    seat: SeatNumber
    net: int
    totals: Totals
    occupant: int = 0
    name: str = ""
    companion: str | None = None
    cost: int | None = None
    best_hand: Cards = ()
    net_by_deal: tuple[int, ...] = ()
    wins: int = 0
    exit: Literal["left", "removed"] | None = None
    place: int = 0
    won: bool = False


class Contest(_Stored, frozen=True):
    policy: Policy
    ending: Ending
    result: tuple[Standing, ...]


class _Result(_Part, frozen=True, kw_only=True):
    bet: Bet
    final: Cards
    outcome: Outcome
    ledger: Ledger
    luck: int
    skill: int
    stand_in: bool = False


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
    occupant: int = 0
    companion: str | None = None
    discard: Card | None = None


class Player(_Part, frozen=True):
    seat: SeatNumber
    occupant: int = 0
    companion: str | None = None


class FinishedHand(_Part, frozen=True):
    deck: Cards
    players: tuple[Player, ...]
    results: tuple[Result, ...]


class Event(_Part, frozen=True):
    kind: Literal["dealt", "settled", "ended", "left", "timed_out", "passed_over"]
    seat: SeatNumber | None = None


class _State(_Stored, frozen=True, kw_only=True):
    table: Table
    policy: Policy
    hand: int
    ending: Ending | None
    meter: Amount = 0
    pot: Amount = 0
    result: tuple[Standing, ...] = ()
    host: SeatNumber = 0
    next_table: Table | None = None
    next_policy: Policy | None = None
    events: tuple[Event, ...] = ()


class Session(_State, frozen=True, kw_only=True):
    seats: tuple[SeatState, ...]
    number: int
    started: bool = False
    deck: Cards | None = None
    last: FinishedHand | None = None
    ends_after_hand: bool = False
    departed: tuple[Standing, ...] = ()


class Showdown(_Part, frozen=True):
    hand: int
    dealer: Cards
    others: tuple[OtherResult, ...]


class Reveal(_Stored, frozen=True):
    hand: int
    dealer: Cards
    others: tuple[OtherResult, ...]
    mine: Result


class View(_State, frozen=True, kw_only=True):
    seat: SeatNumber
    session: int
    phase: Literal["waiting", "betting", "deciding", "ended"]
    me: SeatState
    cards: Cards
    upcard: Card | None
    others: tuple[OtherSeat, ...]
    last: Reveal | None
    watched: Showdown | None = None
