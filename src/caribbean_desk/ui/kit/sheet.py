"""A question asked inside the window, over a dimmed screen."""

import asyncio
from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Label, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Item, column, row
from caribbean_desk.ui.kit.screen import Keyed
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom


class Sheet(Keyed):
    """Enter gives the first answer, and Escape gives none."""

    def __init__(self, title: str, text: str, answers: Sequence[str], extra: Item = None) -> None:
        super().__init__()
        self.answer: asyncio.Future[int | None] = asyncio.get_running_loop().create_future()
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.buttons = [
            Button(answer, partial(self.give, index), *(() if index else ("Return", Look.MAIN)))
            for index, answer in enumerate(answers)
        ]
        body = column(
            Label(title, Type.TITLE, theme.BRASS, wrap=True),
            paragraph(text),
            gap=8 if zoom.compact else 14,
            margin=14 if zoom.compact else 24,
        )
        if extra is not None:
            body.add(extra)
        body.add(row(STRETCH, *reversed(self.buttons)))
        needed = sum(button.sizeHint().width() + px(8) for button in self.buttons) + px(48)
        panel = Panel(body, max(480, needed * 100 // px(100)), theme.BRASS_DARK)
        # A little above the middle, where it leaves the corners of both hands' cards in view.
        self.setLayout(column(STRETCH, STRETCH, row(STRETCH, panel, STRETCH), *[STRETCH] * 3))

    def give(self, answer: int | None) -> None:
        if not self.answer.done():
            self.answer.set_result(answer)

    def press(self, key: str) -> bool:
        if key == "Esc":
            self.give(None)
        elif key in ("Left", "Right"):
            self.focusNextPrevChild(key == "Right")
        return super().press(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        event.accept()  # Nothing behind a question hears the keyboard.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour(theme.WOOD_DARK, 0.55))
