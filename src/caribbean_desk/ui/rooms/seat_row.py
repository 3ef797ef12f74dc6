"""The waiting room's seats: who has arrived, and how many places are free."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.play.seat import Player, Presence
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, Elided
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Refilled
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import friend_name

_ROW_WIDTH, _WIDEST_SEAT = 630, 150


class SeatRow(Refilled):
    def __init__(self, seats: int) -> None:
        super().__init__()
        self._seats = seats
        self._players: tuple[Player, ...] | None = None
        self.setAccessibleName(tr("Seats"))

    def refresh(self, presence: Presence) -> None:
        if presence.players != self._players:
            self._players = presence.players
            width = min(_ROW_WIDTH // self._seats, _WIDEST_SEAT)
            seats = (_seat(presence.player(seat), width) for seat in range(self._seats))
            self.refill(row(STRETCH, *seats, STRETCH, gap=0))


def _seat(player: Player | None, width: int) -> QWidget:
    if player is None:
        name = Elided(tr("Free seat"), Type.BODY, theme.FAINT, CENTRE)
    elif player.is_connected:
        name = Elided(friend_name(player.name), Type.STRONG, theme.IVORY, CENTRE)
    else:
        name = Elided(friend_name(player.name), Type.BODY, theme.MUTED, CENTRE)
        name.setAccessibleName(tr("{friend}, not connected", friend=name.text()))
    return Holder(column(_Token(player), name, gap=3, margin=(4, 0)), width)


class _Token(QWidget):
    """A chip in the seat's colour, or the outline of one."""

    def __init__(self, player: Player | None) -> None:
        super().__init__()
        self._player = player
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        theme.zoom.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(px(38), px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        size, player = self.height() - px(2), self._player
        disc = QRectF((self.width() - size) / 2, px(1), size, size)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if player is None:
                painter.setPen(QPen(colour(theme.FAINT), px(1), Qt.PenStyle.DashLine))
                painter.drawEllipse(disc)
                return
            painter.setOpacity(1 if player.is_connected else 0.35)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(theme.SEAT_COLOURS[player.seat]))
            painter.drawEllipse(disc)
            painter.setPen(QPen(colour(theme.INK, 0.35), px(1)))
            painter.drawEllipse(disc.adjusted(px(3), px(3), -px(3), -px(3)))
            painter.setPen(colour(theme.INK))
            painter.setFont(theme.font(Type.HEADING))
            initial = next((each for each in player.name if each.isalnum()), "♠")
            painter.drawText(disc, CENTRE, initial.upper())
