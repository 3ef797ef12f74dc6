"""An evening through the lobby, over real sockets."""

import asyncio

import pytest
from msgspec.structs import replace

from caribbean_desk.play.seat import Attendance, ChatLine, Link, Reaction, Undelivered
from caribbean_desk.room.host import ticker
from caribbean_desk.room.protocol.errors import JoinFailed, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.messages import Knock
from caribbean_desk.storage.data_folder.recovery import back_up, start_over
from caribbean_desk.storage.records.catalogue import Catalogue, Filter
from caribbean_desk.storage.records.rooms import Place, RoomRecords
from engine.deal.actions import RAISE
from engine.errors import Refusal, Refused
from engine.session.commands import Leave, Lock, Post, Remove, Start
from engine.session.policy import shared
from engine.session.state import Ending
from engine.tables.table import CHARRON
from tests.room.world import (
    LOOPBACK,
    POST,
    QUICK,
    deal,
    hands,
    has_company,
    online,
    play_hand,
    until,
)

NAMES = ["Ben", "Cy", "Di", "Ed", "Flo"]


async def table_of(world, seats, guests, limits=QUICK, **rules):
    """Returns the seats, the host's first. Their lobbies are in `world.lobbies`."""
    world.lobbies = [world.window(name, limits) for name in ["Ana", *NAMES[:guests]]]
    host = await world.lobbies[0].host(CHARRON, "Ana", LOOPBACK, 0, policy=shared(seats, **rules))
    world.invite = str(host.invite)
    pairs = zip(world.lobbies[1:], NAMES, strict=False)
    return [host, *[await lobby.join(world.invite, name) for lobby, name in pairs]]


async def test_six_play_one_dealer_and_a_seventh_is_turned_away(world):
    seats = await table_of(world, 6, 5)
    await play_hand(*seats)
    kept = [hand for lobby in world.lobbies for hand in hands(lobby)]
    assert [(hand.seat, hand.names.seats) for hand in kept] == [
        (at, ("Ana", *NAMES)) for at in range(6)
    ]
    assert len({hand.reveal.dealer for hand in kept}) == 1
    assert world.lobbies[1].rooms()[0].names == ("Ana", *NAMES[1:])
    with pytest.raises(JoinFailed) as failed:
        await world.window("Gus").join(world.invite, "Gus")
    assert failed.value.reason is Trouble.FULL
    assert seats[0].knocks == (Knock("Gus", Trouble.FULL),)


async def test_who_leaves_and_who_is_removed_are_told_apart_and_the_host_may_let_them_back(world):
    host, ben, cy = await table_of(world, 3, 2)
    await ben.send(Leave())
    await host.send(Remove(2))
    await until(lambda: ben.link is cy.link is Link.LOST)
    assert (ben.trouble, cy.trouble) == (Trouble.GAVE_UP, Trouble.REMOVED)
    assert world.lobbies[1].rooms() == world.lobbies[2].rooms() == []
    with pytest.raises(JoinFailed) as failed:
        await world.lobbies[2].join(world.invite, "Somebody else")
    assert failed.value.reason is Trouble.REMOVED
    await host.room.let_in(host.knocks[0].name)
    back = [await world.lobbies[at].join(world.invite, NAMES[at - 1]) for at in (1, 2)]
    await play_hand(host, *back)


async def test_one_removed_while_away_learns_it_though_the_seat_is_taken_again(world):
    host, ben = await table_of(world, 3, 1)
    ben.leave()
    await host.send(Remove(1))
    await world.window("Cy").join(world.invite, "Cy")
    ben = world.lobbies[1].reopen(ben.key)
    await until(lambda: ben.trouble is Trouble.REMOVED)
    assert world.lobbies[1].rooms() == []


async def test_talk_reaches_all_and_is_there_on_coming_back(world):
    (host, ben, cy), heard = await table_of(world, 3, 2), []
    cy.leave()
    host.room.heard.listen(heard.append)
    await ben.room.say("Good luck")
    await ben.room.say(Reaction.LUCK)
    with pytest.raises(Undelivered):
        await ben.room.say("x" * 501)
    cy = world.lobbies[2].reopen(cy.key)
    await until(lambda: cy.room.chat)
    assert cy.room.chat == ben.room.chat == host.room.chat == (ChatLine(1, "Ben", "Good luck"),)
    assert [line.reaction for line in heard] == [None, Reaction.LUCK]


async def test_the_clock_and_hidden_advice_reach_a_guest(world):
    host, ben = await table_of(world, 2, 1, clock=30, advice=False)
    assert (ben.view.policy, ben.presence.deadline) == (shared(clock=30, advice=False), None)
    await deal(host, ben)
    assert ben.presence.deadline == pytest.approx(host.presence.deadline, abs=5)


async def test_play_goes_on_without_a_guest_whose_history_is_whole_on_its_return(
    world, monkeypatch
):
    monkeypatch.setattr(ticker, "TICK_SECONDS", 0.01)
    limits = replace(QUICK, sit_out_after=0.05, overdue_after=0.1)
    host, ben, cy = await table_of(world, 3, 2, limits)
    await deal(host, ben, cy)
    cy.leave()
    await asyncio.gather(host.send(Lock(RAISE)), ben.send(Lock(RAISE)))
    await until(lambda: ben.presence.player(2).overdue)
    assert ben.presence.player(2).attendance is Attendance.QUIT
    await ben.room.go_on_without(2)
    await until(lambda: ben.view.may_post)
    await play_hand(host, ben)
    await online(world.lobbies[2].reopen(cy.key))
    (hand,) = hands(world.lobbies[2])
    assert (hand.reveal.hand, hand.reveal.mine.stand_in) == (1, True)


