from caribbean_desk.study.rating import copying_past_hands, level_at, rating_at
from caribbean_desk.study.sittings.rating_test import RatingTest
from engine import CHARRON, CLASSIC, VEGAS
from engine.practice.rating import Level
from tests.past import RUBBISH, WINNING_PAIR, Past
from tests.study.answering import sit


def test_only_the_tables_unaided_hands_count_once_each_until_they_are_erased(store):
    past = Past(store)
    for advised in (False, False, True, None):
        past.play(WINNING_PAIR, "fold", advised=advised).play(RUBBISH, "fold", advised=advised)
    for _ in range(2):
        list(copying_past_hands(store))
        assert rating_at(store, CHARRON).answers == 4
    store.history.erase()
    assert rating_at(store, CHARRON).answers == 0


def test_one_test_gives_a_level_which_the_table_then_moves(store):
    assert level_at(store, CLASSIC) is None
    sit(RatingTest(store, CLASSIC))
    assert [level_at(store, at) for at in (CLASSIC, VEGAS, CHARRON)] == [Level.MASTER] * 2 + [None]
    past = Past(store, table=CLASSIC)
    for _ in range(5):
        past.play(WINNING_PAIR, "fold", advised=False)
    assert level_at(store, CLASSIC) is Level.BEGINNER
