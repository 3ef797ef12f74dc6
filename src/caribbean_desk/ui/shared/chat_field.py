"""The line where a room's player types. It gets every printable key, so talk never plays a hand.

A line that is one game key makes that move on Enter, and says so first. Alt plays it at once.
"""

import sys
import time
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QLineEdit

from caribbean_desk.play.seat import LONGEST_CHAT
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import ENTER_KEYS, HAS_CHAT, Button
from caribbean_desk.ui.kit.keys import key_name
from caribbean_desk.ui.kit.labels import Fitted
from caribbean_desk.ui.kit.layouts import row
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.commands import Act, CommandButton, Commands
from caribbean_desk.ui.text.language import tr

_Modifier = Qt.KeyboardModifier
AT_ONCE = _Modifier.ControlModifier if sys.platform == "darwin" else _Modifier.AltModifier
"""Qt calls the Mac's Command key Control."""
PAUSE_SECONDS = 0.8
"""For so long after a line, another Enter does nothing."""


class _Meaning(NamedTuple):
    words: str
    act: Act | None
    """None if the key cannot be played now."""


class ChatField(QLineEdit):
    said = Signal(str)

    def __init__(self, screen: Screen, commands: Commands, draft_key: str) -> None:
        """What is typed is kept under `draft_key`, so a line goes on from screen to screen."""
        super().__init__(maxLength=LONGEST_CHAT, placeholderText=tr("Say something"))
        self._screen, self._commands, self._draft_key = screen, commands, draft_key
        self._last_line = -PAUSE_SECONDS
        self._words = Fitted(style=Type.STRONG, colour=theme.INK)
        self.preview = Panel(row(self._words, margin=(10, 4)), fill=theme.BRASS_LIGHT)
        self.preview.hide()
        self.setAccessibleName(tr("Say something"))
        self.textChanged.connect(self._edited)
        screen.setProperty(HAS_CHAT, True)
        screen.setFocusProxy(self)
        screen.installEventFilter(self)

    def show_preview(self) -> None:
        meaning, words = self._meaning(), ""
        if meaning and meaning.act:
            words = tr("Enter: {move}", move=meaning.words)
        elif meaning:
            words = tr("Not now: {move}", move=meaning.words)
        if words != self._words.text():
            self._words.say(words)
            self.preview.setVisible(bool(words))
            announce.announce(self, words)

    def showEvent(self, event: QShowEvent) -> None:
        if (draft := self.window().property(self._draft_key) or "") != self.text():
            self.setText(draft)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.end(False)  # Qt would select the line, and the next key would replace it.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_empty = event.key(), not self.text()
        if key in ENTER_KEYS:
            self._enter(event)
        elif key == Qt.Key.Key_Escape and not is_empty:
            self.clear()
        elif _types(event) and not (is_empty and key == Qt.Key.Key_Space):
            self.insert(event.text())
        elif event.matches(QKeySequence.StandardKey.Paste) or key == Qt.Key.Key_Backspace:
            super().keyPressEvent(event)
            event.accept()
        elif is_empty or _key_to_play(event):
            event.ignore()  # The screen handles this key.
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Sees each key that reaches the screen, whatever has the focus."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if key := _key_to_play(event):
            return event.isAutoRepeat() or self._screen.press(key)
        goes_on = self.text() and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space)
        if goes_on or (_types(event) and event.key() != Qt.Key.Key_Space):
            self.setFocus()
            self.keyPressEvent(event)
            return True
        return len(key_name(event)) == 1

    def _edited(self) -> None:
        self.window().setProperty(self._draft_key, self.text())
        self.show_preview()

    def _meaning(self) -> _Meaning | None:
        if len(key := self.text().strip().upper()) != 1:
            return None
        command = self._commands.bearing(key)
        if command and command.isEnabled():
            return _Meaning(command.typed.words(), command.typed.act)
        for button in self._screen.findChildren(Button):
            is_there = button.isVisibleTo(self._screen) and button.isEnabled()
            if button.key.toString() == key and is_there and not isinstance(button, CommandButton):
                return _Meaning(button.label, button.click)
        return _Meaning(command.do.title, None) if command else None

    def _enter(self, event: QKeyEvent) -> None:
        line, meaning, now = self.text().strip(), self._meaning(), time.monotonic()
        if not line:
            self.clear()
            event.setAccepted(now - self._last_line < PAUSE_SECONDS)
            return
        self._last_line = now
        if not meaning:
            self.clear()
            self.said.emit(line)
            return
        self._commands.hurry()
        reached = self._meaning()
        # A key that has only just become playable stays, so that its move is shown first.
        if meaning.act or not (reached and reached.act):
            self.clear()
        if meaning.act and reached and reached.act:
            reached.act()


def _types(event: QKeyEvent) -> bool:
    """AltGr, which is Ctrl and Alt on Windows, types. So does the Mac's Option key."""
    held = event.modifiers() & (_Modifier.ControlModifier | AT_ONCE)
    is_command = held in (_Modifier.ControlModifier, AT_ONCE)
    return bool(event.text()) and event.text().isprintable() and not is_command


def _key_to_play(event: QKeyEvent) -> str:
    """The game key that was pressed with Alt, if one was."""
    held = event.modifiers() & ~(_Modifier.ShiftModifier | _Modifier.KeypadModifier)
    if held != AT_ONCE:
        return ""
    codes = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
    key = key_name(QKeyEvent(event.type(), event.key(), event.modifiers() & ~AT_ONCE, *codes))
    return key if len(key.removeprefix("Shift+")) == 1 else ""
