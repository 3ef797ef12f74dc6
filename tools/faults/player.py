"""A player who never tires, and who writes down all that it sees and all that is acknowledged."""

import asyncio
import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from caribbean_desk.play.seat import Link, Seat, Undelivered
from caribbean_desk.storage.codec import decode, encode
from engine.chips import CHIP, Chips
from engine.deal.actions import options
from engine.errors import Refused
from engine.hands.cards import Cards
from engine.session.commands import Command, End, Lock, Post, Rematch
from engine.session.permissions import allows
from engine.session.view import View
from engine.tables.table import Bet

_FEW_CHIPS = 200 * CHIP


class Note(Struct, frozen=True):
    """A view that a command was given on, and the command once it is acknowledged."""

    session: int
    hand: int
    chips: Chips
    """The balance and what is on the table."""
    cards: Cards
    """The hand, then the upcard."""
    acknowledged: Command | None = None

    @staticmethod
    def of(view: View, acknowledged: Command | None = None) -> "Note":
        cards = (*view.cards, view.upcard) if view.cards and view.upcard else ()
        chips = view.me.balance + view.me.staked(view.table)
        return Note(view.session, view.hand, chips, cards, acknowledged)


def read_notes(journal: Path) -> Iterator[Note]:
    return (decode(line, Note) for line in _whole_lines(journal))


def last_note(journal: Path) -> Note | None:
    return next((decode(line, Note) for line in _whole_lines(journal)[-1:]), None)


def _whole_lines(journal: Path) -> list[bytes]:
    lines = journal.read_bytes().split(b"\n") if journal.exists() else []
    return [line for line in lines if line.endswith(b"\r")]  # A kill can cut a line short.


async def play(
    seat: Seat, journal: Path, chance: random.Random, on_hand: Callable[[], None] = lambda: None
) -> None:
    """Goes on until cancelled."""
    news = asyncio.Event()
    seat.changed.listen(news.set)
    with journal.open("ab", buffering=0) as notes:
        while True:
            if seat.link is Link.LOST:
                raise RuntimeError("the host turned the seat away")
            news.clear()
            view = seat.view
            command = _choose(view, chance) if seat.link is Link.ONLINE else None
            if command is None:
                await news.wait()
                continue
            notes.write(b"\n" + encode(Note.of(view)) + b"\r")
            with suppress(Refused, Undelivered):
                await seat.send(command)
                notes.write(b"\n" + encode(Note.of(view, command)) + b"\r")
                if isinstance(command, Lock):
                    on_hand()
            await asyncio.sleep(0)


def _choose(view: View, chance: random.Random) -> Command | None:
    if view.may_lock:
        return Lock(chance.choice(options(view.table, view.cards)))
    if view.may_post and view.fixed_bet:
        return Post(view.fixed_bet)
    if view.may_post:
        # A host never goes broke, so its history holds every hand of its room.
        if allows(view, End()) and (view.me.balance < _FEW_CHIPS or chance.random() < 0.01):
            return End()
        bonus = chance.random() < 0.5
        ante = min(chance.randint(1, 20) * CHIP, view.table.largest_ante(view.me.balance, bonus))
        return Post(Bet(ante, bonus) if ante else Bet(view.table.min_ante))
    return Rematch() if view.ending and not view.me.wants_rematch else None
