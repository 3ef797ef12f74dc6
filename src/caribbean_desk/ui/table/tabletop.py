"""The felt, with the panels that float on its right and the summary that covers it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.kit.theme import px, zoom
from caribbean_desk.ui.table.controls.side_panel import SidePanel
from caribbean_desk.ui.table.scene.view import FeltView, felt_scale

if TYPE_CHECKING:
    from caribbean_desk.ui.shared.chat import ChatBox

_NOTICE_HEIGHT = 110
"""Kept free of the chat, so that a notice hides none of its lines."""


class Tabletop(QWidget):
    """From the top of the column on the right: the standings, the panel and the chat."""

    def __init__(
        self, felt: FeltView, standings: QWidget | None, panel: SidePanel, talk: "ChatBox | None"
    ) -> None:
        super().__init__()
        self.felt, self.standings, self.panel, self.talk = felt, standings, panel, talk
        self.cover: QWidget | None = None
        self.notices = QRect()
        """Where a notice hides no card, no prize and no chat."""
        for part in filter(None, (felt, standings, panel, talk)):
            part.setParent(self)
        panel.hide()
        panel.resized.connect(self.arrange)
        if talk:
            talk.resized.connect(self.arrange)
        if standings:
            standings.installEventFilter(self)
        zoom.changed.connect(self.arrange)

    def set_cover(self, cover: QWidget | None) -> None:
        if self.cover:
            self.cover.hide()
            self.cover.deleteLater()
        self.cover = cover
        self.felt.setEnabled(cover is None)  # Tab must not reach what is covered.
        if cover:
            cover.setParent(self)
            cover.show()
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.arrange()
        return False

    def arrange(self) -> None:
        inset, gap = round((12 if zoom.compact else 15) * felt_scale(self.size())), px(5)
        inside = self.rect().adjusted(inset, inset, -inset, -inset)
        width = px(222 if zoom.compact else min(250 / zoom.squeeze, 300))
        self.felt.fit(self.size(), width + inset)
        column = QRect(inside.right() - width + 1, inside.top(), width, inside.height())
        self.notices, above = QRect(column), QRect(column)
        if self.talk:
            above.setBottom(column.bottom() - self.talk.minimumSizeHint().height() - gap)
        wanted = 0 if self.panel.isHidden() else self.panel.height_for(width)
        if self.standings:
            height = self.standings.sizeHint().height()
            is_crowded = self.talk and height + gap + wanted > above.height()
            self.standings.setVisible(not (self.cover or is_crowded))  # The plates show each net.
            self.standings.setGeometry(column.left(), column.top(), width, height)
            above.setTop(above.top() + (0 if self.standings.isHidden() else height + gap))
        self.panel.place(above)
        if self.talk:
            top = above.top() + (self.panel.height() + gap if wanted else 0)
            column.setTop(max(top, min(column.top() + px(_NOTICE_HEIGHT), above.bottom() + gap)))
            self.talk.setGeometry(column)
            self.notices.setBottom(column.top() - gap)
            inside.setRight(column.left() - gap)
        if self.cover:
            self.cover.setGeometry(inside)
