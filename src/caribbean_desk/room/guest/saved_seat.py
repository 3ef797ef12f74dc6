"""What a guest keeps of its seat: the last view, the host's addresses and the history."""

from contextlib import suppress

from msgspec.structs import replace

from caribbean_desk.play.game import Clock
from caribbean_desk.room.guest.view_validation import is_sound
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.invite import merged
from caribbean_desk.room.protocol.messages import State, plain_name
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.history import Names
from caribbean_desk.storage.rooms import Joined, LastSeen, Rooms
from caribbean_desk.storage.store import Store
from engine.view import View


class SavedSeat:
    def __init__(self, store: Store, record: Joined, clock: Clock) -> None:
        self.record = record
        self._store = store
        self._clock = clock
        self._saved = record

    @property
    def seen(self) -> LastSeen:
        assert self.record.seen is not None, "a seat exists only once it has seen the table"
        return self.record.seen

    @property
    def looks_expired(self) -> bool:
        return self._clock() >= self.seen.expires_at

    def prefer(self, addresses: tuple[Endpoint, ...], relays: RelayChoice | None = None) -> None:
        self.record = replace(self.record, addresses=merged(addresses, self.record.addresses))
        if relays is not None:
            self.record = replace(self.record, relays=relays or self.record.relays or ())

    def see(self, state: State) -> None:
        """Take a state in, and save it if the disk allows: the host has it saved in any case."""
        view, seen = state.view, self.record.seen
        same = not seen or (seen.game, seen.view.seat, seen.view.table) == (
            state.game,
            view.seat,
            view.table,
        )
        if not (same and is_sound(view)):
            raise RoomError(Trouble.BAD_ANSWER)
        expires_at = self._clock() + state.expires_in
        # Ignored if earlier (the clock was set back) or barely later (it would cost a write).
        if seen and expires_at < seen.expires_at + 60:
            expires_at = seen.expires_at
        friend = None if state.friend is None else plain_name(state.friend)
        seen = LastSeen(state.game, view, friend, expires_at)
        self.record = replace(self.record, seen=seen)
        self.try_to_save()

    def try_to_save(self) -> None:
        if self.record != self._saved:
            with suppress(StorageError):
                self.save()

    def save(self) -> None:
        seen, before = self.seen, self._saved.seen
        with self._store.database.transaction():
            Rooms(self._store.database).save_joined(self.record)
            # Record a hand only once: otherwise one erased from the history would come back.
            if not before or _revealed(before.view) != _revealed(seen.view):
                names = Names(self.record.name, seen.friend)
                self._store.history.record(seen.game, seen.view, names, self._clock())
        self._saved = self.record


def _revealed(view: View) -> tuple[int, int]:
    return view.session, view.hand
