from fractions import Fraction

import pytest

from engine.advice.basic import basic
from engine.api import read_position
from engine.chips import CHIP
from tests.dealing import vectors


@pytest.mark.parametrize("line", vectors("positions"), ids=lambda line: line["cards"])
@pytest.mark.parametrize("order", [1, -1])
def test_every_published_estimate_is_met_in_any_order_of_cards(line, order):
    cards = line["cards"].split()[::order]
    estimate = basic(read_position(cards, *map(line.get, ("up", "table", "ante", "bonus"))))
    assert str(estimate.best) == line["basic"]["best"]
    assert estimate.luck / 10 == line["basic"]["luck"]
    assert {str(action): value / CHIP for action, value in estimate.values.items()} == {
        action: Fraction(value) for action, value in line["basic"]["ev"].items()
    }
