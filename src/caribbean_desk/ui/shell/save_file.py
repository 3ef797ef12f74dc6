"""Opening the save file with the player's help, and keeping its backup fresh."""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path

from caribbean_desk.storage.data_folder.profiles import Profiles
from caribbean_desk.storage.data_folder.store import SAVE_FILE, Store
from caribbean_desk.storage.database.connection import is_older
from caribbean_desk.storage.errors import Damaged, NewerFormat, Unavailable
from caribbean_desk.storage.records.settings import OWNER
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import moment
from caribbean_desk.ui.text.problems import explain

_FIRST_BACKUP_SECONDS = 3
_BACKUP_EVERY_SECONDS = 600


async def open_store(window: Window, folder: Path) -> Store | None:
    """None if the file cannot be used and the player gives up."""
    while True:
        try:
            if is_older(folder / SAVE_FILE):
                from caribbean_desk.ui.shell.migration import migrate

                await migrate(window, folder)
            store = Store(folder)
            store.settings[OWNER] = Profiles(folder).at(folder).name
            store.database.on_displaced = partial(_tell_of_other_file, window)
            return store
        except Damaged:
            if not await recover(window, folder):
                return None
        except NewerFormat as error:
            text = tr(
                "Your games were saved by a newer version of Caribbean Desk. Install that "
                "version to go on. The file has been left as it is:\n\n{path}",
                path=error.path,
            )
            await window.ask(tr("A newer version is needed"), text, [tr("Quit")])
            return None
        except Unavailable as error:
            if not await _ask_to_retry(window, error):
                return None


async def recover(window: Window, folder: Path, store: Store | None = None) -> bool:
    """Set a damaged file aside, close it, and offer the backup. False if the player quits."""
    try:
        return await _recover(window, folder, store)
    except Unavailable as error:
        return await _ask_to_retry(window, error)


async def _ask_to_retry(window: Window, error: Unavailable) -> bool:
    title, text = tr("The save file cannot be opened"), f"{explain(error)}\n\n{error.path}"
    return await window.ask(title, text, [tr("Try again"), tr("Quit")]) == 0


async def _recover(window: Window, folder: Path, store: Store | None) -> bool:
    from caribbean_desk.storage.data_folder import recovery

    is_missing = not (folder / SAVE_FILE).exists()
    try:
        aside = recovery.set_aside(folder)
    finally:
        if store:
            store.close()
    backed_up = recovery.backup_time(folder)
    title = tr("The save file is damaged")
    text = tr("It has been set aside, untouched, in:\n\n{path}", path=aside)
    if is_missing:
        title = tr("The save file is missing")
        text = tr("If you start afresh, its backup is kept in:\n\n{path}", path=aside)
    answers = [tr("Start afresh")]
    if backed_up:
        text += "\n\n" + tr("There is a backup from {time}.", time=moment(backed_up))
        answers.insert(0, tr("Restore the backup"))
    answer = await window.ask(title, text, answers)
    if answer is not None:
        recovery.start_over(folder, from_backup=bool(backed_up) and answer == 0)
    return answer is not None


def _tell_of_other_file(window: Window, kept: Path) -> None:
    text = tr(
        "The save file was replaced from outside the game. Your game goes on. The other version "
        "is kept, and Restore in Settings opens it: {path}",
        path=kept,
    )
    window.tell(text, (tr("Continue"), lambda: None))


async def keep_backed_up(window: Window, store: Store) -> None:
    """Raises `Damaged` if a backup finds the file so. It sleeps through an idle game."""
    await asyncio.sleep(_FIRST_BACKUP_SECONDS)
    from caribbean_desk.storage.data_folder import claims, recovery

    claims.sweep(store.folder / "locks")
    copied = None
    while True:
        if copied != store.database.changes:
            copied = store.database.changes
            with suppress(Unavailable):  # The next move will say what is wrong with the disk.
                store.database.follow_replacement()
                if kept := await asyncio.to_thread(recovery.back_up, store.folder):
                    _tell_of_other_file(window, kept)
        await asyncio.sleep(_BACKUP_EVERY_SECONDS)
