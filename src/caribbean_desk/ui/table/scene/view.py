"""The scene on screen: laid out for each size, over a felt that is painted once for it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView

from caribbean_desk.ui.art.deck import DeckArt
from caribbean_desk.ui.context import Venue
from caribbean_desk.ui.kit.drawing import painting
from caribbean_desk.ui.kit.surfaces import own_viewport
from caribbean_desk.ui.kit.tasks import delayed
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.kit.window import SETTLE_MS
from caribbean_desk.ui.shared.tables.stakes import spots_at
from caribbean_desk.ui.table.scene.felt import paint_felt
from caribbean_desk.ui.table.scene.layout import ROOMY, SMALLEST, Fan, Layout
from caribbean_desk.ui.table.scene.scene import SHOE_CARD, TableScene
from engine.hands.cards import Card
from engine.session.view import View


def felt_scale(size: QSize) -> float:
    """Pixels per table unit."""
    width, height = max(size.width(), 1), max(size.height(), 1)
    scale = max(zoom.factor, min(width / ROOMY.width(), height / ROOMY.height()))
    return min(scale, width / SMALLEST.width(), height / SMALLEST.height())


class FeltView(QGraphicsView):
    """It takes no input itself: hotspots lie over it, and the rest goes to the screen."""

    fitted = Signal()

    def __init__(self, scene: TableScene, venue: Venue) -> None:
        super().__init__(scene)
        self._scene, self._venue = scene, venue
        self._covered = 0
        self.places = Layout(ROOMY, 0, len(scene.stage.seating.value), spots_at(scene.rules))
        self._felt: QPixmap | None = None
        self._settling = delayed(self, self.arrange, SETTLE_MS)
        self.setViewport(own_viewport())
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setInteractive(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        scene.stage.seating.dataChanged.connect(lambda: self.arrange())

    def fit(self, size: QSize, covered: int) -> None:
        """Take this size, leaving `covered` pixels bare on the right for a panel.

        While the window is being resized, the picture is only stretched.
        """
        if (size, covered) == (self.size(), self._covered):
            return
        self._covered = covered
        self.resize(size)
        if self._felt:
            self._stretch()
            self._settling.start()
        else:
            self.arrange()

    def arrange(self) -> None:
        self._settling.stop()
        width, height = max(self.width(), 1), max(self.height(), 1)
        scale = felt_scale(self.size())
        size, covered, scene = QSizeF(width, height) / scale, self._covered / scale, self._scene
        friends = len(scene.stage.seating.value)
        self.places = Layout(size, covered, friends, spots_at(scene.rules), scene.policy.face_up)
        scene.arrange(self.places)
        self._felt = None
        self._stretch()
        self.viewport().update()

    @property
    def density(self) -> float:
        return self.transform().m11() * self.devicePixelRatioF()

    def expect_cards(self, art: DeckArt, view: View) -> None:
        """Have the pictures for a view decoded while the table is on its way there."""
        places, showdown = self.places, view.showdown
        hands: list[tuple[Fan, Sequence[Card | None]]] = []
        if view.upcard:
            hands = [(places.dealer, (None, view.upcard)), (places.mine, (*view.cards, None))]
        elif showdown:
            chairs = dict(zip(self._scene.stage.seating.value, places.chairs, strict=False))
            hands = [
                (places.dealer, showdown.dealer),
                (places.mine, view.last.mine.final if view.last else ()),
            ]
            hands += [
                (chairs[at.seat].cards, at.final) for at in showdown.others if at.seat in chairs
            ]
        # In the order of painting, or the first frame would wait for the whole queue.
        hands.insert(0, (Fan(QPointF(), places.shoe.width() * SHOE_CARD, 0), (None,)))
        art.expect(
            (card, round(fan.card_width * self.density)) for fan, hand in hands for card in hand
        )

    def to_screen(self, area: QRectF) -> QRect:
        return self.viewportTransform().mapRect(area).toRect()

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.arrange()
        return super().event(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        ratio = self.devicePixelRatioF()
        if self._felt is None:
            self._scene.density = self.density
            self._felt = self._paint_felt(ratio)
        painter.save()
        painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.drawPixmap(self._device_area(ratio), self._felt)
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _stretch(self) -> None:
        whole = self.places.whole
        across, down = max(self.width(), 1) / whole.width(), max(self.height(), 1) / whole.height()
        self.setTransform(QTransform.fromScale(across, down))
        self.setSceneRect(whole)
        self.fitted.emit()

    def _device_area(self, ratio: float) -> QRect:
        return QRectF(0, 0, self.width() * ratio, self.height() * ratio).toAlignedRect()

    def _paint_felt(self, ratio: float) -> QPixmap:
        felt = QPixmap(self._device_area(ratio).size())
        with painting(felt) as painter:
            whole = self.places.whole
            painter.scale(felt.width() / whole.width(), felt.height() / whole.height())
            paint_felt(painter, self.places, self._scene.rules, self._venue)
        return felt
