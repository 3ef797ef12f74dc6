import asyncio
from contextlib import asynccontextmanager

from caribbean_desk.room.network.reachability import Reachability

PORT = 4000
ROOMS = frozenset({"K7QM"})


@asynccontextmanager
async def opened(rooms=ROOMS, elsewhere=False, public_host=None, bind=None):
    reachability = Reachability(PORT, bind)
    reachability.update(rooms, elsewhere, public_host)
    try:
        yield reachability
    finally:
        await reachability.close()


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.005)
