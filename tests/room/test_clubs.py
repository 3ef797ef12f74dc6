"""A club over weeks and years, between real windows' lobbies on loopback."""

import asyncio

import pytest
from msgspec.structs import replace

from caribbean_desk.play.seat import Link
from caribbean_desk.room.host import ticker
from caribbean_desk.room.lobby import ClubChange
from caribbean_desk.room.protocol.errors import JoinFailed, Trouble
from caribbean_desk.room.protocol.limits import DAY, LIFETIME
from caribbean_desk.room.protocol.messages import Knock
from caribbean_desk.storage.records.rooms import RoomRecords
from engine.deal.actions import FOLD
from engine.errors import Refused
from engine.session.commands import Leave, Lock, Post, Start
from engine.session.policy import shared
from engine.session.view import Phase
from engine.tables.table import CLASSIC, Bet
from tests.room.world import LOOPBACK, QUICK, deal, fake_relay, hands, online, until

NAMES = "Ana", "Ben", "Cy"
MATCH = shared(4, deals=10)


async def founded(world, relays=None, policy=MATCH):
    """Returns the three seats. With relays, the members know of no address."""
    world.lobbies = {name: world.window(name) for name in NAMES}
    host = await world.lobbies["Ana"].host(CLASSIC, "Ana", LOOPBACK, 0, relays, policy)
    invite = str(host.invite.code if relays else host.invite)
    guests = [await world.lobbies[name].join(invite, name, relays=relays) for name in NAMES[1:]]
    await host.change_club(ClubChange.FOUND, " Tuesday  night ")
    await until(lambda: all(seat.club for seat in guests))
    return host, *guests


async def match(host, *placed):
    """Everybody folds throughout, the first for the smallest ante."""
    await host.send(Start())
    for _ in range(10):
        await until(lambda: all(seat.view.may_post for seat in placed))
        for place, seat in enumerate(placed, 1):
            await seat.send(Post(Bet(100 * place)))
        await until(lambda: all(seat.view.may_lock for seat in placed))
        for seat in placed:
            await seat.send(Lock(FOLD))
    await until(lambda: all(seat.view.ending for seat in placed))


async def later(world, days):
    """Everybody quits, and opens the game again."""
    for lobby in world.lobbies.values():
        await lobby.close()
    world.now += days * DAY
    world.lobbies = {name: world.window(name) for name in NAMES}
    for lobby in world.lobbies.values():
        await lobby.serve()


async def come_in(world, name):
    (entry,) = world.lobbies[name].rooms()
    await online(seat := world.lobbies[name].reopen(entry.key))
    return seat


def table(board):
    return [(line.name, line.half_points / 2, line.played) for line in board.lines]


async def test_a_year_later_one_press_opens_the_club_and_one_brings_each_member_in(world):
    ana, ben, cy = await founded(world)
    await match(ana, cy, ana, ben)
    code = ana.invite.code
    await later(world, 365)
    first = [("Cy", 2, 1), ("Ana", 1, 1), ("Ben", 0, 1)]
    for lobby in world.lobbies.values():
        (entry,) = lobby.rooms()
        assert (entry.club.name, table(entry.club)) == ("Tuesday night", first)
        assert not (entry.has_expired or lobby.seats)
    ana = await come_in(world, "Ana")
    assert (ana.view.phase, ana.view.people, ana.invite.code) == (Phase.WAITING, 1, code)
    cy = await come_in(world, "Cy")
    await match(ana, ana, cy)
    assert (cy.view.seat, table(cy.club)) == (1, [("Ana", 2, 2), ("Cy", 2, 2), ("Ben", 0, 1)])
    assert [(line.ahead, line.behind) for line in cy.club.lines] == [(1, 1), (0, 0), (1, 0)]
    assert [evening.names for evening in cy.club.evenings] == [("Ana",), ("Cy",)]
    assert len(hands(world.lobbies["Cy"])) == 20


