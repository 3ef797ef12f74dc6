"""Computers that are network namespaces, and the programs that run on them."""

import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TypeVar

from .supplies import PROJECT

T = TypeVar("T")

PATIENCE = 45.0
"""Seconds. Long, because only a failure ever waits it out."""


class Failure(Exception):
    """The game did not do what the case expects."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)


def until(what: str, look: Callable[[], T | None], patience: float = PATIENCE) -> T:
    deadline = time.monotonic() + patience
    while not (seen := look()):
        expect(time.monotonic() < deadline, f"waited {patience:.0f} s in vain until {what}")
        time.sleep(0.1)
    return seen


class Program:
    def __init__(
        self, command: list[str], log: Path, environment: Mapping[str, str] | None
    ) -> None:
        self._log = log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                env=environment,
                cwd=PROJECT,
            )

    @property
    def output(self) -> str:
        """The lines that it has finished printing."""
        return self._log.read_text(errors="replace").rpartition("\n")[0]

    def says(self, text: str) -> None:
        until(f"{self._log.stem} says {text!r}", lambda: text in self.output)

    def ends_cleanly(self) -> None:
        until(f"{self._log.stem} ends", lambda: self.process.poll() is not None)
        status = self.process.returncode
        expect(status == 0, f"{self._log.stem} ended with status {status}")
        expect("Traceback" not in self.output, f"{self._log.stem} printed a traceback")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Machine:
    def __init__(self, name: str, folder: Path, cleanup: ExitStack) -> None:
        self.name = name
        self.folder = folder
        self.cleanup = cleanup
        self._started = 0
        folder.mkdir(parents=True)
        _run(["ip", "netns", "add", name])
        cleanup.callback(_run, ["ip", "netns", "delete", name])
        self.set("ipv6/conf/default/accept_dad", 0)  # Or each address waits a second.
        self.ip("link set lo up")

    def run(self, *command: str, given: str = "") -> str:
        return _run(["ip", "netns", "exec", self.name, *command], given)

    def start(
        self, label: str, *command: str, environment: Mapping[str, str] | None = None
    ) -> Program:
        self._started += 1
        log = self.folder / f"{self.folder.name}-{label}-{self._started}.log"
        program = Program(["ip", "netns", "exec", self.name, *command], log, environment)
        self.cleanup.callback(program.kill)
        return program

    def ip(self, *commands: str) -> None:
        self.run("ip", "-batch", "-", given="\n".join(commands))

    def nft(self, rules: str) -> str:
        return self.run("nft", "-f", "-", given=rules)

    def set(self, setting: str, value: int) -> None:
        self.run("tee", f"/proc/sys/net/{setting}", given=str(value))


def _run(command: list[str], given: str = "") -> str:
    done = subprocess.run(command, input=given, capture_output=True, text=True, timeout=PATIENCE)
    expect(done.returncode == 0, f"{' '.join(command)} failed: {done.stderr.strip()}")
    return done.stdout
