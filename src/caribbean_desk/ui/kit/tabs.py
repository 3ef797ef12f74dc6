"""Pages of panels, one page at a time."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QScrollBar, QStackedLayout, QWidget

from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Centred, Holder, Scrolled, Tiles

_SCROLLING = {
    "Up": QScrollBar.SliderAction.SliderSingleStepSub,
    "Down": QScrollBar.SliderAction.SliderSingleStepAdd,
}


class Tabs(QWidget):
    def __init__(self, name: str, pages: Mapping[str, Sequence[QWidget]]) -> None:
        super().__init__()
        self.pages = [_page(panels) for panels in pages.values()]
        stack = QStackedLayout()
        for page in self.pages:
            stack.addWidget(page)
        self.choice = Choice(name, dict(enumerate(pages)), 0, stack.setCurrentIndex)
        body = column(row(STRETCH, self.choice, STRETCH), gap=10, margin=(8, 10))
        self.setLayout(body.add(Holder(stack), stretch=1))

    def press(self, key: str) -> bool:
        """The arrows turn and scroll the pages. Says whether the key was one of them."""
        if key in _SCROLLING:
            self.pages[self.choice.value].verticalScrollBar().triggerAction(_SCROLLING[key])
        elif key in ("Left", "Right"):
            step = 1 if key == "Right" else -1
            self.choice.choose((self.choice.value + step) % len(self.pages))
        return key in (*_SCROLLING, "Left", "Right")


def _page(panels: Sequence[QWidget]) -> Scrolled:
    widest = 970 if len(panels) > 1 else 600
    return Scrolled(column(Centred(column(Tiles(panels, 380)), widest), STRETCH))
