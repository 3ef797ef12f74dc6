"""Rooms whose guests play through a bad connection."""

import asyncio
import random
import time
from collections import Counter
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path

from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.room.protocol.errors import JoinFailed
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.storage.store import Store
from engine.commands import Command
from engine.tables import CHARRON, CLASSIC
from tools.faults.audit import JOURNAL, Findings, audit_room
from tools.faults.loopback import LOOPBACK, lobby_on
from tools.faults.player import play
from tools.faults.proxy import FaultyProxy

_ROOMS = 6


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


async def _run(folder: Path, hands: int, chance: random.Random, seconds: float) -> Counter[str]:
    tally, enough = Counter[str](), asyncio.Event()
    locks = 0

    def on_hand() -> None:
        nonlocal locks
        locks += 1
        if locks >= hands + _ROOMS:  # Each room may have one that is not finished.
            enough.set()

    async def room(number: int, chance: random.Random) -> None:
        async with AsyncExitStack() as stack:

            def lobby(role: str) -> Lobby:
                opened = lobby_on(stack.enter_context(closing(Store(folder / role))), chance)
                stack.push_async_callback(opened.close)
                return opened

            ours, theirs = f"host{number}", f"guest{number}"
            table = (CHARRON, CLASSIC)[number % 2]
            host = await lobby(ours).host(table, "", bind=LOOPBACK, port=0)
            proxy = FaultyProxy(host.invitation.invite.addresses[0], chance, tally)
            invite = Invite(host.invitation.code, (await proxy.open(),))
            stack.push_async_callback(proxy.close)
            guests_lobby, guest = lobby(theirs), None
            while not guest:
                with suppress(JoinFailed):
                    guest = await guests_lobby.join(str(invite), "")
            seated[number].set()
            counted: Seat = _CountingSeat(guest, tally)  # type: ignore[assignment]
            async with asyncio.TaskGroup() as players:
                players.create_task(play(host, folder / ours / JOURNAL, chance, on_hand))
                players.create_task(play(counted, folder / theirs / JOURNAL, chance))

    seated = [asyncio.Event() for _ in range(_ROOMS)]
    async with asyncio.TaskGroup() as group:
        rooms = [group.create_task(room(n, random.Random(chance.random()))) for n in range(_ROOMS)]
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                for event in (*seated, enough):
                    await event.wait()
        for task in rooms:
            task.cancel()
    return tally


def break_links(
    folder: Path, hands: int, chance: random.Random, deadline: float
) -> tuple[Counter[str], Findings]:
    """Returns a tally of the faults that were caused, and what the audit found."""
    tally = asyncio.run(_run(folder, hands, chance, deadline - time.monotonic()))
    audits = (audit_room(folder / f"host{n}", folder / f"guest{n}") for n in range(_ROOMS))
    return tally, sum(audits, Findings())
