"""A bad connection, on loopback."""

import asyncio
import random
from collections import Counter
from contextlib import closing, suppress

from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.protocol.address import Endpoint
from tools.faults.loopback import HASTY, LOOPBACK

_CUT, _STALL, _DELAY = 0.01, 0.002, 0.05
"""The odds for each piece of data, in either direction."""
_LONGEST_DELAY = 0.02
_LONGEST_STALL = 2.5 * HASTY.heartbeat
"""Long enough for some stalls to be given up on, and for their data to arrive late."""


class FaultyProxy:
    def __init__(self, target: Endpoint, chance: random.Random, tally: Counter[str]) -> None:
        self._target = target
        self._chance = chance
        self._tally = tally
        self._relays = TaskSet()

    async def open(self) -> Endpoint:
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        return LOOPBACK, self._server.sockets[0].getsockname()[1]

    async def close(self) -> None:
        self._server.close()
        await self._relays.close()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._relays.start(self._relay(reader, writer)).add_done_callback(lambda _: writer.close())

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            from_host, to_host = await asyncio.open_connection(*self._target)
            with closing(to_host):  # A pump that is cancelled before it starts closes nothing.
                await asyncio.gather(self._pump(reader, to_host), self._pump(from_host, writer))

    async def _pump(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        try:
            with suppress(OSError):
                while (data := await source.read(1 << 16)) and not sink.is_closing():
                    if not await self._pass(data, sink):
                        return
        finally:
            sink.close()

    async def _pass(self, data: bytes, sink: asyncio.StreamWriter) -> bool:
        roll = self._chance.random()
        if roll < _CUT:
            self._tally["cuts"] += 1
            sink.write(data[: self._chance.choice([0, len(data) // 2, len(data)])])
            return False
        if roll < _CUT + _STALL:
            self._tally["stalls"] += 1
            await asyncio.sleep(self._chance.uniform(0, _LONGEST_STALL))
        elif roll < _CUT + _STALL + _DELAY:
            self._tally["delays"] += 1
            await asyncio.sleep(self._chance.uniform(0, _LONGEST_DELAY))
        sink.write(data)
        return True
