"""Rows, columns and grids whose gaps follow the zoom."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QWidget

from caribbean_desk.ui.kit.theme import px, zoom

STRETCH = None
Item = QWidget | QLayout | None
Margin = int | tuple[int, int]
"""The same all round, or horizontal and vertical."""


class Box(QBoxLayout):
    def __init__(self, direction: QBoxLayout.Direction, gap: int, margin: Margin) -> None:
        super().__init__(direction)
        self._gap = gap
        self._margin = (margin, margin) if isinstance(margin, int) else margin
        zoom.watch(self._rescale)

    def add(self, *items: Item, stretch: int = 0) -> "Box":
        for item in items:
            if item is STRETCH:
                self.addStretch(1)
            elif isinstance(item, QLayout):
                self.addLayout(item, stretch)
            else:
                self.addWidget(item, stretch)
        return self

    def _rescale(self) -> None:
        across, down = map(px, self._margin)
        self.setContentsMargins(across, down, across, down)
        self.setSpacing(px(self._gap))


def row(*items: Item, gap: int = 8, margin: Margin = 0) -> Box:
    return Box(QBoxLayout.Direction.LeftToRight, gap, margin).add(*items)


def column(*items: Item, gap: int = 8, margin: Margin = 0) -> Box:
    return Box(QBoxLayout.Direction.TopToBottom, gap, margin).add(*items)


@contextmanager
def laid_out_once(widget: QWidget) -> Iterator[None]:
    """For showing several children at a time. Qt would lay them all out again for each."""
    layout = widget.layout()
    assert layout
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)
        layout.activate()


class Grid(QGridLayout):
    """Rows of cells. The column numbered `wide` takes the spare width."""

    def __init__(self, *rows: tuple[Item, ...], gap: tuple[int, int] = (12, 3), wide: int = 0):
        super().__init__()
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)
        self.setColumnStretch(wide, 1)
        for down, cells in enumerate(rows):
            for across, cell in enumerate(cells):
                if isinstance(cell, QLayout):
                    self.addLayout(cell, down, across)
                elif cell is not None:
                    self.addWidget(cell, down, across)
        zoom.watch(self._rescale)

    def _rescale(self) -> None:
        self.setHorizontalSpacing(px(self._gap[0]))
        self.setVerticalSpacing(px(self._gap[1]))
