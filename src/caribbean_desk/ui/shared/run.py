"""A run as a winding route: a leg for each stage, a buoy for each hand, and the ship."""

from itertools import pairwise

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.study.sittings.run import RunStage
from caribbean_desk.ui.art.pictures import paint_picture
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, write
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.shared.sparkle import paint_star
from caribbean_desk.ui.text.language import tr

_END = max(RunStage) + 11
"""The last stage has no end, but the route must."""
_STAGES = dict(zip(RunStage, [*list(RunStage)[1:], _END], strict=True))
_SAILING_MS = 380


def stage_name(stage: RunStage) -> str:
    return {
        RunStage.OBVIOUS: tr("Warm-up"),
        RunStage.CLEAR: tr("Clear calls"),
        RunStage.CLOSE: tr("Close calls"),
        RunStage.FINE: tr("Fine calls"),
        RunStage.OPEN: tr("Open hands"),
        RunStage.BEYOND_COUNTING: tr("Beyond counting"),
    }[stage]


class RunRoute(QWidget):
    def __init__(self, score: int, best: int, sails: bool = False) -> None:
        """A star marks the best. If it `sails`, the ship comes from the buoy before."""
        super().__init__()
        self._score, self._best = min(score, _END - 1), min(best, _END - 1)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(stage_name(RunStage.at(score)))
        self._leg = QVariantAnimation(self, startValue=float(not sails), endValue=1.0)
        self._leg.setDuration(_SAILING_MS)
        self._leg.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._leg.valueChanged.connect(self.update)
        if sails:
            self._leg.start()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(220), px(29) * len(RunStage))

    def paintEvent(self, event: QPaintEvent) -> None:
        row = self.height() / (len(RunStage) + 0.5)
        buoys, size = self._buoys(row), min(row * 0.3, px(15))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ahead = QPen(colour(theme.LINE), px(1.5), Qt.PenStyle.DotLine)
            painter.strokePath(_through(buoys), ahead)
            painter.strokePath(
                _through(buoys[: self._score + 1]), QPen(colour(theme.GAIN), px(2.5))
            )
            for stage in RunStage:
                is_here = RunStage.at(self._score) is stage
                ink = (
                    theme.BRASS_LIGHT
                    if is_here
                    else theme.IVORY
                    if stage < self._score
                    else theme.FAINT
                )
                name = QRectF(0, buoys[stage].y() + size / 2, self.width(), px(16))
                style = Type.STRONG if is_here else Type.BODY
                write(painter, name, stage_name(stage), style, px(min(12, row / px(2.6))), ink)
            for number, buoy in enumerate(buoys):
                painter.setPen(
                    QPen(colour(theme.GAIN if number < self._score else theme.LINE), px(1.4))
                )
                painter.setBrush(colour(theme.GAIN if number < self._score else theme.NIGHT))
                painter.drawEllipse(buoy, size / 2, size / 2)
            if self._best:
                painter.setPen(QPen(colour(theme.INK), 1))
                painter.setBrush(colour(theme.BRASS_LIGHT))
                paint_star(painter, buoys[self._best], size * 2.1)
            here, before = buoys[self._score], buoys[max(self._score - 1, 0)]
            painter.translate(before + (here - before) * self._leg.currentValue())
            painter.scale(-1 if list(RunStage).index(RunStage.at(self._score)) % 2 else 1, 1)
            ship = min(row * 0.95, px(58))
            paint_picture("ship", painter, around(QPointF(0, -0.28 * ship), ship, ship))

    def _buoys(self, row: float) -> list[QPointF]:
        """From the bottom left, turning at the end of each stage."""
        margin, buoys = min(row * 0.6, px(44)), []
        for leg, (stage, end) in enumerate(_STAGES.items()):
            shares = [step / (end - stage - 1) for step in range(end - stage)]
            for share in shares[::-1] if leg % 2 else shares:
                across = margin + share * (self.width() - 2 * margin)
                buoys.append(QPointF(across, self.height() - row * (leg + 0.65)))
        return buoys


def _through(buoys: list[QPointF]) -> QPainterPath:
    path = QPainterPath(buoys[0])
    for before, buoy in pairwise(buoys):
        rise = before.y() - buoy.y()
        bend = QPointF(min(rise * 0.6, px(44)) * (1 if before.x() > buoys[0].x() else -1), 0)
        path.cubicTo(before + bend, buoy + bend, buoy)
    return path
