"""A club's points and limits, in memory."""

import pytest

from caribbean_desk.room.host.noticeboard import noticeboard
from caribbean_desk.room.protocol.errors import NotPlayed, RoomError, Trouble
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.room.protocol.limits import DAY
from caribbean_desk.room.protocol.messages import Missed
from caribbean_desk.room.protocol.v2 import ChangeClub, LetIn
from caribbean_desk.storage.records.clubs import MOST_MEMBERS, Club, ContestResult, Member
from engine.deal.actions import FOLD
from engine.hands.cards import DECK
from engine.session.commands import Leave, Lock
from tests.room.memory import CODE, all_play, host_plays, new_room, seated, stranger
from tests.room.world import POST

WITHOUT_CLUBS = tuple(each for each in FEATURES if each != "club")


def found(room):
    room.carry_out(0, ChangeClub("a", "found", "Club"))
    return room


def test_a_point_for_each_member_below_and_a_half_for_each_level():
    members = (*(Member(name, None) for name in "ABC"), Member("D", None, since=DAY))
    results = [
        ContestResult(1, 0, {"A": 1, "B": 1, "D": 3, "C": 5}),  # D was not a member yet.
        ContestResult(1, 0, {"A": 2}),  # Against companions alone.
        ContestResult(1, DAY, {"D": 1, "A": 2}),
    ]
    board = noticeboard(Club("Club", "", members), "", results, "A")
    assert [(at.name, at.half_points, at.played, board.place_of(at)) for at in board.lines] == [
        ("A", 3, 2, 1),
        ("B", 3, 1, 1),
        ("D", 2, 1, 3),
        ("C", 0, 1, 4),
    ]
    assert [each.names for each in board.evenings] == [("D",), ("A", "B")]


def test_one_member_too_many_is_refused(store):
    room = found(new_room(store, DECK, 3))

    def enrol(name):
        with pytest.raises(RoomError, match="club"):
            seated(room, name)
        room.carry_out(0, LetIn("a", name))

    for number in range(MOST_MEMBERS - 1):
        enrol(f"Member {number}")
    with pytest.raises(NotPlayed) as refused:
        enrol("One more")
    assert refused.value.reason is Trouble.CLUB_FULL
    assert len(seated(room, "Member 0").state.club.lines) == MOST_MEMBERS


def test_a_game_that_knows_no_clubs_is_neither_made_a_member_nor_let_in(store):
    room = new_room(store, DECK, 3)
    old = seated(room, "Old", WITHOUT_CLUBS)
    with pytest.raises(NotPlayed) as refused:
        found(room)
    assert refused.value.reason is Trouble.FRIEND_TOO_OLD
    old.plays(Leave())
    assert stranger(found(room), "Old", WITHOUT_CLUBS).join().reason is Trouble.OTHER_VERSION


def test_a_member_who_leaves_a_hand_and_sits_down_again_is_sent_that_hand(store):
    room = new_room(store, DECK, 3)
    ben = seated(room, "Ben")
    all_play(found(room), POST, ben)
    ben.plays(Leave())
    ben = ben.back()
    host_plays(room, Lock(FOLD))
    [missed] = [each.view for each in ben.messages if isinstance(each, Missed)]
    assert (ben.view.seat, missed.seat, missed.last.mine.stand_in) == (2, 1, True)


def test_the_code_is_in_no_repr(store):
    room = found(new_room(store, DECK))
    assert CODE.characters not in repr((room.state_for(0), room.record.club))
