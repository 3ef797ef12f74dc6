"""Coming and going, absence, the clock and matches."""

import pytest
from msgspec.structs import replace

from engine.deal.actions import FOLD, RAISE
from engine.errors import Refusal, Refused
from engine.hands.cards import DECK
from engine.session.commands import (
    End,
    FreshChips,
    Leave,
    Lock,
    Post,
    Rematch,
    Remove,
    SitOut,
    Start,
)
from engine.session.policy import shared
from engine.session.rules import (
    admit,
    begin,
    change_rules,
    go_on_without,
    next_free_seat,
    step,
    time_out,
)
from engine.session.standings import standings
from engine.session.state import Ending, SeatState, SeatStatus
from engine.session.view import Phase, view_for
from engine.tables.table import CLASSIC, VEGAS, Bet
from tests.dealing import stacked

TEN = Post(Bet(1000))


def shuffle():
    return DECK


def table_of(seats, vacancies=0, **rules):
    return begin(CLASSIC, shared(seats, **rules), "ABCDEF"[: seats - vacancies])


def play(session, *turns):
    for seat, command in turns:
        session = step(session, seat, command, shuffle)
    return session


def everyone(session, command):
    return play(session, *((seat, command) for seat in view_for(session, 0).awaited))


def refusal(session, seat, command):
    with pytest.raises(Refused) as caught:
        play(session, (seat, command))
    return caught.value.reason


def test_play_starts_with_two_of_six_seats_taken():
    alone = table_of(6, vacancies=5)
    assert refusal(alone, 0, TEN) is Refusal.SEAT_VACANT
    assert everyone(admit(alone), TEN).deck


def test_a_latecomer_watches_the_hand_in_play_and_is_awaited_for_the_next():
    session = admit(everyone(table_of(3, vacancies=1), TEN))
    view = view_for(session, 2)
    assert (view.cards, view.may_lock, view.upcard) == ((), False, view_for(session, 0).upcard)
    assert refusal(session, 2, TEN) is Refusal.HAND_IN_PLAY
    view = view_for(everyone(session, Lock(FOLD)), 2)
    assert (view.last, len(view.watched.others), view.awaited) == (None, 2, [0, 1, 2])


def test_the_deal_follows_when_the_last_awaited_seat_sits_out_and_it_plays_again_by_posting():
    session = play(table_of(3), (0, TEN), (2, TEN), (1, SitOut()))
    assert view_for(session, 2).cards == DECK[1:15:3]
    session = play(everyone(session, Lock(FOLD)), (1, TEN))
    assert session.seats[1].status is SeatStatus.PLAYING


def test_a_newcomer_is_shown_nothing_of_the_last_occupants_hand():
    session = everyone(everyone(table_of(3), TEN), Lock(RAISE))
    session = play(session, (1, Leave()))
    assert next_free_seat(session) == 1
    view = view_for(admit(session), 1)
    assert (view.last, view.me.balance, view.me.totals.hands) == (None, 100_000, 0)


def test_a_committed_seat_that_leaves_is_played_by_a_stand_in_and_goes_at_the_settlement():
    session = play(everyone(table_of(3), TEN), (1, Leave()))
    assert (session.seats[1].status, session.vacancies) == (SeatStatus.LEAVING, 0)
    session = everyone(session, Lock(FOLD))
    assert [each.stand_in for each in view_for(session, 0).last.others] == [True, False]
    assert (session.vacancies, session.ending) == (1, None)


def test_only_the_host_removes_or_ends_and_never_under_a_committed_seat():
    session = play(table_of(3), (2, TEN))
    assert refusal(session, 1, End()) is refusal(session, 1, Remove(0)) is Refusal.NOT_HOST
    assert refusal(session, 0, Remove(2)) is Refusal.COMMITTED
    assert play(session, (0, Remove(1))).vacancies == 1
    assert play(session, (0, Leave())).host == 1


def test_a_larger_table_goes_on_until_no_seat_can_cover_the_reserve():
    poor = replace(table_of(3), seats=(SeatState(300), SeatState(300), SeatState(400)))
    session = everyone(everyone(poor, Post(Bet(100))), Lock(FOLD))
    assert (session.ending, view_for(session, 0).awaited) == (None, [2])
    assert everyone(everyone(session, Post(Bet(100))), Lock(FOLD)).ending is Ending.BROKE
    refilled = play(session, (0, FreshChips()))
    assert (refilled.seats[0].balance, refilled.seats[0].net(CLASSIC)) == (100_000, -99_800)
    assert refusal(refilled, 0, FreshChips()) is Refusal.NOT_ALLOWED


def test_in_a_room_of_two_playing_for_an_absent_friend_ends_the_session():
    session = go_on_without(everyone(table_of(2), TEN), [1], shuffle)
    session = play(session, (0, Lock(FOLD)))
    assert (session.ending, session.seats[1].totals.decided) == (Ending.LEFT, 0)
    waiting = go_on_without(play(table_of(2), (0, TEN)), [1], shuffle)
    assert (waiting.ending, waiting.seats[0].balance) == (Ending.LEFT, 100_000)


