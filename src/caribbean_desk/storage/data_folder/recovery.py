"""The rolling backup, and setting a damaged file aside."""

import os
import shutil
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from caribbean_desk.storage.data_folder.claims import Claim, Claimed
from caribbean_desk.storage.data_folder.store import BACKUP_FILE, SAVE_FILE
from caribbean_desk.storage.database import files
from caribbean_desk.storage.database.lineage import descends, lineage_of
from caribbean_desk.storage.drafts import PRIVATE, new_dated_folder, remove_drafts, replacing
from caribbean_desk.storage.errors import StorageError, typed_errors

HAS_HAND = "SELECT 1 FROM hands WHERE id = ? AND played_at = ?"


def back_up(folder: Path) -> Path | None:
    """Replace the backup with a checked copy of the save file. It reads it all: use a thread.

    A backup that the save file does not descend from is moved aside, and its new path returned.
    It raises `Damaged`, and keeps the older backup, if the save file is not sound.
    """
    try:
        claim = Claim(folder / "locks", "backup")
    except Claimed:
        return None  # Another window is at it.
    source, backup = folder / SAVE_FILE, folder / BACKUP_FILE
    with typed_errors(source), ExitStack() as held:
        held.callback(claim.release)  # Last, or the draft removed might be another window's.
        changed_at = _last_change(source)
        if backup.exists() and backup.stat().st_mtime_ns == changed_at:
            return None
        remove_drafts(backup)
        with replacing(backup, PRIVATE) as draft:
            copy_live(source, draft)
            kept = None if is_later_state(draft, backup) else files.move_aside(backup)
        os.utime(backup, ns=(changed_at, changed_at))
        return kept


def copy_live(source: Path, target: Path) -> None:
    with closing(files.connect(source, "mode=ro")) as live:
        files.copy_checked(live, target, source)


def is_later_state(later: Path, earlier: Path) -> bool:
    """Before format 4 there is no lineage, so having the earlier file's last hand must do."""
    with (
        suppress(sqlite3.Error),
        closing(files.connect_to_read(later)) as new,
        closing(files.connect_to_read(earlier)) as old,
    ):
        if lineage := lineage_of(old):
            return descends(lineage_of(new), lineage)
        last = old.execute("SELECT id, played_at FROM hands ORDER BY id DESC").fetchone()
        return bool(last and new.execute(HAS_HAND, last).fetchone())
    return False


def backup_time(folder: Path) -> float | None:
    """The time that the backup goes up to, if there is a sound one."""
    backup = folder / BACKUP_FILE
    try:
        with typed_errors(backup), closing(files.connect(backup, "mode=ro")) as connection:
            files.check(connection, backup)
    except StorageError:
        return None
    return backup.stat().st_mtime


def set_aside(folder: Path) -> Path:
    """Copy the save file and its backup, byte for byte, to a new folder, and return that.

    Call it before closing the file, since closing would write the log into it.
    """
    with typed_errors(folder / SAVE_FILE):
        aside = new_dated_folder(folder, "damaged")
        for name in (SAVE_FILE, f"{SAVE_FILE}-wal", BACKUP_FILE):
            if (folder / name).exists():
                shutil.copy2(folder / name, aside)
        if hasattr(os, "sync"):
            os.sync()  # The original is about to be deleted.
    return aside


def start_over(folder: Path, from_backup: bool) -> None:
    """Remove a save file that has been set aside and closed, and perhaps restore the backup."""
    with typed_errors(folder / SAVE_FILE):
        for file in files.with_helpers(folder / SAVE_FILE):
            file.unlink(missing_ok=True)
        if from_backup:
            with replacing(folder / SAVE_FILE, PRIVATE) as draft:
                shutil.copyfile(folder / BACKUP_FILE, draft)
        else:
            (folder / BACKUP_FILE).unlink(missing_ok=True)


def _last_change(source: Path) -> int:
    found = (path.stat() for path in files.with_helpers(source)[:2] if path.exists())
    return max((file.st_mtime_ns for file in found if file.st_size), default=0)
