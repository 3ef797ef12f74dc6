"""Absence and the clock. Time passes here only when a test says so."""

import asyncio
import time

import pytest

from caribbean_desk.room.host import ticker
from caribbean_desk.room.protocol.limits import LIFETIME
from caribbean_desk.room.protocol.v2 import Door, GoOnWithout
from caribbean_desk.storage.records.rooms import HostKind
from engine.chips import STARTING_BALANCE
from engine.deal.actions import RAISE
from engine.errors import Refusal, Refused
from engine.hands.cards import DECK
from engine.session.commands import End, Leave, Lock, Post, Rematch, Remove
from engine.session.events import EventKind
from engine.session.state import Ending, SeatStatus
from engine.session.view import Phase
from tests.room.memory import all_play, host_plays, new_room, restarted, seated, wait
from tests.room.world import POST


def test_a_seat_with_no_link_and_no_bet_sits_out_after_thirty_seconds(store):
    room = new_room(store, DECK, 3)
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    all_play(room, POST, ben)
    cy.drop()
    wait(room, 29)
    assert ben.view.phase is Phase.BETTING
    wait(room, 1)
    assert (ben.view.phase, ben.view.others[1].status) == (Phase.DECIDING, SeatStatus.SITTING_OUT)


def test_after_two_minutes_whoever_is_waiting_may_have_a_stand_in_play_it(store):
    room = new_room(store, DECK, 4)
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    all_play(room, POST, ben, cy)
    watcher = seated(room, "Di")
    all_play(room, Lock(RAISE), ben)
    cy.drop()
    wait(room, 119)
    assert ben.say(GoOnWithout("a", 2)).refusal is Refusal.NOT_ALLOWED
    wait(room, 1)
    assert (ben.state.players[2].overdue, watcher.state.players[2].overdue) == (True, True)
    assert cy.back().say(GoOnWithout("b", 0)).refusal is Refusal.NOT_ALLOWED
    assert ben.say(GoOnWithout("c", 5)).refusal is Refusal.NOT_ALLOWED
    assert ben.say(GoOnWithout("d", 2)).refusal is None
    assert (cy.back().view.last.mine.stand_in, ben.view.ending) == (True, None)


@pytest.mark.parametrize("dealt", [False, True])
def test_a_friend_who_is_connected_but_idle_holds_nobody_up_for_over_two_minutes(store, dealt):
    room = new_room(store, DECK, 3)
    ben = seated(room, "Ben")
    wait(room, 1000)  # Nobody is kept waiting yet.
    all_play(room, POST, *[ben] * dealt)
    if dealt:
        wait(room, 1000)
        host_plays(room, Lock(RAISE))
    wait(room, 100)
    ben = ben.back()
    with pytest.raises(Refused):
        room.time.go_on_without(1, 0)
    wait(room, 20)
    room.time.go_on_without(1, 0)
    assert ben.view.event(EventKind.PASSED_OVER, 1)
    assert ben.view.last.mine.stand_in if dealt else ben.view.me.status is SeatStatus.SITTING_OUT


def test_a_rematch_waits_two_minutes_at_most_even_for_the_host(store):
    room = new_room(store, DECK, 3)
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    host_plays(room, End())
    for guest in ben, cy:
        guest.plays(Rematch())
    wait(room, 120)
    assert cy.say(GoOnWithout("a", 0)).refusal is None
    assert (cy.view.session, cy.view.awaited) == (2, [1, 2])


def test_on_a_server_the_powers_pass_to_the_longest_seated_who_is_there(store):
    room = new_room(store, DECK, 4, on_server=True)
    ben, cy, di = (seated(room, name) for name in ("Ben", "Cy", "Di"))
    cy.plays(Leave())
    ed = seated(room, "Ed")
    ben.say(Door("a", True))
    ben.drop()
    wait(room, 119)
    assert di.view.host == 0
    wait(room, 1)
    assert (ed.view.seat, ed.view.host, ed.state.door_closed) == (1, di.view.seat, True)
    assert di.say(Door("b", False)).refusal is None


