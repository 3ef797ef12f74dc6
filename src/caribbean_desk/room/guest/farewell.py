"""Giving up a seat that the player has forgotten, on a connection made for nothing else."""

from typing import TYPE_CHECKING

from caribbean_desk.play.game import Order
from caribbean_desk.room.protocol.messages import Answer, Play, State
from engine.advice.basic import basic
from engine.commands import Command, End, Leave, Lock

if TYPE_CHECKING:
    from caribbean_desk.room.guest.websocket_client import WebSocketClient


async def give_up(client: "WebSocketClient", state: State) -> bool:
    """Returns whether nobody is left waiting for the seat. Raises `RoomError`."""

    async def play(command: Command) -> Answer:
        nonlocal state
        await client.send(Play(Order.on(state.view, command)))
        while not isinstance(message := await client.receive(), Answer):
            state = message if isinstance(message, State) else state
        return message

    if state.version > 1:
        return not (await play(Leave())).trouble
    # Protocol 1 can only end a session, and only between hands, so the guest plays BASIC itself.
    if state.view.may_lock and (position := state.view.position):
        await play(Lock(basic(position).best))
    if state.view.may_end:
        await play(End())
    return bool(state.view.ending)
