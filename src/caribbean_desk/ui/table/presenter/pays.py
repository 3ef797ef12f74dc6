"""A table's prizes, best hand first."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.ui.kit.models import ListModel
from caribbean_desk.ui.shared.tables.stakes import Spot, side_spots_at, spot_name
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import pay_line_name
from caribbean_desk.ui.text.tables import prizes_of
from engine.hands.ranking import CATEGORIES, Category
from engine.tables.table import Table


class PayLine(Struct, frozen=True):
    category: Category
    prizes: dict[Spot, str]
    """As written on the felt, for the raise and each side bet. Empty where nothing is paid."""
    aloud: str
    lit: frozenset[Spot] = frozenset()

    @property
    def name(self) -> str:
        return pay_line_name(self.category)

    def __str__(self) -> str:
        return self.aloud


def pay_lines(table: Table) -> list[PayLine]:
    return [_pay_line(table, category) for category in reversed(CATEGORIES)]


def _pay_line(table: Table, category: Category) -> PayLine:
    odds = table.raise_pays[category]
    written = prizes_of(table, category, lambda prize: f"{count(prize)}:1")
    prizes = dict(zip((Spot.RAISE, *side_spots_at(table)), written, strict=True))
    sides = [f"{spot_name(table, at)} {prizes[at]}" for at in side_spots_at(table) if prizes[at]]
    line = tr("{hand}: {odds} to 1", hand=pay_line_name(category), odds=odds)
    return PayLine(category, prizes, ", ".join([line, *sides]))


class PaysModel(ListModel[PayLine]):
    def __init__(self, table: Table) -> None:
        super().__init__(pay_lines(table))

    def light(self, held: Mapping[Spot, Category]) -> None:
        """Light each bet's prize for the hand that it would be paid on."""
        for row, line in enumerate(self.rows):
            lit = (at for at, hand in held.items() if hand is line.category and line.prizes[at])
            self.put(row, replace(line, lit=frozenset(lit)))