async def test_a_closed_club_calls_no_relay(world):
    relay, calls = await fake_relay(world)
    ana = world.window("Ana")
    host = await ana.host(CLASSIC, "Ana", LOOPBACK, 0, (relay,))
    await host.change_club(ClubChange.FOUND, "Club")
    await until(lambda: calls)
    ana.forget(host.key)
    await until(lambda: not any(is_open for _, is_open in calls))
    calls.clear()
    ana.reopen(host.key)
    await until(lambda: calls)
    await ana.close()
    await until(lambda: not any(is_open for _, is_open in calls))
    calls.clear()
    await (again := world.window("Ana")).serve()
    assert (calls, again.seats, again._listeners._by_place) == ([], {}, {})


async def test_a_member_who_comes_early_waits_and_is_let_in_when_the_club_opens(world):
    await founded(world)
    await later(world, 7)
    ben = world.lobbies["Ben"].reopen(world.lobbies["Ben"].rooms()[0].key)
    await until(lambda: ben.trouble is Trouble.CLUB_CLOSED)
    await come_in(world, "Ana")
    await online(ben)


async def test_a_newcomer_needs_the_code_and_a_yes_and_takes_over_nobodys_name(world):
    ana, ben, _ = await founded(world)
    await ben.send(Leave())
    lobby, told = world.window("Di"), []
    lobby.awaiting_seat.listen(told.append)
    joining = asyncio.create_task(lobby.join(str(ana.invite), "BEN"))
    await until(lambda: len(told) > 1)
    assert (told[0], ana.view.people) == (Trouble.NOT_A_MEMBER, 2)
    assert ana.knocks == (Knock("BEN", Trouble.NOT_A_MEMBER),)
    await ana.let_in("BEN")
    assert [line.name for line in (await joining).club.lines] == [*NAMES, "BEN 2"]
    assert world.lobbies["Ben"].rooms()[0].club, "giving up a seat is not resigning"


async def test_a_new_code_shuts_out_the_old_and_loses_no_absent_member(world, relay):
    ana, _, cy = await founded(world, (relay.tcp,))
    old = ana.invite.code
    await world.lobbies["Ben"].close()
    await ana.change_club(ClubChange.NEW_CODE)
    await until(lambda: cy.invite.code == ana.invite.code != old)
    with pytest.raises(JoinFailed) as failed:
        await world.window("Di", replace(QUICK, join=2)).join(str(old), "Di", relays=(relay.tcp,))
    assert failed.value.reason is Trouble.WRONG_CODE
    await later(world, 30)
    ana = await come_in(world, "Ana")
    ben = await world.lobbies["Ben"].join(str(ana.invite.code), "Ben")
    await online(ben)
    assert (ben.invite.code, ben.presence.name) == (ana.invite.code, "Ben")


async def test_removing_a_member_rewrites_no_result_and_they_can_be_let_back(world):
    ana, ben, cy = await founded(world)
    await match(ana, ben, cy, ana)
    before = table(ana.club)
    await ana.change_club(ClubChange.REMOVE, "Cy")
    await until(lambda: cy.trouble is Trouble.REMOVED)
    await later(world, 7)
    ana = await come_in(world, "Ana")
    await ana.change_club(ClubChange.REMOVE, "Ben")
    ben = world.lobbies["Ben"].reopen(ben.key)
    await until(lambda: ben.trouble is Trouble.REMOVED)
    assert (table(ana.club), world.lobbies["Ben"].rooms()) == (before, [])
    assert [line.is_member for line in ana.club.lines] == [False, False, True]
    with pytest.raises(JoinFailed):
        await world.lobbies["Ben"].join(str(ana.invite), "Benjamin")
    await ana.let_in(ana.knocks[0].name)
    ben = await world.lobbies["Ben"].join(str(ana.invite), "Benjamin")
    assert (table(ben.club), ben.presence.name) == (before, "Ben")


