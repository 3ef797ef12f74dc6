"""What the room benchmarks share: a `serve`, a distant relay and a scripted player, on loopback."""

import asyncio
import os
import random
import secrets
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from unittest.mock import Mock

from caribbean_desk.play.game import Order
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.handshake import Handshake
from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import LIMITS
from caribbean_desk.room.protocol.messages import Reply, State
from caribbean_desk.room.protocol.v2 import CREDENTIAL_SIZE
from caribbean_desk.storage.records.rooms import Joined
from engine.chips import CHIP, Chips
from engine.deal.actions import options
from engine.session.commands import Lock, Post
from engine.tables.table import Bet
from tools.faults.loopback import LOOPBACK
from tools.faults.relay import LoopbackRelay

ROUND_TRIP = 0.08


@asynccontextmanager
async def serving(
    folder: Path, rooms: int, *flags: str, environment: Mapping[str, str] = os.environ
) -> AsyncIterator[tuple[Process, list[Invite]]]:
    """Raises `RuntimeError` afterwards if the server met an error."""
    log = folder.with_suffix(".log")
    place = ("--data-dir", str(folder), "--bind", LOOPBACK, "--port", "0")
    with log.open("w") as notes:
        server = await asyncio.create_subprocess_exec(
            *(
                sys.executable,
                "-m",
                "caribbean_desk",
                "serve",
                "--rooms",
                str(rooms),
                *place,
                *flags,
            ),
            stdout=PIPE,
            stderr=notes,
            env=environment,
        )
    assert server.stdout
    try:
        yield (
            server,
            [Invite.parse((await server.stdout.readline()).decode()) for _ in range(rooms)],
        )
    finally:
        if server.returncode is None:
            server.terminate()
        await server.communicate()
    if server.returncode or " ERROR " in log.read_text():
        raise RuntimeError(f"the server failed:\n{log.read_text()[-2000:]}")


@asynccontextmanager
async def distant_relay() -> AsyncIterator[tuple[LoopbackRelay, str]]:
    """The real relay, and an address from which it is `ROUND_TRIP` seconds there and back."""
    loop, tasks = asyncio.get_running_loop(), TaskSet()

    async def copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await source.read(1 << 16):
                loop.call_later(ROUND_TRIP / 2, _write_if_open, sink, data)
        await asyncio.sleep(ROUND_TRIP / 2)
        sink.close()

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError):
            await asyncio.sleep(ROUND_TRIP)  # TCP's own handshake.
            from_relay, to_relay = await asyncio.open_connection(LOOPBACK, relay.port)
            with closing(to_relay):
                await asyncio.gather(copy(reader, to_relay), copy(from_relay, writer))

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        tasks.start(carry(reader, writer))

    with (
        closing(LoopbackRelay()) as relay,
        closing(await asyncio.start_server(accept, LOOPBACK)) as front,
    ):
        try:
            yield relay, f"{LOOPBACK}:{front.sockets[0].getsockname()[1]}"
        finally:
            await tasks.close()


def _write_if_open(sink: asyncio.StreamWriter, data: bytes) -> None:
    if not sink.is_closing():
        sink.write(data)


class ScriptedPlayer:
    """Speaks the protocol and saves nothing, so that the times are the host's."""

    def __init__(self, client: WebSocketClient, state: State) -> None:
        self.client = client
        self.state = state
        self.history: dict[int, Chips] = {}
        """The net of each hand that it was shown."""
        self._answers = asyncio.Queue[Reply]()

    @staticmethod
    async def join(invite: Invite) -> "ScriptedPlayer":
        credential = secrets.token_bytes(CREDENTIAL_SIZE)
        seat = Joined("script", invite.code.characters, "Guest", credential, (), time.time())
        handshake = Handshake(LIMITS, find_nowhere, TaskSet())
        joining = handshake.join(Mock(record=seat), invite.addresses)  # It saves nothing.
        return ScriptedPlayer(*await joining)

    async def listen(self) -> None:
        while True:
            match await self.client.receive():
                case State() as state:
                    self.state = state
                    if last := self.state.view.last:
                        self.history[last.hand] = last.mine.ledger.net
                case Reply() as answer:
                    self._answers.put_nowait(answer)

    async def wait_for_a_move(self) -> None:
        while not (self.state.view.may_post or self.state.view.may_lock):
            await asyncio.sleep(0.001)

    async def play(self, chance: random.Random) -> Reply:
        view = self.state.view
        action = view.may_lock and chance.choice(options(view.table, view.cards))
        await self.client.send(Order.on(view, Lock(action) if action else Post(Bet(CHIP))))
        async with asyncio.timeout(10):
            return await self._answers.get()
