"""The player's level and own house edge at a table, with the habits that cost them most."""

import asyncio
from bisect import bisect_right
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen, QShowEvent

from caribbean_desk.study.child import CountFailed
from caribbean_desk.study.edges import (
    compute_edge,
    compute_stakes,
    remembered_edge,
    remembered_stakes,
)
from caribbean_desk.study.rating import copying_past_hands, earlier_rating, rating_at
from caribbean_desk.study.sittings.themes import ThemeSitting
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Tile
from caribbean_desk.ui.kit.drawing import Drawing, around, rounded, write
from caribbean_desk.ui.kit.labels import RIGHT, Label, note, paragraph
from caribbean_desk.ui.kit.layouts import Box, column, row
from caribbean_desk.ui.kit.surfaces import Refilled
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.text import rating as words
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.tables import at_ante
from engine.practice.rating import LEVEL_LIMITS, Cost, Habit, Level, Rating
from engine.tables.table import Table

HABITS_SHOWN = 3
_SCALE = (0, *LEVEL_LIMITS, 0.3)


class RatingPanel(Refilled):
    """It reads the rating each time that it is shown."""

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__()
        self._context, self._table = context, table
        self.rating: Rating | None = None
        self._reading: asyncio.Task[None] | None = None

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous() and (self._reading is None or self._reading.done()):
            self._reading = self._context.tasks.spawn(self._read(), self)

    async def _read(self) -> None:
        store, table = self._context.store, self._table
        for step, _ in enumerate(copying_past_hands(store)):
            if step == 2:
                self.refill(column(note(tr("Reading your hands…"))))
            await asyncio.sleep(0)
        self._show()
        with suppress(CountFailed):  # A custom table's own figures take a few seconds, once.
            if not remembered_stakes(store.settings, table):
                await compute_stakes(store.settings, table)
                self._show()
            if not remembered_edge(store.settings, table):
                await compute_edge(store.settings, table)
                self._show()

    def _show(self) -> None:
        store, table = self._context.store, self._table
        rating = self.rating = rating_at(store, table)
        headline = words.you_play_like(rating)
        body = column(Label(headline, Type.TITLE, theme.BRASS_LIGHT, wrap=True), gap=5)
        said = words.what_is_missing(rating)
        if cost := rating.cost:
            known = remembered_edge(store.settings, table)
            edge = known.percent / 100 if known else None
            before = earlier_rating(store, table).cost
            trend = words.trend_in_words(cost, before, edge) if before else ""
            details = " ".join(
                filter(None, (words.range_in_words(rating, cost, edge), trend, said))
            )
            said = at_ante(words.own_edge(cost, edge), table, table.usual_ante)
            body.add(Label(said, Type.STRONG, wrap=True), gauge(cost, before), note(details))
            body.add(*[self._habits(rating)] if rating.habits else [])
        else:
            body.add(gauge(None), paragraph(said))
        self.setAccessibleName(f"{headline}. {said}")
        self.refill(body)

    def _habits(self, rating: Rating) -> Box:
        costliest = list(rating.habits.items())[:HABITS_SHOWN]
        tiles = (habit_tile(self._context, self._table, *each) for each in costliest)
        return column(Label(tr("What costs you most"), Type.STRONG, theme.BRASS), *tiles, gap=4)


def habit_tile(context: Context, table: Table, habit: Habit, cost: float) -> Tile:
    def practise() -> None:
        context.navigator.push("practice", ThemeSitting(context.store, table, habit))

    what, toll = words.habit_in_words(habit), words.toll(cost, table)
    way = Label(f"{tr('Practise')} ›", Type.STRONG, theme.BRASS, RIGHT)
    content = row(margin=(10, 5)).add(column(paragraph(what), note(toll), gap=0), stretch=1)
    return Tile(f"{what}. {toll}", content.add(way), practise)


def gauge(cost: Cost | None, before: Cost | None = None) -> Drawing:
    """The six levels, with the range as a band, a disc for now and a ring for before."""
    return Drawing(partial(_paint_gauge, cost, before), 42)


def _paint_gauge(cost: Cost | None, before: Cost | None, painter: QPainter, where: QRectF) -> None:
    width, middle = where.width() / len(Level), px(13)

    def across(value: float) -> float:
        level = min(bisect_right(_SCALE, value), len(Level)) - 1
        part = min((value - _SCALE[level]) / (_SCALE[level + 1] - _SCALE[level]), 1)
        return min(max(where.width() - width * (level + part), px(9)), where.width() - px(9))

    for at, level in enumerate(reversed(Level)):
        is_mine = cost is not None and Level.of(cost.mean) is level
        step = QRectF(at * width + 1, middle - px(4), width - 2, px(8))
        rounded(painter, step, px(3), colour(theme.GAUGE, 0.25 + 0.13 * at))
        name = QRectF(at * width + 2, middle + px(11), width - 4, px(16))
        style, ink = (Type.STRONG, theme.BRASS_LIGHT) if is_mine else (Type.SMALL, theme.MUTED)
        write(painter, name, words.level_name(level), style, px(11), ink)
    if cost is None:
        return
    left, right = across(cost.high) - px(8), across(cost.low) + px(8)
    band = QRectF(left, middle - px(8), right - left, px(16))
    rounded(painter, band, px(8), colour(theme.BRASS, 0.25), theme.BRASS_DARK)
    for each, inside in ((before, theme.PANEL), (cost, theme.BRASS_LIGHT)):
        if each:
            painter.setBrush(colour(inside))
            painter.setPen(QPen(colour(theme.IVORY), px(1.6)))
            painter.drawEllipse(around(QPointF(across(each.mean), middle), px(14), px(14)))
