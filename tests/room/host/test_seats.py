"""Coming and going, and what a host may do."""

import logging

import pytest
from msgspec.structs import replace

from caribbean_desk.play.seat import Attendance
from caribbean_desk.room.protocol.errors import NotPlayed, Trouble
from caribbean_desk.room.protocol.messages import ChangeRules, Denied, Knock, Missed, Reply
from caribbean_desk.room.protocol.v2 import Bye, Door, LetIn, Nudge
from engine.chips import STARTING_BALANCE
from engine.deal.actions import FOLD, RAISE
from engine.errors import Refusal, Refused
from engine.hands.cards import DECK
from engine.session.commands import End, Leave, Lock, Rematch, Remove, SitOut, Start
from engine.session.policy import shared
from engine.session.state import Ending, SeatStatus
from engine.session.view import Phase
from engine.tables.table import CLASSIC, TABLES
from tests.room.memory import (
    CODE,
    MemoryGuest,
    all_play,
    host_plays,
    new_room,
    play_hand,
    restarted,
    seated,
    stranger,
)
from tests.room.world import POST, unable_to_save


@pytest.fixture
def room(store):
    return new_room(store, DECK, seats=3)


@pytest.mark.parametrize("seats", range(2, 7))
def test_one_code_fills_every_seat_and_both_sides_hear_of_one_too_many(store, seats):
    room = new_room(store, DECK, seats)
    guests = [seated(room, f"Guest {at}") for at in range(1, seats)]
    assert stranger(room, "Gus").join() == Denied(Trouble.FULL)
    assert room.state_for(0).knocks == (Knock("Gus", Trouble.FULL),)
    play_hand(room, *guests)
    assert [guest.view.seat for guest in guests] == list(range(1, seats))
    assert {len(guest.view.last.others) for guest in guests} == {seats - 1}


def test_people_with_one_name_are_told_apart(store):
    room = new_room(store, DECK, 5)
    for number, name in enumerate(["ANA", "Ana", "W" * 32, "W" * 32]):
        room.door.admit(name, bytes([number]), ("seats",))
    assert room.roster.names == ("Ana", "ANA 2", "Ana 3", "W" * 32, "W" * 30 + " 2")


def test_a_latecomer_watches_the_hand_in_play_and_is_dealt_the_next(room):
    ben = seated(room, "Ben")
    all_play(room, POST, ben)
    cy = seated(room, "Cy")
    assert (cy.view.cards, cy.plays(POST).refusal) == ((), Refusal.HAND_IN_PLAY)
    all_play(room, Lock(RAISE), ben)
    assert (cy.view.last, len(cy.view.watched.others)) == (None, 2)
    assert (cy.view.me.balance, cy.view.awaited) == (STARTING_BALANCE, [0, 1, 2])


def test_a_newcomer_is_never_shown_as_lost(room):
    ben = seated(room, "Ben")
    stranger(room, "Cy").join()
    assert {state.players[-1].attendance for state in ben.messages[1:]} == {Attendance.PRESENT}


def test_nobody_waits_for_a_seat_that_sits_out_and_it_returns_by_posting(room):
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    all_play(room, POST, ben)
    cy.plays(SitOut())
    all_play(room, Lock(FOLD), ben)
    cy.plays(POST)
    assert (cy.view.hand, cy.view.me.status) == (2, SeatStatus.PLAYING)


def test_a_seat_left_in_mid_hand_is_played_by_a_stand_in_and_then_is_free(room):
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    all_play(room, POST, ben, cy)
    assert cy.plays(Leave()) == Denied(Trouble.REMOVED, in_hand=True)
    assert stranger(room, "Di").join() == Denied(Trouble.FULL)
    all_play(room, Lock(RAISE), ben)
    assert [other.stand_in for other in ben.view.last.others] == [False, True]
    di = seated(room, "Di")
    assert (di.view.seat, di.view.last, di.view.me.balance) == (2, None, STARTING_BALANCE)
    missed, denied = cy.back().messages
    assert (missed.view.last.mine.stand_in, denied) == (True, Denied(Trouble.REMOVED))


