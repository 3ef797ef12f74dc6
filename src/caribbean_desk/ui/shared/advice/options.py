"""The options of a decision, best first, with both advisers' values."""

from fractions import Fraction
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, Qt

from caribbean_desk.ui.kit.labels import LEFT, RIGHT
from caribbean_desk.ui.kit.models import ROOT, TEXT_ROLES, VALUE_ROLE, Index
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import gain
from caribbean_desk.ui.text.poker import action_name
from engine.advice.position import Advice
from engine.deal.actions import FOLD, RAISE, Action


class Value(Struct, frozen=True):
    value: Fraction
    picked: bool

    def __str__(self) -> str:
        return tr("{value}, its pick", value=gain(self.value)) if self.picked else gain(self.value)


class OptionRow(Struct, frozen=True):
    action: Action
    chosen: bool

    def __str__(self) -> str:
        return action_name(self.action)


def ranked(exact: Advice) -> list[Action]:
    return sorted(exact.values, key=lambda action: -exact.values[action])


def worth_showing(exact: Advice, basic: Advice, chosen: Action | None) -> list[Action]:
    """Leaves out a swap that equals one above it, or that is no better than keeping the cards."""
    keeping = max(exact.values[RAISE], exact.values[FOLD])
    swaps: dict[Fraction, Action] = {}
    for action in ranked(exact):
        if action.discard and exact.values[action] > keeping:
            swaps.setdefault(exact.values[action], action)
    wanted = {RAISE, FOLD, basic.best, chosen, *swaps.values()}
    return [action for action in ranked(exact) if action in wanted]


class OptionsModel(QAbstractTableModel):
    """Columns: the option, EXACT and BASIC."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[OptionRow, Value, Value]] = []

    def show(
        self, actions: list[Action], exact: Advice, basic: Advice, chosen: Action | None
    ) -> None:
        def value(advice: Advice, action: Action) -> Value:
            return Value(advice.values[action], action == advice.best)

        self.beginResetModel()
        self._rows = [
            (OptionRow(action, action == chosen), value(exact, action), value(basic, action))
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
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return RIGHT if section else LEFT
        if orientation == Qt.Orientation.Horizontal and role in TEXT_ROLES:
            return (tr("Average", "a net"), "EXACT", "BASIC")[section]
        return None
