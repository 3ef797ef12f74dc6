"""What a guest keeps of its seat: the last view, the host's addresses and the history."""

from contextlib import suppress

from msgspec.structs import replace

from caribbean_desk.play.game import Clock
from caribbean_desk.play.seat import Attendance, Player
from caribbean_desk.room.guest.view_validation import is_sound
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.errors import OVER, RoomError, Trouble
from caribbean_desk.room.protocol.invite import merged
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.room.protocol.presence import names_for, taken_seats
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.rooms import Joined, LastSeen, RoomRecords
from engine.session.view import View


class SavedSeat:
    def __init__(self, store: Store, record: Joined, clock: Clock) -> None:
        self.record = record
        self._store = store
        self._records = RoomRecords(store.database)
        self._clock = clock
        self._saved = record
        self._unrecorded: list[tuple[View, tuple[str | None, ...]]] = []
        """Each with the seats' names, if they were known by then."""

    @property
    def seen(self) -> LastSeen:
        assert self.record.seen is not None, "a seat exists only once it has seen the table"
        return self.record.seen

    @property
    def likely_end(self) -> Trouble | None:
        """Why the room is over, if what was last seen says so. A club never is."""
        expired = Trouble.EXPIRED if self._clock() >= self.seen.expires_at else None
        return None if self.seen.club else OVER.get(self.seen.view.ending, expired)

    def prefer(self, addresses: tuple[Endpoint, ...], relays: RelayChoice | None = None) -> None:
        self.record = replace(self.record, addresses=merged(addresses, self.record.addresses))
        if relays is not None:
            self.record = replace(self.record, relays=relays or self.record.relays or ())

    def pin(self, fingerprint: bytes) -> None:
        """Raises `StorageError`. From now on, only this host is shown the credential."""
        self.record = self._saved = replace(self.record, certificate=fingerprint)
        self._records.save_joined(self.record)

    def catch_up(self, view: View) -> None:
        """Keep a hand that the seat played, and may not have seen."""
        if is_sound(view):
            # A club's seats go to other members every evening.
            self._unrecorded.append((view, self.seen.names if self.record.club else ()))

    def see(self, state: State) -> State:
        """Take a state in, and save it if the disk allows: the host has it saved in any case."""
        view, seen = state.view, self.record.seen
        same = not seen or (
            seen.game == state.game
            and (seen.view.seat == view.seat or state.club)
            and (seen.view.table.plays_like(view.table) or seen.view.session != view.session)
        )
        if not (same and is_sound(view, seen.view if seen else None)):
            raise RoomError(Trouble.BAD_ANSWER)
        expires_at = self._clock() + state.expires_in
        # Ignored if earlier (the clock was set back) or barely later (it would cost a write).
        if seen and expires_at < seen.expires_at + 60:
            expires_at = seen.expires_at
        if any(_finished(view)) and (not seen or _finished(seen.view) != _finished(view)):
            self._unrecorded.append((view, ()))
        friend = names_for(view, state.names).friend
        seen = LastSeen(state.game, view, friend, expires_at, state.names, state.club)
        code = state.club.first_code if state.club else self.record.code
        self.record = replace(self.record, seen=seen, code=code)
        # Ten disk syncs a hand, for the others' bets and locks, would only hold up the window.
        saved = self._saved.seen
        passing = view.policy.is_open and saved and _essentials(saved) == _essentials(seen)
        if self._unrecorded or not passing or self._saved.addresses != self.record.addresses:
            self.try_to_save()
        return state

    def last_state(self) -> State:
        """As it was saved, with nobody known to be there."""
        seen, view = self.seen, self.seen.view
        names = seen.names or tuple(
            self.record.name if at == view.seat else seen.friend for at in range(2)
        )
        players = tuple(Player(at, names[at] or "", Attendance.LOST) for at in taken_seats(view))
        return State(seen.game, view, names, players, expires_in=0, club=seen.club)

    def give_up(self) -> None:
        """Raises `StorageError`. The record is kept until the host has nothing more for it."""
        self.record = replace(self.record, given_up=True)
        self.save()

    def release(self, removed: bool = False) -> None:
        """The seat is gone for good. Its hands stay in the history."""
        self.record = replace(self.record, removed=removed, given_up=not removed)
        with suppress(StorageError):
            self.save()
            if not removed:
                self._records.delete_joined(self.record.id)
        self._saved = self.record

    def try_to_save(self) -> None:
        if self._unrecorded or self.record != self._saved:
            with suppress(StorageError):
                self.save()

    def save(self) -> None:
        with self._store.database.transaction():
            self._records.save_joined(self.record)
            for view, by_seat in self._unrecorded:
                names = names_for(view, by_seat or self.last_state().names)
                self._store.history.record(self.seen.game, view, names, self._clock())
        self._saved, self._unrecorded = self.record, []


def _finished(view: View) -> tuple[object, ...]:
    return view.last, view.answered, view.result


def _essentials(seen: LastSeen) -> tuple[object, ...]:
    view = seen.view
    turn = view.session, view.hand, view.phase, view.me, view.is_awaited
    return turn, seen.names, seen.club, seen.expires_at