def test_the_clock_sits_out_whoever_has_not_posted_and_has_a_stand_in_lock():
    session = time_out(play(table_of(2, clock=30), (0, TEN)), shuffle)
    assert (session.seats[1].status, session.posted) == (SeatStatus.SITTING_OUT, [0])
    session = time_out(session, shuffle)
    assert (view_for(session, 0).last.mine.stand_in, session.ending) == (True, None)


def test_a_match_ends_with_shared_places_costs_shown_and_a_series_score():
    session = table_of(3, deals=10)
    for _ in range(10):
        assert [each.cost for each in view_for(session, 0).others] == [None, None]
        session = everyone(play(session, (0, Post(Bet(2000))), (1, TEN), (2, TEN)), Lock(FOLD))
    table = standings(view_for(session, 0))
    assert session.ending is Ending.MATCH
    assert [(s.seat, s.place, s.wins) for s in table] == [(1, 1, 1), (2, 1, 1), (0, 3, 0)]
    assert table[0].net_by_deal == tuple(range(-1000, -10_001, -1000))
    assert all(each.mean_cost > 0 for each in table)
    asked = change_rules(play(session, (0, Rematch())), VEGAS, session.policy)
    view = view_for(everyone(asked, Rematch()), 1)
    assert (view.table, view.phase, view.me.wins) == (VEGAS, Phase.BETTING, 1)
    assert view.meter == 1_000_000


def places(session):
    return [(each.name, each.place, each.won) for each in session.result]


def folded(session, **antes):
    """Every awaited seat posts and folds. Seats are named A, B and so on."""
    for seat in view_for(session, 0).awaited:
        ante = antes.get(session.seats[seat].name, 10)
        session = play(session, (seat, Post(Bet(100 * ante))))
    return everyone(session, Lock(FOLD))


@pytest.mark.parametrize(("hand", "action"), [("2c 2d 5h 7s 9c", RAISE), ("Ac Kd Qh Js 9c", FOLD)])
def test_a_stand_in_raises_a_pair_folds_less_and_is_never_judged(hand, action):
    deck = stacked(hand, "3c 3d 4h 6s 8c", dealer="Ad Kh 4d 3h 2h")
    session = step(play(table_of(2, clock=30), (0, TEN)), 1, TEN, lambda: deck)
    mine = view_for(time_out(session, shuffle), 0)
    assert (mine.last.mine.action, mine.last.mine.skill) == (action, 0)
    assert (mine.me.totals.decided, mine.me.cost) == (0, 0)


def test_a_contest_waits_for_the_host_or_for_a_full_room():
    session = table_of(3, vacancies=1, deals=10, clock=30)
    assert refusal(session, 1, TEN) is Refusal.NOT_STARTED
    assert refusal(session, 1, Start()) is Refusal.NOT_HOST
    assert refusal(table_of(3, vacancies=2, deals=10), 0, Start()) is Refusal.SEAT_VACANT
    for begun in play(session, (0, Start())), admit(session):
        assert view_for(begun, 1).may_post


def test_whoever_leaves_is_placed_last_and_on_rejoining_watches():
    session = play(folded(table_of(3, deals=10), B=300), (1, Leave()))
    session = admit(session, "B")
    assert refusal(session, 1, TEN) is refusal(session, 1, SitOut(False)) is Refusal.WATCHING
    for _ in range(9):
        session = folded(session, A=50)
    assert places(session) == [("C", 1, True), ("A", 2, False), ("B", 3, False)]
    assert view_for(everyone(session, Rematch()), 1).may_post


def test_a_seat_that_played_no_hand_cannot_win():
    session = play(table_of(3, deals=10), (2, SitOut()))
    for _ in range(10):
        session = folded(session, B=20)
    assert places(session) == [("A", 1, True), ("B", 2, False), ("C", 3, False)]


def test_the_result_stands_whoever_comes_or_goes_afterwards():
    session = table_of(3, deals=10)
    for _ in range(10):
        session = folded(session, A=20, C=20)
    after = admit(play(session, (1, Leave())), "D")
    assert standings(view_for(after, 1)) == standings(view_for(after, 0)) == session.result
    assert [seat.wins for seat in after.seats] == [0, 0, 0]


def test_a_contest_ended_early_has_a_winner_only_if_the_others_have_left():
    three, two = folded(table_of(3, deals=10), B=20, C=30), folded(table_of(2, deals=10), B=20)
    assert not any(each.won for each in play(three, (0, End())).result)
    assert not any(each.won for each in play(three, (1, Leave()), (0, Remove(2))).result)
    assert places(play(three, (0, Leave()), (1, Leave())))[0] == ("C", 1, True)
    assert places(play(two, (0, End()))) == [("B", 1, True), ("A", 2, False)]
    assert not any(each.won for each in play(table_of(2, deals=10), (0, End())).result)


def test_free_play_has_no_winner_and_no_series():
    session = play(folded(table_of(3), B=20), (0, End()))
    assert not any(each.won or each.wins for each in standings(view_for(session, 0)))


def test_a_pair_in_a_contest_goes_on_without_the_absent_one():
    session = go_on_without(play(table_of(2, deals=10), (0, TEN)), [1], shuffle)
    assert play(session, (0, Lock(FOLD))).ending is None
