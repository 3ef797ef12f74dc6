"""Playing the real window with keys and clicks, and reading what it shows."""

import asyncio
import os
import time

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtWidgets import QLabel, QScrollArea

from caribbean_desk.play.game import shuffled_deck
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.labels import Elided
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.shared.chat_field import AT_ONCE, ChatField
from caribbean_desk.ui.shell.program import Program
from engine.tables.table import CHARRON

PATIENCE = float(os.environ.get("TEST_PATIENCE", "90"))
"""Seconds to wait for a condition: enough for a busy machine. Lower it to see failures sooner."""


class Driver:
    def __init__(self, folder, qtbot):
        self.qtbot = qtbot
        self.store = Store(folder)
        self.store.settings[SPEED] = Speed.OFF
        self.window = Window()
        self.program = Program(self.store, self.window)
        self.running = True
        self.resize(1024, 600)
        self.window.show()
        self.window.take_dropped_files()

    async def quit(self):
        if self.running:
            self.running = False
            await self.program.close()
            self.store.close()
            self.window.hide()
            self.window.deleteLater()
            await self.settle()

    def resize(self, width, height):
        self.window.resize(width, height)
        zoom.fit(width, height)

    @property
    def screen(self):
        return self.window.top

    async def sit(self, *decks, table=CHARRON):
        """Sit at a solo table that deals these decks in turn, and then shuffled ones."""

        def shuffle():
            hand = seat.view.hand - first_hand
            return decks[hand] if 0 <= hand < len(decks) else shuffled_deck()

        self.window.clear()
        seat = SoloSeat(self.store, table, shuffle)
        first_hand = seat.view.hand
        self.program.navigator.sit(seat)
        await self.settle()
        return self.screen

    async def settle(self):
        for _ in range(6):
            await asyncio.sleep(0)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    async def until(self, condition, seconds=PATIENCE):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, with on screen:\n{self.text}"
            await asyncio.sleep(0.01)
        await self.settle()

    async def until_shown(self, text):
        await self.until(lambda: text in self.text)

    @property
    def focused(self):
        return self.window.focusWidget() or self.window

    async def send(self, simulate, *arguments, **options):
        """QTest may spin the event loop, which loses other tasks' wake-ups if a task calls it."""
        sent = asyncio.get_running_loop().create_future()

        def outside_any_task():
            try:
                sent.set_result(simulate(*arguments, **options))
            except Exception as error:
                sent.set_exception(error)

        asyncio.get_running_loop().call_soon(outside_any_task)
        await sent
        await self.settle()

    async def press(self, *keys):
        """Keys as Qt spells them: "A", "Return", "Shift+A". Beside a chat, letters take Alt."""
        if not self.window.isActiveWindow():  # Qt gives shortcuts only to the active window.
            self.window.activateWindow()
            await self.until(self.window.isActiveWindow)
        for key in keys:
            combination = QKeySequence(key)[0]
            modifiers = combination.keyboardModifiers()
            has_chat = not self.window.sheet and self.screen and self.screen.findChild(ChatField)
            if has_chat and len(key.removeprefix("Shift+")) == 1:
                modifiers |= AT_ONCE
            await self.send(self.qtbot.keyClick, self.focused, combination.key(), modifiers)

    async def type(self, text):
        await self.send(self.qtbot.keyClicks, self.focused, text)

    def button(self, label):
        front = self.window.sheet or self.window
        (found,) = (b for b in front.findChildren(Button) if b.label == label and b.isVisible())
        return found

    async def click(self, target, button=Qt.MouseButton.LeftButton):
        """Click a button by its label, or any widget, at the place where it is in the window."""
        widget = self.button(target) if isinstance(target, str) else target
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        middle = widget.mapTo(self.window, widget.rect().center())
        await self.send(self.qtbot.mouseClick, self.window.windowHandle(), button, pos=middle)

    @property
    def text(self):
        """Every visible label and button, a line each."""
        labels = [label.text() for label in self.window.findChildren(QLabel) if label.isVisible()]
        buttons = [each.label for each in self.window.findChildren(Button) if each.isVisible()]
        return "\n".join(filter(None, labels + buttons))

    @property
    def spoken(self):
        """The names that a screen reader finds in Qt's accessibility tree."""

        def names(node):
            if not node.state().invisible:
                yield node.text(QAccessible.Text.Name)
                for index in range(node.childCount()):
                    yield from names(node.child(index))

        return [name for name in names(QAccessible.queryAccessibleInterface(self.window)) if name]

    def clipped(self):
        """The text of every label and button that lacks room, or sticks out of its parent."""

        def cramped(widget):
            if isinstance(widget, QLabel) and widget.wordWrap():
                return widget.height() < widget.heightForWidth(widget.width())
            shrinks = isinstance(widget, Elided) or zoom.squeeze < 1
            needed = widget.minimumSizeHint() if shrinks else widget.sizeHint()
            return widget.width() < needed.width() or widget.height() < needed.height()

        def cut_off(widget):
            area, parent = widget.geometry(), widget.parentWidget()
            while parent:
                scrolls = isinstance(parent.parentWidget(), QScrollArea)
                if area.left() < 0 or area.right() >= parent.width():
                    return True
                if not scrolls and (area.top() < 0 or area.bottom() >= parent.height()):
                    return True
                area = parent.geometry() if scrolls else area.translated(parent.pos())
                parent = parent.parentWidget()
            return False

        widgets = [*self.window.findChildren(QLabel), *self.window.findChildren(Button)]
        return [
            widget.text()
            for widget in widgets
            if widget.isVisible() and widget.text() and (cramped(widget) or cut_off(widget))
        ]
