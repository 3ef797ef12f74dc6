import asyncio
import socket
import subprocess
import sys

import pytest
from msgspec.structs import replace

from caribbean_desk.play.seat import Attendance, Link, Player, Undelivered
from caribbean_desk.play.signal import Signal
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import DAY, LIFETIME
from caribbean_desk.storage.data_folder.claims import Claimed
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.rooms import Place
from engine.chips import STARTING_BALANCE
from engine.deal.actions import FOLD, RAISE
from engine.errors import InputError, Refusal, Refused
from engine.session.commands import End, Lock, Rematch
from engine.session.policy import PAIR
from engine.session.state import Ending
from engine.session.view import Phase
from engine.tables.table import CHARRON, CLASSIC
from tests.room.world import (
    LOOPBACK,
    POST,
    deal,
    hands,
    has_company,
    online,
    play_hand,
    unable_to_save,
    until,
)


def test_a_lobby_with_no_room_loads_no_network_library_and_sets_no_timer(tmp_path):
    script = """
import asyncio, pathlib, sys
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.storage.data_folder.store import Store
lobby = Lobby(Store(pathlib.Path(sys.argv[1])))
async def main():
    await lobby.serve()
    print(lobby.rooms(), asyncio.get_running_loop()._scheduled)
    await lobby.close()
asyncio.run(main())
print({"aiohttp", "cryptography", "spake2", "zeroconf"} & sys.modules.keys())
"""
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert printed.split() == ["[]", "[]", "set()"]


async def test_two_players_play_one_dealer_and_each_keeps_only_its_own_history(world):
    host, guest = await world.pair()
    assert (
        host.presence.players
        == guest.presence.players
        == (Player(0, "Ana", is_host=True), Player(1, "Ben"))
    )
    for _ in range(3):
        await play_hand(host, guest)
    for ours, theirs in zip(hands(world.ana), hands(world.ben), strict=True):
        assert (ours.seat, theirs.seat, ours.deck, theirs.deck) == (0, 1, None, None)
        assert (ours.names.friend, theirs.names.friend) == ("Ben", "Ana")
        assert ours.reveal.dealer == theirs.reveal.dealer
        assert ours.reveal.others[0].ledger == theirs.reveal.mine.ledger
    nets = [hand.reveal.mine.ledger.net for hand in hands(world.ben)]
    assert (len(nets), guest.view.me.balance) == (3, STARTING_BALANCE + sum(nets))


async def test_a_move_out_of_turn_is_refused_by_the_rules(world):
    _, guest = await world.pair()
    with pytest.raises(Refused) as refused:
        await guest.send(Lock(RAISE))
    assert (refused.value.reason, guest.link) == (Refusal.NOT_DEALT, Link.ONLINE)


async def test_a_rematch_begins_when_both_have_asked(world):
    host, guest = await world.pair()
    await play_hand(host, guest)
    await guest.send(End())
    await host.send(Rematch())
    assert host.view.phase is Phase.ENDED
    await guest.send(Rematch())
    assert (guest.view.session, guest.view.me.balance) == (2, STARTING_BALANCE)
    await play_hand(host, guest)
    assert len(hands(world.ben)) == 2


async def test_a_restarted_host_has_the_same_invite_cards_and_stakes(world):
    host, guest = await world.pair()
    await deal(host, guest)
    before = *(replace(each.view, events=()) for each in (host, guest)), host.invite
    await world.ana.close()
    await until(lambda: guest.trouble is Trouble.HOST_QUIT)
    assert guest.link is Link.CONNECTING
    with pytest.raises(Undelivered):
        await guest.send(Lock(FOLD))
    host = world.window("ana").reopen(host.key)
    await online(guest)
    assert (host.view, guest.view, host.invite) == before


async def test_a_guest_sees_the_saved_table_at_once_and_then_the_result_it_missed(world):
    host, guest = await world.pair()
    await deal(host, guest)
    await guest.send(Lock(RAISE))
    await world.ben.close()
    await until(lambda: not has_company(host))
    await host.send(Lock(FOLD))
    ben = world.window("ben")
    (entry,) = ben.rooms()
    assert (entry.is_hosted, entry.names, entry.expires_at) == (
        False,
        ("Ana",),
        world.now + LIFETIME,
    )
    back = ben.reopen(entry.key)
    assert (back.link, back.view) == (Link.CONNECTING, guest.view)
    await online(back)
    assert [hand.reveal for hand in hands(ben)] == [back.view.last]


