"""The controls that hosting and joining have in common."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from caribbean_desk.storage.records.clubs import LONGEST_NAME
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Label, named
from caribbean_desk.ui.kit.layouts import Box, column
from caribbean_desk.ui.kit.surfaces import Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.text.language import tr

_LONGEST_ADDRESS = 300


def text_field(name: str, text: str, example: str, longest: int = _LONGEST_ADDRESS) -> QLineEdit:
    field = QLineEdit(text, maxLength=longest, placeholderText=example)
    field.setCursorPosition(0)
    return named(field, name)


def labelled(control: QWidget) -> Box:
    """Under the name that a screen reader gives it."""
    title = Label(control.accessibleName(), Type.STRONG, wrap=True)
    return column(title, gap=4).add(control, stretch=1)


class Fold(Button):
    """Shows and hides what few players need."""

    def __init__(self, content: QWidget, key: str = "") -> None:
        super().__init__("", lambda: self.set_open(content.isHidden()), key, Look.QUIET)
        self._content = content
        self.set_open(False)

    def set_open(self, is_open: bool) -> None:
        self._content.setVisible(is_open)
        self.say(f"{'▾' if is_open else '▸'} {tr('Details')}")
        self.setAccessibleName(tr("Hide the details") if is_open else tr("Show the details"))
        if is_open:
            QTimer.singleShot(0, self, self._scroll_to_content)

    def _scroll_to_content(self) -> None:
        for area in self.window().findChildren(Scrolled):
            if area.isAncestorOf(self._content):
                area.ensureWidgetVisible(self._content)


def name_field(name: str) -> QLineEdit:
    return text_field(tr("Your name"), name, tr("What your friends will see"), LONGEST_NAME)
