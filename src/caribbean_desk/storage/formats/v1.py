"""The JSON that version 1.0.0 wrote. Never change it."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from engine.hands.cards import Card

Cards = tuple[Card, ...]
Prize = Annotated[int, Meta(ge=0, le=100_000)]
Move = Literal["fold", "raise", "buy"]
Outcome = Literal["fold", "no_qualify", "win", "tie", "loss"]
Ending = Literal["left", "broke", "closed", "expired"]


class Pays(Struct, frozen=True, omit_defaults=True):
    high_card: Prize = 0
    pair: Prize = 0
    two_pair: Prize = 0
    three_of_a_kind: Prize = 0
    straight: Prize = 0
    flush: Prize = 0
    full_house: Prize = 0
    four_of_a_kind: Prize = 0
    straight_flush: Prize = 0
    royal_flush: Prize = 0


class Table(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    smallest_ante: Annotated[int, Meta(ge=1, le=100)]
    buying: bool
    bonus_kind: Literal["fifth", "coin"]
    raise_pays: Pays
    bonus_pays: Pays


class Bet(Struct, frozen=True):
    ante: int
    bonus: bool = False


class Action(Struct, frozen=True, omit_defaults=True):
    move: Move
    discard: Card | None = None


class Ledger(Struct, frozen=True):
    ante: int
    raise_: int = field(name="raise")
    fee: int
    bonus: int


class Totals(Struct, frozen=True):
    hands: int = 0
    luck: int = 0
    skill: int = 0


class SeatState(Struct, frozen=True):
    balance: int = 100_000
    bet: Bet | None = None
    action: Action | None = None
    totals: Totals = Totals()
    wants_rematch: bool = False


class Result(Struct, frozen=True):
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


class FinishedHand(Struct, frozen=True):
    deck: Cards
    results: tuple[Result, ...]


class Session(Struct, frozen=True):
    table: Table
    seats: tuple[SeatState, ...]
    vacancies: int = 0
    number: int = 1
    hand: int = 1
    deck: Cards | None = None
    last: FinishedHand | None = None
    ending: Ending | None = None


class OtherSeat(Struct, frozen=True):
    balance: int
    bet: Bet | None
    locked: bool
    totals: Totals
    wants_rematch: bool


class OtherResult(Struct, frozen=True):
    bet: Bet
    move: Move
    final: Cards
    outcome: Outcome
    ledger: Ledger
    luck: int
    skill: int


class Reveal(Struct, frozen=True):
    hand: int
    dealer: Cards
    mine: Result
    other: OtherResult | None


class View(Struct, frozen=True):
    table: Table
    seat: int
    session: int
    hand: int
    phase: Literal["waiting", "betting", "deciding", "ended"]
    ending: Ending | None
    me: SeatState
    cards: Cards
    upcard: Card | None
    other: OtherSeat | None
    last: Reveal | None
