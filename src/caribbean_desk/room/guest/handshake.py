"""The guest's two ways to a seat: joining with the code, and resuming with the credential."""

from collections.abc import Callable, Collection
from functools import partial

from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.dialer import Connected, Dialer
from caribbean_desk.room.guest.saved_seat import SavedSeat
from caribbean_desk.room.guest.view_validation import is_sound
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.network.addresses import until_network_changes
from caribbean_desk.room.network.discovery import Finder
from caribbean_desk.room.network.macos import is_macos
from caribbean_desk.room.network.relay import BackOff
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import REFUSES_A_JOIN, TURNED_AWAY, RoomError, Trouble
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.room.protocol.key_exchange import Exchange
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.room.protocol.relays import Relay, Route
from caribbean_desk.room.protocol.v2 import VERSION, Challenge, Join, Proof, Resume

_ROUND = 30
"""Seconds after which a seat that is still trying looks afresh for its host's addresses."""


class Handshake:
    def __init__(self, limits: Limits, find: Finder, tasks: TaskSet) -> None:
        self._limits = limits
        self._tasks = tasks
        self._dialer = partial(Dialer, limits=limits, search=find, relay_tasks=tasks)
        self._back_offs: dict[Relay, BackOff] = {}

    async def join(self, saved: SavedSeat, routes: Collection[Route]) -> Connected:
        """A host's fingerprint is pinned once it is proved, before it gets the credential."""
        seat, code = saved.record, RoomCode(saved.record.code)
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
            saved.pin(client.fingerprint)
            client.on_missed = saved.catch_up  # An earlier try may have taken the seat.
            await client.send(Proof(confirmation, seat.credential, seat.name))
            return await _first_state(client)

        # On macOS the person may still be reading its question about the local network.
        patient = is_macos() or any(isinstance(route, Relay) for route in routes)
        return await self._dialer(
            code=code,
            routes=routes,
            greet=greet,
            seconds=self._limits.join,
            search_seconds=self._limits.join if patient else self._limits.search,
            final=REFUSES_A_JOIN,
            retried={Trouble.CUT, Trouble.LOCAL_NETWORK_BLOCKED},
        ).run()

    async def resume(
        self, saved: SavedSeat, routes: Collection[Route], on_setback: Callable[[Trouble], None]
    ) -> Connected:
        seat, code = saved.record, RoomCode(saved.record.code)

        async def greet(client: WebSocketClient) -> State:
            if client.fingerprint != seat.certificate:
                raise RoomError(Trouble.CERTIFICATE_CHANGED)
            client.on_missed = saved.catch_up
            await client.send(Resume(VERSION, code.room, seat.credential, FEATURES, seat.given_up))
            return await _first_state(client)

        async def start_afresh_after_a_change() -> None:
            await until_network_changes()
            self._back_offs.clear()
            dialer.give_up()

        dialer = self._dialer(
            code=code,
            routes=routes,
            greet=greet,
            seconds=_ROUND,
            search_seconds=_ROUND,
            final=TURNED_AWAY,
            retried=set(Trouble),
            back_offs=self._back_offs,
            on_setback=on_setback,
        )
        watching = self._tasks.start(start_afresh_after_a_change())
        try:
            return await dialer.run()
        finally:
            watching.cancel()


async def _first_state(client: WebSocketClient) -> State:
    state = await client.receive()
    if not isinstance(state, State) or not is_sound(state.view):
        raise RoomError(Trouble.BAD_ANSWER)
    return state
