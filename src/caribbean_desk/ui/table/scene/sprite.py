"""A scene item that draws itself once, at the screen's own resolution, and then is only copied."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from caribbean_desk.ui.kit.drawing import painting

_SHARED_PICTURES_KIB = 3072


class SpriteScene(QGraphicsScene):
    density = 1.0
    """Device pixels per table unit. It lags behind during a resize, when sprites just stretch."""

    def __init__(self) -> None:
        super().__init__()
        QPixmapCache.setCacheLimit(_SHARED_PICTURES_KIB)


class Sprite(QGraphicsItem):
    """It draws in `area`, which is centred on its position, and up to `bleed` beyond that."""

    def __init__(self, scene: SpriteScene, layer: float = 0, bleed: float = 0) -> None:
        super().__init__()
        self.table = scene
        self.area = self._bounds = self._reach = QRectF()
        self._bleed = bleed
        self._picture: QPixmap | None = None
        self._density = 0.0
        self.setZValue(layer)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        scene.addItem(self)

    def place(self, where: QRectF) -> None:
        self.prepareGeometryChange()
        self.area = where.translated(-where.center())
        self._bounds = self.area.adjusted(-self._bleed, -self._bleed, self._bleed, self._bleed)
        self._reach = self._bounds.adjusted(-2, -2, 2, 2)  # Snapping to pixels moves it a little.
        self.setPos(where.center())
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def look(self) -> str:
        """If not empty, sprites of this look and size share one picture."""
        return ""

    def redraw(self) -> None:
        self._picture = None
        self.update()

    def remove(self) -> None:
        self.table.removeItem(self)

    def boundingRect(self) -> QRectF:
        return self._reach

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        density = self.table.density
        if self._picture is None or self._density != density:
            self._picture, self._density = self._find_picture(density), density
        onto = painter.deviceTransform()
        if abs(onto.m11() - density) + abs(onto.m22() - density) < 1e-6:
            # Pixel for pixel, on whole pixels: sharp, and the fastest thing a painter does.
            ratio, corner = painter.device().devicePixelRatioF(), self._bounds.topLeft()
            corner = painter.worldTransform().map(corner) * ratio
            painter.setWorldTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
            painter.drawPixmap(corner.toPoint(), self._picture)
        else:
            painter.translate(self._bounds.topLeft())
            painter.scale(1 / density, 1 / density)
            painter.drawPixmap(QPointF(), self._picture)

    def _find_picture(self, density: float) -> QPixmap:
        if not (look := self.look()):
            return self._render(density)
        key, picture = f"{look} {self._bounds.size().toTuple()} {density}", QPixmap()
        if not QPixmapCache.find(key, picture):
            QPixmapCache.insert(key, picture := self._render(density))
        return picture

    def _render(self, density: float) -> QPixmap:
        size = self._bounds.size() * density
        picture = QPixmap(math.ceil(size.width()) or 1, math.ceil(size.height()) or 1)
        picture.fill(Qt.GlobalColor.transparent)
        with painting(picture) as painter:
            painter.scale(density, density)
            painter.translate(-self._bounds.topLeft())
            self.draw(painter)
        return picture
