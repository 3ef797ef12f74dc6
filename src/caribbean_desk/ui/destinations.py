"""The screens that can be opened over any other, by the menu or by a key."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.words.language import tr

if TYPE_CHECKING:
    from caribbean_desk.ui.desk import Desk


class Destination(Enum):
    HISTORY = auto()
    STATISTICS = auto()
    PRACTICE = auto()
    CALCULATOR = auto()
    SETTINGS = auto()
    HELP = auto()

    @property
    def key(self) -> str:
        return {
            Destination.HISTORY: "F3",
            Destination.STATISTICS: "F4",
            Destination.PRACTICE: "F5",
            Destination.CALCULATOR: "F6",
            Destination.SETTINGS: "F7",
            Destination.HELP: "F1",
        }[self]

    @property
    def title(self) -> str:
        return {
            Destination.HISTORY: tr("History"),
            Destination.STATISTICS: tr("Statistics"),
            Destination.PRACTICE: tr("Practice"),
            Destination.CALCULATOR: tr("Calculator"),
            Destination.SETTINGS: tr("Settings"),
            Destination.HELP: tr("Help"),
        }[self]

    def build(self, desk: "Desk") -> Screen:
        """Each screen is imported on first use, to keep it off the way to the first frame."""
        match self:
            case Destination.HISTORY:
                from caribbean_desk.ui.screens.history import HistoryScreen

                return HistoryScreen(desk)
            case Destination.STATISTICS:
                from caribbean_desk.ui.screens.statistics import StatisticsScreen

                return StatisticsScreen(desk)
            case Destination.PRACTICE:
                from caribbean_desk.ui.screens.practice import PracticeScreen

                return PracticeScreen(desk)
            case Destination.CALCULATOR:
                from caribbean_desk.ui.screens.calculator import CalculatorScreen

                return CalculatorScreen(desk)
            case Destination.SETTINGS:
                from caribbean_desk.ui.screens.settings import SettingsScreen

                return SettingsScreen(desk)
            case Destination.HELP:
                from caribbean_desk.ui.screens.help import HelpScreen

                return HelpScreen(desk)


def menu_button(desk: "Desk") -> Button:
    def open_menu() -> None:
        menu = QMenu(button)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for place in Destination:
            menu.addAction(place.title, QKeySequence(place.key), partial(desk.visit, place))
        menu.addAction(tr("Export hands…"), export)
        menu.addAction(tr("Full screen"), QKeySequence("F11"), desk.window.toggle_full_screen)
        menu.addAction(tr("Quit"), QKeySequence("Ctrl+Q"), desk.window.close)
        menu.popup(
            button.mapToGlobal(QPoint(button.width() - menu.sizeHint().width(), button.height()))
        )

    def export() -> None:
        from caribbean_desk.ui.exporting import export_hands

        desk.spawn(export_hands(desk))

    button = Button(tr("Menu"), open_menu, "F10", Look.QUIET)
    return button
