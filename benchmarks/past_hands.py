"""Histories of any length, from hands really played by someone who errs less as time goes on."""

import random
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.history import Names
from engine.advice.exact import exact
from engine.chips import CHIP
from engine.deal.actions import options
from engine.hands.cards import DECK, Cards
from engine.session.commands import Lock, Post
from engine.session.policy import SOLO, shared
from engine.session.rules import begin, step
from engine.session.view import View, view_for
from engine.tables.table import CHARRON, Bet

_SESSION_LENGTH = 100
_FIRST_DAY = 1_767_300_000
_SECONDS_A_HAND = 20

Played = tuple[View, Cards]


def play(hands: int, seats: int = 1, seed: int = 1) -> list[Played]:
    chance = random.Random(seed)
    played = []
    for number in range(hands):
        deck = tuple(chance.sample(DECK, len(DECK)))
        session = begin(CHARRON, shared(seats) if seats > 1 else SOLO, [""] * seats)
        for seat in range(seats):
            bet = Bet(chance.choice((5, 10, 10, 25)) * CHIP, chance.random() < 0.2)
            session = step(session, seat, Post(bet), partial(tuple, deck))
        for seat in range(seats):
            position = view_for(session, seat).position
            assert position is not None
            careless = chance.random() < 0.3 - 0.25 * number / hands
            any_action = chance.choice(options(CHARRON, position.cards)[:3])
            action = any_action if careless else exact(position).best
            session = step(
                session, seat, Lock(action, advised=number % 4 == 0), partial(tuple, deck)
            )
        played.append((view_for(session, 0), deck))
    return played


def save(folder: Path, played: list[Played], hands: int) -> None:
    """Record this many hands, going round those played as often as it takes."""
    store = Store(folder)
    with store.database.transaction():
        for count in range(hands):
            view, deck = played[count % len(played)]
            assert view.last is not None
            session, hand = divmod(count, _SESSION_LENGTH)
            store.history.record(
                "past",
                replace(view, session=session + 1, last=replace(view.last, hand=hand + 1)),
                Names("Host", "Guest") if view.others else Names(),
                _FIRST_DAY + count * _SECONDS_A_HAND + session * 40_000,
                None if view.others else deck,
            )
    store.close()


def repeat(folder: Path, times: int) -> None:
    """Make a saved history so many times as long, by copying its rows to later dates."""
    with closing(Store(folder)) as store, store.database.transaction():
        database = store.database
        [(sessions, hands, span)] = database.rows(
            "SELECT max(session), max(id), max(played_at) - min(played_at) + 1 FROM hands"
        )
        later = {"played_at": span, "started_at": span, "session": sessions}
        for table, rows, steps in (
            ("sessions", sessions, later | {"id": sessions, "number": sessions}),
            ("hands", hands, later | {"id": hands}),
        ):
            names = [name for _, name, *_ in database.rows(f"PRAGMA table_info({table})")]
            cells = (f"{name} + ?1 * {steps[name]}" if name in steps else name for name in names)
            copy = f"INSERT INTO {table} SELECT {', '.join(cells)} FROM {table} WHERE id <= {rows}"
            for time in range(1, times):
                database.write(copy, [time])
