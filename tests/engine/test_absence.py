"""Players who are away, latecomers who take a companion's seat, and what leavers leave behind."""

import pytest

from engine.deal.actions import FOLD, RAISE
from engine.hands.cards import DECK
from engine.session.commands import Leave, Lock, Post, Rematch, Remove, SitOut, Start
from engine.session.events import EventKind
from engine.session.policy import shared
from engine.session.rules import admit, awaited, begin, go_on_without, make_room, step, time_out
from engine.session.standings import table_net
from engine.session.state import Ending, SeatStatus
from engine.session.view import view_for
from engine.tables.table import CLASSIC, Bet

FIXED = [{"tournament": True}, {"duel": True}]
GAMES = [*FIXED, {"deals": 10}, {}]


def shuffle():
    return DECK


def play(session, *turns):
    for seat, command in turns:
        session = step(session, seat, command, shuffle)
    return session


def post(session, *seats, ante=1000):
    bet = session.policy.fixed_bet(session.hand) or Bet(ante)
    return play(session, *((seat, Post(bet)) for seat in seats))


def hand(session, *seats):
    return play(post(session, *seats), *((seat, Lock(FOLD)) for seat in seats))


def three(**rules):
    return begin(CLASSIC, shared(3, **rules), "ABC")


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("why", ["passed over", "timed out", "by choice"])
def test_nobody_is_waited_for_twice_and_one_command_brings_them_back(rules, why):
    session = post(three(clock=30, **rules), 0, 1)
    session = {
        "passed over": lambda: go_on_without(session, [2], shuffle),
        "timed out": lambda: time_out(session, shuffle),
        "by choice": lambda: play(session, (2, SitOut())),
    }[why]()
    session = play(session, (0, Lock(FOLD)), (1, Lock(FOLD)))
    for number in range(2, 5):
        assert (session.hand, awaited(session)) == (number, [0, 1])
        session = hand(session, 0, 1)
    assert view_for(session, 0).others[1].away
    assert awaited(play(session, (2, SitOut(False)))) == [0, 1, 2]


def test_nobody_sits_out_of_a_tournament_and_a_stand_in_pays_each_ante():
    session = play(three(tournament=True), (2, SitOut()))
    while not session.ending:
        assert session.seats[2].status is SeatStatus.PLAYING
        session = hand(session, 0, 1)
    assert (session.seats[2].totals.hands, session.seats[2].totals.decided) == (12, 0)


def test_a_stand_in_scores_nothing_in_a_duel():
    session = hand(play(three(duel=True), (2, SitOut())), 0, 1)
    assert [(each.action, each.points) for each in session.seats[2].answers] == [(None, 0)]


def test_one_who_is_back_in_time_plays_their_own_hand():
    session = post(play(three(tournament=True), (2, SitOut())), 0, 1)
    session = play(session, (0, Lock(FOLD)), (2, Lock(RAISE)), (1, Lock(FOLD)))
    assert not (session.seats[2].away or view_for(session, 2).last.mine.stand_in)


def test_stepping_away_in_mid_hand_leaves_it_to_a_stand_in_and_sits_out_the_next():
    session = play(post(three(), 0, 1, 2), (2, SitOut()), (0, Lock(FOLD)), (1, Lock(FOLD)))
    assert view_for(session, 2).last.mine.stand_in
    assert session.seats[2].status is SeatStatus.SITTING_OUT


@pytest.mark.parametrize("rules", GAMES)
def test_with_everybody_away_the_game_waits(rules):
    session = play(post(three(**rules), 0), (0, SitOut()), (1, SitOut()), (2, SitOut()))
    assert (session.hand, session.deck, session.posted) == (2, None, [])


@pytest.mark.parametrize("rules", GAMES[:3])
def test_a_rematch_waits_for_nobody_who_is_away_and_they_stay_away(rules):
    session = play(begin(CLASSIC, shared(2, **rules), "AB"), (1, SitOut()))
    while not session.ending:
        session = hand(session, 0)
    session = play(session, (0, Rematch()))
    assert (session.number, awaited(session)) == (2, [0])


def test_a_lost_link_is_not_being_away():
    session = go_on_without(post(three(tournament=True), 0, 1), [2], shuffle, away=False)
    assert awaited(session) == [0, 1, 2]


@pytest.mark.parametrize("rules", GAMES[:3])
def test_before_the_first_deal_a_friend_plays_in_a_companions_place(rules):
    session = begin(CLASSIC, shared(2, companions=("crab",), **rules), "A")
    session = admit(session, "B")
    while not session.ending:
        session = hand(session, 0, 1)
    assert (session.ending, {each.name for each in session.result}) == (Ending.MATCH, {"A", "B"})


def test_later_the_companion_placed_last_leaves_after_the_hand_and_the_friend_watches():
    session = begin(CLASSIC, shared(3, deals=10, companions=("crab", "shark")), "A")
    assert [seat.companion for seat in session.seats] == [None, "shark", "crab"]
    session = make_room(post(post(session, 0, 1), 2, ante=5000))
    assert not session.vacancies
    session = admit(play(session, *((seat, Lock(FOLD)) for seat in range(3))), "B")
    assert [(s.name, s.latecomer) for s in session.seats[1:]] == [("shark", False), ("B", True)]
    assert session.policy.companions == ("shark",)


def test_taking_the_only_rivals_seat_ends_the_contest():
    session = hand(begin(CLASSIC, shared(2, deals=10, companions=("crab",)), "A"), 0, 1)
    session = play(admit(session, "B"), (0, Start()))
    assert (session.number, awaited(session)) == (2, [0, 1])


def test_what_the_table_has_won_from_the_house_stays_when_somebody_goes():
    session = hand(three(face_up=True), 0, 1, 2)
    session = play(session, (0, Remove(2)))
    assert view_for(session, 1).event(EventKind.LEFT, 2).removed
    session = admit(play(session, (1, Leave())), "D")
    assert table_net(view_for(session, 0)) == -3000


def test_somebody_who_is_removed_and_let_back_has_their_star():
    session = three(deals=10)
    while not session.ending:
        session = hand(session, 0, 1, 2)
    session = play(session, (0, Remove(2)), (0, Start()))
    assert [admit(session, name).seats[2].wins for name in "CD"] == [1, 0]
