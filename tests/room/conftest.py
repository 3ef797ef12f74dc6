import asyncio
import inspect
from contextlib import closing

import pytest

from tests.room.world import World
from tools.faults.relay import LoopbackRelay

collect_ignore = ["released_player.py"]  # It imports the modules of the released versions.


@pytest.fixture
def world(tmp_path):
    return World(tmp_path)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs a coroutine test that uses a world, and closes that world on the same loop."""
    test, world = pyfuncitem.obj, pyfuncitem.funcargs.get("world")
    if not (inspect.iscoroutinefunction(test) and isinstance(world, World)):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}

    async def run():
        async with world, asyncio.timeout(30):
            await test(**arguments)

    asyncio.run(run())
    return True


@pytest.fixture(scope="session")
def relay():
    with closing(LoopbackRelay()) as running:
        yield running
