"""A whole hand written as one line of JSON: reading it, playing it and writing it."""

import json
from collections import Counter
from decimal import Decimal
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from caribbean_desk.storage.tables.file import TABLE_KEYS, table_from
from engine.api import with_side_bets
from engine.chips import Chips, parse_chips, spell_chips
from engine.deal.actions import Action
from engine.errors import InputError, Refused, quoted
from engine.hands.cards import DECK, Cards, parse_cards, spell
from engine.hands.ranking import CATEGORIES
from engine.session.commands import Command, Lock, Post
from engine.session.policy import MOST_SEATS, SOLO, shared
from engine.session.rules import begin, step
from engine.session.state import SeatState, Session
from engine.tables.house_rules import METER_KEYS, rules_of
from engine.tables.side_bets import SideKind
from engine.tables.table import LARGEST_ANTE, TABLES, Bet, Table
from engine.tables.written import amount, nearest_key

LONGEST_LINE = 65_536

_LIKE_A_TYPO = 0.75

T = TypeVar("T", bound=Struct)


# An amount is text, or a number read as a Decimal so that no float ever holds it.
_SIDE_STAKES = [(kind.value, bool if kind.rules.stake else Any, False) for kind in SideKind]
_WrittenSeat: Any = msgspec.defstruct(
    "Seat", [("ante", Any), ("action", str), ("bonus", bool, False), *_SIDE_STAKES]
)


class _WrittenHand(Struct):
    table: str | dict[str, Any]
    deck: str | list[str]
    seats: list[dict[str, Any]]
    meter: Any = None
    pot: Any = None
    last_deal: bool = False


_DECODER = msgspec.json.Decoder(dict[str, Any], float_hook=Decimal)


class Transcript(Struct, frozen=True):
    table: Table
    deck: Cards
    seats: tuple[tuple[Bet, Action], ...]
    meter: Chips | None = None
    """The jackpot before the hand. None is the table's reset."""
    pot: Chips | None = None
    """In a tournament, what it held before the seats paid in."""
    last_deal: bool = False

    @staticmethod
    def parse(line: str) -> "Transcript":
        if len(line) > LONGEST_LINE:
            raise InputError(f"a hand is at most {LONGEST_LINE} characters long")
        try:
            hand = _read(_DECODER.decode(line), _WrittenHand)
            json.loads(line, object_pairs_hook=_refuse_repeats, parse_int=str)
            seats = [_read(seat, _WrittenSeat) for seat in hand.seats]
        except (msgspec.DecodeError, UnicodeError, RecursionError, ArithmeticError) as error:
            raise InputError(f"not a hand written as one line of JSON: {error}") from None
        if not 0 < len(seats) <= MOST_SEATS:
            raise InputError(f"a hand has 1 to {MOST_SEATS} seats, not {len(seats)}")
        if hand.last_deal and hand.pot is None:
            raise InputError("last_deal is for a tournament's hand, which also needs its pot")
        table = _table(hand.table)
        deck = hand.deck if isinstance(hand.deck, str) else " ".join(hand.deck)
        has_meter = hand.meter is not None and table.progressive
        return Transcript(
            table,
            parse_cards(deck, count=len(DECK)),
            tuple((_bet(table, seat), Action.parse(seat.action)) for seat in seats),
            amount("meter", hand.meter, 0, LARGEST_ANTE) if has_meter else None,
            None if hand.pot is None else amount("pot", hand.pot, 0, LARGEST_ANTE),
            hand.last_deal,
        )

    def __str__(self) -> str:
        built_in = self.table in TABLES.values()
        line = {
            "table": self.table.name if built_in else rules_of(self.table),
            "deck": spell(self.deck),
            "seats": [_written(bet, action) for bet, action in self.seats],
        }
        return json.dumps(line if self.meter is None else line | {"meter": spell_chips(self.meter)})

    def session_after(self) -> Session:
        """Play it by the real rules. Each seat is given more chips than any bet needs."""
        funded = (SeatState(10 * LARGEST_ANTE),) * len(self.seats)
        policy = replace(SOLO, pot=self.pot is not None, deals=1 if self.last_deal else None)
        table = self.table if self.pot is None else shared(tournament=True).as_played(self.table)
        session = replace(begin(table, policy), seats=funded, pot=self.pot or 0)
        if self.meter is not None:
            session = replace(session, meter=self.meter)
        posts = [Post(bet) for bet, _ in self.seats]
        locks = [Lock(action) for _, action in self.seats]
        commands: list[Command] = [*posts, *locks]
        for turn, command in enumerate(commands):
            seat = turn % len(self.seats)
            try:
                session = step(session, seat, command, lambda: self.deck)
            except Refused as refusal:
                raise InputError(f"seat {seat + 1}: {refusal}") from None
        return session


def _read(entries: dict[str, Any], kind: type[T]) -> T:
    """A key counts however it is spaced. An unrelated one, such as a note, is left alone."""
    keys = kind.__struct_fields__
    meant = {key: nearest_key(key, keys, likeness=1) for key in entries}
    missing = [key for key in keys if key not in meant.values()]
    known = {}
    for key, proper in meant.items():
        if proper in known:
            raise InputError(f"the key {proper} is given twice")
        if proper:
            known[proper] = entries[key]
        else:
            _refuse_if_related(key, missing)
    return msgspec.convert(known, kind)


def _refuse_repeats(entries: list[tuple[str, object]]) -> None:
    """msgspec would take the last."""
    for key, times in Counter(key for key, _ in entries).items():
        if times > 1:
            raise InputError(f"the key {quoted(key)} is given twice")


def _refuse_if_related(key: str, missing: list[str]) -> None:
    """If it were ignored, the hand would be played without the bet or the rule that was meant."""
    rules = [each for each in TABLE_KEYS if each != "name"]
    homes = {
        "in a seat": _WrittenSeat.__struct_fields__,
        "beside the seats": _WrittenHand.__struct_fields__,
        "inside the table": (*rules, *METER_KEYS, *CATEGORIES),
    }
    for home, keys in homes.items():
        if nearest_key(key, keys, likeness=1):
            raise InputError(f"the key {quoted(key)} belongs {home}")
    if near := nearest_key(key, missing, _LIKE_A_TYPO):
        raise InputError(f"unknown key {quoted(key)}: did you mean {near}?")
    if near := nearest_key(key, rules, likeness=0.85):
        raise InputError(f"unknown key {quoted(key)}: did you mean {near}, inside the table?")


def _table(written: str | dict[str, Any]) -> Table:
    if isinstance(written, dict):
        return table_from(written, default_name="House rules")
    if table := TABLES.get(written.strip().lower()):
        return table
    raise InputError(f"unknown table {quoted(written)}: use {', '.join(TABLES)} or the rules")


def _bet(table: Table, seat: Any) -> Bet:
    return with_side_bets(table, Bet(parse_chips(str(seat.ante)), seat.bonus), asdict(seat))


def _written(bet: Bet, action: Action) -> dict[str, object]:
    sides = {
        str(each.kind): bool(each.kind.rules.stake) or spell_chips(each.amount)
        for each in bet.side_bets
    }
    return {"ante": spell_chips(bet.ante), "bonus": bet.bonus, **sides, "action": str(action)}
