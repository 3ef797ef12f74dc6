"""A second double-click raises the window that is open already, and hands it any invite.

Each window holds a lock in its profile's folder, and watches there for calls, which are files.
"""

import asyncio
import os
import secrets
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, Qt

from caribbean_desk.storage.data_folder import claims
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.drafts import replacing
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.ui.kit.window import Window

PATIENCE_SECONDS = 5

_TOKEN = "XDG_ACTIVATION_TOKEN"
"""On Wayland, what lets a window come to the front. Only the newly started process is given it."""
_ANY_PROCESS = -1


def folders(data_folder: Path) -> tuple[Path, Path]:
    """For the locks and the calls. A window on another display is of no use to this player."""
    names = ("WAYLAND_DISPLAY", "DISPLAY", "SESSIONNAME")
    display = next(filter(None, map(os.environ.get, names)), "").removesuffix(".0")
    here = data_folder / "displays" / f"{zlib.crc32(os.fsencode(display)):08x}"
    return here / "windows", here / "calls"


async def hand_over(folder: Path, invite: str) -> bool:
    """False if no window has this profile open, or none answers."""
    windows, calls = folders(folder)
    if not windows.is_dir() or not claims.sweep(windows):
        return False
    if not invite and _has_a_seat_to_resume(folder):
        return False
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    call = calls / f"{secrets.token_hex(8)}.call"
    try:
        with replacing(call) as draft:
            draft.write_bytes(f"{os.environ.get(_TOKEN, '')}\n{invite}".encode(errors="replace"))
    except OSError:
        return False
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while call.exists():
                await asyncio.sleep(0.02)
    return _take(call) is None


@contextmanager
def answering(folder: Path, window: Window, on_invite: Callable[[str], object]) -> Iterator[None]:
    windows, calls = folders(folder)

    def answer() -> None:
        for text in filter(None, map(_take, calls.glob("*.call"))):
            token, _, invite = text.partition("\n")
            _bring_to_front(window, token)
            if invite:
                on_invite(invite)

    with ExitStack() as tidying:
        with suppress(OSError):  # Opening the save file will say what is wrong with the folder.
            for each in (folder, calls):
                each.mkdir(0o700, parents=True, exist_ok=True)
            watcher = QFileSystemWatcher([str(calls)])
            watcher.directoryChanged.connect(answer)
            tidying.callback(watcher.directoryChanged.disconnect)
            tidying.callback(claims.Claim(windows, secrets.token_hex(8)).release)
        yield


def _has_a_seat_to_resume(folder: Path) -> bool:
    """Two people may play a room in two windows of one profile, and one may have been closed."""
    from caribbean_desk.storage.records.rooms import RoomRecords  # Not needed for the first frame.

    with suppress(StorageError), closing(Store(folder)) as store:
        rooms = RoomRecords(store.database)
        seats = [(at.game, at.game) for at in rooms.all_hosted()]
        seats += [(at.seen.game, at.id) for at in rooms.all_joined() if at.seen and at.is_held]
        held = {(game, store.is_claimed(seat)) for game, seat in seats}
        return any((game, not is_held) in held for game, is_held in held)
    return False


def _take(call: Path) -> str | None:
    """Its text, for the one process that removes it."""
    try:
        text = call.read_text(encoding="utf-8", errors="replace")
        call.unlink()
    except OSError:
        return None
    return text


def _bring_to_front(window: Window, token: str) -> None:
    if token:
        os.environ[_TOKEN] = token
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
