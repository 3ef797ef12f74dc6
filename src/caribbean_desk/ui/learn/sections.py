"""The ways into the run, the test and the themes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from caribbean_desk.storage.records.answers import Answers, Score
from caribbean_desk.study.rating import rating_at
from caribbean_desk.study.sittings.mistakes import OwnMistakes
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.run import Run
from caribbean_desk.study.sittings.sitting import mistakes_in
from caribbean_desk.study.sittings.themes import About, ThemeSitting, topic_name
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look, Tile
from caribbean_desk.ui.kit.drawing import Drawing, fill, write
from caribbean_desk.ui.kit.labels import RIGHT, Figure, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Item, column, row
from caribbean_desk.ui.kit.surfaces import Scrolled
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.learn.card import rule_picture
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.shared.rating import RatingPanel, habit_tile
from caribbean_desk.ui.shared.run import RunRoute
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.lessons import theme_in_words
from caribbean_desk.ui.text.numbers import count
from engine.practice.themes import Theme
from engine.strategy.card import StrategyCard
from engine.tables.table import Table

_RUNS_SHOWN = 14


def run_section(context: Context, table: Table) -> Scrolled:
    run = Run(context.store, table)
    best, scores = run.to_beat, [each.right for each in run.earlier[-_RUNS_SHOWN:]]
    label = tr("Continue at {score}", score=run.score) if run.marks else tr("Start a run")
    start = Button(label, partial(context.navigator.push, "practice", run), "Return", Look.MAIN)
    brief = tr("The hands get harder until your third mistake. There is no clock.")
    record = Figure(tr("Your best"), Type.DISPLAY)
    record.say(count(best), theme.BRASS_LIGHT)
    about = column(heading(tr("The run")), paragraph(brief), row(start, STRETCH), gap=10)
    about.add(STRETCH, *[record] * bool(best), STRETCH)
    if scores:
        latest = Drawing(partial(_paint_runs, scores, best), 80)
        latest.setAccessibleName(", ".join(map(count, scores)))
        about.add(column(note(tr("Your latest runs")), latest, gap=0))
    return Scrolled(row(gap=24, margin=(8, 6)).add(about, RunRoute(run.score, best), stretch=1))


def _paint_runs(scores: list[int], best: int, painter: QPainter, where: QRectF) -> None:
    step, room = where.width() / _RUNS_SHOWN, where.height() - px(18)
    for at, score in enumerate(scores):
        height = max(room * score / (best or 1), 2)
        bar = QRectF(at * step, where.bottom() - height, step - px(4), height)
        fill(painter, bar, theme.BRASS if score == best else theme.GAUGE)
        above = QRectF(bar.left(), bar.top() - px(16), bar.width(), px(16))
        write(painter, above, count(score), Type.SMALL, px(11), theme.IVORY)


def rating_section(context: Context, table: Table) -> Box:
    test = RatingTest(context.store, table)
    label = tr("Continue the test") if test.marks else tr("Take the test")
    take = Button(label, partial(context.navigator.push, "practice", test), "Return", Look.MAIN)
    brief = tr("Every first answer without help counts. The test's forty take about five minutes.")
    passed = Label(f"✓ {tr('Passed', 'a lesson')}" * test.was_ever_passed, Type.STRONG, theme.GAIN)
    rating = Scrolled(column(RatingPanel(context, table), STRETCH, margin=(8, 6)))
    offer = row(margin=(8, 4)).add(note(brief), stretch=1).add(passed, take)
    return column(gap=2).add(rating, stretch=1).add(offer)


def themes_section(context: Context, table: Table, card: StrategyCard) -> Scrolled:
    store, push = context.store, partial(context.navigator.push, "practice")
    answers, small = Answers(store.database), SmallCards(context.deck)
    scores, passes = answers.theme_scores(), answers.passes()
    body = column(heading(tr("Themes")), gap=4, margin=(6, 6))
    if left := mistakes_in(store).count():
        status = tr("{count} to correct", count=count(left))
        body.add(_tile(tr("My mistakes"), status, lambda: push(OwnMistakes(store))))
    for costliest in list(rating_at(store, table).habits.items())[:1]:
        body.add(habit_tile(context, table, *costliest))

    def practise(about: About) -> None:
        push(ThemeSitting(store, table, about))

    for about in (*(Theme(card, place) for place in card.teaching_order), None):
        name = topic_name(about)
        text = theme_in_words(about) if about else tr("Open hands: count the upcard's matches.")
        status = f"{'✓ ' * (name in passes)}{_score(scores.get(name))}"
        example = rule_picture(small, about) if about else None
        body.add(_tile(text, status, partial(practise, about), example))
    return Scrolled(body.add(STRETCH))


def _score(score: Score | None) -> str:
    if score is None:
        return ""
    total = tr("{right} out of {all}", right=count(score.right), all=count(score.answers))
    run = tr_n("{n} in a row", "{n} in a row", score.streak) if score.streak else tr("To review")
    return f"{total}\n{run}"


def _tile(text: str, status: str, action: Callable[[], object], picture: Item = None) -> Tile:
    content = row(*filter(None, [picture]), margin=(10, 4 if picture else 10), gap=12)
    content.add(paragraph(text), stretch=1)
    content.add(Label(status, Type.SMALL, theme.BRASS, RIGHT))
    return Tile(f"{text} {status}", content, action)
