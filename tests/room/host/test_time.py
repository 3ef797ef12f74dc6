"""Absence and the clock. Time passes here only when a test says so."""

import asyncio
import time

import pytest

from caribbean_desk.room.host import ticker
from caribbean_desk.room.protocol.limits import LIFETIME
from caribbean_desk.room.protocol.v2 import GoOnWithout
from engine.actions import RAISE
from engine.cards import DECK
from engine.chips import STARTING_BALANCE
from engine.commands import Lock
from engine.errors import Refusal, Refused
from engine.state import Ending, Setup, Status
from engine.view import Phase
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
    assert (ben.view.phase, ben.view.others[1].status) == (Phase.DECIDING, Status.SITTING_OUT)


def test_after_two_minutes_with_no_link_a_seat_in_the_hand_may_have_basic_play_it(store):
    room = new_room(store, DECK, 4)
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    all_play(room, POST, ben, cy)
    watcher = seated(room, "Di")
    all_play(room, Lock(RAISE), ben)
    cy.drop()
    wait(room, 119)
    assert ben.say(GoOnWithout("a", 2)).refusal is Refusal.NOT_ALLOWED
    wait(room, 1)
    assert (ben.state.players[2].overdue, watcher.state.players[2].overdue) == (True, False)
    assert watcher.say(GoOnWithout("b", 2)).refusal is Refusal.NOT_ALLOWED
    assert ben.say(GoOnWithout("c", 5)).refusal is Refusal.NOT_ALLOWED
    assert ben.say(GoOnWithout("d", 2)).refusal is None
    assert (cy.back().view.last.mine.by_basic, ben.view.ending) == (True, None)


def test_coming_back_for_a_moment_starts_the_two_minutes_again(store):
    room = new_room(store, DECK)
    ben = seated(room, "Ben")
    all_play(room, POST, ben)
    for _ in range(2):
        ben.back().drop()
        wait(room, 100)
    with pytest.raises(Refused):
        room.go_on_without(0, 1)


@pytest.mark.parametrize("dealt", [False, True])
def test_in_a_room_of_two_going_on_without_the_friend_ends_the_session(store, dealt):
    room = new_room(store, DECK)
    ben = seated(room, "Ben")
    all_play(room, POST, *[ben] * dealt)
    ben.drop()
    wait(room, 120)
    assert not room.time.is_running  # It is played at leisure, so nothing happens by itself.
    room.go_on_without(0, 1)
    if dealt:
        host_plays(room, Lock(RAISE))
    view = room.game.view(0)
    assert (view.ending, view.hand) == (Ending.LEFT, 1 + dealt)
    assert dealt or view.me.balance == STARTING_BALANCE


@pytest.mark.parametrize("seats", [2, 3])
def test_the_clock_runs_from_the_first_post_and_sits_out_whoever_is_late(store, seats):
    room = new_room(store, DECK, seats, Setup(clock=30))
    ben = seated(room, "Ben")
    wait(room, 1000)
    assert (ben.state.clock_left, room.time.is_running) == (None, False)
    host_plays(room, POST)
    assert ben.state.clock_left == 30
    wait(room, 30)
    assert (ben.view.phase, ben.view.me.status) == (Phase.DECIDING, Status.SITTING_OUT)
    assert ben.state.clock_left == 30


def test_the_clock_has_basic_lock_for_whoever_is_late(store):
    room = new_room(store, DECK, 3, Setup(clock=60))
    ben = seated(room, "Ben")
    all_play(room, POST, ben)
    wait(room, 59)
    host_plays(room, Lock(RAISE))
    assert ben.state.clock_left == 1
    wait(room, 1)
    assert (ben.view.last.mine.by_basic, ben.view.last.others[0].by_basic) == (True, False)


def test_the_clock_stands_still_while_the_host_is_off(store):
    room = new_room(store, DECK, 2, Setup(clock=30))
    ben = seated(room, "Ben")
    all_play(room, POST, ben)
    wait(room, 12)
    room.clear()
    assert ben.back(restarted(store, room)).state.clock_left == 18


def test_the_clock_stands_still_while_the_host_is_asleep(store, monkeypatch):
    async def sleep_through_the_clock():
        ticking.watch(room)
        while room.time.clock_left == 30:
            await asyncio.sleep(0.01)
        asyncio.get_running_loop().time = lambda: time.monotonic() + 3600  # As on Windows.
        before = room.time.clock_left
        while room.time.clock_left == before:
            await asyncio.sleep(0.01)
        ticking.stop()

    monkeypatch.setattr(ticker, "TICK_SECONDS", 0.01)
    room = new_room(store, DECK, 2, Setup(clock=30))
    all_play(room, POST, seated(room, "Ben"))
    ticking = ticker.Ticker([room])
    asyncio.run(sleep_through_the_clock())
    assert room.game.session.deck and 20 < room.time.clock_left < 30


def test_the_clock_does_not_bring_an_expired_room_back_to_life(store):
    now = 0
    room = new_room(store, DECK, 2, Setup(clock=30), clock=lambda: now)
    all_play(room, POST, seated(room, "Ben"))
    now = LIFETIME
    wait(room, 30)
    assert (room.game.session.ending, room.game.session.hand) == (Ending.EXPIRED, 1)
