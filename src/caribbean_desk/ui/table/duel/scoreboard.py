"""A tile for each player: who has answered, then what, then whether it scored."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.ui.art.pictures import paint_portrait
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.drawing import oval, rounded, write
from caribbean_desk.ui.kit.labels import LEFT
from caribbean_desk.ui.kit.layouts import STRETCH, row
from caribbean_desk.ui.kit.theme import Type, colour, px, zoom
from caribbean_desk.ui.table.duel import words
from caribbean_desk.ui.table.duel.presenter import DuelStep
from caribbean_desk.ui.table.presenter import captions
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import isolated, tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import action_name
from engine.session.policy import MOST_SEATS
from engine.session.state import SeatState
from engine.session.view import OtherSeat

_ROOM_FOR_A_PORTRAIT = 195


class TileFace(NamedTuple):
    seat: int = 0
    name: str = ""
    ink: str = theme.IVORY
    companion: str | None = None
    points: int = 0
    doing: str = ""
    gained: int | None = None
    """On the hand whose verdict is on show."""
    stands_out: bool = False


class ScoreTile(Pressable):
    def __init__(self) -> None:
        super().__init__()
        self.score, self.progress = TileFace(), 1.0
        """Of the animation that adds the points just gained."""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(230), px(46 if zoom.compact else 58))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(90), self.sizeHint().height())

    def show_score(self, score: TileFace) -> None:
        self.score = score
        self.setAccessibleName(f"{score.name}, {words.points(score.points)}, {score.doing}")
        self.update()

    def draw(self, painter: QPainter) -> None:
        score, face = self.score, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        verdict = None if score.gained is None else theme.GAIN if score.gained else theme.LOSS
        edge = theme.IVORY if self.hasFocus() else verdict or theme.BRASS_DARK
        rounded(painter, face, px(10), colour(theme.NIGHT, 0.85), edge, px(2) if verdict else 1)
        inside = face.adjusted(px(9), px(4), -px(6), -px(4))
        if self.width() >= px(_ROOM_FOR_A_PORTRAIT):
            side = inside.height()
            self._paint_portrait(painter, QRectF(inside.left() - px(4), inside.top(), side, side))
            inside.setLeft(inside.left() + inside.height() + px(3))
        half, figure = inside.height() / 2, QRectF(inside)
        figure.setLeft(inside.right() - inside.height() * (0.85 if zoom.compact else 1.1))
        inside.setRight(figure.left() - px(2))
        painter.setFont(theme.font(Type.STRONG))
        name = painter.fontMetrics().elidedText(
            isolated(score.name), Qt.TextElideMode.ElideRight, round(inside.width())
        )
        write(painter, inside.adjusted(0, 0, 0, -half), name, Type.STRONG, px(12), score.ink, LEFT)
        style, size = (Type.STRONG, px(15)) if score.stands_out else (Type.BODY, px(12))
        ink = verdict or (theme.IVORY if score.stands_out else theme.MUTED)
        write(painter, inside.adjusted(0, half, 0, 0), score.doing, style, size, ink, LEFT)
        self._paint_points(painter, figure)

    def _paint_portrait(self, painter: QPainter, where: QRectF) -> None:
        if self.score.companion:
            paint_portrait(self.score.companion, painter, where)
            return
        oval(painter, where.adjusted(2, 2, -2, -2), self.score.ink)
        initial = self.score.name[:1].upper()
        write(painter, where, initial, Type.HEADING, round(where.height() / 2), theme.INK)

    def _paint_points(self, painter: QPainter, where: QRectF) -> None:
        """The gain is shown first, and then the new total, which swells."""
        gained, size = self.score.gained or 0, where.width() * 0.62
        swell = max(1 - abs(self.progress - 0.75) / 0.25, 0)
        if gained and self.progress < 0.6:
            write(painter, where, f"+{count(gained)}", Type.DISPLAY, round(size), theme.GAIN)
            return
        large = round(size * (1 + 0.3 * swell * bool(gained)))
        write(painter, where, count(self.score.points), Type.DISPLAY, large, theme.BRASS_LIGHT)


class Scoreboard(QWidget):
    def __init__(self, pressed: Callable[[ScoreTile], object]) -> None:
        super().__init__()
        self.tiles = [ScoreTile() for _ in range(MOST_SEATS)]
        for tile in self.tiles:
            tile.clicked.connect(partial(lambda tile, *_: pressed(tile), tile))
        self.setLayout(row(STRETCH, *self.tiles, STRETCH, gap=5))
        self.setAccessibleName(tr("Standings"))

    def refresh(self, status: Status, step: DuelStep) -> None:
        view = status.view
        seats: dict[int, SeatState | OtherSeat] = {view.seat: view.me}
        seats |= {other.seat: other for other in view.others}
        playing = [(at, each) for at, each in seats.items() if each.taken and not each.latecomer]
        for number, tile in enumerate(self.tiles):
            tile.setVisible(number < len(playing))
        for tile, (at, seat) in zip(self.tiles, playing, strict=False):
            tile.show_score(_score(status, step, at, seat))

    def move_points(self, progress: float) -> None:
        for tile in self.tiles:
            tile.progress = progress
            tile.update()


def _score(status: Status, step: DuelStep, at: int, seat: SeatState | OtherSeat) -> TileFace:
    total = sum(answer.points for answer in seat.answers)
    plate = captions.plate_of(status, seat, ()) if isinstance(seat, OtherSeat) else None
    name, ink = (
        (plate.name, plate.colour)
        if plate
        else (tr("You"), theme.player_colour(status.name_of(at)))
    )
    score = TileFace(at, name, ink, seat.companion, total)
    if step in (DuelStep.CHOICES, DuelStep.VERDICT) and seat.answers:
        answer = seat.answers[-1]
        score = score._replace(doing=words.choice(answer), stands_out=True)
        if step is DuelStep.CHOICES:
            return score._replace(points=total - answer.points)
        sign = "✓" if answer.points else "✗"
        return score._replace(doing=f"{sign} {score.doing}", gained=answer.points)
    if isinstance(seat, SeatState) and seat.action and not seat.stand_in:
        return score._replace(doing=action_name(seat.action))
    if plate and plate.absent:
        return score._replace(doing=plate.status.words)
    if step is DuelStep.QUESTION:
        return score._replace(doing=tr("Has answered") if seat.locked else tr("Thinking…"))
    return score._replace(doing=tr("Ready") if seat.bet else "")
