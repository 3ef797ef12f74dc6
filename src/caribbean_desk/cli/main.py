"""Runs one command, and turns any expected failure into a line and status 2."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from caribbean_desk.cli.arguments import PROGRAM, parse
from caribbean_desk.storage.data_folder.claims import Claimed
from caribbean_desk.storage.errors import Damaged, StorageError
from engine.errors import InputError

FAILED = 2
INTERRUPTED = 130


class CommandFailed(Exception):
    """A command could not do its work. The message is one line and names the cause."""


def complain(problem: object) -> None:
    print(f"{PROGRAM}: {' '.join(str(problem).splitlines())}", file=sys.stderr, flush=True)


def _flush() -> None:
    if sys.stdout:  # A windowed build has none.
        sys.stdout.flush()


def _drop_unwritable_output() -> None:
    """What cannot be written must go, or Python would try it and fail once more on exit."""
    try:
        _flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(words: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may not fit the terminal.
    try:
        arguments = parse(words)
        module = (arguments.command or "play").replace("-", "_")
        importlib.import_module(f"caribbean_desk.cli.{module}").run(arguments)
        _flush()
    except Damaged as error:
        complain(f"{error}. Open the game to be offered its backup, or use restore.")
        return FAILED
    except BrokenPipeError:  # The reader has had enough, as `head` does.
        _drop_unwritable_output()
    except (InputError, StorageError, Claimed, CommandFailed, OSError) as error:
        _drop_unwritable_output()
        complain(error)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
