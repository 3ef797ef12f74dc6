"""The menu of destinations."""

from functools import partial

from PySide6.QtGui import QKeySequence

from caribbean_desk.ui.context import Navigator
from caribbean_desk.ui.kit.buttons import Button, Menu
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.text.language import tr


def open_main_menu(navigator: Navigator, window: Window, under: Button) -> None:
    menu = Menu(under)
    for feature, key, title in navigator.destinations:
        menu.addAction(title(), QKeySequence(key), partial(navigator.visit, feature))
    menu.addAction(tr("Export hands…"), navigator.export_hands)
    menu.addAction(tr("Full screen"), QKeySequence("F11"), window.toggle_full_screen)
    menu.addAction(tr("Quit"), QKeySequence("Ctrl+Q"), window.close)
    menu.open_at(under)
