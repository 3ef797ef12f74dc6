"""The network's libraries take a third of a second to import, so a worker thread does it."""

import asyncio
import importlib


async def preload(*modules: str) -> None:
    """After this, importing these modules of `room` costs nothing."""
    for module in modules:
        await asyncio.to_thread(importlib.import_module, f"caribbean_desk.room.{module}")
