"""One `serve` under load: 100 rooms of scripted players on loopback, for a minute."""

import asyncio
import random
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

import psutil

from caribbean_desk.play.game import Order
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.handshake import Handshake
from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.host.registry import saved_rooms
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import LIMITS
from caribbean_desk.room.protocol.messages import Answer, Play, State
from caribbean_desk.room.protocol.v1 import CREDENTIAL_SIZE
from caribbean_desk.storage.rooms import Joined
from caribbean_desk.storage.store import Store
from engine.actions import Action, Move
from engine.chips import STARTING_BALANCE, Chips, parse_chips
from engine.commands import Command, Lock, Post
from engine.tables import Bet

ROOMS = 100
SECONDS = 60
_BET = Bet(parse_chips("1"), bonus=False)
_MIB = 1024 * 1024


class Player:
    """Speaks the protocol and saves nothing, so that the times are the server's."""

    def __init__(self, client: WebSocketClient, state: State) -> None:
        self.client = client
        self.state = state
        self.history: dict[int, Chips] = {}
        """The net of each hand that it was shown."""
        self._answers = asyncio.Queue[Answer]()

    @staticmethod
    async def join(invite: Invite) -> "Player":
        credential = secrets.token_bytes(CREDENTIAL_SIZE)
        seat = Joined("load", invite.code.characters, "Player", credential, (), time.time())
        handshake = Handshake(LIMITS, find_nowhere, TaskSet())
        return Player(*await handshake.join(seat, invite.addresses, pin=lambda fingerprint: None))

    async def listen(self) -> None:
        while True:
            match await self.client.receive():
                case State() as state:
                    self.state = state
                    if last := self.state.view.last:
                        self.history[last.hand] = last.mine.ledger.net
                case Answer() as answer:
                    self._answers.put_nowait(answer)

    async def play(self, chance: random.Random) -> Answer:
        await self.client.send(Play(Order.on(self.state.view, self._choose(chance))))
        async with asyncio.timeout(10):
            return await self._answers.get()

    def _choose(self, chance: random.Random) -> Command:
        view = self.state.view
        if view.may_post:
            return Post(_BET)
        move = chance.choice(list(Move))
        return Lock(Action(move, chance.choice(view.cards) if move is Move.BUY else None))


class Load:
    def __init__(self, server: psutil.Process) -> None:
        self.rooms: list[list[Player]] = []
        self.latencies: list[float] = []
        self.memory: list[int] = []
        """The server's resident size, each second."""
        self.errors = 0
        self.cpu_seconds = 0.0
        self._server = server

    async def run(self, invites: list[Invite]) -> None:
        """A lost connection or an unanswered command raises."""
        async with AsyncExitStack() as clients, asyncio.TaskGroup() as tasks:
            listening = []
            for invite in invites:
                self.rooms.append([await Player.join(invite), await Player.join(invite)])
                for player in self.rooms[-1]:
                    clients.push_async_callback(player.client.close)
                    listening.append(tasks.create_task(player.listen()))
            start, cpu_before = time.monotonic(), sum(self._server.cpu_times()[:2])
            games = [self._play(room, start, random.Random(n)) for n, room in enumerate(self.rooms)]
            await asyncio.gather(self._watch_memory(), *games)
            self.cpu_seconds = sum(self._server.cpu_times()[:2]) - cpu_before
            await asyncio.sleep(0.5)  # For the last reveal to reach the seat that locked first.
            for listener in listening:
                listener.cancel()

    async def _play(self, room: list[Player], start: float, chance: random.Random) -> None:
        # Rooms begin on different seconds, so that they are not all settling at once.
        for second in range(first := chance.randrange(4), first + SECONDS):
            await asyncio.sleep(start + second + chance.random() - time.monotonic())
            player = room[(second - first) % 2]
            while not (player.state.view.may_post or player.state.view.may_lock):
                await asyncio.sleep(0.001)  # The friend's move is still on its way to this seat.
            sent = time.perf_counter()
            answer = await player.play(chance)
            self.latencies.append(time.perf_counter() - sent)
            self.errors += bool(answer.refusal or answer.trouble)

    async def _watch_memory(self) -> None:
        for _ in range(SECONDS):
            await asyncio.sleep(1)
            self.memory.append(self._server.memory_info().rss)

    def balanced_seats(self, folder: Path) -> int:
        """How many seats have, on screen and in the server's file, what their hands add up to."""
        with closing(Store(folder)) as store:
            sessions = {record.game: saved.session for record, saved in saved_rooms(store)}
        return sum(
            len(player.history) == SECONDS // 4
            and STARTING_BALANCE + sum(player.history.values())
            == player.state.view.me.balance
            == sessions[player.state.game].seats[player.state.view.seat].balance
            for room in self.rooms
            for player in room
        )


async def _measure(folder: Path) -> Load:
    flags = ["--rooms", str(ROOMS), "--bind", "127.0.0.1", "--port", "0", "--data-dir", str(folder)]
    server = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "caribbean_desk", "serve", *flags),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    assert server.stdout
    load = Load(psutil.Process(server.pid))
    try:
        async with asyncio.timeout(SECONDS + 180):
            lines = [await server.stdout.readline() for _ in range(ROOMS)]
            await load.run([Invite.parse(line.decode()) for line in lines])
    finally:
        if server.returncode is None:
            server.terminate()
        _, notes = await server.communicate()
    load.errors += notes.count(b"Traceback")
    return load


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        load = asyncio.run(_measure(Path(folder)))
        balanced = load.balanced_seats(Path(folder))
    percentiles = [1000 * each for each in statistics.quantiles(load.latencies, n=100)]
    settled, last = load.memory[SECONDS // 4] / _MIB, load.memory[-1] / _MIB
    print(f"{ROOMS} rooms, {len(load.latencies):,} commands in {SECONDS} s")
    print(f"errors: {load.errors} (target: 0)")
    print(f"balances equal to their history: {balanced} (target: {2 * ROOMS})")
    print(
        f"command latency: {percentiles[98]:.1f} ms at the 99th percentile (target: under 50), "
        f"median {percentiles[49]:.1f}, worst {1000 * max(load.latencies):.1f}"
    )
    print(
        f"server memory: {settled:.1f} MiB after {SECONDS // 4} s and {last:.1f} at the end, "
        f"a ratio of {last / settled:.3f} (target: flat, under 1.02)"
    )
    print(f"server processor time: {load.cpu_seconds / SECONDS:.0%} of one core")


if __name__ == "__main__":
    main()
