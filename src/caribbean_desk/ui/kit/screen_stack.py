"""Screens that lie over one another, and the questions that are asked over them."""

import asyncio
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.kit.layouts import Item
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.sheet import Sheet


class ScreenStack(QWidget):
    top_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.screens: list[Screen] = []
        self.sheet: Sheet | None = None
        self._stack = QStackedLayout(self)
        self._one_question = asyncio.Lock()

    @property
    def top(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    def go(self, screen: Screen) -> None:
        """Show this screen in place of all the others."""
        self.clear()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        """Show a screen until `pop` returns to this one."""
        self.screens.append(screen)
        self._stack.addWidget(screen)
        self._show_top()

    def swap(self, old: Screen, new: Screen) -> None:
        self.screens.insert(self.screens.index(old), new)
        self._stack.addWidget(new)
        focused = self.focusWidget() if old is not self.top else None
        self.drop(old)
        if focused:
            focused.setFocus()

    def pop(self) -> None:
        self.drop(self.screens[-1])

    def holds(self, screen: Screen | None) -> bool:
        return screen in self.screens

    def drop(self, screen: Screen) -> None:
        self.screens.remove(screen)
        self._stack.removeWidget(screen)
        screen.hide()
        screen.closed()
        screen.deleteLater()
        self._show_top()

    def clear(self) -> None:
        while self.screens:
            self.pop()

    async def may_close(self) -> bool:
        for screen in self.screens[::-1]:
            if not await screen.may_close():
                return False
        return True

    async def ask(
        self, title: str, text: str, answers: Sequence[str], extra: Item = None
    ) -> int | None:
        """The index of the answer given, or None for Escape."""
        async with self._one_question:
            sheet = self.sheet = Sheet(title, text, answers, extra)
            sheet.setParent(self)
            sheet.setGeometry(self.rect())
            sheet.show()
            self.show()
            self._show_top()
            announce.announce(self, f"{title} {text}")
            try:
                return await sheet.answer
            finally:
                self.sheet = None
                sheet.hide()
                sheet.deleteLater()
                self._show_top()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.sheet:
            self.sheet.setGeometry(self.rect())

    def _show_top(self) -> None:
        if self.top:
            self._stack.setCurrentWidget(self.top)
            self.top.setEnabled(self.sheet is None)
        if front := self.sheet or self.top:
            front.raise_()
            front.setFocus()
        self.top_changed.emit()
