"""A friend on the felt: name plate, cards, bet, and what they have just said."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from caribbean_desk.ui.art.deck import DeckArt
from caribbean_desk.ui.art.pictures import paint_portrait
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import around, rounded, write
from caribbean_desk.ui.kit.labels import CENTRE, LEFT, RIGHT
from caribbean_desk.ui.kit.theme import Type, colour
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.table.presenter.motion import Motion
from caribbean_desk.ui.table.presenter.stage import ChipStack, Friend, Plate, Text
from caribbean_desk.ui.table.scene.cards import HandRow
from caribbean_desk.ui.table.scene.layout import Chair, Layout
from caribbean_desk.ui.table.scene.signs import Sign, paint_plaque, width_of
from caribbean_desk.ui.table.scene.sprite import SpriteScene
from caribbean_desk.ui.table.scene.stacks import SpotStack
from caribbean_desk.ui.text.language import isolated, tr
from caribbean_desk.ui.text.numbers import chips
from engine.hands.cards import Card

_ON_A_PLATE = 48
"""A place for speech that is no taller than this lies over a name plate, and has no tail."""


class _PlainFaces:
    """A rank over a suit. Open hands must be read at a glance, however small they are."""

    def __init__(self, art: DeckArt) -> None:
        self._art, self._small = art, SmallCards(art)

    def paint(self, painter: QPainter, card: Card | None, where: QRectF) -> None:
        if card:
            self._small.paint_one(painter, card, where)
        else:
            self._art.paint(painter, None, where)


class ChairItems:
    def __init__(
        self, scene: SpriteScene, art: DeckArt, motion: Motion, friend: Friend, face_up: bool
    ) -> None:
        self.hand = HandRow(scene, _PlainFaces(art) if face_up else art, motion, friend.hand)
        self._stack, self._plate = SpotStack(scene, motion), _NamePlate(scene, bleed=6)
        self._speech = SpeechBubble(scene)
        friend.stake.watch(self._stack.show)
        if face_up:  # The cards take the bet's place, so the plate has its amount.
            self._stack.resting.setOpacity(0)
            friend.stake.watch(self._plate.show_bet)
        friend.plate.watch(self._plate.show_value)
        friend.plate.watch(self._speech.belong_to)
        friend.speech.watch(self._speech.show_value)

    def place(self, chair: Chair, layout: Layout) -> None:
        self.hand.place(chair.cards, layout.shoe)
        self._stack.place(chair.bet, chair.plate.center(), layout.bank)
        self._plate.place(chair.plate)
        self._speech.place(chair.speech)


class _NamePlate(Sign[Plate]):
    """It glows while the table waits for this friend."""

    _bet = ""

    def show_bet(self, bet: ChipStack) -> None:
        self._bet = str(bet) if bet.amount else ""
        self.redraw()

    def look(self) -> str:
        """A plate says the same few things at every hand, unless it shows a result."""
        has_result = self.value.net is not None
        return "" if has_result else f"plate {replace(self.value, balance=None)!r} {self._bet}"

    def draw(self, painter: QPainter) -> None:
        plate, area = self.value, self.area
        if plate.awaited:
            for spread in (5, 3, 1):
                glow = area.adjusted(-spread, -spread, spread, spread)
                rounded(painter, glow, 13, colour(theme.BRASS_LIGHT, 0.16))
        edge = theme.BRASS_LIGHT if plate.awaited else theme.LINE
        paint_plaque(painter, area, 9, 1, edge)
        lines = area.adjusted(9, 3, -8, -3)
        if plate.companion:
            face = around(QPointF(area.left() + area.height() / 2, 0), *[area.height() + 2] * 2)
            paint_portrait(plate.companion, painter, face)
            lines.setLeft(face.right() + 3)
        above = lines.adjusted(0, 0, 0, -lines.height() / 2)
        below = above.translated(0, above.height())
        if plate.muted:
            _paint_muted(painter, QPointF(above.left() + 6, above.center().y()))
            above.adjust(16, 0, 0, 0)
        net = Text() if plate.net is None else Text(chips(plate.net, True), theme.tone(plate.net))
        _write_pair(painter, above, Text(isolated(plate.name), plate.colour), net)
        said = plate.status
        if plate.hand and not (plate.absent or plate.awaited):
            said = Text(plate.in_brief, theme.MUTED)
        _write_pair(painter, below, said, Text(self._bet, theme.BRASS), Type.SMALL)


def _paint_muted(painter: QPainter, centre: QPointF) -> None:
    """A speech bubble, struck through."""
    rounded(painter, around(centre - QPointF(0, 1), 12, 8), 3, theme.MUTED)
    painter.drawConvexPolygon([centre + QPointF(*at) for at in ((0, 2), (4, 2), (4, 6))])
    painter.setPen(QPen(colour(theme.CORAL), 1.8))
    painter.drawLine(centre + QPointF(-6, 5), centre + QPointF(6, -6))


def _write_pair(
    painter: QPainter, line: QRectF, words: Text, figure: Text, style: Type = Type.STRONG
) -> None:
    """The figure is shown whole, and the words have the room that is left."""
    wide = min(width_of(figure.words, Type.STRONG, 12) + 1, line.width() * 0.65)
    right = line.adjusted(line.width() - wide, 0, 0, 0)
    write(painter, right, figure.words, Type.STRONG, 12, figure.colour, RIGHT)
    room = line.adjusted(0, 0, -wide - 4, 0)
    fits = style is Type.STRONG and width_of(words.words, style, 12) <= room.width()
    font = theme.font(style, 12 if fits else 11)
    painter.setFont(font)
    painter.setPen(colour(words.colour))
    elided = QFontMetricsF(font).elidedText(words.words, Qt.TextElideMode.ElideRight, room.width())
    painter.drawText(room, LEFT, elided)


class SpeechBubble(Sign[Text]):
    """A bubble, edged in the speaker's colour. The chat holds whatever does not fit."""

    def __init__(self, scene: SpriteScene) -> None:
        super().__init__(scene, layer=35)
        self._name = ""

    def belong_to(self, plate: Plate) -> None:
        self._name = plate.name

    def draw(self, painter: QPainter) -> None:
        tail = 6 if self.area.height() > _ON_A_PLATE else 0
        words, room = self.value.words, self.area.adjusted(9, 5, -9, -5 - tail)
        if self._name and not tail:  # It covers the plate.
            words = tr("{friend}: {words}", friend=self._name, words=words)
        short = width_of(words, Type.STRONG, 15) <= room.width()
        font = theme.font(Type.STRONG, 15) if short else theme.font(Type.BODY, 12)
        metrics, flags = QFontMetricsF(font), CENTRE | Qt.TextFlag.TextWordWrap
        budget = room.width() * (room.height() // metrics.height())
        while True:
            text = metrics.elidedText(words, Qt.TextElideMode.ElideRight, budget)
            needed = metrics.boundingRect(room, flags, text)
            if budget <= room.width() or room.contains(needed):
                break
            budget -= 12
        if tail:
            needed.moveBottom(room.bottom())
        bubble = (needed if tail else room).adjusted(-8, -4, 8, 4)
        tip = QPointF(0, self.area.bottom())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(self.value.colour))
        painter.drawConvexPolygon([tip, tip + QPointF(-7, -8), tip + QPointF(7, -8)])
        rounded(painter, bubble, 9, theme.IVORY, self.value.colour, 2)
        painter.setClipRect(bubble)
        painter.setFont(font)
        painter.setPen(colour(theme.INK))
        painter.drawText(needed.adjusted(-1, 0, 1, 0), flags, text)
