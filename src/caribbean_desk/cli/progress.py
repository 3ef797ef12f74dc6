"""A line of progress, shown only to a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from caribbean_desk.study.child import use_one_thread
from engine.advice.edge import Report


@contextmanager
def counting(what: str = "Counting every deal") -> Iterator[Report]:
    def show(text: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            print(f"\r{text:<45}\r", end="", file=sys.stderr, flush=True)

    use_one_thread()
    try:
        yield lambda done: show(f"{what}: {done:.0%} (Ctrl-C cancels)")
    finally:
        show("")
