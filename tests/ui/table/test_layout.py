from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF, QSizeF

from caribbean_desk.ui.shared.tables.stakes import Spot, spots_at
from caribbean_desk.ui.table.scene.layout import Layout
from engine.tables.table import TABLES

SIZES = [
    ((800, 344), 234),
    ((1000, 344), 234),
    ((800, 900), 234),
    ((1000, 520), 260),
    ((900, 1100), 234),
    ((1900, 470), 240),
]


@pytest.mark.parametrize(("size", "covered"), SIZES)
def test_nothing_overlaps_or_leaves_the_felt_at_any_table_with_any_number_of_friends(size, covered):
    for friends, spots in product(range(6), [*map(spots_at, TABLES.values()), list(Spot)]):
        layout = Layout(QSizeF(*size), covered, friends, spots)
        parts = [layout.dealer.area, layout.mine.area, layout.verdict, layout.pays]
        parts += [layout.limits, layout.meter, *layout.spots.values()]
        parts += [chair.area for chair in layout.chairs]
        assert (len(layout.chairs), set(layout.spots)) == (friends, set(spots))
        assert all(layout.whole.adjusted(0, 0, -covered, 0).contains(part) for part in parts)
        assert [pair for pair in combinations(parts, 2) if pair[0].intersects(pair[1])] == []
        hands = [layout.mine.area, layout.dealer.area]
        hands += [
            at.cards.area & QRectF(at.area.topLeft(), at.plate.topRight()) for at in layout.chairs
        ]
        assert not any(at.speech.intersects(hand) for at in layout.chairs for hand in hands)
        beside_mine = layout.mine.area.adjusted(-18, 0, 18, 0)
        assert friends < 3 or not any(at.area.intersects(beside_mine) for at in layout.chairs)
        assert min([layout.mine.card_width, *(at.cards.card_width for at in layout.chairs)]) > 30


@pytest.mark.parametrize("friends", range(6))
def test_a_tall_window_has_larger_cards_and_uses_its_height(friends):
    wide, tall = (Layout(QSizeF(900, high), 234, friends, list(Spot)) for high in (520, 1100))
    assert tall.mine.card_width > 1.2 * wide.mine.card_width
    assert tall.mine.area.bottom() - tall.pays.top() > 0.75 * 1100
