"""Noticing that connections made until now may be dead, though nothing has said so."""

import asyncio
import time

from caribbean_desk.room.network.addresses import survey

CHECK_SECONDS = 1.0
_SLEEP_SECONDS = 4.0
"""A timer that is later than this, by the wall clock, means that the computer slept."""


async def until_network_changes() -> None:
    """Returns when this computer has woken from sleep, or its addresses have changed."""
    checked_at = time.time()
    addresses = await asyncio.to_thread(survey)
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        moved = await asyncio.to_thread(survey) != addresses
        before, checked_at = checked_at, time.time()
        if moved or checked_at - before > CHECK_SECONDS + _SLEEP_SECONDS:
            return