def test_only_the_host_removes_and_only_a_seat_with_no_bet(room):
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    assert ben.plays(Remove(2)).refusal is Refusal.NOT_HOST
    ben.plays(POST)
    with pytest.raises(Refused):
        host_plays(room, Remove(1))
    host_plays(room, Remove(2))
    assert (cy.messages[-1], cy.hung_up) == (Denied(Trouble.REMOVED), True)
    assert cy.back().messages == [Denied(Trouble.REMOVED)]
    assert [player.name for player in ben.state.players] == ["Ana", "Ben"]


def test_a_closed_door_admits_only_those_with_a_seat_even_after_a_restart(store, room):
    ben = seated(room, "Ben")
    assert ben.say(Door("a", True)).refusal is Refusal.NOT_HOST
    room.door.set_closed(True)
    room = restarted(store, room)
    assert stranger(room, "Cy").join() == Denied(Trouble.DOOR_CLOSED)
    assert room.door.knocks == (Knock("Cy", Trouble.DOOR_CLOSED),)
    assert ben.back(room).state.door_closed
    room.door.set_closed(False)
    assert seated(room, "Cy").view.seat == 2


def test_on_a_server_the_first_to_come_hosts_and_nobody_can_jam_the_door(store):
    room = new_room(store, DECK, 3, on_server=True)
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    assert ben.say(Door("a", True)) == Reply("a")
    ben.plays(Leave())
    assert [player.is_host for player in cy.state.players] == [True]
    cy.plays(Leave())
    assert not seated(room, "Di").state.door_closed


def test_a_quit_is_not_a_lost_link_and_the_log_says_which(room, caplog):
    caplog.set_level(logging.INFO)
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    ben.say(Bye())
    cy.drop()
    seen = [player.attendance for player in room.state_for(0).players[1:]]
    assert seen == [Attendance.QUIT, Attendance.LOST]
    host_plays(room, Remove(2))
    ben.back().plays(Leave())
    assert [message.removeprefix(f"Room {CODE.room}, ") for message in caplog.messages] == [
        "seat 2: 'Ben' has arrived",
        "seat 3: 'Cy' has arrived",
        "seat 2: 'Ben' has quit, keeping the seat",
        "seat 3: 'Cy' has lost the link",
        "seat 3: 'Cy' has been removed",
        "seat 2: 'Ben' has arrived",
        "seat 2: 'Ben' has left for good",
    ]


def test_a_host_that_cannot_save_says_so_in_its_log(store, room, caplog):
    ben = seated(room, "Ben")
    with unable_to_save(store):
        assert ben.plays(POST).trouble is Trouble.HOST_CANNOT_SAVE
    assert "cannot save" in caplog.text and "the disk is full" in caplog.text


def test_a_nudge_reaches_only_the_awaited_and_says_if_none_is_there(room):
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    all_play(room, POST, ben)
    assert ben.say(Nudge("a")) == Reply("a")
    assert cy.messages[-1] == Nudge(seat=1)
    cy.drop()
    assert ben.say(Nudge("b")).trouble is Trouble.NOBODY_NUDGED


def test_a_hand_that_a_guest_missed_is_kept_for_it_while_play_goes_on(store, room):
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    all_play(room, POST, ben, cy)
    cy.plays(Lock(RAISE))
    cy.drop()
    all_play(room, Lock(FOLD), ben)
    room.pass_time(30)
    for _ in range(2):
        play_hand(room, ben)
    missed, state = cy.back(restarted(store, room)).messages
    assert isinstance(missed, Missed)
    assert (missed.view.last.hand, state.view.watched.hand) == (1, 3)


def test_a_match_ends_by_itself_and_rematches_keep_the_series(store):
    room = new_room(store, DECK, 3, deals=10, advice=False)
    ben = seated(room, "Ben")
    host_plays(room, Start())
    for session in 1, 2:
        for _ in range(10):
            assert ben.view.others[0].cost is None
            all_play(room, POST, ben)
            host_plays(room, Lock(FOLD))
            ben.plays(Lock(RAISE))
        view, ana = ben.view, ben.view.others[0]
        leader, second = (view.me, ana) if view.me.balance > ana.balance else (ana, view.me)
        assert (view.ending, leader.wins, second.wins) == (Ending.MATCH, session, 0)
        assert (len(ana.net_by_deal), ana.cost is None, view.policy.advice) == (10, False, False)
        all_play(room, Rematch(), ben)


