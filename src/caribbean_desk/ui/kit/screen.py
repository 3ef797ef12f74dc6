"""What every screen has in common: the backdrop, the header, and keys that press buttons."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QAbstractButton, QLayout, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look, Pressable
from caribbean_desk.ui.kit.keys import key_name
from caribbean_desk.ui.kit.labels import Elided
from caribbean_desk.ui.kit.layouts import STRETCH, Item, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Scrolled
from caribbean_desk.ui.kit.textures import paint_wood
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.text.language import tr


class Keyed(QWidget):
    """A key that nothing inside has used presses the visible button that bears it."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Space and isinstance(focused, QAbstractButton):
            if not event.isAutoRepeat():
                focused.click()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            for area in filter(Scrolled.isVisible, self.findChildren(Scrolled)):
                bar, down = area.verticalScrollBar(), event.key() == Qt.Key.Key_PageDown
                bar.setValue(bar.value() + bar.pageStep() * (1 if down else -1))
        elif event.isAutoRepeat() or not self.press(key_name(event)):
            event.ignore()

    def press(self, key: str) -> bool:
        for button in self.findChildren(Pressable):
            if key and button.key.toString() == key and button.isVisibleTo(self):
                button.click()
                return True
        return False


class Screen(Keyed):
    gives_advice = False
    """If so, a decision that waits at the table behind it is no longer unaided."""
    visited_as: object = None
    """The destination and its arguments, if it was opened as one."""

    @property
    def forbids_advice(self) -> bool:
        """Whether a contest's decision waits here that is still unaided."""
        return False

    @property
    def has_unsaved_work(self) -> bool:
        return False

    async def may_close(self) -> bool:
        """Asks the player, if closing would lose their work."""
        return True

    def revisited(self) -> None:
        """The key that opened this screen has been pressed again."""

    def closed(self) -> None:
        """Called once, when the screen goes for good."""

    def notice_column(self) -> QRect | None:
        """Where notices go, if the top of this screen must stay in view."""
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        light = QRadialGradient(QPointF(self.width() / 2, self.height() / 3), self.width() * 0.65)
        light.setColorAt(0, colour(theme.FELT))
        light.setColorAt(1, colour(theme.NIGHT))
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), light)


class WoodBar(Holder):
    """The wood over or under the felt. At the top of a screen it has a brass edge."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_wood(painter, event.rect())
            if not self.y():
                painter.fillRect(0, self.height() - 1, self.width(), 1, colour(theme.BRASS_DARK))


class Page(Screen):
    """A screen with a title and a way back. `fill` gives it its body."""

    def __init__(self, title: str, back: Callable[[], object], *tools: Item) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.title = Elided(title, Type.HEADING, theme.BRASS)
        leave = Button(tr("‹ Back"), back, "Esc", Look.QUIET)
        self._body = column(WoodBar(row(leave, self.title, STRETCH, *tools, margin=(12, 7))), gap=0)
        self.setLayout(self._body)

    def fill(self, body: QWidget | QLayout) -> None:
        self._body.add(body, stretch=1)
