"""The one path that a change takes: check, step, save, publish."""

import secrets
import time
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from caribbean_desk.play.companions import with_companions_moved
from caribbean_desk.play.signal import Signal
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.games import SavedGame
from caribbean_desk.storage.records.history import Names
from engine.errors import Refusal, Refused
from engine.hands.cards import DECK, Cards
from engine.session.commands import Command, Leave, SitOut
from engine.session.events import EventKind
from engine.session.policy import Seating
from engine.session.rules import step
from engine.session.source import Shuffle as Shuffle
from engine.session.state import Session
from engine.session.view import View, view_for

Clock = Callable[[], float]
AlsoSave = Callable[[], object]

# An order is sent again only until it is answered, so the latest few are enough to know it by.
_RECEIPTS_KEPT = 8
_RECORDED = (EventKind.SETTLED, EventKind.ENDED)


def shuffled_deck() -> Cards:
    return tuple(secrets.SystemRandom().sample(DECK, len(DECK)))


class Order(Struct, frozen=True):
    """A command, with an id that makes it safe to repeat and the hand that it was meant for."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    session: int
    hand: int
    command: Command

    @staticmethod
    def on(view: View, command: Command) -> "Order":
        return Order(secrets.token_hex(8), view.session, view.hand, command)

    def is_for(self, session: Session) -> bool:
        return (self.session, self.hand) == (session.number, session.hand)


def unplayed(session: Session, now: float) -> SavedGame:
    return SavedGame(session, now, receipts=())


class Game:
    """A session that this process rules. Nothing here awaits, so changes never interleave."""

    def __init__(
        self,
        store: Store,
        game_id: str,
        saved: SavedGame,
        clock: Clock = time.time,
        shuffle: Shuffle = shuffled_deck,
    ) -> None:
        self.id = game_id
        self.saved = saved
        self.changed = Signal[[]]()
        self.recording = Signal[[Session]]()
        """Emitted inside the transaction that saves a settled hand or a session's end."""
        self.local_seats: dict[int, Names] = {}
        """The seats whose finished hands go into this file's history."""
        self._latest = saved.session
        """With the events of the last change, which are not saved."""
        self._views: dict[int, View] = {}
        self.store = store
        self._clock = clock
        self.shuffle = shuffle

    @property
    def session(self) -> Session:
        return self.saved.session

    def view(self, seat: int) -> View:
        if seat not in self._views:
            self._views[seat] = view_for(self._latest, seat)
        return self._views[seat]

    def submit(self, seat: int, order: Order, also_save: AlsoSave | None = None) -> None:
        """Raises `Refused` or `StorageError`, having changed nothing. A repeat just succeeds."""
        receipts = [*self.saved.receipts, *[()] * (seat + 1 - len(self.saved.receipts))]
        if order.id in receipts[seat]:
            return
        if not (order.is_for(self.session) or isinstance(order.command, Leave | SitOut)):
            raise Refused(Refusal.STALE)
        session = step(self.session, seat, order.command, self.shuffle)
        receipts[seat] = (*receipts[seat], order.id)[-_RECEIPTS_KEPT:]
        self._commit(replace(self.saved, session=session, receipts=tuple(receipts)), also_save)

    def apply(self, session: Session, also_save: AlsoSave | None = None) -> None:
        """Commit a change that is no seat's order, such as an arrival, with whatever goes along."""
        self._commit(replace(self.saved, session=session), also_save)

    def _commit(self, saved: SavedGame, also_save: AlsoSave | None) -> None:
        now, session = self._clock(), with_companions_moved(saved.session, self.shuffle)
        # The later time, so that a clock set back cannot make a room expire early.
        saved = replace(
            saved,
            session=replace(session, events=()),
            changed_at=max(now, saved.changed_at),
            revision=saved.revision + 1,
        )
        views = {seat: view_for(session, seat) for seat in self.local_seats}
        with self.store.database.transaction():
            self.store.games.save(self.id, saved)
            if also_save:
                also_save()
            if any(event.kind in _RECORDED for event in session.events):
                # With other seats, the deck would give away their discards.
                alone = session.policy.seating is Seating.SOLO
                deck = session.last.deck if session.last and alone else None
                for seat, names in self.local_seats.items():
                    self.store.history.record(self.id, views[seat], names, now, deck)
                self.recording.emit(session)
        self.saved, self._views, self._latest = saved, views, session
        self.changed.emit()
