"""The system's file dialogs, awaited since `exec()` would stop every other task, and saving."""

import asyncio
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from caribbean_desk.storage.data_folder.store import refuse_own_files
from caribbean_desk.storage.drafts import replacing
from caribbean_desk.ui.kit.theme import px
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.problems import explain
from engine.errors import InputError

_PIECES_BETWEEN_FRAMES = 100


async def pick_folder(parent: QWidget, title: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_documents()))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return await _answer(dialog)


async def pick_file(parent: QWidget, title: str, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_documents()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return await _answer(dialog)


async def pick_table_file(parent: QWidget) -> Path | None:
    return await pick_file(parent, tr("Open a table file"), "TOML (*.toml);;* (*)")


async def pick_new_file(parent: QWidget, title: str, name: str) -> Path | None:
    suggested = _documents() / name
    dialog = QFileDialog(parent, title, str(suggested), f"*{suggested.suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    return await _answer(dialog)


async def write_file(window: Window, path: Path, pieces: Iterable[bytes], saved: str) -> None:
    """All of it or none. The player is told `saved`, or else why not."""
    try:
        refuse_own_files(path)
        with replacing(path) as draft, draft.open("wb") as file:
            for number, piece in enumerate(pieces, start=1):
                file.write(piece)
                if number % _PIECES_BETWEEN_FRAMES == 0:
                    await asyncio.sleep(0)
    except (OSError, InputError) as error:
        problem = error.strerror if isinstance(error, OSError) else explain(error)
        window.tell(tr("{path} could not be written: {problem}", path=path, problem=problem))
    else:
        window.tell(saved)


def _documents() -> Path:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(folder) if Path(folder).is_dir() else Path.home()


async def _answer(dialog: QFileDialog) -> Path | None:
    closed = asyncio.Event()
    dialog.finished.connect(lambda: closed.set())
    # Only Qt's own dialog heeds these. Its French lacks the two labels.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    dialog.resize(px(720), px(440))
    dialog.setViewMode(QFileDialog.ViewMode.List)
    for name, arrow in (("backButton", "←"), ("forwardButton", "→"), ("toParentButton", "↑")):
        if button := dialog.findChild(QToolButton, name):  # Its icon is black, on our dark ground.
            button.setIcon(QIcon())
            button.setText(arrow)
    dialog.open()
    try:
        await closed.wait()
    finally:
        dialog.deleteLater()  # Also if its screen has closed, or Save would do nothing.
    return Path(dialog.selectedFiles()[0]) if dialog.result() else None
