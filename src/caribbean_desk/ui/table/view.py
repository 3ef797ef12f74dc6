"""The scene on screen: scaled to fit, over a felt that is painted once for each size."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView

from caribbean_desk.ui.kit.surfaces import own_viewport
from caribbean_desk.ui.kit.window import SETTLE_MS
from caribbean_desk.ui.shared.felt import RAIL
from caribbean_desk.ui.table import places
from caribbean_desk.ui.table.felt import paint_felt
from caribbean_desk.ui.table.scene import TableScene

_MARGIN = RAIL + 4


class FeltView(QGraphicsView):
    """It takes no input itself: hotspots lie over it, and the rest goes to the screen."""

    fitted = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._kept_clear = 0
        self._felt: QPixmap | None = None
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settling.timeout.connect(self._sharpen)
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

    def keep_clear(self, width: int) -> None:
        """Leave this many pixels of bare felt on the right, for a panel."""
        if width != self._kept_clear:
            self._kept_clear = width
            self._fit()

    @property
    def density(self) -> float:
        return self.transform().m11() * self.devicePixelRatioF()

    def to_screen(self, area: QRectF) -> QRect:
        return self.viewportTransform().mapRect(area).toRect()

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._sharpen()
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

    def _fit(self) -> None:
        stage = places.STAGE.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        free, height = max(self.width() - self._kept_clear, 1), max(self.height(), 1)
        scale = min(free / stage.width(), height / stage.height())
        # The cards go as near the middle of the window as the two sides allow.
        middle = max(-stage.left() * scale, min(self.width() / 2, free - stage.right() * scale))
        left, top = -round(middle), round(stage.center().y() * scale - height / 2)
        self.setTransform(QTransform.fromScale(scale, scale))
        self.setSceneRect(left / scale, top / scale, self.width() / scale, height / scale)
        if self._felt:
            self._settling.start()
        self.fitted.emit()

    def _sharpen(self) -> None:
        self._felt = None
        self.viewport().update()

    def _device_area(self, ratio: float) -> QRect:
        return QRectF(0, 0, self.width() * ratio, self.height() * ratio).toAlignedRect()

    def _paint_felt(self, ratio: float) -> QPixmap:
        area = self._device_area(ratio)
        onto = self.viewportTransform() * QTransform.fromScale(ratio, ratio)
        felt = QPixmap(area.size())
        with QPainter(felt) as painter:
            painter.setTransform(onto)
            whole = onto.inverted()[0].mapRect(QRectF(area))
            paint_felt(painter, whole, self._scene.rules, self._scene.seats)
        return felt
