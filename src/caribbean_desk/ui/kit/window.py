"""The one window: its place and zoom, notices, the keys that work everywhere, and closing."""

from collections.abc import Callable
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
)
from PySide6.QtWidgets import QApplication, QWidget

from caribbean_desk.files import RESOURCES
from caribbean_desk.ui.kit import announce, style, theme
from caribbean_desk.ui.kit.keys import key_name
from caribbean_desk.ui.kit.screen_stack import ScreenStack
from caribbean_desk.ui.kit.tasks import delayed
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.kit.toast import Suggestion, Toast
from caribbean_desk.ui.text.language import tr

TITLE = "Caribbean Desk"
SETTLE_MS = 120
"""Redrawing for a new size waits until the window has stopped changing for this long."""

_NOTICE_MS = 7000
_USUAL_SIZE = (1280, 760)
_USUAL_ZOOM = 1.2
_FRAME = QMargins(8, 32, 8, 8)
"""An allowance for the title bar and borders, whose size is unknown until they are shown."""


class Window(ScreenStack):
    close_requested = Signal()
    file_dropped = Signal(object)
    """With its `Path`."""

    def __init__(self) -> None:
        super().__init__()
        self._keys: dict[str, QAction] = {}
        self.notice: Toast | None = None
        self._passing = delayed(self, self.drop_notice, _NOTICE_MS)
        self.top_changed.connect(self._place_notice)
        self.keeps_a_friend_waiting: Callable[[], bool] = lambda: False
        self._settling = delayed(self, self.fit_zoom, SETTLE_MS)
        self.setAcceptDrops(True)
        self.setWindowTitle(TITLE)
        self.setWindowIcon(QIcon(str(RESOURCES / "icon" / "icon-128.png")))
        self.setMinimumSize(*theme.SMALLEST_WINDOW)
        self.add_key("F2", self._take_suggestion, lambda: tr("Press the button on a notice"))
        self.add_key("F11", self.toggle_full_screen, lambda: tr("Full screen"))
        self.add_key("Ctrl+Q", self.close, lambda: tr("Quit"))
        zoom.watch(self._restyle)

    def add_key(self, key: str, act: Callable[[], object], title: Callable[[], str]) -> None:
        """Give a key one meaning on every screen. It does nothing while a question is open."""
        action = self._keys.get(key) or QAction(self, shortcut=QKeySequence(key), autoRepeat=False)
        if key in self._keys:
            action.triggered.disconnect()
        self._keys[key] = action
        action.setData(title)
        action.triggered.connect(lambda: self.sheet or act())
        self.addAction(action)

    @property
    def commands(self) -> dict[str, QAction]:
        """Those of `add_key`, named in the present language, in the order of the keyboard."""
        for action in self._keys.values():
            action.setText(action.data()())
        return dict(sorted(self._keys.items(), key=lambda each: (len(each[0]), each[0])))

    def restore_place(self, place: bytes) -> None:
        # If the saved monitor is gone, Qt moves the window to another.
        if not (place and self.restoreGeometry(QByteArray(place))):
            self.resize(QSize(*_USUAL_SIZE) * max(1.0, theme.system_text_size() / _USUAL_ZOOM))
        if not (self.isMaximized() or self.isFullScreen()):
            self.resize(self.size().boundedTo(self.screen().availableSize().shrunkBy(_FRAME)))
        self.fit_zoom()

    def place(self) -> bytes:
        return bytes(self.saveGeometry().data())

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def tell(self, text: str, offer: Suggestion | None = None) -> None:
        """Show a notice for a few seconds or, with something to do about it (F2), until then."""
        self.drop_notice()
        if not offer:
            self._passing.start()
        self.notice = Toast(text, offer, self.drop_notice)
        self.notice.setParent(self)
        self.notice.show()
        self._place_notice()
        announce.announce(self, text)

    def drop_notice(self) -> None:
        self._passing.stop()
        if self.notice:
            self.notice.hide()
            self.notice.deleteLater()
            self.notice = None

    def drop_passing_notice(self) -> None:
        if self._passing.isActive():
            self.drop_notice()

    def copy(self, text: str, notice: str) -> None:
        QApplication.clipboard().setText(text)
        self.tell(notice)

    def ask_for_attention(self) -> None:
        if not self.isActiveWindow():
            QApplication.alert(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt matches a shortcut such as Ctrl+Q only if a Latin layout is installed too.
        if not event.isAutoRepeat() and (action := self._keys.get(key_name(event))):
            action.trigger()

    def take_dropped_files(self) -> None:
        """Once the window is shown. It can wait until after the first frame."""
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
        super().resizeEvent(event)
        self._place_notice()
        self._settling.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Refusing holds up a logout, so the window stays only if there is a question to ask.
        unsaved = any(screen.has_unsaved_work for screen in self.screens)
        event.setAccepted(not unsaved and not self.keeps_a_friend_waiting())
        self.close_requested.emit()

    def fit_zoom(self) -> None:
        zoom.fit(self.width(), self.height())
        QTimer.singleShot(0, self, self._place_notice)  # Once the screen is laid out again.

    def _take_suggestion(self) -> None:
        if self.notice and self.notice.button:
            self.notice.button.click()

    def _place_notice(self) -> None:
        if self.notice:
            self.notice.place(self.width(), self.top.notice_column() if self.top else None)

    def _restyle(self) -> None:
        self.setStyleSheet(style.style_sheet())
        for widget in self.findChildren(QWidget):
            widget.updateGeometry()  # Size hints follow the zoom.


def _files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
