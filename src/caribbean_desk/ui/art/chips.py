"""Chips: their values and colours, and how one is drawn from above or lying in a pile."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import oval
from engine.chips import CHIP, Chips

RACK = tuple(value * CHIP for value in (1, 5, 25, 100, 500))
"""The chips that a player can pick up."""

# Body and edge spots. The values past the rack's only make large stakes into short piles.
_COLOURS = {
    CHIP: ("#F1EADA", "#2B5FA8"),
    5 * CHIP: ("#B92F2B", theme.IVORY),
    25 * CHIP: ("#1E8449", theme.IVORY),
    100 * CHIP: ("#22222A", theme.IVORY),
    500 * CHIP: ("#68399B", theme.BRASS_LIGHT),
    5_000 * CHIP: ("#C9701A", theme.IVORY),
    50_000 * CHIP: ("#2B6FB8", theme.IVORY),
    500_000 * CHIP: ("#8C1F4B", theme.BRASS_LIGHT),
    5_000_000 * CHIP: (theme.BRASS_DARK, theme.INK),
    50_000_000 * CHIP: ("#59636B", theme.BRASS_LIGHT),
    500_000_000 * CHIP: ("#0E7C86", theme.BRASS_LIGHT),
}
_SMALL_CHANGE = ("#E39AA6", theme.IVORY)
_MOST_OF_A_KIND = 20
_EDGE_SPOTS = 6
_DEGREE = 16  # Qt measures arcs in sixteenths.

SQUASH = 0.62
"""How flat a chip looks, lying on the table."""


def as_chips(amount: Chips) -> tuple[Chips, ...]:
    """The fewest chips that make an amount, largest first. Any fraction is one last chip."""
    pile: list[Chips] = []
    for value in reversed(_COLOURS):
        number, amount = divmod(amount, value)
        pile += [value] * min(number, _MOST_OF_A_KIND)
    return (*pile, amount) if amount else tuple(pile)


def paint_face(painter: QPainter, value: Chips, radius: float) -> None:
    """A chip seen from above, centred on the origin."""
    body, spots = map(QColor, _COLOURS.get(value, _SMALL_CHANGE))
    oval(painter, _square(radius), body, body.darker(150), radius * 0.04)
    painter.setPen(QPen(spots, radius * 0.22, c=Qt.PenCapStyle.FlatCap))
    ring = _square(radius * 0.87)
    for spot in range(_EDGE_SPOTS):
        painter.drawArc(ring, (spot * 360 // _EDGE_SPOTS + 18) * _DEGREE, 24 * _DEGREE)
    oval(painter, _square(radius * 0.63), theme.IVORY, theme.BRASS_DARK, radius * 0.05)
    label = _label(value)
    painter.save()
    painter.scale(radius / 100, radius / 100)
    painter.setPen(QColor(theme.INK))
    painter.setFont(theme.font(theme.Type.STRONG, {1: 78, 2: 66, 3: 51}.get(len(label), 38)))
    painter.drawText(_square(100), Qt.AlignmentFlag.AlignCenter, label)
    painter.restore()


def paint_edge(painter: QPainter, value: Chips, radius: float, thickness: float, turn: int) -> None:
    """The rim of a chip lying with its face centred on the origin."""
    body, spots = map(QColor, _COLOURS.get(value, _SMALL_CHANGE))
    face = QRectF(-radius, -radius * SQUASH, 2 * radius, 2 * radius * SQUASH)
    oval(painter, face.translated(0, thickness), body.darker(122), body.darker(210), 0.6)
    painter.setPen(QPen(spots.darker(112), thickness * 0.8, c=Qt.PenCapStyle.FlatCap))
    rim = face.translated(0, thickness / 2).adjusted(1, 0, -1, 0)
    for spot in range(3):
        painter.drawArc(rim, (200 + spot * 54 + turn * 11 % 20) * _DEGREE, 18 * _DEGREE)


def _square(radius: float) -> QRectF:
    return QRectF(-radius, -radius, 2 * radius, 2 * radius)


def _label(value: Chips) -> str:
    whole = value // CHIP
    if whole >= 1_000_000:
        return f"{whole // 1_000_000}M"
    return f"{whole // 1000}k" if whole >= 1000 else str(whole or "¢")
