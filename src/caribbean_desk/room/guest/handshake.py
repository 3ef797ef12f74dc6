"""The guest's two ways to a seat: joining with the code, and resuming with the credential."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection

from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.dialer import Dialer, Race
from caribbean_desk.room.guest.saved_seat import SavedSeat
from caribbean_desk.room.guest.view_validation import is_sound
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.network.changes import until_network_changes
from caribbean_desk.room.network.macos import is_macos
from caribbean_desk.room.network.relay import BackOff
from caribbean_desk.room.protocol.address import Endpoint, Route
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import TURNED_AWAY, JoinFailed, RoomError, Trouble
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.room.protocol.key_exchange import Exchange
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.room.protocol.relays import Relay
from caribbean_desk.room.protocol.v2 import VERSION, Challenge, Join, Proof, Resume
from caribbean_desk.storage.records.rooms import Joined
from engine.session.view import View

_ENDS_A_JOIN = {
    Trouble.FULL,
    Trouble.DOOR_CLOSED,
    Trouble.OTHER_VERSION,
    Trouble.HOST_TOO_OLD,
    Trouble.REMOVED,
    Trouble.HAND_UNFINISHED,
    Trouble.SEAT_SOON,
    Trouble.NOT_A_MEMBER,
    Trouble.CLUB_CLOSED,
    Trouble.DISBANDED,
    Trouble.CLOSED,
    Trouble.EXPIRED,
    Trouble.TOO_MANY_GUESSES,
    Trouble.HOST_CANNOT_SAVE,
}
_ROUND = 30
"""Seconds after which a seat that is still trying looks afresh for its host's addresses."""


class Handshake:
    def __init__(
        self, limits: Limits, find: Callable[[str], AsyncIterator[Endpoint]], tasks: TaskSet
    ) -> None:
        self._limits = limits
        self._find = find
        self._tasks = tasks
        self._back_offs: dict[Relay, BackOff] = {}

    async def join(
        self,
        seat: Joined,
        routes: Collection[Route],
        pin: Callable[[bytes], None],
        on_missed: Callable[[View], object],
    ) -> tuple[WebSocketClient, State]:
        """`pin` is given a host's fingerprint once it is proved, before it gets the credential."""
        code = RoomCode(seat.code)
        impostors: set[bytes] = set()

        async def greet(client: WebSocketClient) -> State:
            if client.fingerprint in impostors:  # Asking again would use up the room's guesses.
                raise RoomError(Trouble.WRONG_CODE)
            exchange = Exchange(code, client.fingerprint, as_host=False)
            await client.send(Join(VERSION, code.room, exchange.share, FEATURES))
            challenge = await client.receive()
            if not isinstance(challenge, Challenge):
                raise RoomError(Trouble.BAD_ANSWER)
            impostors.add(client.fingerprint)
            confirmation = exchange.finish(challenge.share)
            exchange.check(challenge.confirmation)
            impostors.remove(client.fingerprint)
            pin(client.fingerprint)
            client.on_missed = on_missed  # An earlier try may have taken the seat.
            await client.send(Proof(confirmation, seat.credential, seat.name))
            return await _first_state(client)

        limits = self._limits
        # On macOS the person may still be reading its question about the local network.
        patient = is_macos() or any(isinstance(route, Relay) for route in routes)
        search_seconds = limits.join if patient else limits.search
        retried = {Trouble.CUT, Trouble.LOCAL_NETWORK_BLOCKED}
        race = Race(code, routes, self._find, search_seconds, limits.join, _ENDS_A_JOIN, retried)
        return await Dialer(race, greet, limits, self._tasks, {}).run()

    async def resume(
        self, saved: SavedSeat, routes: Collection[Route], on_setback: Callable[[Trouble], None]
    ) -> tuple[WebSocketClient, State]:
        seat, code = saved.record, RoomCode(saved.record.code)

        async def greet(client: WebSocketClient) -> State:
            if client.fingerprint != seat.certificate:
                raise RoomError(Trouble.CERTIFICATE_CHANGED)
            client.on_missed = saved.catch_up
            await client.send(Resume(VERSION, code.room, seat.credential, FEATURES, seat.given_up))
            return await _first_state(client)

        race = Race(code, routes, self._find, _ROUND, _ROUND, TURNED_AWAY, retried=set(Trouble))
        dialer = Dialer(race, greet, self._limits, self._tasks, self._back_offs)
        dialer.setback.listen(lambda: on_setback(_for_a_seat(dialer.verdict)))
        watching = self._tasks.start(until_network_changes())
        watching.add_done_callback(lambda task: self._start_afresh(task, dialer))
        try:
            return await dialer.run()
        except JoinFailed as failure:
            raise JoinFailed(_for_a_seat(failure.reason), failure.attempts) from None
        finally:
            watching.cancel()

    def _start_afresh(self, watching: asyncio.Task[None], dialer: Dialer) -> None:
        if not watching.cancelled():
            self._back_offs.clear()
            dialer.give_up()


def _for_a_seat(trouble: Trouble) -> Trouble:
    """A seat's code is known to be right, so a room that is not found is out of reach."""
    unfound = (Trouble.NOT_FOUND, Trouble.NOT_FOUND_NEARBY, Trouble.NO_RELAY_REACHED)
    return Trouble.UNREACHABLE if trouble in unfound else trouble


async def _first_state(client: WebSocketClient) -> State:
    state = await client.receive()
    if not isinstance(state, State) or not is_sound(state.view):
        raise RoomError(Trouble.BAD_ANSWER)
    return state
