import math

import pytest

from engine import CHARRON, CLASSIC, LIVE, VEGAS, make_table
from engine.advice.open_hands.edge import OPEN_HANDS, sample_gain, stored_open_edge
from engine.tables.table import Bet


@pytest.mark.parametrize(
    ("table", "hands", "edge", "error"),
    [
        *((CHARRON, 3, 0.73, 0.08), (CHARRON, 4, -0.30, 0.06), (CHARRON, 5, -1.73, 0.05)),
        *((CHARRON, 6, -3.81, 0.03), (VEGAS, 6, 0.40, 0.02)),
    ],
)
def test_the_stored_edges_agree_with_an_independent_sample(table, hands, edge, error):
    stored, offer = stored_open_edge(table, hands)
    assert stored == pytest.approx(edge, abs=2.5 * math.hypot(error, offer.standard_error))
    assert offer.standard_error < 0.15


@pytest.mark.parametrize("table", [CHARRON, CLASSIC, VEGAS, LIVE])
def test_every_built_in_table_has_its_figures_and_more_hands_help(table):
    edges = [stored_open_edge(table, hands)[0] for hands in OPEN_HANDS]
    assert edges == sorted(edges, reverse=True)


def test_a_table_that_is_played_differently_has_none():
    assert stored_open_edge(make_table("Kind", raise_pays={"pair": 2}), 6) is None


def test_a_new_sample_agrees_with_the_stored_one_and_repeats_itself():
    shares = []
    first, again = (sample_gain(CHARRON, Bet(100), 6, shares.append, 500) for _ in range(2))
    _, stored = stored_open_edge(CHARRON, 6)
    assert first == again and (shares[0], shares[-1]) == (0, 1)
    assert first.percent == pytest.approx(stored.percent, abs=3 * first.standard_error)
    assert stored.changed == pytest.approx(0.22, abs=0.01)