async def test_a_room_forgotten_in_mid_hand_strands_nobody_and_announces_no_arrival(world):
    (host, ben), seen = await table_of(world, 2, 1), set()
    await deal(host, ben)
    ben.leave()
    await until(lambda: not has_company(host))
    host.changed.listen(lambda: seen.add(has_company(host)))
    world.lobbies[1].forget(ben.key)
    await until(lambda: host.view.others[0].locked)
    await host.send(Lock(RAISE))
    assert (host.view.ending, host.view.last.others[0].stand_in) == (Ending.LEFT, True)
    assert seen == {False}
    await until(lambda: not RoomRecords(world.lobbies[1].store.database).all_joined())
    assert [hand.reveal.mine.stand_in for hand in hands(world.lobbies[1])] == [True]


async def test_a_room_forgotten_while_its_host_is_off_is_given_up_later(world):
    host, ben = await table_of(world, 2, 1)
    await host.send(POST)
    await world.lobbies[0].close()
    world.lobbies[1].forget(ben.key)
    await world.lobbies[1].close()
    host = world.window("Ana").reopen(host.key)
    await world.window("Ben").serve()
    await until(lambda: host.view.ending is Ending.LEFT)


async def test_on_a_server_the_first_guest_has_the_hosts_powers(world):
    registry, server = await world.server("server")
    room = registry.open(CHARRON, shared(3), Place(LOOPBACK, server.port))
    invite = str(Invite(room.code, ((LOOPBACK, server.port),)))
    ben, cy = [await world.window(name).join(invite, name) for name in NAMES[:2]]
    assert not cy.room.is_host
    await ben.room.set_door_closed(True)
    with pytest.raises(Refused) as refused:
        await ben.send(Remove(2))
    assert refused.value.reason is Refusal.NOT_ALLOWED
    await until(lambda: cy.presence.door_closed)


async def test_a_seat_given_up_in_mid_hand_gets_that_hand_and_every_seat_counts(world):
    host, ben, cy = await table_of(world, 3, 2)
    await deal(host, ben, cy)
    await ben.send(Leave())
    await asyncio.gather(host.send(Lock(RAISE)), cy.send(Lock(RAISE)))
    await until(lambda: hands(world.lobbies[1]))
    await cy.send(Leave())
    di = await world.window("Di").join(world.invite, "Di")
    ben = await world.lobbies[1].join(world.invite, "Ben")
    for _ in range(3):
        await play_hand(host, di, ben)
    assert [hand.seat for hand in hands(world.lobbies[1])] == [1, 2, 2, 2]
    assert Catalogue(world.lobbies[1].store.database).summary(Filter()).totals.hands == 4


async def test_hands_played_again_after_the_host_goes_back_to_its_backup_reach_the_guest(world):
    host, ben = await table_of(world, 2, 1)
    await play_hand(host, ben)
    folder = world.lobbies[0].store.folder
    back_up(folder)
    for _ in range(2):
        await play_hand(host, ben)
    await world.lobbies[0].close()
    world.lobbies[0].store.close()
    start_over(folder, from_backup=True)
    host = world.window("Ana").reopen(host.key)
    await until(lambda: ben.link is Link.ONLINE and ben.view.hand == 2)
    for _ in range(3):
        await play_hand(host, ben)
    assert [hand.reveal.hand for hand in hands(world.lobbies[1])] == [1, 2, 3, 2, 3, 4]


async def test_a_friend_waits_for_a_companions_seat_and_the_places_reach_each_history(world):
    (host,) = await table_of(world, 3, 0, tournament=True, companions=("parrot", "turtle"))
    await host.send(Post(host.view.fixed_bet))
    ben, waiting = world.window("Ben"), []
    ben.awaiting_seat.listen(waiting.append)
    joining = asyncio.create_task(ben.join(world.invite, "Ben"))
    await until(lambda: waiting)
    await host.send(Lock(RAISE))
    guest = await joining
    await play_tournament(host)
    await until(lambda: guest.view.ending)
    assert (guest.view.me.latecomer, len(guest.view.result)) == (True, 3)
    await host.send(Start())
    await until(lambda: guest.view.may_post)
    await play_tournament(host, guest)
    (theirs,), (mine, _) = ben.store.history.contests(), world.lobbies[0].store.history.contests()
    assert (theirs.contest, theirs.mine.name, mine.mine.name) == (mine.contest, "Ben", "Ana")


async def play_tournament(*seats):
    while not seats[0].view.ending:
        await asyncio.gather(*(seat.send(Post(seat.view.fixed_bet)) for seat in seats))
        await until(lambda: all(seat.view.may_lock for seat in seats))
        await asyncio.gather(*(seat.send(Lock(RAISE)) for seat in seats))
        await until(lambda: not any(seat.view.upcard for seat in seats))
