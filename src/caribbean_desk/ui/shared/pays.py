"""A table's prizes, best hand first."""

from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.ui.shared.models import ListModel
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import category_name
from engine.ranking import CATEGORIES, Category
from engine.tables import Table


class PayLine(Struct, frozen=True):
    category: Category
    raise_pays: int
    bonus_pays: int
    held: bool = False

    @property
    def name(self) -> str:
        """No lower hand than ace-king can beat a dealer who qualifies."""
        high_card = self.category is Category.HIGH_CARD
        return tr("Ace-king") if high_card else category_name(self.category)

    def __str__(self) -> str:
        line = tr("{hand}: {odds} to 1", hand=self.name, odds=self.raise_pays)
        if self.bonus_pays:
            return tr("{line}, bonus {prize}", line=line, prize=count(self.bonus_pays))
        return line


def pay_lines(table: Table) -> list[PayLine]:
    return [
        PayLine(category, table.raise_pays[category], table.bonus_pays[category])
        for category in reversed(CATEGORIES)
    ]


class PaysModel(ListModel[PayLine]):
    def show(self, table: Table, held: Category | None) -> None:
        for row, line in enumerate(pay_lines(table)):
            self.put(row, replace(line, held=line.category is held))