def test_on_a_server_a_closed_door_opens_when_nobody_is_there_even_after_a_restart(store):
    room = new_room(store, DECK, 4, on_server=True)
    ben = seated(room, "Ben")
    ben.say(Door("a", True))
    room = restarted(store, room)
    assert room.time.is_running
    wait(room, 120)
    cy = seated(room, "Cy")
    assert room.time.is_running
    wait(room, 0)
    assert (cy.view.host, cy.plays(Remove(0)).refusal) == (1, None)


def test_a_tournament_deals_to_the_absent_and_a_stand_in_plays_for_them(store):
    room = new_room(store, DECK, tournament=True)
    ben = seated(room, "Ben")
    ben.drop()
    for deal in range(1, 13):
        host_plays(room, Post(room.game.view(0).fixed_bet))
        wait(room, 0)
        host_plays(room, Lock(RAISE))
        if deal == 1:  # The link may only have blinked.
            wait(room, 29)
            assert room.game.session.deck
        wait(room, 1)
    *missed, state = ben.back().messages
    assert [each.view.last.hand for each in (*missed, state)] == list(range(1, 13))
    assert {each.exit for each in state.view.result} == {None}


@pytest.mark.parametrize("dealt", [False, True])
def test_in_a_room_of_two_going_on_without_the_friend_ends_the_session(store, dealt):
    room = new_room(store, DECK)
    ben = seated(room, "Ben")
    all_play(room, POST, *[ben] * dealt)
    if dealt:
        host_plays(room, Lock(RAISE))
    ben.drop()
    wait(room, 120)
    assert not room.time.is_running  # It is played at leisure, so nothing happens by itself.
    room.time.go_on_without(1, 0)
    view = room.game.view(0)
    assert (view.ending, view.hand) == (Ending.LEFT, 1 + dealt)
    assert dealt or view.me.balance == STARTING_BALANCE


@pytest.mark.parametrize("seats", [2, 3])
def test_the_clock_runs_from_the_first_post_and_sits_out_whoever_is_late(store, seats):
    room = new_room(store, DECK, seats, clock=30)
    ben = seated(room, "Ben")
    wait(room, 1000)
    assert (ben.state.clock_left, room.time.is_running) == (None, False)
    host_plays(room, POST)
    assert ben.state.clock_left == 30
    wait(room, 30)
    assert (ben.view.phase, ben.view.me.status) == (Phase.DECIDING, SeatStatus.SITTING_OUT)
    assert ben.state.clock_left == 30


def test_the_clock_has_a_stand_in_lock_for_whoever_is_late(store):
    room = new_room(store, DECK, 3, clock=60)
    ben = seated(room, "Ben")
    all_play(room, POST, ben)
    wait(room, 59)
    host_plays(room, Lock(RAISE))
    assert ben.state.clock_left == 1
    wait(room, 1)
    assert (ben.view.last.mine.stand_in, ben.view.last.others[0].stand_in) == (True, False)


def test_the_clock_starts_afresh_after_the_host_has_been_off(store):
    room = new_room(store, DECK, 2, clock=30)
    ben = seated(room, "Ben")
    all_play(room, POST, ben)
    wait(room, 12)
    room.disconnect_all()
    assert ben.back(restarted(store, room)).state.clock_left == 30


def test_the_clock_starts_afresh_after_the_host_has_slept(store, monkeypatch):
    async def sleep_through_the_clock():
        ticking.watch(room)
        while room.time.clock_left > 5:
            room.pass_time(1)
            await asyncio.sleep(0.01)
        asyncio.get_running_loop().time = lambda: time.monotonic() + 3600  # As on Windows.
        while room.time.clock_left <= 5:
            await asyncio.sleep(0.01)
        ticking.stop()

    monkeypatch.setattr(ticker, "TICK_SECONDS", 0.01)
    room = new_room(store, DECK, 2, clock=30)
    all_play(room, POST, seated(room, "Ben"))
    ticking = ticker.Ticker([room], HostKind.SERVER)
    asyncio.run(sleep_through_the_clock())
    assert room.game.session.deck and room.time.clock_left > 25


def test_the_clock_does_not_bring_an_expired_room_back_to_life(store):
    now = 0
    room = new_room(store, DECK, 2, clock=30, now=lambda: now)
    all_play(room, POST, seated(room, "Ben"))
    now = LIFETIME
    wait(room, 30)
    assert (room.game.session.ending, room.game.session.hand) == (Ending.EXPIRED, 1)
