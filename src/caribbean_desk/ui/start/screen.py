"""The start screen: the tables, the rooms, and the way to everything else."""

from functools import partial

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from caribbean_desk.ui.art.deck import ASPECT, CORNER, DeckArt
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.drawing import around
from caribbean_desk.ui.kit.labels import CENTRE, Label, heading
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.surfaces import Holder, Scrolled
from caribbean_desk.ui.kit.theme import Type, px, zoom
from caribbean_desk.ui.kit.window import TITLE
from caribbean_desk.ui.shared.table_picker import TablePicker
from caribbean_desk.ui.start.room_list import RoomList
from caribbean_desk.ui.text.language import tr
from engine.cards import parse_cards


class StartScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setAccessibleName(TITLE)
        self.tables = TablePicker(
            context.store, context.tasks, context.navigator.play_solo, solo=True
        )
        self.host = Button(tr("Host"), context.navigator.offer_to_host, "H")
        self.join = Button(tr("Join"), context.navigator.offer_to_join, "J")
        self.rooms = RoomList(context.rooms, context.window, context.tasks)
        tagline = tr("Caribbean Stud poker, for virtual chips")
        masthead = column(
            STRETCH,
            _Fan(context.deck),
            Label(TITLE, Type.DISPLAY, theme.BRASS, CENTRE),
            Label(tagline, colour=theme.MUTED, align=CENTRE),
            STRETCH,
            gap=6,
        )
        choices = column(
            STRETCH,
            row(heading(tr("Play solo"), wrap=False), STRETCH, self.tables.add_button),
            self.tables,
            column(margin=3),
            row(heading(tr("Play with a friend"), wrap=False), STRETCH, self.host, self.join),
            self.rooms,
            STRETCH,
            margin=(4, 10),
        )
        middle = row(
            STRETCH, Holder(masthead, 410), Holder(row(Scrolled(choices)), 530), STRETCH, gap=16
        )
        elsewhere = [
            Button(
                place.title(),
                partial(context.navigator.visit, place.feature),
                place.key,
                Look.QUIET,
            )
            for place in context.navigator.destinations
        ]
        footer = row(STRETCH, *elsewhere, STRETCH, gap=14)
        self.setLayout(column(margin=(0, 12)).add(middle, stretch=1).add(footer))

    def closed(self) -> None:
        self.rooms.stop_listening()

    def press(self, key: str) -> bool:
        return super().press(self.tables.usual_key if key == "Return" else key)


class _Fan(QWidget):
    _CARDS = parse_cards("Ts Js Qs Ks As")

    def __init__(self, art: DeckArt) -> None:
        super().__init__()
        self._art = art
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        art.changed.connect(self.update)
        zoom.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(px(400), px(250))

    def paintEvent(self, event: QPaintEvent) -> None:
        width, reach = px(132), px(300)
        card = around(QPointF(0, -reach), width, width * ASPECT)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(theme.colour(theme.NIGHT, 0))
            painter.setBrush(theme.colour(theme.WOOD_DARK, 0.1))
            painter.translate(self.width() / 2, reach + px(108))
            painter.rotate(-30)
            for face in self._CARDS:
                painter.rotate(10)
                for spread in map(px, (1, 2, 4)):
                    shadow = card.adjusted(-spread, -spread / 2, spread, spread * 1.5)
                    painter.drawRoundedRect(
                        shadow, width * CORNER + spread, width * CORNER + spread
                    )
                self._art.paint(painter, face, card)
