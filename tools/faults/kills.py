"""A solo player, a host and a guest, each a process that is killed at random and started again."""

import asyncio
import multiprocessing
import random
import time
from collections import Counter
from multiprocessing.process import BaseProcess
from pathlib import Path

from caribbean_desk.play.seat import Seat
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.room.host.seat import HostSeat
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.room.protocol.errors import JoinFailed
from caribbean_desk.storage.store import Store
from engine.tables import CHARRON
from tools.faults.audit import JOURNAL, Findings, audit_room, audit_solo
from tools.faults.loopback import LOOPBACK, lobby_on, seeded_shuffle
from tools.faults.player import play, read_notes

ROLES = ("solo", "host", "guest")
_LONGEST_GAP = 0.4


async def _host(lobby: Lobby, invite: Path) -> HostSeat:
    await lobby.serve()
    rooms = lobby.rooms()
    seat = lobby.reopen(rooms[0].key) if rooms else await lobby.host(CHARRON, "", bind=LOOPBACK)
    assert isinstance(seat, HostSeat)
    draft = invite.with_suffix(".new")
    draft.write_text(str(seat.invitation.invite))
    draft.replace(invite)
    return seat


async def _join(lobby: Lobby, invite: Path) -> Seat:
    while True:
        try:
            return await lobby.join(invite.read_text(), "")
        except (FileNotFoundError, JoinFailed):
            await asyncio.sleep(0.02)


async def _take_part(folder: Path, role: str, chance: random.Random) -> None:
    store, invite = Store(folder / role), folder / "invite"
    seat: Seat
    if role == "solo":
        seat = SoloSeat(store, CHARRON, seeded_shuffle(chance))
    else:
        seat = await (_host if role == "host" else _join)(lobby_on(store, chance), invite)
    await play(seat, folder / role / JOURNAL, chance)


def _live(folder: Path, role: str, seed: float) -> None:
    asyncio.run(_take_part(folder, role, random.Random(seed)))


def kill_players(
    folder: Path, kills: int, chance: random.Random, deadline: float
) -> tuple[Counter[str], Findings]:
    """Returns how many times each role was killed, and what the audit found."""
    # Forked with the libraries loaded, a player spends its short life playing and not importing.
    processes = multiprocessing.get_context("forkserver")
    room = "caribbean_desk.room"
    processes.set_forkserver_preload(
        [__name__, f"{room}.host.websocket_server", f"{room}.guest.handshake"]
    )

    def start(role: str) -> BaseProcess:
        player = processes.Process(target=_live, args=(folder, role, chance.random()))
        player.start()
        return player

    def kill(role: str) -> None:
        player = players[role]
        if not player.is_alive():
            findings.faults.append(f"{role} stopped by itself, with status {player.exitcode}")
        player.kill()
        player.join()

    def progress() -> list[int]:
        return [sum(1 for _ in read_notes(folder / role / JOURNAL)) for role in ROLES]

    findings, killed = Findings(), Counter[str]()
    players = {role: start(role) for role in ROLES}
    try:
        while killed.total() < kills and time.monotonic() < deadline:
            time.sleep(chance.uniform(0, _LONGEST_GAP))
            role = chance.choice(ROLES)
            kill(role)
            killed[role] += 1
            players[role] = start(role)
        goals = [notes + 10 for notes in progress()]
        while any(now < goal for now, goal in zip(progress(), goals, strict=True)):
            if time.monotonic() > deadline:
                findings.faults.append("play did not go on after the last kill")
                break
            time.sleep(0.1)
    finally:
        for role in ROLES:
            kill(role)
    findings += audit_solo(folder / "solo") + audit_room(folder / "host", folder / "guest")
    return killed, findings
