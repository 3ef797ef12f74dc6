"""Containers: panels, scrolling areas and grids of tiles."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import painting, rounded
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, column, row
from caribbean_desk.ui.kit.theme import colour, px, text_px, zoom


class Holder(QWidget):
    """A layout as a widget, so that it can be hidden. `width` is fixed, and follows the zoom."""

    def __init__(self, layout: QLayout, width: int | None = None) -> None:
        super().__init__()
        self.setLayout(layout)
        if width:
            self._width = width
            zoom.watch(self._rescale)

    def _rescale(self) -> None:
        self.setFixedWidth(px(self._width / (1 if zoom.compact else zoom.squeeze**0.3)))


class Panel(Holder):
    def __init__(
        self,
        layout: QLayout,
        width: int | None = None,
        edge: str = theme.LINE,
        fill: str = theme.PANEL,
        opacity: float = 1.0,
    ) -> None:
        super().__init__(layout, width)
        self._edge, self._fill = edge, colour(fill, opacity)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            face = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            rounded(painter, face, px(12), self._fill, colour(self._edge, 0.8))


def own_viewport() -> QWidget:
    """Use it in place of Qt's own, which PySide is slow to wrap: it loads every widget class."""
    return QWidget()


class Scrolled(QScrollArea):
    """Scrolls up and down only, and only if its content is too tall."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        content = Holder(layout)
        self.setViewport(own_viewport())
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)


class Divider(QWidget):
    """A hairline between the parts of a panel."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)


class Refilled(QWidget):
    """A list or a form that is built anew when what it shows has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._content: QWidget | None = None
        self._box = column()
        self.setLayout(self._box)

    def refill(self, layout: QLayout) -> None:
        if self._content:
            self._box.removeWidget(self._content)
            self._content.hide()
            self._content.deleteLater()
        self._content = Holder(layout)
        self._box.add(self._content)
        self._content.show()


class Snug(Scrolled):
    """No taller than its content, so that what follows stays close to it."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(layout)
        self._content = layout

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.setMaximumHeight(self.sizeHint().height())
        return super().event(event)

    def sizeHint(self) -> QSize:
        usual = self._content.sizeHint()
        return QSize(
            usual.width(), max(self._content.heightForWidth(self.width()), 0) or usual.height()
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), min(px(56), self.maximumHeight()))


class Tiles(QWidget):
    """Widgets of equal width, as many to a row as fit."""

    def __init__(self, tiles: Sequence[QWidget], narrowest: int, most: int = 2, gap: int = 10):
        super().__init__()
        self._tiles, self._narrowest, self._most = tiles, narrowest, min(most, len(tiles))
        self._grid, self._across = Grid(gap=(gap, gap)), 0
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._grid)
        self._arrange(self._most)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(self._narrowest), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(min(self.width() // text_px(self._narrowest), self._most))

    def _arrange(self, across: int) -> None:
        if max(across, 1) != self._across:
            self._across = max(across, 1)
            for place in range(self._most):
                self._grid.setColumnStretch(place, place < self._across)
            for number, tile in enumerate(self._tiles):
                self._grid.removeWidget(tile)
                self._grid.addWidget(tile, *divmod(number, self._across))


class Centred(Holder):
    """Its content is as wide as there is room for, up to a limit, and in the middle."""

    def __init__(self, layout: QLayout, widest: int) -> None:
        self._content, self._widest = Holder(layout), widest
        super().__init__(row(STRETCH, gap=0).add(self._content, stretch=1000).add(STRETCH))
        zoom.watch(self._rescale)

    def _rescale(self) -> None:
        self._content.setMaximumWidth(text_px(self._widest))
