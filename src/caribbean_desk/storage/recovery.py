"""The rolling backup, and setting a damaged file aside."""

import os
import shutil
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from caribbean_desk.storage.claims import Claim, Claimed
from caribbean_desk.storage.database import connect, create_private
from caribbean_desk.storage.errors import Damaged, StorageError, typed_errors
from caribbean_desk.storage.store import BACKUP_FILE, SAVE_FILE

_WITH_ITS_LOG = (SAVE_FILE, f"{SAVE_FILE}-wal", f"{SAVE_FILE}-shm")


def back_up(folder: Path) -> None:
    """Replace the backup with a checked copy of the save file. It reads it all: use a thread.

    Raises `Damaged`, and keeps the older backup, if the save file is not sound.
    """
    try:
        claim = Claim(folder / "locks", "backup")
    except Claimed:
        return  # Another window is at it.
    source, draft = folder / SAVE_FILE, folder / f"{BACKUP_FILE}.new"
    with typed_errors(source), ExitStack() as held:
        held.callback(claim.release)  # Last, or the draft removed might be another window's.
        try:
            draft.unlink(missing_ok=True)
            create_private(draft)
            with closing(connect(source, "mode=ro")) as live, closing(connect(draft, "")) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            _check(draft, blame=source)
            draft.replace(folder / BACKUP_FILE)
        finally:
            if draft.exists():
                draft.unlink()


def backup_time(folder: Path) -> float | None:
    """When the backup was made, if there is a sound one."""
    backup = folder / BACKUP_FILE
    try:
        _check(backup, blame=backup)
    except StorageError:
        return None
    return backup.stat().st_mtime


def set_aside(folder: Path) -> Path:
    """Copy the save file and its backup, byte for byte, to a new folder, and return that.

    Call it before closing the file, since closing would write the log into it.
    """
    with typed_errors(folder / SAVE_FILE):
        aside = Path(tempfile.mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=folder))
        for name in (SAVE_FILE, f"{SAVE_FILE}-wal", BACKUP_FILE):
            if (folder / name).exists():
                shutil.copy2(folder / name, aside)
        if hasattr(os, "sync"):
            os.sync()  # The original is about to be deleted.
    return aside


def start_over(folder: Path, from_backup: bool) -> None:
    """Remove a save file that has been set aside and closed, and perhaps restore the backup."""
    with typed_errors(folder / SAVE_FILE):
        for name in _WITH_ITS_LOG:
            (folder / name).unlink(missing_ok=True)
        if from_backup:
            shutil.copy(folder / BACKUP_FILE, folder / SAVE_FILE)
        else:
            (folder / BACKUP_FILE).unlink(missing_ok=True)


def _check(path: Path, blame: Path) -> None:
    with typed_errors(blame), closing(connect(path, "mode=ro")) as connection:
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if verdict != "ok" or not tables:
        raise Damaged(blame, verdict.splitlines()[-1] if tables else "it is empty")
