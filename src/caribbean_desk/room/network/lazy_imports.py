"""The network's libraries take a third of a second to import, so a worker thread does it."""

import asyncio
import importlib


async def preload(module: str) -> None:
    """After this, importing the module of `room` that is named costs nothing."""
    await asyncio.to_thread(importlib.import_module, f"caribbean_desk.room.{module}")
