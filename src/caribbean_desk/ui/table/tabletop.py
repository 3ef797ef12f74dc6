"""The felt, with the panel that floats on its right and the summary that covers its middle."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.kit.layouts import column
from caribbean_desk.ui.kit.theme import px, zoom
from caribbean_desk.ui.shared.stakes import Spot
from caribbean_desk.ui.table import places
from caribbean_desk.ui.table.view import FeltView


class Tabletop(QWidget):
    def __init__(self, felt: FeltView, panel: QWidget) -> None:
        super().__init__()
        self.felt, self.panel = felt, panel
        self.cover: QWidget | None = None
        self.setLayout(column(felt))
        panel.setParent(self)
        zoom.changed.connect(self._arrange)

    def set_cover(self, cover: QWidget | None) -> None:
        if self.cover:
            self.cover.hide()
            self.cover.deleteLater()
        self.cover = cover
        if cover:
            cover.setParent(self)
            cover.show()
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        inset, width = px(15), self.panel.width()
        height = min(self.height() - 2 * inset, px(520))
        left = self.width() - width - inset
        self.panel.setGeometry(left, (self.height() - height) // 2, width, height)
        self.felt.keep_clear(width + inset)
        if cover := self.cover:
            cover.resize(cover.width(), cover.heightForWidth(cover.width()))
            middle = self.felt.to_screen(places.MY_SPOTS[Spot.ANTE]).center().x()
            cover.move(QPoint(middle, self.height() // 2) - cover.rect().center())
