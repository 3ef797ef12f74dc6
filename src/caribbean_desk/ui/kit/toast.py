"""A notice that lies over a screen, perhaps with something to do about it."""

from collections.abc import Callable

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QBoxLayout

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import named, paragraph
from caribbean_desk.ui.kit.layouts import row
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.kit.theme import px
from caribbean_desk.ui.text.language import tr

Suggestion = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


class Toast(Panel):
    def __init__(self, text: str, offer: Suggestion | None, dismiss: Callable[[], object]) -> None:
        self._parts = row(margin=(12, 5 if offer else 10)).add(paragraph(text), stretch=1)
        self.button = None
        if offer:
            self.button = Button(offer[0], dismiss, "F2", Look.MAIN)
            self.button.clicked.connect(lambda: offer[1]())
            later = named(Button("✕", dismiss, look=Look.QUIET), tr("Dismiss"))
            self._parts.add(row(gap=4).add(self.button, stretch=1).add(later))
        super().__init__(self._parts, None, theme.BRASS, theme.NIGHT)

    def place(self, window_width: int, column: QRect | None) -> None:
        """At the foot of this column, or else along the top of the window."""
        if column:
            self._parts.setDirection(QBoxLayout.Direction.TopToBottom)
            width = max(column.width(), self.minimumSizeHint().width())
            height = self.heightForWidth(width)
            self.setGeometry(column.right() + 1 - width, column.bottom() - height, width, height)
        else:
            self._parts.setDirection(QBoxLayout.Direction.LeftToRight)
            width = px(520)
            self.setGeometry((window_width - width) // 2, px(3), width, self.heightForWidth(width))
        self.raise_()
