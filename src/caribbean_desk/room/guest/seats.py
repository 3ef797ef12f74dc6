"""A window's seats in other people's rooms: getting one, going back to it and giving it up."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from caribbean_desk.play.game import Clock, Order
from caribbean_desk.play.signal import Signal
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.link import Connected, RemoteLink
from caribbean_desk.room.guest.saved_seat import SavedSeat
from caribbean_desk.room.network.addresses import fallback_host
from caribbean_desk.room.network.discovery import Finder
from caribbean_desk.room.network.lazy_imports import preload
from caribbean_desk.room.protocol import errors
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import JoinFailed, RoomError, Trouble
from caribbean_desk.room.protocol.invite import Invite, merged
from caribbean_desk.room.protocol.limits import LIFETIME, REMEMBERED, Limits
from caribbean_desk.room.protocol.relays import RelayChoice, Route, relays_in
from caribbean_desk.room.protocol.v2 import CREDENTIAL_SIZE
from caribbean_desk.storage.data_folder.claims import Claim, Claimed
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.rooms import RELAYS, Joined, RoomRecords
from engine.session.commands import Leave

if TYPE_CHECKING:
    from caribbean_desk.room.guest.handshake import Handshake


_NO_SEAT_GIVEN = (Trouble.DOOR_CLOSED, Trouble.OTHER_VERSION, Trouble.REMOVED, Trouble.DECLINED)
_WORTH_WAITING_FOR = (Trouble.SEAT_SOON, Trouble.NOT_A_MEMBER)


async def find_nowhere(room: str) -> AsyncIterator[Endpoint]:
    """Searches no network, for tests and tools."""
    nowhere: list[Endpoint] = []
    for address in nowhere:
        yield address


class GuestSeats:
    def __init__(
        self, store: Store, tasks: TaskSet, clock: Clock, limits: Limits, find: Finder
    ) -> None:
        self.links: dict[str, RemoteLink] = {}
        """Those that are open in this window, by key."""
        self.opened = Signal[[RemoteLink]]()
        self.awaiting_seat = Signal[[Trouble]]()
        self._store = store
        self._records = RoomRecords(store.database)
        self._tasks = tasks
        self._relay_tasks = TaskSet()
        self._clock = clock
        self._saved_seat = partial(SavedSeat, store, clock=clock)
        self._limits = limits
        self._find = find
        self._given_relays: dict[str, RelayChoice] = {}
        self._leaving: set[str] = set()
        self._loaded: Handshake | None = None

    async def join(self, invite: Invite, name: str, relays: RelayChoice | None) -> RemoteLink:
        """`relays`, if given, replace the player's usual ones for this seat."""
        needs_none = relays == () or (invite.is_on_this_computer and not relays)
        extra = None if needs_none else (*invite.relays, *(relays or ()))
        if relays is not None:
            self._given_relays[invite.code.characters] = relays
        code, held, credential = invite.code.characters, None, secrets.token_bytes(CREDENTIAL_SIZE)
        for record in self._records.all_joined():
            # A club may have changed its code since, but never the public part.
            is_same_club = record.club and record.code.startswith(invite.code.room)
            if record.code != code and not is_same_club:
                continue
            if record.removed:
                credential = record.credential
            if not record.is_held:
                continue
            try:
                if not record.seen:  # The host's answer was lost, so the seat may be ours.
                    return await self._ask(replace(record, name=name, relays=extra), invite)
                if end := self._saved_seat(record).likely_end:
                    return await self._ask_if_over(replace(record, relays=extra), invite, end)
                link = self.open(record.id)
            except Claimed as claimed:
                held = claimed  # Two windows may have a seat each in a server's room.
            else:
                link.try_at(invite.addresses, extra)
                return link
        record = Joined(
            f"seat:{secrets.token_hex(8)}", code, name, credential, (), self._clock(), relays=extra
        )
        try:
            return await self._ask(record, invite)
        except JoinFailed as failure:
            if failure.reason in _NO_SEAT_GIVEN:
                self._records.delete_joined(record.id)
            if invite.damaged and failure.reason is Trouble.NOT_FOUND_NEARBY:
                failure = JoinFailed(Trouble.DAMAGED_INVITE, failure.attempts)
            raise held or failure from None

    def open(self, key: str) -> RemoteLink:
        if key in self.links:
            return self.links[key]
        with self._store.claim(key).released_on_failure() as claim:
            record = self._records.joined(key)
            if not (record and record.seen and record.is_held):
                raise RoomError(Trouble.UNKNOWN)
        return self._link(self._saved_seat(record), claim, None)

    def forget(self, key: str) -> None:
        if link := self.links.get(key):
            link.leave()
        claim = self._store.claim(key)
        try:
            record = self._records.joined(key)
            if record and record.seen:
                saved = self._saved_seat(record)
                saved.give_up()
                self._tasks.start(self._leave_and_fetch_last_hand(saved))
            else:
                self._records.delete_joined(key)
        finally:
            claim.release()

    def tidy(self) -> None:
        """Drop the seats that are long over, and try again to give up those that were forgotten."""
        for record in self._records.all_joined():
            if record.id in self.links or (record.club and record.is_held):
                continue
            last = record.seen.expires_at if record.seen else record.started_at
            # A former member tries only once to tell a club, since it is closed most of the time.
            kept_for = (-LIFETIME if record.club else 0) if record.given_up else REMEMBERED
            if self._clock() > last + kept_for:
                with suppress(StorageError):
                    self._records.delete_joined(record.id)
            elif record.given_up:
                self._tasks.start(self._leave_and_fetch_last_hand(self._saved_seat(record)))

    async def close(self) -> None:
        for link in list(self.links.values()):
            link.leave()
        await self._tasks.close()
        await self._relay_tasks.close()

    async def _ask_if_over(self, record: Joined, invite: Invite, end: Trouble) -> RemoteLink:
        """A room that seems to have expired is still open if the others have played on in it."""
        if link := self.links.get(record.id):
            link.leave()
        try:
            return await self._ask(record, invite)
        except JoinFailed as failure:
            is_gone = failure.reason in (*errors.UNREACHED, Trouble.UNKNOWN)
            raise JoinFailed(end if is_gone else failure.reason, failure.attempts) from None

    async def _ask(self, record: Joined, invite: Invite) -> RemoteLink:
        known = record.addresses if record.seen else ()
        record = replace(record, addresses=merged(invite.addresses, known))
        saved = self._saved_seat(record)
        with self._store.claim(record.id).released_on_failure() as claim:
            handshake = await self._handshake()
            while True:
                try:
                    connected = await handshake.join(saved, self._routes(record))
                    return self._link(saved, claim, connected)
                except JoinFailed as failure:
                    if failure.reason not in _WORTH_WAITING_FOR:
                        raise
                    self.awaiting_seat.emit(failure.reason)
                await asyncio.sleep(self._limits.seat_retry)

    def _link(self, saved: SavedSeat, claim: Claim, connected: Connected | None) -> RemoteLink:
        link = RemoteLink(saved, self._reconnect, self._tasks, self._limits, connected)
        self.links[link.key] = link
        link.closed.listen(claim.release)
        link.closed.listen(lambda: self.links.pop(link.key))
        link.received.listen(lambda _: self._fetch_any_last_hand(link))
        self.opened.emit(link)
        return link

    def _fetch_any_last_hand(self, link: RemoteLink) -> None:
        if link.trouble is Trouble.HAND_UNFINISHED and link.saved.record.given_up:
            self._tasks.start(self._leave_and_fetch_last_hand(link.saved))

    async def _reconnect(
        self, saved: SavedSeat, on_setback: Callable[[Trouble], None]
    ) -> Connected:
        handshake = await self._handshake()
        return await handshake.resume(saved, self._routes(saved.record), on_setback)

    async def _handshake(self) -> "Handshake":
        await preload("guest.handshake")
        from caribbean_desk.room.guest.handshake import Handshake

        self._loaded = self._loaded or Handshake(self._limits, self._find, self._relay_tasks)
        return self._loaded

    def _routes(self, record: Joined) -> list[Route]:
        usual = self._given_relays.get(record.code, self._store.settings[RELAYS])
        allowed = record.relays is not None and usual != ()
        relays = relays_in((*(record.relays or ()), *(usual or ()))) if allowed else ()
        return [*self._addresses(record), *relays]

    def _addresses(self, record: Joined) -> list[Endpoint]:
        """The saved ones, and the current port of a room hosted from this same save file."""
        with suppress(StorageError):
            here = self._records.hosted(RoomCode(record.code).room)
            if here and record.code in here.codes:
                return [*record.addresses, (fallback_host(here.place.bind), here.place.port)]
        return list(record.addresses)

    async def _leave_and_fetch_last_hand(self, saved: SavedSeat) -> None:
        """Give the seat up, so that nobody waits for it, and fetch the hand that it was in.

        If the host cannot be reached soon, `tidy` tries again.
        """
        key, pause = saved.record.id, self._limits.seat_retry
        if key in self._leaving:
            return
        self._leaving.add(key)
        try:
            while (outcome := await self._leave(saved)) is Trouble.HAND_UNFINISHED:
                await asyncio.sleep(pause)
                pause = min(2 * pause, self._limits.longest_relay_pause)
        finally:
            self._leaving.remove(key)
        if outcome in errors.TURNED_AWAY:
            saved.release()
        else:
            saved.try_to_save()

    async def _leave(self, saved: SavedSeat) -> Trouble:
        """Returns how the connection ended: a host hangs up on a seat that has left."""
        try:
            async with asyncio.timeout(self._limits.join):
                client, state = await self._reconnect(saved, lambda trouble: None)
                try:
                    saved.see(state)
                    saved.save()
                    await client.send(Order.on(state.view, Leave()))
                    while True:
                        await client.receive()
                finally:
                    await client.close()
        except (StorageError, TimeoutError):
            return Trouble.UNREACHABLE
        except RoomError as error:
            return error.reason
