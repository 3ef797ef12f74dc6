"""The same twelve hands for everybody, scored by the answers alone."""

from engine.advice.exact import exact
from engine.deal.actions import FOLD
from engine.hands.cards import DECK
from engine.practice.selection import duel_hands
from engine.session.commands import End, Leave, Lock, Post, Rematch
from engine.session.policy import shared
from engine.session.rules import admit, begin, go_on_without, step
from engine.session.state import Ending
from engine.session.view import view_for
from engine.tables.table import CHARRON, CLASSIC, Bet


def shuffle():
    return DECK


def best(position):
    return exact(position).best


def worst(position):
    solution = exact(position)
    return max(solution.values, key=solution.cost)


def duel(*names, table=CLASSIC, seats=None):
    return begin(table, shared(seats or len(names), duel=True), names)


def dealt(session, shuffle=shuffle):
    for seat in view_for(session, 0).awaited:
        session = step(session, seat, Post(Bet(0)), shuffle)
    return session


def played(session, *players, hands=12):
    for _ in range(hands):
        session = dealt(session)
        views = [view_for(session, seat) for seat in range(len(players))]
        assert len({view.position for view in views}) == 1
        for view, player in zip(views, players, strict=True):
            if player:
                session = step(session, view.seat, Lock(player(view.position)), shuffle)
            else:
                session = go_on_without(session, [view.seat], shuffle)
    return session


def places(session):
    return [(each.name, each.place, each.points, each.won) for each in session.result]


def test_right_answers_score_one_two_and_three_and_equal_points_share_a_place():
    session = played(duel("Ana", "Ben", "Cy", table=CHARRON), best, worst, best)
    assert places(session) == [("Ana", 1, 24, True), ("Cy", 1, 24, True), ("Ben", 3, 0, False)]
    assert [answer.points for answer in session.result[0].answers] == [1] * 4 + [2] * 4 + [3] * 4
    assert (session.ending, session.result[0].mean_cost) == (Ending.MATCH, 0)
    assert session.result[2].mean_cost > 0.05


def test_no_chip_moves_and_no_hand_is_played_out():
    session = dealt(played(duel("Ana", "Ben"), best, worst, hands=3))
    session = step(session, 0, Lock(best(view_for(session, 0).position)), shuffle)
    assert {(seat.balance, seat.totals.hands) for seat in session.seats} == {(100_000, 0)}
    assert session.last is None


def test_the_seed_gives_the_hands_and_is_shown_only_at_the_end():
    session = played(duel("Ana", "Ben"), best, best, hands=11)
    assert view_for(session, 0).seed is None
    view = view_for(played(session, best, best, hands=1), 0)
    assert tuple(view.positions) == duel_hands(CLASSIC, view.seed)


def test_a_stand_in_scores_nothing_even_where_it_would_be_right():
    session = played(duel("Ana", "Ben"), worst, None, hands=1)
    assert [(answer.action, answer.points) for answer in session.seats[1].answers] == [(None, 0)]


def test_a_rematch_has_other_hands_and_keeps_the_series():
    first = session = played(duel("Ana", "Ben"), best, worst)
    for seat in (0, 1):
        session = step(session, seat, Rematch(), shuffle)
    session = dealt(session, lambda: DECK[::-1])
    assert (session.seed != first.seed, session.answered) == (True, ())
    assert [(seat.wins, seat.answers) for seat in session.seats] == [(1, ()), (0, ())]


def test_whoever_leaves_is_placed_last_whatever_their_points():
    session = played(duel("Ana", "Ben", "Cy"), worst, worst, best, hands=2)
    session = played(step(session, 2, Leave(), shuffle), worst, best, hands=10)
    assert places(session) == [("Ben", 1, 22, True), ("Ana", 2, 0, False), ("Cy", 3, 2, False)]


def test_a_latecomer_sees_the_hand_and_is_not_placed():
    session = played(duel("Ana", "Ben", "Cy"), best, best, best, hands=1)
    session = dealt(admit(step(session, 2, Leave(), shuffle), "Di"))
    watcher = view_for(session, 2)
    assert (watcher.position, watcher.may_lock) == (view_for(session, 0).position, False)
    for seat in (0, 1):
        session = step(session, seat, Lock(FOLD), shuffle)
    assert "Di" not in [each.name for each in step(session, 0, End(), shuffle).result]
