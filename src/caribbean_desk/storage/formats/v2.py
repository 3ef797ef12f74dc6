"""The JSON of save format 2. Once released it never changes. What it keeps of version 1 is there.

A stored value begins with its `format`, so a file may hold both, and no hand is ever rewritten.
"""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from caribbean_desk.storage.formats.v1 import Action, Cards, Move, Outcome, Pays
from engine.hands.cards import Card

Amount = Annotated[int, Meta(ge=0, lt=1 << 62)]
Positive = Annotated[int, Meta(ge=1, le=100_000_000_000)]
JackpotPrize = Annotated[int, Meta(ge=0, le=10_000_000)]
SeatNumber = Annotated[int, Meta(ge=0, le=5)]
SideKind = Literal["jackpot", "five_plus_one"]
Status = Literal["vacant", "playing", "sitting_out", "leaving"]
Ending = Literal["left", "broke", "match", "closed", "expired"]
Category = Literal[
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "royal_flush",
]


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class _Stored(_Part, frozen=True, tag_field="format", tag=2):
    pass


class SidePays(_Part, frozen=True):
    high_card: JackpotPrize = 0
    pair: JackpotPrize = 0
    two_pair: JackpotPrize = 0
    three_of_a_kind: JackpotPrize = 0
    straight: JackpotPrize = 0
    flush: JackpotPrize = 0
    full_house: JackpotPrize = 0
    four_of_a_kind: JackpotPrize = 0
    straight_flush: JackpotPrize = 0
    royal_flush: JackpotPrize = 0


class Meter(_Part, frozen=True):
    reset: Amount
    contribution: Annotated[int, Meta(ge=0, le=10_000)]
    shares: Pays


class SideBet(_Part, frozen=True):
    kind: SideKind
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


class SideStake(_Part, frozen=True):
    kind: SideKind
    amount: int


class Bet(_Part, frozen=True):
    ante: int
    bonus: bool = False
    side_bets: tuple[SideStake, ...] = ()


class SideResult(_Part, frozen=True):
    kind: SideKind
    stake: int
    hand: Category
    net: int


class Ledger(_Part, frozen=True):
    ante: int
    raise_: int = field(name="raise")
    fee: int
    bonus: int
    side_bets: tuple[SideResult, ...] = ()


class Setup(_Part, frozen=True):
    clock: Literal[30, 60, 120] | None = None
    deals: Literal[10, 25, 50] | None = None
    advice: bool = True


class Totals(_Part, frozen=True):
    hands: int = 0
    luck: int = 0
    skill: int = 0
    by_basic: int = 0


class SeatState(_Part, frozen=True):
    balance: int
    totals: Totals
    bet: Bet | None = None
    action: Action | None = None
    wants_rematch: bool = False
    status: Status = "playing"
    person: int = 0
    advised: bool | None = None
    by_basic: bool = False
    extra_chips: int = 0
    cost: int = 0
    best_hand: Cards = ()
    course: tuple[int, ...] = ()
    wins: int = 0


class Result(_Part, frozen=True):
    bet: Bet
    cards: Cards
    action: Action
    final: Cards
    outcome: Outcome
    ledger: Ledger
    luck: int
    skill: int
    expected: Fraction
    cost: Fraction
    advised: bool | None = None
    by_basic: bool = False


class Player(_Part, frozen=True):
    seat: SeatNumber
    person: int = 0


class FinishedHand(_Part, frozen=True):
    deck: Cards
    players: tuple[Player, ...]
    results: tuple[Result, ...]


class Session(_Stored, frozen=True):
    table: Table
    seats: tuple[SeatState, ...]
    setup: Setup
    number: int
    hand: int
    deck: Cards | None = None
    meter: Amount = 0
    last: FinishedHand | None = None
    ending: Ending | None = None
    host: SeatNumber = 0
    last_hand: bool = False
    next_table: Table | None = None


class OtherSeat(_Part, frozen=True):
    seat: SeatNumber
    balance: int
    bet: Bet | None
    locked: bool
    totals: Totals
    wants_rematch: bool
    status: Status = "playing"
    person: int = 0
    extra_chips: int = 0
    wins: int = 0
    best_hand: Cards = ()
    course: tuple[int, ...] = ()
    cost: int | None = None


class OtherResult(_Part, frozen=True):
    seat: SeatNumber
    bet: Bet
    move: Move
    final: Cards
    outcome: Outcome
    ledger: Ledger
    luck: int
    skill: int
    by_basic: bool = False
    person: int = 0


class Showdown(_Part, frozen=True):
    hand: int
    dealer: Cards
    others: tuple[OtherResult, ...]


class Reveal(_Stored, frozen=True):
    hand: int
    dealer: Cards
    others: tuple[OtherResult, ...]
    mine: Result


class View(_Stored, frozen=True):
    table: Table
    seat: SeatNumber
    session: int
    hand: int
    phase: Literal["waiting", "betting", "deciding", "ended"]
    ending: Ending | None
    me: SeatState
    cards: Cards
    upcard: Card | None
    others: tuple[OtherSeat, ...]
    last: Reveal | None
    setup: Setup
    watched: Showdown | None = None
    meter: Amount = 0
    host: SeatNumber = 0
    next_table: Table | None = None
