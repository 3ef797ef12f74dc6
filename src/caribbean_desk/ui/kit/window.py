"""The one window: a stack of screens, with questions and passing notices over them."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMargins, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from caribbean_desk.files import RESOURCES
from caribbean_desk.ui.kit import announce, style, theme
from caribbean_desk.ui.kit.keys import key_name
from caribbean_desk.ui.kit.layouts import Item
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.sheet import Sheet
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.kit.toast import Suggestion, Toast

TITLE = "Caribbean Desk"
SETTLE_MS = 120
"""Redrawing for a new size waits until the window has stopped changing for this long."""

_USUAL_SIZE = (1280, 760)
_USUAL_ZOOM = 1.2
_FRAME = QMargins(8, 32, 8, 8)
"""An allowance for the title bar and borders, whose size is unknown until they are shown."""
_NOTICE_MS = 7000


class Window(QWidget):
    close_requested = Signal()
    top_changed = Signal()
    file_dropped = Signal(object)
    """With its `Path`."""

    def __init__(self) -> None:
        super().__init__()
        self._keys: dict[str, QAction] = {}
        self.sheet: Sheet | None = None
        self.notice: Toast | None = None
        self.keeps_a_friend_waiting: Callable[[], bool] = lambda: False
        self.screens: list[Screen] = []
        self._stack = QStackedLayout(self)
        self._one_question = asyncio.Lock()
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(self.drop_notice)
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settling.timeout.connect(self.fit_zoom)
        self.setAcceptDrops(True)
        self.setWindowTitle(TITLE)
        self.setWindowIcon(QIcon(str(RESOURCES / "icon" / "icon-128.png")))
        self.setMinimumSize(*theme.SMALLEST_WINDOW)
        self.add_key("F2", self._take_suggestion)
        self.add_key("F11", self.toggle_full_screen)
        self.add_key("Ctrl+Q", self.close)
        self._restyle()
        zoom.changed.connect(self._restyle)

    def add_key(self, key: str, act: Callable[[], object]) -> None:
        """Give a key one meaning on every screen. It does nothing while a question is open."""
        action = self._keys.get(key) or QAction(self, shortcut=QKeySequence(key), autoRepeat=False)
        if key in self._keys:
            action.triggered.disconnect()
        self._keys[key] = action
        action.triggered.connect(lambda: self.sheet or act())
        self.addAction(action)

    def restore_place(self, place: bytes) -> None:
        # Qt brings a place on a monitor that is gone back onto one that is there.
        if not (place and self.restoreGeometry(QByteArray(place))):
            self.resize(QSize(*_USUAL_SIZE) * max(1.0, theme.system_text_size() / _USUAL_ZOOM))
        if not (self.isMaximized() or self.isFullScreen()):
            self.resize(self.size().boundedTo(self.screen().availableSize().shrunkBy(_FRAME)))
        self.fit_zoom()

    def place(self) -> bytes:
        return bytes(self.saveGeometry().data())

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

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

    def tell(self, text: str, offer: Suggestion | None = None) -> None:
        """Show a notice for a few seconds or, with something to do about it (F2), until then."""
        self.drop_notice()
        if not offer:
            self._notice_timer.start()
        self.notice = Toast(text, offer, self.drop_notice)
        self.notice.setParent(self)
        self.notice.show()
        self._place_overlays()
        announce.announce(self, text)

    def copy(self, text: str, notice: str) -> None:
        QApplication.clipboard().setText(text)
        self.tell(notice)

    def drop_passing_notice(self) -> None:
        if self._notice_timer.isActive():
            self.drop_notice()

    def drop_notice(self) -> None:
        self._notice_timer.stop()
        if self.notice:
            self.notice.hide()
            self.notice.deleteLater()
            self.notice = None

    def ask_for_attention(self) -> None:
        if not self.isActiveWindow():
            QApplication.alert(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt matches a shortcut such as Ctrl+Q only if a Latin layout is installed too.
        if not event.isAutoRepeat() and (action := self._keys.get(key_name(event))):
            action.trigger()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(not self.sheet and len(_files(event)) == 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Takes a dropped file before a text box can take it as its address."""
        if not (isinstance(event, QDropEvent) and event.type() == QEvent.Type.Drop):
            return False
        if (files := _files(event)) and not self.sheet:
            self.file_dropped.emit(files[0])
        return bool(files)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_overlays()
        self._settling.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Refusing holds up a logout, so the window stays only if there is a question to ask.
        unsaved = any(screen.has_unsaved_work for screen in self.screens)
        event.setAccepted(not unsaved and not self.keeps_a_friend_waiting())
        self.close_requested.emit()

    def _take_suggestion(self) -> None:
        if self.notice and self.notice.button:
            self.notice.button.click()

    def _show_top(self) -> None:
        if self.top:
            self._stack.setCurrentWidget(self.top)
            self.top.setEnabled(self.sheet is None)
            self.top_changed.emit()
        if front := self.sheet or self.top:
            front.setFocus()
        self._place_overlays()

    def _place_overlays(self) -> None:
        if self.sheet:
            self.sheet.setGeometry(self.rect())
            self.sheet.raise_()
        if notice := self.notice:
            if self.top and (column := self.top.notice_column()):
                notice.stand_in(column)
            else:
                notice.lie_along_the_top(self.width())
            notice.raise_()

    def fit_zoom(self) -> None:
        zoom.fit(self.width(), self.height())
        QTimer.singleShot(0, self, self._place_overlays)  # Once the screen is laid out again.

    def _restyle(self) -> None:
        self.setStyleSheet(style.style_sheet())
        for widget in self.findChildren(QWidget):
            widget.updateGeometry()  # Size hints follow the zoom.


def _files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
