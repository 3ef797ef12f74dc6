"""Buttons that show their key, tiles and menus."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractButton, QLayout, QMenu, QSizePolicy, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import painting, rounded
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
HAS_CHAT = "has_chat"
"""A screen's property. There a letter is chat until Enter, and its buttons say so."""
_KEY_SIGNS = {"Return": "↵", "Left": "←", "Right": "→"}


def is_beside_chat(widget: QWidget | None) -> bool:
    while widget and not widget.property(HAS_CHAT):
        widget = widget.parentWidget()
    return widget is not None


@lru_cache(maxsize=256)
def _advance(text: str, style: Type, size: int) -> int:
    """Every layout and every repaint asks again."""
    return QFontMetrics(theme.font(style, size)).horizontalAdvance(text)


class Look(Enum):
    MAIN = auto()
    """The one obvious next action."""
    PLAIN = auto()
    QUIET = auto()
    """Text alone, for headers."""


class Pressable(QAbstractButton):
    """Reached by Tab and pressed by Enter. A click leaves the keyboard's focus where it was.

    `key` is spelt as Qt does ("R", "Ctrl+E", "Return"). The enclosing screen presses it.
    """

    def __init__(self, action: Callable[[], object] | None = None, key: str = "") -> None:
        super().__init__()
        self.key = QKeySequence(key)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        if action:
            self.clicked.connect(lambda: action())

    def focusInEvent(self, event: QFocusEvent) -> None:
        QWidget.focusInEvent(self, event)  # Qt's button would take Tab from the rest of its group.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            event.ignore()  # The screen decides what Space does: at the table it lifts chips.
        elif not event.isAutoRepeat():
            self.click()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        """Over the face, if the style sheet gives it one."""

    def restyle(self, look: str) -> None:
        """Choose among the style sheet's looks."""
        if look != self.property("look"):
            self.setProperty("look", look)
            self._match_style_sheet()

    def _match_style_sheet(self) -> None:
        """Qt reads a widget's properties only when it is polished."""
        if self.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            self.style().polish(self)
            self.update()


class Button(Pressable):
    _takes_enter = False

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        key: str = "",
        look: Look = Look.PLAIN,
        on: bool | None = None,
    ) -> None:
        """Given `on`, it is a switch, and begins that way."""
        super().__init__(action, key)
        self.setCheckable(on is not None)
        self.setChecked(bool(on))
        for change in (self.pressed, self.released, self.toggled):
            change.connect(self._match_style_sheet)
        self.set_look(look)
        self.say(text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAccessibleDescription(self.key.toString(QKeySequence.SequenceFormat.NativeText))

    def say(self, text: str) -> None:
        self.label = text
        self.setText(text.replace("&", "&&"))

    def set_look(self, look: Look) -> None:
        self.look = look
        self.restyle(look.name)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double-click is one press. The button under it may have changed meaning since."""

    def showEvent(self, event: QShowEvent) -> None:
        takes_enter = len(self.key.toString()) == 1 and is_beside_chat(self)
        if self._takes_enter != takes_enter:
            self._takes_enter = takes_enter
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self._size_for(theme.text_px(self._style().value[0]))

    def minimumSizeHint(self) -> QSize:
        """Large text gives way where a row of buttons lacks room."""
        hint, least = self.sizeHint(), px(self._style().value[0])
        return hint if zoom.squeeze == 1 else QSize(self._size_for(least).width(), hint.height())

    def _size_for(self, type_size: int) -> QSize:
        quiet = self.look is Look.QUIET
        width = self._text_width(type_size) + self._cap_width() + px(14 if quiet else 24)
        return QSize(width, max(px(30 if quiet else 36), type_size * 3 // 2))

    def draw(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.42)
        is_light = self.isChecked() or (self.look is Look.MAIN and self.isEnabled())
        ink = theme.INK if is_light else theme.IVORY
        usual = self._style().value[0]
        sizes = range(theme.text_px(usual), px(usual), -1)
        size = next((s for s in sizes if self._size_for(s).width() <= self.width()), px(usual))
        width = self._text_width(size)
        painter.setPen(colour(ink))
        painter.setFont(theme.font(self._style(), size))
        where = QRectF((self.width() - width - self._cap_width()) / 2, 0, width, self.height())
        painter.drawText(where, Qt.AlignmentFlag.AlignCenter, self.label)
        if self._cap():
            self._paint_cap(painter, where.right() + px(6), ink)

    def _paint_cap(self, painter: QPainter, left: float, ink: str) -> None:
        cap = QRectF(left, (self.height() - px(16)) / 2, self._cap_width() - px(6), px(16))
        rounded(painter, cap, px(4), colour(ink, 0.13))
        painter.setPen(colour(theme.BRASS if ink == theme.IVORY else ink))
        painter.setFont(theme.font(Type.SMALL))
        painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._cap())

    def _style(self) -> Type:
        return Type.BODY if self.look is Look.QUIET else Type.STRONG

    def _cap(self) -> str:
        native = self.key.toString(QKeySequence.SequenceFormat.NativeText)
        then_enter = self._takes_enter and self.look is not Look.QUIET  # Those have no room.
        return _KEY_SIGNS.get(self.key.toString(), native) + "↵" * then_enter

    def _text_width(self, type_size: int) -> int:
        return _advance(self.label, self._style(), type_size) + 2

    def _cap_width(self) -> int:
        width = _advance(self._cap(), Type.SMALL, px(Type.SMALL.value[0]))
        return width + px(14) if width else 0


class Tile(Pressable):
    """Holds labels and pictures, as a row of a list. `name` is what a screen reader says."""

    def __init__(self, name: str, content: QLayout, action: Callable[[], object]) -> None:
        super().__init__(action)
        self.light(False)
        self.setAccessibleName(name)
        self.setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def light(self, is_current: bool) -> None:
        self.restyle("LIT" if is_current else "")


class Menu(QMenu):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def open_at(self, button: QWidget, above: bool = False) -> None:
        """Their right edges meet, or it would stick out of the window."""
        size = self.sizeHint()
        down = -size.height() if above else button.height()
        self.popup(button.mapToGlobal(QPoint(button.width() - size.width(), down)))
