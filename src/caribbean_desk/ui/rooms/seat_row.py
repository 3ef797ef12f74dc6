"""The waiting room's seats: who has arrived, and how many places are free."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.play.seat import Player, Presence
from caribbean_desk.ui.art.pictures import portrait
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, oval
from caribbean_desk.ui.kit.labels import CENTRE, Elided
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Refilled
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.text.companions import companion_name
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import friend_name
from engine.session.view import View

_SIZE = 38


class SeatRow(Refilled):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self.setAccessibleName(tr("Seats"))

    def refresh(self, view: View, presence: Presence) -> None:
        policy = view.next_policy or view.policy
        company = {other.seat: other.companion for other in view.others if other.companion}
        people = [each for each in presence.players if each.seat not in company]
        coming = (
            policy.companions[: policy.seats - len(people)] if view.ending else company.values()
        )
        ready = {other.seat for other in view.others if other.wants_rematch}
        ready |= {view.seat} if view.me.wants_rematch else set()
        away = {other.seat for other in view.others if other.away}
        away |= {view.seat} if view.me.away else set()
        if (shown := (people, [*coming], ready, away, policy.seats)) == self._shown:
            return
        self._shown = shown
        seats = [_person(each, each.seat in ready, each.seat in away) for each in people]
        seats += [
            _seat(portrait(each, _SIZE), companion_name(each), tr("Computer")) for each in coming
        ]
        seats += [
            _seat(_token(None), tr("Free seat"), "", theme.FAINT)
            for _ in range(policy.seats - len(seats))
        ]
        self.refill(row(gap=2).add(*seats, stretch=1))


def _person(player: Player, is_ready: bool, is_away: bool) -> QWidget:
    if is_away or not player.is_connected:
        state = tr("Away") if player.is_connected else tr("Not here")
        return _seat(_token(player), friend_name(player.name), state, theme.MUTED)
    state = tr("Ready") if is_ready else tr("Host", "a name") if player.is_host else ""
    return _seat(_token(player), friend_name(player.name), state)


def _seat(face: QWidget, name: str, state: str, ink: str = theme.IVORY) -> QWidget:
    labels = Elided(name, Type.BODY, ink, CENTRE), Elided(state, Type.SMALL, theme.MUTED, CENTRE)
    labels[0].setAccessibleName(f"{name}, {state}" if state else name)
    seat = Holder(column(row(STRETCH, face, STRETCH, gap=0), *labels, gap=0))
    seat.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return seat


def _token(player: Player | None) -> Drawing:
    return Drawing(partial(_paint_token, player), _SIZE, _SIZE)


def _paint_token(player: Player | None, painter: QPainter, where: QRectF) -> None:
    """A chip in the player's colour, or the outline of one."""
    disc = where.adjusted(px(1), px(1), -px(1), -px(1))
    if player is None:
        painter.setPen(QPen(colour(theme.FAINT), px(1), Qt.PenStyle.DashLine))
        painter.drawEllipse(disc)
        return
    painter.setOpacity(1 if player.is_connected else 0.35)
    oval(painter, disc, theme.player_colour(player.name))
    oval(painter, disc.adjusted(px(3), px(3), -px(3), -px(3)), None, colour(theme.INK, 0.35), px(1))
    painter.setPen(colour(theme.INK))
    painter.setFont(theme.font(Type.HEADING))
    initial = next((each for each in player.name if each.isalnum()), "♠")
    painter.drawText(disc, CENTRE, initial.upper())
