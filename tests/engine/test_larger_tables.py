"""Coming and going, absence, the clock and matches."""

import pytest
from msgspec.structs import replace

from engine.actions import FOLD, RAISE
from engine.cards import DECK
from engine.commands import End, FreshChips, Leave, Lock, Post, Rematch, Remove, SitOut
from engine.errors import Refusal, Refused
from engine.session import (
    admit,
    begin,
    change_table,
    end_for_absent,
    next_free_seat,
    play_for_absent,
    reviewed,
    step,
    time_out,
)
from engine.standings import standings
from engine.state import Ending, SeatState, Setup, Status
from engine.tables import CLASSIC, VEGAS, Bet
from engine.view import Phase, view_for

TEN = Post(Bet(1000))


def shuffle():
    return DECK


def play(session, *turns):
    for seat, command in turns:
        session = reviewed(step(session, seat, command, shuffle))
    return session


def everyone(session, command):
    return play(session, *((seat, command) for seat in view_for(session, 0).awaited))


def refusal(session, seat, command):
    with pytest.raises(Refused) as caught:
        play(session, (seat, command))
    return caught.value.reason


def test_play_starts_with_two_of_six_seats_taken():
    alone = begin(CLASSIC, 6, vacancies=5)
    assert refusal(alone, 0, TEN) is Refusal.SEAT_VACANT
    assert everyone(admit(alone), TEN).deck


def test_a_latecomer_watches_the_hand_in_play_and_is_awaited_for_the_next():
    session = admit(everyone(begin(CLASSIC, 3, vacancies=1), TEN))
    view = view_for(session, 2)
    assert (view.cards, view.may_lock, view.upcard) == ((), False, view_for(session, 0).upcard)
    assert refusal(session, 2, TEN) is Refusal.HAND_IN_PLAY
    view = view_for(everyone(session, Lock(FOLD)), 2)
    assert (view.last, len(view.watched.others), view.awaited) == (None, 2, [0, 1, 2])


def test_the_deal_follows_when_the_last_awaited_seat_sits_out_and_it_plays_again_by_posting():
    session = play(begin(CLASSIC, 3), (0, TEN), (2, TEN), (1, SitOut()))
    assert view_for(session, 2).cards == DECK[1:15:3]
    session = play(everyone(session, Lock(FOLD)), (1, TEN))
    assert session.seats[1].status is Status.PLAYING


def test_a_newcomer_is_shown_nothing_of_the_last_occupants_hand():
    session = everyone(everyone(begin(CLASSIC, 3), TEN), Lock(RAISE))
    session = play(session, (1, Leave()))
    assert next_free_seat(session) == 1
    view = view_for(admit(session), 1)
    assert (view.last, view.me.balance, view.me.totals.hands) == (None, 100_000, 0)


def test_a_committed_seat_that_leaves_is_played_by_basic_and_goes_at_the_settlement():
    session = play(everyone(begin(CLASSIC, 3), TEN), (1, Leave()))
    assert (session.seats[1].status, session.vacancies) == (Status.LEAVING, 0)
    session = everyone(session, Lock(FOLD))
    assert [each.by_basic for each in view_for(session, 0).last.others] == [True, False]
    assert (session.vacancies, session.ending) == (1, None)


def test_only_the_host_removes_or_ends_and_never_under_a_committed_seat():
    session = play(begin(CLASSIC, 3), (2, TEN))
    assert refusal(session, 1, End()) is refusal(session, 1, Remove(0)) is Refusal.NOT_HOST
    assert refusal(session, 0, Remove(2)) is Refusal.COMMITTED
    assert play(session, (0, Remove(1))).vacancies == 1
    assert play(session, (0, Leave())).host == 1


def test_a_larger_table_goes_on_until_no_seat_can_cover_the_reserve():
    poor = replace(begin(CLASSIC, 3), seats=(SeatState(300), SeatState(300), SeatState(400)))
    session = everyone(everyone(poor, Post(Bet(100))), Lock(FOLD))
    assert (session.ending, view_for(session, 0).awaited) == (None, [2])
    assert everyone(everyone(session, Post(Bet(100))), Lock(FOLD)).ending is Ending.BROKE
    refilled = play(session, (0, FreshChips()))
    assert (refilled.seats[0].balance, refilled.seats[0].net(CLASSIC)) == (100_000, -99_800)
    assert refusal(refilled, 0, FreshChips()) is Refusal.NOT_ALLOWED


def test_in_a_room_of_two_playing_for_an_absent_friend_ends_the_session():
    session = play_for_absent(everyone(begin(CLASSIC, 2), TEN), 1, shuffle)
    session = play(session, (0, Lock(FOLD)))
    assert (session.ending, session.seats[1].totals.decided) == (Ending.LEFT, 0)
    waiting = end_for_absent(play(begin(CLASSIC, 2), (0, TEN)))
    assert (waiting.ending, waiting.seats[0].balance) == (Ending.LEFT, 100_000)


def test_the_clock_sits_out_whoever_has_not_posted_and_has_basic_lock():
    session = time_out(play(begin(CLASSIC, 2, setup=Setup(clock=30)), (0, TEN)), shuffle)
    assert (session.seats[1].status, session.posted) == (Status.SITTING_OUT, [0])
    session = reviewed(time_out(session, shuffle))
    assert (view_for(session, 0).last.mine.by_basic, session.ending) == (True, None)


def test_a_match_ends_with_shared_places_costs_shown_and_a_series_score():
    session = begin(CLASSIC, 3, setup=Setup(deals=10))
    for _ in range(10):
        assert [each.cost for each in view_for(session, 0).others] == [None, None]
        session = everyone(play(session, (0, Post(Bet(2000))), (1, TEN), (2, TEN)), Lock(FOLD))
    table = standings(view_for(session, 0))
    assert session.ending is Ending.MATCH
    assert [(s.seat, s.place, s.wins) for s in table] == [(1, 1, 1), (2, 1, 1), (0, 3, 0)]
    assert table[0].course == tuple(range(-1000, -10_001, -1000))
    assert all(each.mean_cost > 0 for each in table)
    asked = change_table(play(session, (0, Rematch())), VEGAS)
    view = view_for(everyone(asked, Rematch()), 1)
    assert (view.table, view.phase, view.me.wins) == (VEGAS, Phase.BETTING, 1)
    assert view.meter == 1_000_000
