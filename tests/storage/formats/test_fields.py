"""No converter drops a field: adding one to the engine, or renaming one, fails here."""

import pytest
from msgspec import defstruct
from msgspec.structs import replace

from caribbean_desk.storage.codec import encode, recast
from caribbean_desk.storage.formats import v1, v1_converter, v2, v2_converter, v4, values
from engine.session.standings import Contest
from engine.session.state import SeatState, Session
from engine.session.view import Reveal, View
from engine.tables.table import CHARRON, Table
from tests.specimens import TURNS, specimen

READERS = {
    Table: values.read_table,
    Session: values.read_session,
    View: values.read_view,
    Reveal: lambda data: values.read_reveal(data, CHARRON, 0),
    Contest: values.read_contest,
}


def test_every_kind_of_stored_value_is_tried():
    assert READERS.keys() == {Table, *values._SHAPES}


@pytest.mark.parametrize("kind", READERS)
def test_every_field_of_the_engine_is_saved_and_read_back(kind):
    for turn in TURNS:
        value = specimen(kind, turn)
        assert READERS[kind](values.write(value)) == value


@pytest.mark.parametrize("field", [("tips", int, 0), ("is_tired", bool, False)])
def test_a_field_that_the_format_lacks_would_be_noticed(field):
    grown = defstruct("SeatState", [field], bases=(SeatState,), frozen=True)
    seats = [specimen(grown, turn) for turn in TURNS]
    assert seats != [recast(recast(seat, v4.SeatState), grown) for seat in seats]


@pytest.mark.parametrize(
    ("kind", "convert", "fixed"),
    [
        (v2.Session, v2_converter.session, {}),
        (v2.View, v2_converter.view, {}),
        (v1.Session, lambda old: v2_converter.session(v1_converter.session(old)), {"vacancies": 0}),
        (v1.View, lambda old: v2_converter.view(v1_converter.view(old)), {"seat": 0}),
    ],
)
def test_every_field_of_a_released_format_makes_a_difference(kind, convert, fixed):
    fixed = fixed | {"move": "buy", "bonus_kind": "coin"}
    paths = set()
    specimen(kind, lambda path: paths.add(path) or 0, fixed)
    leaves = {path for path in paths if not any(other.startswith(f"{path}.") for other in paths)}

    def is_carried(leaf, turn):
        changed = specimen(kind, lambda path: turn + (path == leaf), fixed)
        return convert(changed) != convert(specimen(kind, turn, fixed))

    assert {leaf for leaf in leaves if not (is_carried(leaf, 0) or is_carried(leaf, 1))} == set()


def test_a_match_that_version_2_ended_gets_its_places_and_no_second_star():
    totals = v2.Totals(hands=10, luck=500)
    ended = specimen(
        v2.View, 0, {"move": "buy", "ending": "match", "setup": v2.Setup(deals=10), "seat": 0}
    )
    winner = v2.OtherSeat(1, 120_000, None, False, totals, False, wins=1)
    view = values.read_view(
        encode(replace(ended, me=v2.SeatState(90_000, totals), others=(winner,)))
    )
    assert [(s.seat, s.place, s.won, s.wins) for s in view.result] == [
        (1, 1, True, 1),
        (0, 2, False, 0),
    ]