def test_the_host_changes_the_table_between_sessions_under_the_same_code(room):
    ben = seated(room, "Ben")
    play_hand(room, ben)
    with pytest.raises(Refused):
        room.carry_out(0, ChangeRules("a", CLASSIC))
    host_plays(room, End())
    assert ben.say(ChangeRules("a", CLASSIC)).refusal is Refusal.NOT_HOST
    ben.plays(Rematch())
    room.carry_out(0, ChangeRules("a", TABLES["vegas"]))
    assert (ben.view.next_table, ben.view.me.wants_rematch) == (TABLES["vegas"], False)
    all_play(room, Rematch(), ben)
    assert (ben.view.table, ben.view.phase, ben.hung_up) == (TABLES["vegas"], Phase.BETTING, False)


def test_the_host_adds_seats_between_contests_and_newcomers_play_the_next(store):
    room = new_room(store, DECK, deals=10)
    ben = seated(room, "Ben")
    play_hand(room, ben)
    host_plays(room, End())
    room.carry_out(0, ChangeRules("a", CLASSIC, shared(4, tournament=True, companions=("shark",))))
    cy = seated(room, "Cy")
    assert [each.name for each in cy.view.result] == ["Ben", "Ana"]
    host_plays(room, Start())
    assert (cy.view.may_post, cy.state.names) == (True, ("Ana", "Ben", "Cy", "shark"))


def test_rules_that_no_host_could_choose_or_that_unseat_somebody_are_refused(room):
    seated(room, "Ben"), seated(room, "Cy")
    odd = replace(shared(3), antes=(1,), deals=1)
    for policy in shared(2), odd, shared(4, companions=("kraken",)):
        with pytest.raises(Refused):
            room.carry_out(0, ChangeRules("a", CLASSIC, policy))


def test_a_guest_is_never_left_behind_by_a_change_of_rules(store):
    room = new_room(store, DECK)
    seated(room, "Ben", features=()).plays(End())
    with pytest.raises(NotPlayed) as refused:
        room.carry_out(0, ChangeRules("a", CLASSIC, shared(tournament=True)))
    assert refused.value.reason is Trouble.FRIEND_TOO_OLD


def test_somebody_removed_stays_out_until_the_host_lets_them_in(store):
    room = new_room(store, DECK, 3, on_server=True)
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    ben.plays(Remove(1))
    room = restarted(store, room)
    ben = ben.back(room)
    renamed = MemoryGuest(room, name="Zed", credential=cy.credential)
    new_profile = MemoryGuest(room, name="CY", credential=b"n" * 32)
    assert renamed.join() == new_profile.join() == Denied(Trouble.REMOVED)
    di = seated(room, "Di")
    assert (ben.state.knocks, di.state.knocks) == (
        (Knock("Zed", Trouble.REMOVED), Knock("CY", Trouble.REMOVED)),
        (),
    )
    assert di.say(LetIn("a", "Zed")).refusal is Refusal.NOT_HOST
    ben.say(LetIn("b", "Zed"))
    assert MemoryGuest(room, name="Zed", credential=cy.credential).join().view.seat == 2


def test_a_guest_who_locks_quits_and_is_removed_still_gets_that_hand(room):
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    all_play(room, POST, ben, cy)
    cy.plays(Lock(RAISE))
    cy.say(Bye())
    all_play(room, Lock(FOLD), ben)
    host_plays(room, Remove(2))
    seated(room, "Di")
    missed, denied = cy.back().messages
    assert (missed.view.last.mine.action, denied) == (RAISE, Denied(Trouble.REMOVED))


def test_a_hand_is_kept_no_longer_than_until_the_guests_next_order(room):
    ben = seated(room, "Ben")
    for _ in range(3):
        play_hand(room, ben)
        assert len(room.owed.to(ben.credential)) == 1


def test_a_companion_gives_its_seat_to_a_person_between_hands(store):
    room = new_room(store, DECK, 3, companions=("parrot", "turtle"))
    host_plays(room, POST)
    assert stranger(room, "Ben").join() == stranger(room, "Ben").join() == Denied(Trouble.SEAT_SOON)
    host_plays(room, Lock(FOLD))
    assert seated(room, "Ben").state.names == ("Ana", "Ben", "parrot")
    assert seated(room, "Cy").state.names == ("Ana", "Ben", "Cy")
