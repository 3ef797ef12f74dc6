"""Players, each a process, that are killed at random and started again. So is their relay."""

import asyncio
import multiprocessing
import random
import time
from collections import Counter
from contextlib import ExitStack
from multiprocessing.process import BaseProcess
from pathlib import Path

from msgspec import Struct

from caribbean_desk.play.companions import first_companions
from caribbean_desk.play.seat import Seat
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.room.lobby import Lobby, RoomSeat
from caribbean_desk.room.protocol.errors import JoinFailed
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.storage.data_folder.store import Store
from engine.session.policy import SOLO, Policy, shared
from engine.tables.table import CHARRON
from tools.faults.audit import JOURNAL, Findings, audit_room, audit_solo
from tools.faults.duel_audit import audit_duels
from tools.faults.loopback import (
    HASTY,
    LOOPBACK,
    lobby_on,
    seeded_shuffle,
    stop_at_any_logged_error,
)
from tools.faults.player import last_note, play
from tools.faults.relay import LoopbackRelay

_STAYS_AWAY = 0.1
"""The odds that a guest at a large table is gone for long enough to be sat out."""


class Plan(Struct, frozen=True):
    """It goes on until the kills, the hands and the contests are all reached."""

    seats: int
    kills: int
    hands: int = 0
    relayed: bool = False
    longest_gap: float = 0.4
    """In seconds, between kills."""
    companions: int = 0
    """Seated besides the `seats` people."""
    contests: int = 0
    """How many tournaments or duels must have had a player killed."""
    duel: bool = False

    @property
    def policy(self) -> Policy:
        seats, company = self.seats + self.companions, first_companions(self.companions)
        if seats == 1:
            return SOLO
        tournament = self.contests > 0 and not self.duel
        return shared(seats, tournament=tournament, duel=self.duel, companions=company)


async def _host(lobby: Lobby, invite: Path, policy: Policy, relays: RelayChoice) -> RoomSeat:
    await lobby.serve()
    if rooms := lobby.rooms():
        seat = lobby.reopen(rooms[0].key)
    else:
        seat = await lobby.host(CHARRON, "", LOOPBACK, port=0, relays=relays, policy=policy)
    draft = invite.with_suffix(".new")
    # The code alone leaves a guest no way but the relay.
    draft.write_text(str(seat.invite.code if relays else seat.invite))
    draft.replace(invite)
    return seat


async def _join(lobby: Lobby, invite: Path, relays: RelayChoice) -> Seat:
    while True:
        try:
            return await lobby.join(invite.read_text(), "", relays=relays)
        except (FileNotFoundError, JoinFailed):
            await asyncio.sleep(0.02)


def _live(folder: Path, role: str, plan: Plan, relays: RelayChoice, seed: float) -> None:
    async def take_part() -> None:
        store, invite, chance = Store(folder / role), folder / "invite", random.Random(seed)
        seat: Seat
        if plan.seats == 1:
            seat = SoloSeat(store, CHARRON, seeded_shuffle(chance), plan.policy)
        elif role == "host":
            seat = await _host(lobby_on(store, chance), invite, plan.policy, relays)
        else:
            seat = await _join(lobby_on(store, chance), invite, relays)
        await play(seat, folder / role / JOURNAL, chance)

    stop_at_any_logged_error()
    asyncio.run(take_part())


class _Players:
    def __init__(self, folder: Path, plan: Plan, chance: random.Random) -> None:
        self.roles = ["host", *(f"guest{number}" for number in range(1, plan.seats))]
        self.relay = LoopbackRelay() if plan.relayed else None
        self.faults: list[str] = []
        self.sessions_hit: set[int] = set()
        self._folder, self._plan, self._chance = folder, plan, chance
        self._running: dict[str, BaseProcess] = {}
        # Forked with the libraries loaded, a player spends its short life playing, not importing.
        self._processes = multiprocessing.get_context("forkserver")
        late = ("host.websocket_server", "host.relay_waiters", "guest.handshake")
        self._processes.set_forkserver_preload(
            [__name__, *(f"caribbean_desk.room.{name}" for name in late)]
        )

    def start(self, role: str) -> None:
        relay = self.relay
        relays = (relay.websocket if role[-1] in "24" else relay.tcp,) if relay else ()
        arguments = self._folder, role, self._plan, relays, self._chance.random()
        self._running[role] = self._processes.Process(target=_live, args=arguments)
        self._running[role].start()

    def kill(self, role: str) -> None:
        player = self._running.pop(role)
        if not player.is_alive():
            self.faults.append(f"{role} stopped by itself, with status {player.exitcode}")
        player.kill()
        player.join()

    def kill_and_restart_one(self) -> str:
        role = self._chance.choice(self.roles + ["relay"] * self._plan.relayed)
        if self.relay and role == "relay":
            self.relay.close()
            self.relay.start()
        else:
            self.kill(role)
            if note := last_note(self._folder / role / JOURNAL):
                self.sessions_hit.add(note.session)
            if self._plan.seats > 2 and role != "host" and self._chance.random() < _STAYS_AWAY:
                time.sleep(1.5 * HASTY.sit_out_after)
            self.start(role)
        return role.rstrip("12345")

    def locks(self, role: str) -> int:
        journal = self._folder / role / JOURNAL
        return journal.read_bytes().count(b'"lock"') if journal.exists() else 0

    def close(self) -> None:
        for role in list(self._running):
            self.kill(role)
        if self.relay:
            self.relay.close()


def kill_players(
    folder: Path, plan: Plan, chance: random.Random, deadline: float
) -> tuple[Counter[str], Findings]:
    """Returns how many times each role was killed, and what the audit found."""
    killed = Counter[str]()
    folder.mkdir()
    with ExitStack() as cleanup:
        players = _Players(folder, plan, chance)
        cleanup.callback(players.close)
        for role in players.roles:
            players.start(role)
        while time.monotonic() < deadline and (
            killed.total() < plan.kills
            or len(players.sessions_hit) < plan.contests
            or (plan.hands and players.locks("host") < plan.hands)
        ):
            time.sleep(chance.uniform(0, plan.longest_gap))
            killed[f"kills of a {players.kill_and_restart_one()}"] += 1
        goals = {role: players.locks(role) + 3 for role in players.roles}
        while any(players.locks(role) < goal for role, goal in goals.items()):
            if time.monotonic() > deadline:
                players.faults.append("time ran out, or play did not go on after the last kill")
                break
            time.sleep(0.1)
    if plan.contests:
        killed["contests interrupted"] = len(players.sessions_hit)
    folders = [folder / role for role in players.roles]
    audit = audit_duels if plan.duel else audit_room if plan.seats > 1 else audit_solo
    return killed, Findings(faults=players.faults) + audit(*folders)
