"""A whole hand written as one line of JSON: reading it, playing it and writing it."""

import json
from decimal import Decimal
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.storage.table_file import table_from
from engine.actions import Action
from engine.cards import DECK, Cards, parse_cards, spell
from engine.chips import parse_chips, spell_chips
from engine.commands import Command, Lock, Post
from engine.errors import InputError, Refused, quoted
from engine.house_rules import rules_of
from engine.session import begin, reviewed, step
from engine.state import FinishedHand, SeatState
from engine.tables import TABLES, Bet, Table

LONGEST_LINE = 65_536


class _WrittenSeat(Struct):
    ante: Any  # Text, or a number read as a Decimal so that no float ever holds it.
    action: str
    bonus: bool = False


class _WrittenHand(Struct):
    table: str | dict[str, Any]
    deck: str | list[str]
    seats: list[_WrittenSeat]


_DECODER = msgspec.json.Decoder(_WrittenHand, float_hook=Decimal)


class Transcript(Struct, frozen=True):
    table: Table
    deck: Cards
    seats: tuple[tuple[Bet, Action], ...]

    @staticmethod
    def parse(line: str) -> "Transcript":
        if len(line) > LONGEST_LINE:
            raise InputError(f"a hand is at most {LONGEST_LINE} characters long")
        try:
            written = _DECODER.decode(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError, ArithmeticError) as error:
            raise InputError(f"not a hand written as one line of JSON: {error}") from None
        if len(written.seats) not in (1, 2):
            raise InputError(f"a hand has one seat or two, not {len(written.seats)}")
        deck = written.deck if isinstance(written.deck, str) else " ".join(written.deck)
        return Transcript(
            _table(written.table),
            parse_cards(deck, count=len(DECK)),
            tuple(
                (Bet(parse_chips(str(seat.ante)), seat.bonus), Action.parse(seat.action))
                for seat in written.seats
            ),
        )

    def __str__(self) -> str:
        built_in = self.table in TABLES.values()
        return json.dumps(
            {
                "table": self.table.name if built_in else rules_of(self.table),
                "deck": spell(self.deck),
                "seats": [
                    {"ante": spell_chips(bet.ante), "bonus": bet.bonus, "action": str(action)}
                    for bet, action in self.seats
                ],
            }
        )

    def play(self) -> FinishedHand:
        """Play it by the real rules. Each seat is given the chips that its bet needs."""
        funded = tuple(SeatState(self.table.reserve(bet)) for bet, _ in self.seats)
        session = replace(begin(self.table), seats=funded)
        posts = [Post(bet) for bet, _ in self.seats]
        locks = [Lock(action) for _, action in self.seats]
        commands: list[Command] = [*posts, *locks]
        for turn, command in enumerate(commands):
            seat = turn % len(self.seats)
            try:
                session = reviewed(step(session, seat, command, lambda: self.deck))
            except Refused as refusal:
                raise InputError(f"seat {seat + 1}: {refusal}") from None
        assert session.last is not None
        return session.last


def _table(written: str | dict[str, Any]) -> Table:
    if isinstance(written, dict):
        return table_from(written, default_name="House rules")
    if table := TABLES.get(written.strip().lower()):
        return table
    raise InputError(f"unknown table {quoted(written)}: use {', '.join(TABLES)} or the rules")
