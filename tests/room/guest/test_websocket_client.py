"""A connection left open shows as a ResourceWarning, which fails whichever test collects it."""

import asyncio

import aiohttp
import pytest

from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.protocol.errors import RoomError
from tests.room.world import LOOPBACK, QUICK


@pytest.mark.parametrize("turns", range(1, 4))
async def test_a_client_cancelled_while_closing_is_still_closed(world, turns):
    _, server = await world.server("club")
    client = await WebSocketClient.dial((LOOPBACK, server.port), QUICK)
    closing = asyncio.create_task(client.close())
    for _ in range(turns):
        await asyncio.sleep(0)
    closing.cancel()
    await asyncio.wait([closing])
    assert client._websocket.closed


async def test_a_client_cut_before_its_certificate_is_read_is_closed(world, monkeypatch):
    _, server = await world.server("club")
    opened = []
    monkeypatch.setattr(
        aiohttp.ClientWebSocketResponse, "get_extra_info", lambda self, _: opened.append(self)
    )
    with pytest.raises(RoomError):
        await WebSocketClient.dial((LOOPBACK, server.port), QUICK)
    assert opened[0].closed
