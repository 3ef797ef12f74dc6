import pytest

from caribbean_desk.storage.records.answers import AnswerKey, Answers
from caribbean_desk.study.sittings.sitting import mistakes_in
from engine import make_table
from engine.api import read_position
from engine.deal.actions import FOLD, RAISE
from engine.hands.cards import Card, parse_cards
from engine.tables.table import CLASSIC
from tests.study.mistakes import ACES, KINGS, RUBBISH, TRIPS, play


@pytest.fixture
def mistakes(store):
    return mistakes_in(store)


def test_well_played_hands_are_no_mistakes(store, mistakes):
    play(store, ACES, RAISE)
    play(store, RUBBISH, FOLD)
    assert (mistakes.count(), mistakes.at_the_table()) == (0, [])


def test_the_costliest_mistake_in_antes_comes_first_as_it_was_dealt(store, mistakes):
    play(store, ACES, ante=20000)
    play(store, TRIPS, table=CLASSIC, ante=100)
    mistake, _ = mistakes.at_the_table()
    position = mistake.position
    assert (position.cards, position.upcard) == (parse_cards(TRIPS), Card.parse("Qh"))
    assert (position.table, position.bet.ante, mistake.played) == (CLASSIC, 100, FOLD)


def test_a_mistake_stays_until_it_is_answered_right(store, mistakes):
    play(store, ACES)
    missed = read_position(KINGS, "Qh", CLASSIC, 10, False, "3c 4c")
    Answers(store.database).record(AnswerKey("duel", "7", 0), missed, FOLD)
    both = mistakes.at_the_table() + mistakes.in_practice()
    assert both[1].position == missed
    for number, (action, left) in enumerate([(FOLD, 2), (RAISE, 0)]):
        for at, mistake in enumerate(both):
            mistakes.record_retry(mistake, AnswerKey("mistakes", str(number), at), action)
        assert mistakes.count() == left


def test_a_miss_at_a_table_that_is_gone_is_left_out(store, mistakes):
    missed = read_position(KINGS, "Qh", make_table("Gone"), 10, False)
    Answers(store.database).record(AnswerKey("run", "7", 0), missed, FOLD)
    assert mistakes.count() == 0


def test_the_other_seat_of_a_room_in_the_same_file_is_not_the_players(store, mistakes):
    play(store, ACES, RAISE)
    play(store, KINGS)
    store.database.write("UPDATE sessions SET game = 'room', seat = id - 1")
    assert mistakes.count() == 0


def test_an_erased_mistakes_retry_does_not_correct_the_hand_that_takes_its_id(store, mistakes):
    play(store, ACES)
    (erased,) = mistakes.at_the_table()
    mistakes.record_retry(erased, AnswerKey("mistakes", "1", 0), RAISE)
    store.history.erase()
    play(store, KINGS)
    mistakes.record_retry(erased, AnswerKey("mistakes", "1", 1), RAISE)  # From another window.
    assert [each.hand for each in mistakes.at_the_table()] == [erased.hand]
