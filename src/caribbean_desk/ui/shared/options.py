"""Each option of a decision, with both advisers' values."""

from fractions import Fraction
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, Qt

from caribbean_desk.ui.shared.models import ROOT, TEXT_ROLES, VALUE_ROLE, Index
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import gain
from caribbean_desk.ui.text.poker import action_name
from engine.actions import FOLD, RAISE, Action, buy
from engine.advice.position import Advice
from engine.cards import Cards
from engine.ranking import arranged


class Bar(Struct, frozen=True):
    value: Fraction
    length: float
    """From 0 for the worst value on show to 1 for the best."""
    picked: bool

    def __str__(self) -> str:
        return tr("{value}, its pick", value=gain(self.value)) if self.picked else gain(self.value)


class Option(Struct, frozen=True):
    action: Action
    chosen: bool

    def __str__(self) -> str:
        return action_name(self.action)


class OptionsModel(QAbstractTableModel):
    """Columns: the option, EXACT and BASIC. Swaps are in the order of the cards on screen."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[Option, Bar, Bar]] = []

    def show(self, cards: Cards, exact: Advice, basic: Advice, chosen: Action | None) -> None:
        actions = [
            each for each in (RAISE, FOLD, *map(buy, arranged(cards))) if each in exact.values
        ]
        values = [*exact.values.values(), *basic.values.values()]
        worst, spread = min(values), max(values) - min(values) or 1

        def bar(advice: Advice, action: Action) -> Bar:
            value = advice.values[action]
            return Bar(value, float((value - worst) / spread), action == advice.best)

        self.beginResetModel()
        self._rows = [
            (Option(action, action == chosen), bar(exact, action), bar(basic, action))
            for action in actions
        ]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 3

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        cell = self._rows[index.row()][index.column()]
        return cell if role == VALUE_ROLE else str(cell) if role in TEXT_ROLES else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal and role in TEXT_ROLES:
            return (tr("Mean net"), "EXACT", "BASIC")[section]
        return None
