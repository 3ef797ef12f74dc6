"""An error that nobody expected goes to a log file, and the player is told where that is."""

import asyncio
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from caribbean_desk import __version__
from caribbean_desk.ui.window import Window
from caribbean_desk.ui.words.language import tr

LOG_FILE = "errors.log"
_LARGEST_LOG = 1_000_000

_telling: set[asyncio.Task[int | None]] = set()


def report(error: BaseException, window: Window, folder: Path) -> None:
    text = "".join(traceback.format_exception(error))
    if sys.stderr:
        sys.stderr.write(text)
    log = _write(text, folder) or _write(text, _temporary_folder())
    if _telling:
        return  # An error in painting would come back with every frame.
    where = tr("The details are in {log}", log=log) if log else repr(error)
    question = window.ask(
        tr("Something went wrong"),
        f"{tr('Your saved game is intact.')}\n\n{where}",
        [tr("Continue")],
    )
    task = asyncio.ensure_future(question)
    _telling.add(task)
    task.add_done_callback(_telling.discard)


def _temporary_folder() -> Path:
    import tempfile

    return Path(tempfile.mkdtemp(prefix="caribbean-desk-"))


def _write(text: str, folder: Path) -> Path | None:
    log = folder / LOG_FILE
    with suppress(OSError):
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(
                f"{time.strftime('%F %T')} version {__version__} on {sys.platform}\n{text}\n"
            )
        return log
    return None