async def test_closing_a_season_makes_its_leader_champion(world):
    ana, ben, cy = await founded(world)
    with pytest.raises(Refused):
        await ana.change_club(ClubChange.CLOSE_SEASON)
    await match(ana, ben, cy, ana)
    with pytest.raises(Refused):
        await ben.change_club(ClubChange.CLOSE_SEASON)
    await ana.change_club(ClubChange.CLOSE_SEASON)
    await ana.change_club(ClubChange.RENAME, "Fridays")
    await until(lambda: ben.club.name == "Fridays")
    assert [(each.season, each.names) for each in ben.club.champions] == [(1, ("Ben",))]
    assert (ben.club.season, table(ben.club)) == (2, [(name, 0, 0) for name in NAMES])


async def test_a_disbanded_club_tells_those_who_are_there_and_those_who_come(world):
    ana, ben, cy = await founded(world)
    cy.leave()
    await ana.change_club(ClubChange.DISBAND)
    cy = world.lobbies["Cy"].reopen(cy.key)
    await until(lambda: ben.trouble is cy.trouble is Trouble.DISBANDED)
    assert [lobby.rooms() for lobby in world.lobbies.values()] == [[], [], []]


async def test_a_member_who_resigns_tells_an_open_club_and_never_calls_a_closed_one_again(world):
    ana, ben, cy = await founded(world)
    world.lobbies["Ben"].forget(ben.key)
    await until(lambda: [line.name for line in ana.club.lines] == ["Ana", "Cy"])
    await world.lobbies["Ana"].close()
    world.lobbies["Cy"].forget(cy.key)
    await later(world, 0.001)
    assert RoomRecords(world.lobbies["Cy"].store.database).all_joined() == []


async def test_an_absent_member_holds_no_seat(world, monkeypatch):
    monkeypatch.setattr(ticker, "TICK_SECONDS", 0.01)
    ana, ben, cy = await founded(world)
    ben.leave()
    await until(lambda: ana.view.people == 2)
    await match(ana, cy, ana)
    assert table(ana.club) == [("Cy", 1, 1), ("Ana", 0, 1), ("Ben", 0, 0)]


@pytest.mark.parametrize(("days", "is_kept"), [(6, True), (LIFETIME / DAY, False)])
async def test_an_unfinished_hand_is_kept_for_its_week(world, days, is_kept):
    seats = await founded(world, policy=shared(3))
    await deal(*seats)
    await later(world, days)
    back = [await come_in(world, name) for name in NAMES]
    assert [seat.view.cards for seat in back] == [seat.view.cards * is_kept for seat in seats]
    assert all(seat.link is Link.ONLINE for seat in back)


async def test_contests_played_before_the_founding_count(world):
    ana, ben = world.window("Ana"), world.window("Ben")
    host = await ana.host(CLASSIC, "Ana", LOOPBACK, 0, policy=MATCH)
    guest = await ben.join(str(host.invite), "Ben")
    await match(host, guest, host)
    await match(host, guest, host)
    await host.change_club(ClubChange.FOUND, "Club")
    assert table(host.club) == [("Ben", 2, 2), ("Ana", 0, 2)]


async def test_an_expired_room_says_so_in_the_list_and_to_its_invite(world):
    host, guest = await world.pair()
    invite = str(host.invite)
    await world.ana.close()
    await world.ben.close()
    world.now += LIFETIME
    ana, ben = world.window("ana"), world.window("ben", replace(QUICK, search=0.1))
    with pytest.raises(JoinFailed) as failed:
        await ben.join(invite, "Ben")
    assert failed.value.reason is Trouble.EXPIRED
    for lobby, seat in (ana, host), (ben, guest):
        assert [entry.has_expired for entry in lobby.rooms()] == [True]
        lobby.forget(seat.key)
        assert lobby.rooms() == []


async def test_an_invite_still_works_for_one_who_missed_a_week_that_the_others_played(world):
    host, guest = await world.pair()
    await world.ben.close()
    world.now += 6 * DAY
    await host.send(Post(Bet(1000)))
    world.now += 6 * DAY
    guest = await world.window("ben").join(str(host.invite), "Ben")
    assert (guest.link, guest.view.is_awaited) == (Link.ONLINE, True)
