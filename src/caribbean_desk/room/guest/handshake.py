"""The guest's two ways to a seat: joining with the code, and resuming with the credential."""

from collections.abc import AsyncIterator, Callable, Iterable
from functools import partial

from caribbean_desk.room.guest.dialer import Dialer
from caribbean_desk.room.guest.view_validation import is_sound
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import TURNED_AWAY, RoomError, Trouble
from caribbean_desk.room.protocol.key_exchange import Exchange
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.room.protocol.v1 import VERSION, Challenge, Join, Proof, Resume
from caribbean_desk.storage.rooms import Joined

_ENDS_A_JOIN = {
    Trouble.FULL,
    Trouble.CLOSED,
    Trouble.EXPIRED,
    Trouble.TOO_MANY_GUESSES,
    Trouble.HOST_CANNOT_SAVE,
}
_ROUND = 30
"""Seconds after which a seat that is still trying looks afresh for its host's addresses."""


class Handshake:
    def __init__(self, limits: Limits, find: Callable[[str], AsyncIterator[Endpoint]]) -> None:
        self._limits = limits
        self._find = find

    async def join(
        self, seat: Joined, addresses: Iterable[Endpoint], pin: Callable[[bytes], None]
    ) -> tuple[WebSocketClient, State]:
        """`pin` is given a host's fingerprint once it is proved, before it gets the credential."""
        code = RoomCode(seat.code)
        impostors: set[bytes] = set()

        async def greet(client: WebSocketClient) -> State:
            if client.fingerprint in impostors:  # Asking again would use up the room's guesses.
                raise RoomError(Trouble.WRONG_CODE)
            exchange = Exchange(code, client.fingerprint, as_host=False)
            await client.send(Join(VERSION, code.room, exchange.share))
            challenge = await client.receive()
            if not isinstance(challenge, Challenge):
                raise RoomError(Trouble.BAD_ANSWER)
            impostors.add(client.fingerprint)
            confirmation = exchange.finish(challenge.share)
            exchange.check(challenge.confirmation)
            impostors.remove(client.fingerprint)
            pin(client.fingerprint)
            await client.send(Proof(confirmation, seat.credential, seat.name))
            return await _first_state(client)

        dialer = Dialer(greet, self._limits, final=_ENDS_A_JOIN, retried={Trouble.CUT})
        search = partial(self._find, code.room)
        return await dialer.run(addresses, search, self._limits.search, self._limits.join)

    async def resume(
        self, seat: Joined, addresses: Iterable[Endpoint], on_setback: Callable[[Trouble], None]
    ) -> tuple[WebSocketClient, State]:
        room = RoomCode(seat.code).room

        async def greet(client: WebSocketClient) -> State:
            if client.fingerprint != seat.certificate:
                raise RoomError(Trouble.CERTIFICATE_CHANGED)
            await client.send(Resume(VERSION, room, seat.credential))
            return await _first_state(client)

        dialer = Dialer(greet, self._limits, final=TURNED_AWAY, retried=set(Trouble))
        dialer.setback.listen(on_setback)
        return await dialer.run(addresses, partial(self._find, room), _ROUND, _ROUND)


async def _first_state(client: WebSocketClient) -> State:
    state = await client.receive()
    if not isinstance(state, State) or not is_sound(state.view):
        raise RoomError(Trouble.BAD_ANSWER)
    return state
