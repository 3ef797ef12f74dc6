"""Rooms shared with the real released versions, and rooms that they saved."""

import asyncio
import json
import sys
import time
from asyncio.subprocess import PIPE
from pathlib import Path

import pytest

from caribbean_desk.room.lobby import ClubChange
from caribbean_desk.room.protocol.errors import JoinFailed, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.storage.records.rooms import RELAYS
from engine.deal.actions import RAISE
from engine.hands.cards import spell
from engine.session.commands import End, Lock, Post, Rematch, Start
from engine.session.policy import shared
from engine.session.rules import go_on_without
from engine.session.standings import standings
from engine.tables.table import CHARRON, CLASSIC, TABLES
from tests.room.world import (
    LOOPBACK,
    POST,
    fake_relay,
    has_company,
    until,
)
from tools.release import COMMITS, NoHistory, unpack_release


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    try:
        return {each: unpack_release(tmp_path_factory.mktemp(each), each) for each in COMMITS}
    except NoHistory as reason:
        pytest.skip(str(reason))


@pytest.fixture
def start(world, releases):
    return lambda version, computer="old": Released.start(
        world, releases[version], version, computer
    )


@pytest.fixture(autouse=True)
def same_time(world):
    world.now = time.time()


class Released:
    @classmethod
    async def start(cls, world, release, version, computer):
        script, player = Path(__file__).with_name("released_player.py"), cls()
        player._process = await asyncio.create_subprocess_exec(
            sys.executable,
            script,
            world.folder / computer,
            version,
            stdin=PIPE,
            stdout=PIPE,
            env=release,
        )
        world.push_async_callback(player.quit)
        return player

    async def does(self, order):
        self._process.stdin.write(f"{order}\n".encode())
        return json.loads(await self._process.stdout.readline())

    async def sees(self, **wanted):
        while not wanted.items() <= (state := await self.does("look")).items():
            await asyncio.sleep(0.01)
        return state

    async def quit(self):
        self._process.stdin.close()
        assert await self._process.wait() == 0


async def deal(old, seat):
    await old.does("post")
    await seat.send(Post(seat.view.fixed_bet) if seat.view.fixed_bet else POST)
    await until(lambda: seat.view.may_lock)
    return await old.sees(phase="deciding")


async def finish(old, seat):
    await old.does("raise")
    await seat.send(Lock(RAISE))
    await until(lambda: not seat.view.upcard)
    state = await old.sees(hand=seat.view.hand)
    assert state["dealers"][-1] == spell(seat.view.last.dealer)
    assert state["balance"] == next(at.balance for at in seat.view.others if at.seat < 2)


async def test_version_1_is_refused_as_a_guest_and_as_a_host_is_named_as_the_one_to_update(
    world, start
):
    old, ben = await start("1.0.0"), world.window("ben")
    host = await world.host()
    assert await old.does(f"join {host.invite}") == {"trouble": "other_version"}
    invite = (await old.does("host"))["invite"]
    with pytest.raises(JoinFailed) as failed:
        await ben.join(invite, "Ben")
    assert failed.value.reason is Trouble.HOST_TOO_OLD
    await old.quit()
    await world.window("old").serve()
    assert (await ben.join(invite, "Ben")).view.may_post


@pytest.mark.parametrize(
    ("table", "policy"),
    [
        (CHARRON, shared()),
        (TABLES["vegas"], shared(3, clock=120, deals=10, advice=False)),
        (CLASSIC, shared(4, tournament=True, companions=("crab",))),
        (TABLES["live"], shared(3, face_up=True)),
    ],
)
async def test_a_guest_of_version_3_plays_in_the_rooms_that_it_could(world, start, table, policy):
    old = await start("3.0.0")
    host = await world.window("ana").host(table, "Ana", LOOPBACK, 0, policy=policy)
    await old.does(f"join {host.invite}")
    if policy.is_contest:
        await host.send(Start())
    await old.sees(phase="betting")
    for _ in range(policy.deals or 3):
        await deal(old, host)
        await finish(old, host)
    if not policy.is_contest:
        await host.send(End())
    await host.room.change_rules(CLASSIC, shared(4))
    await host.send(Rematch())
    assert (await old.does("rematch"))["phase"] == "betting"


async def test_a_guest_of_version_3_who_is_away_comes_back_by_playing(world, start):
    old, ana = await start("3.0.0"), world.window("ana")
    host = await ana.host(CLASSIC, "Ana", LOOPBACK, 0, policy=shared(tournament=True))
    await old.does(f"join {host.invite}")
    await host.send(Post(host.view.fixed_bet))
    game = ana._registry.rooms[host.invite.code.room].game
    game.apply(go_on_without(game.session, [1], game.shuffle))
    await host.send(Lock(RAISE))
    assert (await old.sees(hand=2))["link"] == "ONLINE" and host.view.others[0].away
    await deal(old, host)
    await finish(old, host)
    assert not host.view.last.others[0].stand_in


async def test_a_guest_of_version_3_is_refused_at_a_duel_and_at_a_club(world, start):
    old, ana = await start("3.0.0"), world.window("ana")
    duel = await ana.host(CHARRON, "Ana", LOOPBACK, 0, policy=shared(duel=True))
    club = await ana.host(CHARRON, "Ana", LOOPBACK, 0)
    await club.change_club(ClubChange.FOUND, "Club")
    for host in duel, club:
        assert await old.does(f"join {host.invite}") == {"trouble": "other_version"}


async def test_our_guest_plays_a_match_at_a_host_of_version_3(world, start):
    old = await start("3.0.0")
    guest = await world.window("ben").join((await old.does("match"))["invite"], "Ben")
    assert guest.view.policy == shared(3, deals=10)
    await old.does("start")
    await until(lambda: guest.view.may_post)
    for _ in range(10):
        await deal(old, guest)
        await finish(old, guest)
    assert standings(guest.view)[0].won


@pytest.mark.parametrize(
    ("version", "room", "upgraded"),
    [
        ("1.0.0", "host", "both"),
        ("2.0.0", "match", "both"),
        ("3.0.0", "match", "host"),
        ("3.0.0", "match", "guest"),
        ("3.0.0", "match", "both"),
    ],
)
async def test_a_room_saved_by_a_release_carries_on_in_mid_hand_with_no_relay(
    world, start, version, room, upgraded
):
    old = {role: await start(version, role) for role in ("host", "guest")}
    invite = (await old["host"].does(room))["invite"]
    await old["guest"].does(f"join {invite}")
    if version == "3.0.0":
        await old["host"].does("start")
        await old["guest"].sees(phase="betting")
    for player in old.values():
        await player.does("post")
    cards = {role: (await player.sees(phase="deciding"))["cards"] for role, player in old.items()}
    relay, calls = await fake_relay(world)
    seats = []
    for role in list(old) if upgraded == "both" else [upgraded]:
        await old.pop(role).quit()
        lobby = world.window(role)
        lobby.store.settings[RELAYS] = (relay,)
        seats.append(lobby.reopen(lobby.rooms()[0].key))
        assert spell(seats[-1].view.cards) == cards[role]
    await until(lambda: all(map(has_company, seats)))
    for player in old.values():
        await player.sees(link="ONLINE")
    if old:
        await finish(*old.values(), *seats)
    else:
        await asyncio.gather(*(seat.send(Lock(RAISE)) for seat in seats))
        await until(lambda: all(seat.view.last for seat in seats))
    assert calls == []
    assert upgraded == "guest" or seats[0].invite == Invite.parse(invite)
