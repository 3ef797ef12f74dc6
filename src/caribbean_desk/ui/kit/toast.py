"""A notice that lies over a screen, perhaps with something to do about it."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QTimer
from PySide6.QtWidgets import QBoxLayout

from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import paragraph
from caribbean_desk.ui.kit.layouts import row
from caribbean_desk.ui.kit.screen_stack import ScreenStack
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.kit.theme import px
from caribbean_desk.ui.text.language import tr

_NOTICE_MS = 7000

Suggestion = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


class Toast(Panel):
    def __init__(self, text: str, offer: Suggestion | None, dismiss: Callable[[], object]) -> None:
        self._parts = row(margin=(12, 5 if offer else 10)).add(paragraph(text), stretch=1)
        self.button = None
        if offer:
            self.button = Button(offer[0], dismiss, "F2", Look.MAIN)
            self.button.clicked.connect(lambda: offer[1]())
            later = Button("✕", dismiss, look=Look.QUIET)
            later.setAccessibleName(tr("Dismiss"))
            self._parts.add(row(self.button, later, gap=4))
        super().__init__(self._parts, None, theme.BRASS, theme.NIGHT)

    def lie_along_the_top(self, window_width: int) -> None:
        self._parts.setDirection(QBoxLayout.Direction.LeftToRight)
        width = px(520)
        self.setGeometry((window_width - width) // 2, px(3), width, self.heightForWidth(width))

    def stand_in(self, column: QRect) -> None:
        self._parts.setDirection(QBoxLayout.Direction.TopToBottom)
        width = max(column.width(), self.minimumSizeHint().width())
        height = self.heightForWidth(width)
        self.setGeometry(column.right() + 1 - width, column.bottom() - height, width, height)


class Notices:
    """Shows one at a time, where the screen in front has room for it."""

    def __init__(self, window: ScreenStack) -> None:
        self._window = window
        self.shown: Toast | None = None
        self._timer = QTimer(window, singleShot=True, interval=_NOTICE_MS)
        self._timer.timeout.connect(self.drop)
        window.top_changed.connect(self.place)

    def show(self, text: str, offer: Suggestion | None) -> None:
        self.drop()
        if not offer:
            self._timer.start()
        self.shown = Toast(text, offer, self.drop)
        self.shown.setParent(self._window)
        self.shown.show()
        self.place()
        announce.announce(self._window, text)

    def drop(self) -> None:
        self._timer.stop()
        if self.shown:
            self.shown.hide()
            self.shown.deleteLater()
            self.shown = None

    def drop_passing(self) -> None:
        if self._timer.isActive():
            self.drop()

    def take_suggestion(self) -> None:
        if self.shown and self.shown.button:
            self.shown.button.click()

    def place(self) -> None:
        if notice := self.shown:
            if self._window.top and (column := self._window.top.notice_column()):
                notice.stand_in(column)
            else:
                notice.lie_along_the_top(self._window.width())
            notice.raise_()
