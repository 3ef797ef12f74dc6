"""Picking one value among several."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QComboBox, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.drawing import painting
from caribbean_desk.ui.kit.layouts import row
from caribbean_desk.ui.kit.theme import px

T = TypeVar("T")


class Choice(QWidget, Generic[T]):
    """A few options side by side, of which one is on."""

    def __init__(
        self,
        name: str,
        options: Mapping[T, str],
        value: T,
        chosen: Callable[[T], object],
        keys: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.value, self._chosen = value, chosen
        self.setAccessibleName(name)
        self.buttons: dict[T, Button] = {}
        group = QButtonGroup(self)
        for (option, text), key in zip(options.items(), keys or [""] * len(options), strict=True):
            button = Button(text, partial(self.choose, option), key, on=option == value)
            button.setAccessibleDescription(name)
            group.addButton(button)
            self.buttons[option] = button
        self.setLayout(row(*self.buttons.values(), gap=4))

    def choose(self, value: T) -> None:
        self.buttons[value].setChecked(True)
        if value != self.value:
            self.value = value
            self._chosen(value)


class Dropdown(QComboBox, Generic[T]):
    """For options too many to lay side by side."""

    def __init__(
        self, name: str, options: Mapping[T, str], value: T, chosen: Callable[[T], object]
    ) -> None:
        super().__init__()
        self._values = list(options)
        self.setAccessibleName(name)
        self.addItems(list(options.values()))
        self.setCurrentIndex(self._values.index(value))
        self.currentIndexChanged.connect(lambda: chosen(self.value))

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def choose(self, value: T) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tip = QPointF(self.width() - px(14), self.height() / 2 + px(2))
        with painting(self) as painter:
            painter.setPen(QPen(theme.colour(theme.BRASS), px(1.6), c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([tip + QPointF(-px(4), -px(4)), tip, tip + QPointF(px(4), -px(4))])
