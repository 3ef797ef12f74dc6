"""The rating, beside the hints and mistakes of the filtered hands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from caribbean_desk.play.solo import saved_table
from caribbean_desk.study.statistics import Statistics
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.labels import heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.surfaces import Divider, Holder, Panel, Scrolled
from caribbean_desk.ui.preferences import LAST_TABLE
from caribbean_desk.ui.shared.rating import RatingPanel
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import count, decimal, gain
from caribbean_desk.ui.text.poker import table_title
from engine.tables.table import CHARRON


def decisions_tab(
    context: Context,
    statistics: Statistics,
    table_id: str | None,
    list_mistakes: Callable[[], object],
) -> QWidget:
    """The rating is for the table filtered by, or else the one last played at."""
    store = context.store
    table = saved_table(store, table_id or store.settings[LAST_TABLE]) or CHARRON
    scope = tr("At {table}, from all your answers, in practice too.", table=table_title(table.name))
    open_test = partial(context.navigator.push, "learn", "rating", table)
    footer = row().add(note(scope), stretch=1).add(Button(tr("Take the test"), open_test, "T"))
    rating = column(RatingPanel(context, table), STRETCH, footer, margin=(10, 6))
    left = column(Scrolled(rating), margin=4)
    right = column(Scrolled(_hands(statistics, list_mistakes)), margin=4)
    return Holder(row().add(Panel(left), stretch=1).add(Panel(right, 250)))


def _hands(statistics: Statistics, list_mistakes: Callable[[], object]) -> Box:
    counts = {"unaided": count(statistics.advised[False]), "all": count(statistics.advised.total())}
    unaided = tr("You played {unaided} of {all} hands without a hint.", **counts)
    body = column(heading(tr("These hands")), paragraph(unaided), margin=(10, 6))
    if statistics.mistakes:
        lost = tr("{antes} antes", antes=decimal(max(statistics.antes_lost, 0.01), 2))
        body.add(paragraph(f"{tr_n('{n} mistake', '{n} mistakes', statistics.mistakes)} · {lost}"))
        body.add(row(Button(tr("See them all"), list_mistakes, "M"), STRETCH))
    else:
        body.add(paragraph(tr("You made no mistakes.")))
    if statistics.open_hands:
        text = tr_n(
            "{n} open hand is not rated. The open cards offered {offered}, and you took {took}.",
            "{n} open hands are not rated. The open cards offered {offered}, and you took {took}.",
            statistics.open_hands,
            offered=gain(statistics.offered),
            took=gain(statistics.took),
        )
        body.add(Divider(), paragraph(text))
    return body.add(STRETCH)
