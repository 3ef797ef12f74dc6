"""The questions that hosting and joining have in common."""

from PySide6.QtWidgets import QLineEdit

from caribbean_desk.room.protocol.v1 import LONGEST_NAME
from caribbean_desk.ui.kit.labels import Label
from caribbean_desk.ui.kit.layouts import Box, column
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.text.language import tr


class Field(QLineEdit):
    def __init__(self, name: str, text: str, example: str, longest: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(longest)
        self.setPlaceholderText(example)
        self.setText(text)
        self.setCursorPosition(0)

    def labelled(self) -> Box:
        return column(Label(self.accessibleName(), Type.STRONG, wrap=True), self, gap=4)


def name_field(name: str) -> Field:
    return Field(tr("Your name"), name, tr("What your friends will see"), LONGEST_NAME)