async def test_erased_history_stays_erased(world):
    host, guest = await world.pair()
    await play_hand(host, guest)
    world.ben.store.database.write("DELETE FROM sessions")
    guest.leave()
    guest = world.ben.reopen(guest.key)
    await online(guest)
    await deal(host, guest)
    assert hands(world.ben) == []


@pytest.mark.parametrize("told_by", ["invite", "network"])
async def test_a_seated_guest_finds_a_host_that_had_to_move(world, told_by):
    host, guest = await world.pair()
    (old,) = host.invite.addresses
    await world.ana.close()
    with socket.socket() as squatter:
        squatter.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        squatter.bind(old)
        squatter.listen()
        host = world.window("ana").reopen(host.key)
        await until(lambda: host.invitation.status)
        assert host.invite.addresses != (old,)
        if told_by == "invite":
            assert await world.ben.join(str(host.invite), "Ben") is guest
        else:
            guest.leave()
            world.announced += host.invite.addresses
            guest = world.ben.reopen(guest.key)
        await online(guest)
    await play_hand(host, guest)


async def test_the_code_alone_or_with_a_typed_address_is_enough(world):
    registry, server = await world.server("server")
    room = registry.open(CLASSIC, PAIR, Place(LOOPBACK, server.port))
    first = await world.window("ana").join(str(room.code), "Sam", f"{LOOPBACK}:{server.port}")
    assert (first.view.phase, first.presence.others) == (Phase.WAITING, ())
    world.announced.append((LOOPBACK, server.port))
    second = await world.window("ben").join(str(room.code).lower(), "Sam")
    await until(lambda: first.presence.others == (Player(1, "Sam 2"),))
    await play_hand(first, second)
    assert list(registry.store.history.hands()) == []


async def test_two_copies_on_one_file_get_different_seats_and_count_once(world):
    host, guest = await world.pair(guest_computer="ana")
    await world.ben.serve()
    await play_hand(host, guest)
    assert [(hand.seat, hand.counted) for hand in hands(world.ana)] == [(0, True), (1, False)]
    held = {entry.is_hosted: entry.held_elsewhere for entry in world.ben.rooms()}
    assert held == {True: True, False: False}
    with pytest.raises(Claimed):
        world.ben.reopen(host.key)
    with pytest.raises(Claimed):
        await world.window("ana").join(str(host.invite), "Cy")


async def test_two_copies_on_one_file_resume_even_if_the_guest_starts_first(world):
    host, guest = await world.pair(guest_computer="ana")
    await world.ana.close()
    await world.ben.close()
    first, second = world.window("ana"), world.window("ana")
    await first.serve()
    guest = first.reopen(guest.key)
    await first.serve()
    host = second.reopen(host.key)
    await online(guest)
    await play_hand(host, guest)


async def test_windows_and_servers_do_not_pick_up_each_others_rooms(world):
    await world.host()
    await world.ana.close()
    registry, server = await world.server("ana")
    assert registry.rooms == {}
    registry.open(CHARRON, PAIR, Place(LOOPBACK, server.port))
    assert len(world.window("ana").rooms()) == 1


async def test_nudges_are_told_with_the_seat_off_screen(world):
    host, told = await world.host(), []
    host.leave()
    host.nudged.listen(told.append)
    assert not world.ana.keeps_a_friend_waiting
    guest = await world.window("ben").join(str(host.invite), " B\u202een\n")
    assert world.ana.keeps_a_friend_waiting
    assert guest.presence.others[0].attendance is Attendance.ELSEWHERE
    for _ in range(5):
        await guest.nudge()
    await guest.send(POST)
    guest.nudged.listen(lambda name: told.append("guest nudged"))
    await world.ana.reopen(host.key).nudge()
    await until(lambda: "guest nudged" in told)
    assert told == ["Ben", "guest nudged"]


async def test_a_room_forgotten_by_its_host_closes_and_gives_the_stakes_back(world):
    host, guest = await world.pair()
    await deal(host, guest)
    world.ana.forget(host.key)
    await until(lambda: guest.link is Link.LOST)
    assert (guest.trouble, guest.view.me.balance) == (Trouble.CLOSED, STARTING_BALANCE)
    assert world.ana.rooms() == world.ben.rooms() == []


