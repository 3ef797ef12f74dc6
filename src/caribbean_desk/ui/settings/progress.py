"""Saving a copy of the player's progress, restoring one, and finding the files."""

import asyncio
import re
import time
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from caribbean_desk.storage.data_folder import copies, log
from caribbean_desk.storage.data_folder.claims import Claimed
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.files import pick_file, pick_new_file
from caribbean_desk.ui.kit.labels import note
from caribbean_desk.ui.kit.layouts import row
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.settings.fields import field, panel
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.problems import explain
from engine.errors import InputError


def progress_panel(context: Context) -> Panel:
    window, folder, spawn = context.window, context.store.folder, context.tasks.spawn
    save = Button(tr("Save a copy…"), lambda: spawn(_save_copy(context)))
    restore = Button(tr("Restore…"), lambda: spawn(_restore(context)))
    about = tr(
        "A copy is one file with your chips, hands, lessons and tables. Your rooms, seats and "
        "network settings stay on this computer."
    )
    show_folder = Button(tr("Data folder"), lambda: _show(window, folder))
    show_log = Button(tr("Log"), lambda: _show(window, context.profiles.top / log.FILE))
    files = field(tr("Open"), row(show_folder, show_log, gap=4))
    return panel(tr("Your progress"), note(about), row(save, restore, gap=4), files)


def _show(window: Window, path: Path) -> None:
    if not path.exists():
        window.tell(tr("Nothing has been logged yet."))
    elif not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        window.tell(tr("No program could open {path}", path=str(path)))


async def _save_copy(context: Context) -> None:
    profile = context.profiles.at(context.store.folder)
    words = ["caribbean-desk", *re.findall(r"\w+", profile.name), time.strftime("%Y-%m-%d")]
    if path := await pick_new_file(context.window, tr("Save a copy"), f"{'-'.join(words)}.sqlite3"):
        context.store.database.follow_replacement()
        kept = await asyncio.to_thread(copies.save_copy, profile, path)
        text = tr("The copy is saved in {path}", path=str(path))
        if kept:
            text += "\n" + tr("The one that it replaces is kept as {name}", name=kept.name)
        context.window.tell(text)


async def _restore(context: Context) -> None:
    if path := await pick_file(context.window, tr("Restore a copy"), "*.sqlite3;;* (*)"):
        await restore_from(context, path)


async def restore_from(context: Context, path: Path) -> None:
    window, profiles, mine = context.window, context.profiles, context.store.folder
    copy = await asyncio.to_thread(copies.look_into, path)
    whose = copy.owner and tr("Restore {name}'s copy?", name=copy.owner)
    holds = tr_n("This copy holds {n} hand.", "This copy holds {n} hands.", copy.hands)
    text = tr(
        "You can add it as a new profile, or have it replace your own progress. What it replaces "
        "is kept in the data folder."
    )
    answers = [tr("Add as a new profile"), tr("Replace mine"), tr("Cancel")]
    answer = await window.ask(whose or tr("Restore this copy?"), f"{holds} {text}", answers)

    async def put_in_place() -> Path:
        added = None
        try:
            if answer == 0:
                added = profiles.create(profiles.free_name(copy.owner or tr("Restored copy")))
            folder = added.folder if added else mine
            await asyncio.to_thread(copies.restore, folder, path)
        except (Claimed, StorageError, InputError) as error:
            if added:
                profiles.remove(added)
            await window.ask(tr("Nothing was restored"), explain(error), [tr("Continue")])
            return mine
        window.tell(tr("The copy is restored."))
        return folder

    if answer in (0, 1):
        await context.reopen(put_in_place)
