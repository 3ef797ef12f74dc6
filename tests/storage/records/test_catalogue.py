import pytest
from msgspec.structs import replace

from caribbean_desk.storage.errors import Damaged
from caribbean_desk.storage.records.catalogue import Catalogue, Filter, SortKey
from engine.deal.settlement import Outcome
from engine.session.view import view_for
from engine.tables.table import CLASSIC
from tests.past import FOR_TWO, NOON, RUBBISH, WINNING_PAIR, Past, figures, four_hands, room


@pytest.fixture
def catalogue(store):
    four_hands(store)
    Past(store, "other", CLASSIC).play(RUBBISH, "raise", ante=500)
    return Catalogue(store.database)


@pytest.mark.parametrize(
    ("wanted", "ids"),
    [
        (Filter(), [5, 4, 3, 2, 1]),
        (Filter(session=1), [4, 3, 2, 1]),
        (Filter(table="classic"), [5]),
        (Filter(table="' OR 1 --"), []),
        (Filter(outcome=Outcome.FOLD), [4, 3]),
        (Filter(mistakes_only=True), [5, 4]),
        (Filter(1, "charron", Outcome.FOLD, True), [4]),
    ],
)
def test_filters_narrow_the_hands_and_combine(catalogue, wanted, ids):
    assert catalogue.find(wanted, SortKey.PLAYED, descending=True) == ids
    assert sorted(catalogue.find(wanted, SortKey.NET, descending=True)) == sorted(ids)


@pytest.mark.parametrize(
    ("key", "descending", "ids"),
    [
        (SortKey.PLAYED, False, [1, 2, 3, 4, 5]),
        (SortKey.NET, True, [1, 5, 4, 3, 2]),
        (SortKey.NET, False, [2, 4, 3, 5, 1]),
        (SortKey.HAND, True, [4, 2, 1, 5, 3]),
        (SortKey.TABLE, False, [4, 3, 2, 1, 5]),
        (SortKey.COST, True, [4, 5, 3, 2, 1]),
    ],
)
def test_hands_sort_by_value_with_the_newest_first_among_equals(catalogue, key, descending, ids):
    assert catalogue.find(Filter(), key, descending) == ids


def test_sessions_are_listed_newest_first_with_their_hands(catalogue):
    listed = [(each.table, each.hands) for each in catalogue.sessions()]
    assert listed == [("classic", 1), ("charron", 4)]


def test_the_second_seat_of_a_room_has_its_own_figures_but_is_not_in_the_totals(store):
    room(store, both=True)
    assert [hand.net for hand in figures(store)] == [3000]
    assert [hand.net for hand in figures(store, session=2)] == [2000]


def test_a_figure_of_the_wrong_kind_means_a_damaged_file(store, catalogue):
    store.database.write("UPDATE hands SET net = 'much'")
    with pytest.raises(Damaged):
        figures(store)


def test_erasing_leaves_no_hand_or_name_in_the_file(store):
    room(store, guest="Unmistakable")
    store.history.erase()
    assert list(store.history.hands()) == Catalogue(store.database).sessions() == []
    for file in store.folder.glob("*.sqlite3*"):
        assert b"Unmistakable" not in file.read_bytes()


def test_an_erased_hand_stays_erased_when_its_room_shows_it_again(store):
    past = room(store)
    store.history.erase()
    past.record()
    assert list(store.history.hands()) == []
    past.play(FOR_TWO, "fold", "fold")
    assert [hand.reveal.hand for hand in store.history.hands()] == [2]


def test_a_hand_played_after_erasing_keeps_its_true_balance(store):
    past = four_hands(store)
    store.history.erase()
    past.play(WINNING_PAIR, "raise")
    assert [hand.balance for hand in figures(store)] == [101_000]


def test_the_running_totals_agree_with_the_hands_in_any_scope(store, catalogue):
    later = Past(store, "later", CLASSIC)
    later.session = replace(later.session, hand=900)  # A hand a second: the next quarter.
    later.play(WINNING_PAIR, "raise")
    scopes = [{}, {"table": "classic"}, {"since": NOON + 900}, {"until": NOON + 900, "session": 1}]
    for scope, ids in zip(scopes, ([1, 2, 3, 4, 5, 6], [5, 6], [6], [1, 2, 3, 4]), strict=True):
        hands, summary = figures(store, **scope), catalogue.summary(Filter(**scope))
        assert [hand.id for hand in hands] == ids
        assert (summary.totals.hands, summary.net) == (len(ids), sum(hand.net for hand in hands))
    assert catalogue.summary(Filter(table="vegas")) is None
    store.history.erase()
    assert catalogue.count() == 0


def test_a_seats_session_is_found_by_its_view(store, catalogue):
    view = view_for(Past(store, "third").play(RUBBISH, "fold").session, 0)
    assert [hand.id for hand in catalogue.of_session(store.history.session_of("third", view))] == [
        6
    ]
    assert store.history.session_of("another", view) is None
