import asyncio
from contextlib import asynccontextmanager

from caribbean_desk.room.network.reachability import Doorway

PORT = 4000
ROOMS = frozenset({"K7QM"})


@asynccontextmanager
async def opened(rooms=ROOMS, elsewhere=False, public_host=None, bind=None):
    doorway = Doorway(PORT, bind)
    doorway.update(rooms, elsewhere, public_host)
    try:
        yield doorway
    finally:
        await doorway.close()


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.005)
