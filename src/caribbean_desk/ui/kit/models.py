"""The shapes that the table's models take."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

V = TypeVar("V")

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
VALUE_ROLE = Qt.ItemDataRole.UserRole
TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class ListModel(QAbstractListModel, Generic[V]):
    """Rows of frozen values. Each reads aloud as its `str`."""

    def __init__(self, rows: list[V]) -> None:
        super().__init__()
        self.rows = rows

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        value = self.rows[index.row()]
        return value if role == VALUE_ROLE else str(value) if role in TEXT_ROLES else None

    def put(self, row: int, value: V) -> None:
        if value != self.rows[row]:
            self.rows[row] = value
            self.dataChanged.emit(self.index(row), self.index(row))


class Cell(ListModel[V]):
    """A single value."""

    def __init__(self, value: V) -> None:
        super().__init__([value])

    @property
    def value(self) -> V:
        return self.rows[0]

    def set(self, value: V) -> None:
        self.put(0, value)

    def watch(self, show: Callable[[V], object]) -> None:
        """Call `show` now, and whenever the value changes."""
        self.dataChanged.connect(lambda: show(self.value))
        show(self.value)
