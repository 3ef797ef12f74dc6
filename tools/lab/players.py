"""Copies of the game on the lab's machines, watched through what they print and save."""

import json
import re
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any

from caribbean_desk.room.house import saved_rooms
from caribbean_desk.room.invite import Invite
from caribbean_desk.storage.rooms import Rooms
from caribbean_desk.storage.store import Store
from engine.cards import spell
from engine.view import View, view_for

from .machines import Machine, Program, expect, until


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
    def host(self, elsewhere: bool) -> None:
        self._start("host", "elsewhere" if elsewhere else "here")

    def join(self, invite: object) -> None:
        self._start("join", str(invite))

    def post(self) -> None:
        self.sees("a hand to bet on", lambda view: view.may_post)
        self._say("post")
        self.sees("its bet posted", lambda view: view.me.bet)

    def lock(self) -> None:
        hand = self.sees("its cards", lambda view: view.may_lock).hand
        self._say("raise")
        self.sees("its raise locked", lambda view: view.me.action or view.hand > hand)

    def quit(self) -> None:
        self._say("quit")
        self.program.ends_cleanly()

    def sees(self, what: str, holds: Callable[[View], object]) -> View:
        def look() -> View | None:
            view = self._view()
            return view if view and holds(view) else None

        return until(f"{self.machine.name} sees {what}", look)

    def reached_host_at(self) -> str:
        with closing(Store(self._data)) as store:
            [seat] = Rooms(store.database).all_joined()
        return seat.addresses[0][0]

    def history(self) -> list[dict[str, Any]]:
        return list(map(json.loads, self.machine.run(*self._game, "export", "--json").splitlines()))

    def _view(self) -> View | None:
        with closing(Store(self._data)) as store:
            hosted = [view_for(saved.session, 0) for _, saved in saved_rooms(store)]
            joined = [seat.seen.view for seat in Rooms(store.database).all_joined() if seat.seen]
        return next(iter(hosted + joined), None)

    def _start(self, *words: str) -> None:
        script = (sys.executable, "-m", "tools.lab.headless", str(self._data))
        self.program = self.machine.start("game", *script, *words)

    def _say(self, word: str) -> None:
        assert self.program.process.stdin
        self.program.process.stdin.write(f"{word}\n".encode())
        self.program.process.stdin.flush()


class Pair:
    """Two players at one table."""

    def __init__(self, *players: Player) -> None:
        self._players = players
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
            hands = player.history()
            kept = [(hand["cards"], hand["action"]) for hand in hands]
            expect(kept == [(spell(dealt.cards), "raise")], f"the history holds {hands}")
            dealers.add(hands[0]["dealer"])
        expect(len(dealers) == 1, f"the players met different dealers: {dealers}")

    def play_a_hand(self) -> None:
        self.deal()
        self.finish()