async def test_a_room_forgotten_by_its_guest_ends_for_the_host(world):
    host, guest = await world.pair()
    world.ben.forget(guest.key)
    await until(lambda: host.view.ending is Ending.LEFT)
    assert world.ben.rooms() == []


async def test_a_room_expires_a_week_after_its_last_change_and_not_its_last_look(world):
    host, guest = await world.pair()
    world.now += 3 * DAY
    await deal(host, guest)
    world.now += LIFETIME - 1
    guest.leave()
    guest = world.ben.reopen(guest.key)
    await online(guest)
    assert guest.view.may_lock
    world.now += 1  # As on waking from sleep: no timer has fired.
    with pytest.raises(Refused):
        await host.send(Lock(RAISE))
    await until(lambda: guest.link is Link.LOST)
    assert guest.trouble is host.trouble is Trouble.EXPIRED
    assert host.view.me.balance == guest.view.me.balance == STARTING_BALANCE


async def test_expiry_holds_across_a_restart(world):
    host, guest = await world.pair()
    await deal(host, guest)
    await world.ana.close()
    world.now += LIFETIME
    ana = world.window("ana")
    assert [each.has_expired for each in ana.rooms()] == [True]
    await ana.serve()
    assert ana.store.games.load(host.key).session.ending is Ending.EXPIRED
    await until(lambda: guest.trouble is Trouble.EXPIRED)


async def test_a_room_expires_by_itself_and_its_keeper_is_told(world):
    registry, server = await world.server("server")
    room, ended = registry.open(CHARRON, PAIR, Place(LOOPBACK, server.port)), []
    registry.ended.listen(ended.append)
    world.now += LIFETIME - 0.01
    registry.sweep()
    world.now += 0.01
    await until(lambda: ended)
    assert (ended, registry.rooms, room.over) == ([room], {}, Trouble.EXPIRED)


async def test_a_clock_set_years_back_and_then_put_right_does_no_harm(world):
    host, guest = await world.pair()
    world.now -= 5000 * DAY
    await play_hand(host, guest)
    assert world.ana.rooms()[0].expires_at == world.now + LIFETIME
    world.now += 5000 * DAY
    assert len(world.ana.rooms()) == len(world.ben.rooms()) == 1
    await play_hand(host, guest)


async def test_a_host_that_cannot_save_refuses_the_move_and_the_room_goes_on(world):
    host, guest = await world.pair()
    with unable_to_save(world.ana.store):
        with pytest.raises(StorageError):
            await host.send(POST)
        with pytest.raises(Undelivered) as refused:
            await guest.send(POST)
    assert refused.value.reason is Trouble.HOST_CANNOT_SAVE
    await play_hand(host, guest)


async def test_a_guest_that_cannot_save_makes_no_move_and_loses_no_hand(world):
    host, guest = await world.pair()
    await deal(host, guest)
    await guest.send(Lock(RAISE))
    with unable_to_save(world.ben.store):
        await host.send(Lock(RAISE))
        await until(lambda: guest.view.may_post)
        with pytest.raises(StorageError):
            await guest.send(POST)
    assert host.view.others[0].bet is None
    await play_hand(host, guest)
    assert len(hands(world.ben)) == 2


class QuietReachability:
    def __init__(self, port, bind):
        self.changed, self.status, self.port = Signal(), None, port

    def update(self, *wanted):
        self.status = wanted

    def endpoints(self, elsewhere):
        return [(LOOPBACK, self.port)] * (1 + elsewhere)

    async def close(self):
        await asyncio.sleep(0)


async def test_where_the_friend_is_and_the_public_name_are_remembered(world):
    host = await world.host(reachability=QuietReachability)
    announced = frozenset({host.invite.code.room})
    assert host.invitation.status == (announced, False, None)
    host.invitation.set_asks_router(True)
    host.invitation.set_public_host(" Example.org ")
    with pytest.raises(InputError):
        host.invitation.set_public_host("not a name")
    await world.ana.close()
    invitation = world.window("ana", reachability=QuietReachability).reopen(host.key).invitation
    assert invitation.invite == Invite(host.invite.code)
    await until(lambda: invitation.status)
    assert invitation.status == (announced, True, "example.org")
    assert len(invitation.invite.addresses) == 2
