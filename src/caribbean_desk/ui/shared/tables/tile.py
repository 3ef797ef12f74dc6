"""A table as a patch of its felt that can be pressed."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient
from PySide6.QtWidgets import QSizePolicy

from caribbean_desk.study.edges import ante_in_use
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.drawing import rounded
from caribbean_desk.ui.kit.labels import RIGHT, Elided, Fitted, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.text.language import isolated, tr, tr_n
from caribbean_desk.ui.text.numbers import chips
from caribbean_desk.ui.text.tables import (
    at_ante,
    character,
    edge_in_brief,
    limits,
    open_hands_edge,
    returns_in_brief,
    traits,
    unusual_pays,
)
from engine.advice.edge import Edge
from engine.session.state import Session
from engine.tables.table import TABLES, Table


class TableTile(Pressable):
    def __init__(
        self,
        table: Table,
        name: str,
        session: Session | None,
        verb: str,
        key: str,
        usual: bool,
        action: Callable[[], object],
    ) -> None:
        """The `usual` tile is the one that Enter presses."""
        super().__init__(action, key)
        self.table, self.ante, self._usual = table, ante_in_use(table, session), usual
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        title, facts = name, [traits(table), *unusual_pays(table)]
        if table.id in TABLES:  # A player's own table goes by the name that they gave it.
            title, facts = character(table), [isolated(name), limits(table)]
        self.setAccessibleName(tr("{action}: {table}", action=verb, table=title))
        self._edge = Elided(tr("Counting the house edge…"), Type.SMALL, theme.MUTED)
        self._open_edge = Fitted(style=Type.SMALL, colour=theme.BRASS_LIGHT)
        self._returns = Elided(style=Type.SMALL, colour=theme.MUTED)
        state = Elided(progress(session) if session else verb, Type.STRONG, theme.BRASS_LIGHT)
        self._lines = (Elided(" · ".join(facts)), self._edge, self._open_edge, self._returns, state)
        cap = Label(f"{key} ↵" if usual else key, Type.STRONG, theme.BRASS, RIGHT)
        top = row().add(Elided(title, Type.HEADING, theme.BRASS_LIGHT), stretch=1).add(cap)
        foot = row(state, margin=(0, 4))
        self.setLayout(column(top, *self._lines[:-1], STRETCH, foot, gap=3, margin=(18, 13)))
        self.show_open_hands(0)

    def show_edge(self, edge: Edge | None) -> None:
        """None if it could not be counted."""
        if edge is None:
            self._edge.say(tr("The house edge could not be counted."))
        else:
            text = at_ante(edge_in_brief(edge), self.table, self.ante)
            self._edge.say(text, theme.GAIN if edge.favours_player else theme.MUTED)
            self._returns.say(returns_in_brief(self.table))
        self._describe()

    def show_open_hands(self, hands: int) -> None:
        edge = open_hands_edge(self.table, hands, self.ante) if hands else ""
        self._open_edge.say_or_hide(edge)
        self._edge.setVisible(not edge)
        self._describe()

    def draw(self, painter: QPainter) -> None:
        face, felt = QRectF(self.rect()).adjusted(2, 2, -2, -2), theme.felt_of(self.table)
        light = QRadialGradient(QPointF(face.width() * 0.3, 0), face.width())
        light.setColorAt(0, colour(felt.light).lighter(118 if self.underMouse() else 100))
        light.setColorAt(1, colour(felt.dark))
        marked = self._usual or self.underMouse()
        rim = theme.IVORY if self.hasFocus() else theme.BRASS if marked else theme.WOOD_LIGHT
        rounded(painter, face, px(14), light, rim, px(2.4))
        inner = face.adjusted(px(4), px(4), -px(4), -px(4))
        rounded(painter, inner, px(10), None, colour(theme.BRASS, 0.25))

    def _describe(self) -> None:
        self.setAccessibleDescription(". ".join(filter(None, map(Label.text, self._lines))))


def progress(session: Session) -> str:
    (seat,) = session.seats
    balance = tr("{balance} chips", balance=chips(seat.balance))
    if session.ending:
        return f"{tr('Session over')} · {balance}"
    if seat.bet:
        return f"{tr('A hand is in play')} · {balance}"
    return f"{balance} · {tr_n('{n} hand', '{n} hands', seat.totals.hands)}"
