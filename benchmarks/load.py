"""One `serve` under load: 100 full rooms of six scripted players on loopback, for three hands."""

import asyncio
import gc
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

import psutil

from benchmarks.servers import ScriptedPlayer, serving
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.host.registry import Registry, saved_rooms
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import LIMITS
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.room.protocol.v2 import CREDENTIAL_SIZE, VERSION, Resume
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.rooms import HostKind, Place
from engine.chips import STARTING_BALANCE
from engine.session.policy import shared
from engine.tables.table import CHARRON
from tools.faults.loopback import LOOPBACK

ROOMS, SEATS, HANDS = 100, 6, 3
_MOVES = 2 * SEATS
"""In a hand. Each room makes one a second."""
SECONDS = _MOVES * (HANDS + 1)
_MIB = 1024 * 1024


def _credential(room: str, seat: int) -> bytes:
    return f"{room} {seat}".encode().ljust(CREDENTIAL_SIZE)


def _fill_rooms(folder: Path) -> None:
    """Beforehand, because 600 key exchanges would take longer than the play."""
    with closing(Store(folder)) as store:
        registry = Registry(store, HostKind.SERVER)
        for _ in range(ROOMS):
            room = registry.open(CHARRON, shared(SEATS), Place(LOOPBACK, 0))
            for seat in range(SEATS):
                room.door.admit(f"Player {seat}", _credential(room.code.room, seat), FEATURES)
        registry.close()


async def _sit(invite: Invite, seat: int) -> ScriptedPlayer:
    client, room = await WebSocketClient.dial(invite.addresses[0], LIMITS), invite.code.room
    await client.send(Resume(VERSION, room, _credential(room, seat), FEATURES))
    state = await client.receive()
    assert isinstance(state, State)
    return ScriptedPlayer(client, state)


class Load:
    def __init__(self, server: psutil.Process) -> None:
        self.rooms: list[list[ScriptedPlayer]] = []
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
                self.rooms.append(await asyncio.gather(*(_sit(invite, at) for at in range(SEATS))))
                for player in self.rooms[-1]:
                    clients.push_async_callback(player.client.close)
                    listening.append(tasks.create_task(player.listen()))
            gc.disable()  # A pause of the players' would be counted against the server.
            start, cpu_before = time.monotonic(), sum(self._server.cpu_times()[:2])
            games = [self._play(room, start, random.Random(n)) for n, room in enumerate(self.rooms)]
            await asyncio.gather(self._watch_memory(), *games)
            self.cpu_seconds = sum(self._server.cpu_times()[:2]) - cpu_before
            await asyncio.sleep(0.5)  # For the last reveal to reach the seat that locked first.
            for listener in listening:
                listener.cancel()

    async def _play(self, room: list[ScriptedPlayer], start: float, chance: random.Random) -> None:
        # Rooms begin on different seconds, so that they are not all settling at once.
        for second in range(first := chance.randrange(_MOVES), first + _MOVES * HANDS):
            await asyncio.sleep(start + second + chance.random() - time.monotonic())
            player = room[(second - first) % SEATS]
            await player.wait_for_a_move()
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
            len(player.history) == HANDS
            and STARTING_BALANCE + sum(player.history.values())
            == player.state.view.me.balance
            == sessions[player.state.game].seats[player.state.view.seat].balance
            for room in self.rooms
            for player in room
        )


async def _measure(folder: Path) -> Load:
    _fill_rooms(folder)
    async with serving(folder, ROOMS) as (server, invites), asyncio.timeout(SECONDS + 180):
        load = Load(psutil.Process(server.pid))
        await load.run(invites)
    return load


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        load = asyncio.run(_measure(Path(folder, "server")))
        balanced = load.balanced_seats(Path(folder, "server"))
    percentiles = [1000 * each for each in statistics.quantiles(load.latencies, n=100)]
    settled, last = load.memory[3 * _MOVES] / _MIB, load.memory[-1] / _MIB
    print(f"{ROOMS} rooms of {SEATS}, {len(load.latencies):,} commands in {SECONDS} s")
    print(f"errors: {load.errors} (target: 0)")
    print(f"balances equal to their history: {balanced} (target: {SEATS * ROOMS})")
    print(
        f"command latency: {percentiles[98]:.1f} ms at the 99th percentile (target: under 50), "
        f"median {percentiles[49]:.1f}, worst {1000 * max(load.latencies):.1f}"
    )
    print(
        f"server memory: {settled:.1f} MiB after {3 * _MOVES} s and {last:.1f} at the end, "
        f"a ratio of {last / settled:.3f} (target: flat, under 1.02)"
    )
    print(f"server processor time: {load.cpu_seconds / SECONDS:.0%} of one core")


if __name__ == "__main__":
    main()
