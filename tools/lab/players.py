"""Copies of the game on the lab's machines, watched through what they print and save."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

from caribbean_desk.room.host.registry import saved_rooms
from caribbean_desk.room.host.roster import HOST
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.relays import PUBLIC_RELAYS_VARIABLE
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.rooms import RoomRecords
from engine.hands.cards import spell
from engine.session.view import View, view_for

from .machines import Failure, Machine, Program, expect, until
from .screens import Screen

NO_RELAY = "127.0.0.1:1"
_WITH_THE_CLOCK_AHEAD = """
import runpy, time
now = time.time
time.time = lambda: now() + {days} * 86400
runpy.run_module("caribbean_desk", run_name="__main__")
"""


class _Copy:
    program: Program

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._data = machine.folder / "data"
        self._game = (sys.executable, "-m", "caribbean_desk", "--data-dir", str(self._data))

    def invite(self, naming: str | None = None) -> Invite:
        """The latest invite that it has printed, once there is one with this address."""

        def latest() -> Invite | None:
            lines = re.findall(r"^caribbean-desk://\S+", self.program.output, re.MULTILINE)
            invite = Invite.parse(lines[-1]) if lines else None
            return invite if invite and naming in (None, *dict(invite.addresses)) else None

        return until(f"{self.machine.name} prints an invite with {naming or 'any address'}", latest)


class Server(_Copy):
    def __init__(self, machine: Machine, *flags: str) -> None:
        super().__init__(machine)
        self._flags = flags
        self.start()

    def start(self) -> None:
        self.program = self.machine.start("serve", *self._game, "serve", *self._flags)

    def stop(self) -> None:
        self.program.process.terminate()
        self.program.ends_cleanly()


class Player(_Copy):
    """The real window, played by keyboard."""

    def __init__(self, machine: Machine, public_relays: str = NO_RELAY) -> None:
        super().__init__(machine)
        self._screen = Screen(machine)
        self._hosting = False
        self._environment = os.environ | {PUBLIC_RELAYS_VARIABLE: public_relays}

    def host(self, relay: str) -> None:
        """With any relay but `none`, it also asks its router for a port."""
        self._open("host", "--relay", relay)
        self._hosting = True
        self.invite()

    def join(self, invite: Invite | RoomCode, relay: str = "none") -> None:
        self._open("join", str(invite), "--relay", relay)

    def found_a_club(self) -> None:
        def has_one() -> bool:
            with closing(self._store()) as store:
                return any(room.club for room in RoomRecords(store.database).all_hosted())

        self._press("alt+b Return", "a club is founded", has_one)

    def let_in(self) -> None:
        self._press("F2", "a friend is let in", lambda: self._shows(lambda view: view.people > 1))

    def return_to_the_club(self, days_later: int) -> None:
        """One key on the first screen, which opens it or comes in."""
        before = self.sees("the last evening", lambda view: True).session
        game = sys.executable, "-c", _WITH_THE_CLOCK_AHEAD.format(days=days_later), *self._game[3:]
        self.program = self._screen.open(*game, environment=self._environment)
        self._press("r", "an evening begins", lambda: self._shows(lambda v: v.session > before))

    def post(self) -> None:
        """Enter leaves any waiting room, and then makes the usual bet."""
        self.sees("a hand to bet on", lambda view: view.may_post)
        self._press("Return", "the bet is posted", lambda: self._shows(lambda view: view.me.bet))

    def lock(self) -> None:
        self.sees("its cards", lambda view: view.may_lock)
        self._press(
            "r Return", "it has raised", lambda: self._shows(lambda view: not view.may_lock)
        )

    def quit(self) -> None:
        self._screen.press("ctrl+q")
        if self._hosting:
            self._press("Return", "it quits", lambda: self.program.process.poll() is not None)
        self.program.ends_cleanly()
        self.had_no_error()

    def sees(self, what: str, holds: Callable[[View], object]) -> View:
        return until(f"{self.machine.name} sees {what}", lambda: self._shows(holds))

    def reached_host_at(self) -> str:
        with closing(self._store()) as store:
            [seat] = RoomRecords(store.database).all_joined()
        return seat.addresses[0][0]

    def history(self) -> list[dict[str, Any]]:
        export = [*self._game, "export", "--json"]
        lines = subprocess.check_output(export, env=self._environment).splitlines()
        return list(map(json.loads, lines))

    def had_no_error(self) -> None:
        log = self._data / "caribbean-desk.log"
        if log.exists() and " ERROR " in log.read_text():
            raise Failure(f"{self.machine.name} met an error: {log.read_text()}")

    def _open(self, *words: str) -> None:
        self.program = self._screen.open(*self._game, *words, environment=self._environment)

    def _store(self) -> Store:
        return Store(self._data)

    def _shows(self, holds: Callable[[View], object]) -> View | None:
        with closing(self._store()) as store:
            hosted = [view_for(saved.session, HOST) for _, saved in saved_rooms(store)]
            joined = [
                seat.seen.view for seat in RoomRecords(store.database).all_joined() if seat.seen
            ]
        return next(filter(holds, hosted + joined), None)

    def _press(self, keys: str, what: str, done: Callable[[], object]) -> None:
        """Again and again if need be, as a person does while the table is still reconnecting."""
        again_at = 0.0

        def pressed() -> object:
            nonlocal again_at
            if not (result := done()) and time.monotonic() > again_at:
                self._screen.press(keys)
                again_at = time.monotonic() + 1
            return result

        until(f"{what} at {self.machine.name}", pressed)


class Pair:
    """Two players at one table."""

    def __init__(self, *players: Player) -> None:
        self._players = players
        self._earlier = 0
        self._dealt: list[View] = []

    def deal(self) -> None:
        for player in self._players:
            player.post()
        self._dealt = [each.sees("its cards", lambda view: view.cards) for each in self._players]

    def finish(self) -> None:
        """Both raise, and each must end with one record, of the cards dealt and the same dealer."""
        for player in self._players:
            if not player.sees("the hand", lambda view: view.cards).me.action:
                player.lock()
        dealers = set()
        for player, dealt in zip(self._players, self._dealt, strict=True):
            player.sees("the result", lambda view: view.last)
            hands = player.history()[self._earlier :]
            kept = [(hand["cards"], hand["action"]) for hand in hands]
            expect(kept == [(spell(dealt.cards), "raise")], f"the history holds {hands}")
            player.had_no_error()
            dealers.add(hands[0]["dealer"])
        expect(len(dealers) == 1, f"the players met different dealers: {dealers}")
        self._earlier += 1

    def play_a_hand(self) -> None:
        self.deal()
        self.finish()
