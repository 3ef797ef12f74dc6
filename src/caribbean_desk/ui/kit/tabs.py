"""A screen of panels, on pages that the arrow keys turn and scroll."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollBar, QStackedLayout, QWidget

from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.keys import key_name
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Centred, Holder, Scrolled, Tiles

_TURNING = {"Left": -1, "Right": 1}
_SCROLLING = {
    "Up": QScrollBar.SliderAction.SliderSingleStepSub,
    "Down": QScrollBar.SliderAction.SliderSingleStepAdd,
}


class TabbedPage(Page):
    def fill_tabs(self, panels: Mapping[str, Sequence[QWidget]]) -> None:
        self.pages = [_page(each) for each in panels.values()]
        stack = QStackedLayout()
        for page in self.pages:
            stack.addWidget(page)
        self.tabs = Choice(self.accessibleName(), dict(enumerate(panels)), 0, stack.setCurrentIndex)
        body = column(row(STRETCH, self.tabs, STRETCH), gap=10, margin=(8, 10))
        self.fill(body.add(Holder(stack), stretch=1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)  # Not in `press`, so that a held key goes on scrolling.
        if key in _SCROLLING:
            self.pages[self.tabs.value].verticalScrollBar().triggerAction(_SCROLLING[key])
        elif key in _TURNING:
            self.tabs.choose((self.tabs.value + _TURNING[key]) % len(self.pages))
        else:
            super().keyPressEvent(event)


def _page(panels: Sequence[QWidget]) -> Scrolled:
    widest = 970 if len(panels) > 1 else 600
    return Scrolled(column(Centred(column(Tiles(panels, 380)), widest), STRETCH))
