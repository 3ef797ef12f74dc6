"""Rooms whose guests play through a bad connection, to the host or to a relay."""

import asyncio
import random
import time
from collections import Counter
from contextlib import AsyncExitStack, closing, suppress
from functools import partial
from pathlib import Path

from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.room.protocol.address import spell_address
from caribbean_desk.room.protocol.errors import JoinFailed
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.storage.data_folder.store import Store
from engine.session.commands import Command
from engine.session.policy import shared
from engine.tables.table import CHARRON, CLASSIC
from tools.faults.audit import JOURNAL, Findings, audit_room
from tools.faults.loopback import LOOPBACK, lobby_on
from tools.faults.player import play
from tools.faults.proxy import FaultyProxy
from tools.faults.relay import LoopbackRelay

_ROOMS = ((2, False), (2, False), (2, True), (6, False), (6, True))
"""The seats of each, and whether its guests come by relay."""


class _CountingSeat:
    """Counts a guest's reconnections, and the commands that one made it send again."""

    def __init__(self, seat: Seat, tally: Counter[str]) -> None:
        self._seat, self._tally = seat, tally
        self._link, self._sending = seat.link, False
        seat.changed.listen(self._on_change)

    def __getattr__(self, name: str) -> object:
        return getattr(self._seat, name)

    async def send(self, command: Command) -> None:
        self._sending = True
        try:
            await self._seat.send(command)
        finally:
            self._sending = False

    def _on_change(self) -> None:
        before, self._link = self._link, self._seat.link
        if self._link is Link.ONLINE and before is not Link.ONLINE:
            self._tally["reconnections"] += 1
            self._tally["commands resent"] += self._sending


def folders_of(folder: Path, room: int) -> list[Path]:
    """The host's first."""
    return [folder / f"room{room}-player{number}" for number in range(_ROOMS[room][0])]


async def _run(
    folder: Path, hands: int, chance: random.Random, seconds: float, relay: LoopbackRelay
) -> Counter[str]:
    tally, locks, enough = Counter[str](), Counter[Path](), asyncio.Event()
    hosts = [folders_of(folder, room)[0] for room in range(len(_ROOMS))]

    def on_hand(player: Path) -> None:
        locks[player] += 1
        all_have_played = len(locks) == sum(seats for seats, _ in _ROOMS)
        if all_have_played and sum(locks[host] - 1 for host in hosts) >= hands:
            enough.set()

    async def room(number: int, chance: random.Random) -> None:
        (seats, relayed), (ours, *theirs) = _ROOMS[number], folders_of(folder, number)
        async with AsyncExitStack() as stack:

            def lobby(player: Path) -> Lobby:
                opened = lobby_on(stack.enter_context(closing(Store(player))), chance)
                stack.push_async_callback(opened.close)
                return opened

            async def guest(lobby: Lobby, player: Path) -> None:
                seat = None
                while not seat:
                    with suppress(JoinFailed):
                        seat = await lobby.join(str(invite), "", relays=relays)
                counted: Seat = _CountingSeat(seat, tally)  # type: ignore[assignment]
                await play(counted, player / JOURNAL, chance, partial(on_hand, player))

            table = (CHARRON, CLASSIC)[number % 2]
            host = await lobby(ours).host(
                table, "", LOOPBACK, 0, (relay.tcp,) * relayed, shared(seats)
            )
            target = (LOOPBACK, relay.port) if relayed else host.invite.addresses[0]
            proxy = FaultyProxy(target, chance, tally)
            address = await proxy.open()
            stack.push_async_callback(proxy.close)
            invite = Invite(host.invite.code, () if relayed else (address,))
            relays = (spell_address(address),) * relayed
            async with asyncio.TaskGroup() as players:
                players.create_task(play(host, ours / JOURNAL, chance, partial(on_hand, ours)))
                for player in theirs:
                    players.create_task(guest(lobby(player), player))

    async with asyncio.TaskGroup() as group:
        rooms = [
            group.create_task(room(number, random.Random(chance.random())))
            for number in range(len(_ROOMS))
        ]
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await enough.wait()
        for task in rooms:
            task.cancel()
    return tally


def break_links(
    folder: Path, hands: int, chance: random.Random, deadline: float
) -> tuple[Counter[str], Findings]:
    """Returns a tally of the faults that were caused, and what the audit found."""
    with closing(LoopbackRelay()) as relay:
        tally = asyncio.run(_run(folder, hands, chance, deadline - time.monotonic(), relay))
    audits = (audit_room(*folders_of(folder, room)) for room in range(len(_ROOMS)))
    findings = sum(audits, Findings())
    if findings.hands < hands:
        findings.faults.append(f"time ran out before {hands} hands")
    return tally, findings
