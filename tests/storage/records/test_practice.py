import pytest

from caribbean_desk.storage.records.practice import Corrections, Progress, Score
from engine.deal.actions import FOLD, RAISE
from engine.hands.cards import Card, parse_cards
from engine.tables.table import CHARRON, CLASSIC
from tests.study.mistakes import ACES, KINGS, RUBBISH, TRIPS, play


@pytest.fixture
def progress(store):
    return Progress(store.database)


def test_well_played_hands_are_no_mistakes(store, progress):
    play(store, ACES, RAISE)
    play(store, RUBBISH, FOLD)
    assert progress.corrections() == Corrections(0, 0)
    assert progress.next_mistake() is None


def test_the_costliest_mistake_in_antes_comes_first_as_it_was_dealt(store, progress):
    play(store, ACES, ante=20000)
    play(store, TRIPS, table=CLASSIC, ante=100)
    mistake = progress.next_mistake()
    position = mistake.position
    assert (position.cards, position.upcard) == (parse_cards(TRIPS), Card.parse("Qh"))
    assert (position.table, position.bet.ante, mistake.played) == (CLASSIC, 100, FOLD)


def test_a_mistake_stays_until_an_answer_passes(store, progress):
    play(store, ACES)
    mistake = progress.next_mistake()
    progress.record_retry(mistake, passed=False)
    assert (progress.corrections(), progress.next_mistake()) == (Corrections(1, 0), mistake)
    progress.record_retry(mistake, passed=True)
    assert (progress.corrections(), progress.next_mistake()) == (Corrections(1, 1), None)


def test_the_other_seat_of_a_room_in_the_same_file_is_not_the_players(store, progress):
    play(store, ACES, RAISE)
    play(store, KINGS)
    store.database.write("UPDATE sessions SET game = 'room', seat = id - 1")
    assert progress.corrections() == Corrections(0, 0)


def test_erasing_the_history_takes_its_progress_and_leaves_the_drills(store, progress):
    play(store, ACES)
    erased = progress.next_mistake()
    progress.record_retry(erased, passed=True)
    progress.record_drill(CHARRON, "ace_king", "Q", passed=True)
    store.history.erase()
    play(store, KINGS)
    progress.record_retry(erased, passed=True)  # As a window that still showed it would.
    assert progress.next_mistake().hand == erased.hand
    assert progress.corrections() == Corrections(1, 0)
    assert progress.scores(CHARRON, "ace_king") == {"Q": Score(1, 1, 1)}


def test_a_miss_ends_a_streak_and_each_table_has_its_own_score(progress):
    for passed in (True, True, False, True):
        progress.record_drill(CLASSIC, "small_pairs", "2", passed)
    assert progress.scores(CLASSIC, "small_pairs") == {"2": Score(answers=4, passes=3, streak=1)}
    assert progress.scores(CHARRON, "small_pairs") == {}
