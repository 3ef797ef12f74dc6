"""Bringing an older save file up to date, with a progress bar if that takes a while."""

import asyncio
import threading
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.labels import CENTRE, Label, ProgressBar
from caribbean_desk.ui.kit.layouts import STRETCH, column
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.text.language import tr

UNNOTICED_SECONDS = 0.3
_REDRAW_SECONDS = 0.1


class MigrationScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Updating your saved games…"))
        self.bar = ProgressBar(self.accessibleName())
        title = Label(self.accessibleName(), Type.TITLE, theme.BRASS, CENTRE)
        about = tr("This happens only once. If you quit now, nothing is lost.")
        words = Label(about, colour=theme.MUTED, align=CENTRE, wrap=True)
        self.setLayout(column(STRETCH, title, self.bar, words, STRETCH, gap=14, margin=(140, 20)))


async def migrate(window: Window, folder: Path) -> None:
    """Cancelling it leaves the file as it was."""
    done, cancelled = 0.0, threading.Event()

    def note(share: float) -> None:
        nonlocal done
        done = share
        if cancelled.is_set():
            raise CancelledError

    def run() -> None:
        with suppress(CancelledError):
            Store(folder, note).close()

    work = asyncio.ensure_future(asyncio.to_thread(run))
    try:
        await asyncio.wait([work], timeout=UNNOTICED_SECONDS)
        if not work.done():
            window.go(screen := MigrationScreen())
            window.show()
            announce.announce(screen, screen.accessibleName())
        while not work.done():
            screen.bar.show_share(done)
            await asyncio.wait([work], timeout=_REDRAW_SECONDS)
        work.result()
    finally:
        cancelled.set()
        window.clear()
