"""How soon five guests are all back in the hand, through a relay 80 ms away.

The host's sleep is a stopped process, for long enough that the guests give up their links.
"""

import asyncio
import signal
import tempfile
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing
from pathlib import Path

from benchmarks.scale import sized
from benchmarks.servers import distant_relay, serving
from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.storage.data_folder.store import Store
from engine.chips import CHIP
from engine.session.commands import Post
from engine.tables.table import Bet

_GUESTS = sized(5, 2)
_OUTAGES = sized((1, 8), (1,))
_SLEEP = sized(25, 1)


async def _until_all(seats: Sequence[Seat], link: Link) -> float:
    began = time.monotonic()
    async with asyncio.timeout(60):
        while any(seat.link is not link for seat in seats):
            await asyncio.sleep(0.005)
    return time.monotonic() - began


async def _report(what: str, seats: Sequence[Seat]) -> None:
    seconds = await _until_all(seats, Link.ONLINE)
    assert all(seat.view.may_lock for seat in seats)
    print(f"{what}: all {len(seats)} are back in {seconds:.2f} s (target 5)", flush=True)


async def _measure(folder: Path) -> None:
    async with AsyncExitStack() as stack:
        relay, address = await stack.enter_async_context(distant_relay())
        flags = ("--seats", str(_GUESTS), "--relay", address)
        host, [invite] = await stack.enter_async_context(serving(folder / "host", 1, *flags))
        seats = []
        for number in range(_GUESTS):
            store = stack.enter_context(closing(Store(folder / f"guest{number}")))
            lobby = Lobby(store, find=find_nowhere)
            stack.push_async_callback(lobby.close)
            seats.append(await lobby.join(str(invite.code), "Guest", relays=(address,)))
        await asyncio.gather(*(seat.send(Post(Bet(CHIP))) for seat in seats))
        for outage in _OUTAGES:
            relay.close()
            await _until_all(seats, Link.CONNECTING)
            await asyncio.sleep(outage)
            await asyncio.to_thread(relay.start)
            await _report(f"The relay restarts after {outage} s", seats)
        host.send_signal(signal.SIGSTOP)
        try:
            await asyncio.gather(asyncio.sleep(_SLEEP), _until_all(seats, Link.CONNECTING))
        finally:
            host.send_signal(signal.SIGCONT)
        await _report(f"The host wakes after {_SLEEP} s", seats)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_measure(Path(folder)))


if __name__ == "__main__":
    main()
