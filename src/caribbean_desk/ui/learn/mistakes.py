"""The ways to practise freely: the player's own mistakes, and the drills."""

from functools import partial

from caribbean_desk.study.drills import Drill
from caribbean_desk.study.quizzes import STREAK_TO_PASS, DrillQuiz, OwnMistakes
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import heading, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Rule, Scrolled
from caribbean_desk.ui.learn.course import lesson_tile
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.lessons import drill_in_brief, drill_title, mistakes_in_brief
from engine.tables import Table


def mistakes_section(context: Context, table: Table) -> Scrolled:
    database, practise = context.store.database, partial(context.navigator.push, "practice")
    mistakes = OwnMistakes(database)
    corrections = mistakes.corrections()
    top = row(heading(tr("My mistakes"), wrap=False), STRETCH)
    if corrections.left:
        label = tr_n("Correct {n} mistake", "Correct {n} mistakes", corrections.left)
        top.add(Button(label, partial(practise, mistakes), "Return", Look.MAIN))
    elif corrections.mistakes:
        top.add(paragraph(f"✓ {tr('Every mistake is corrected')}", theme.GAIN), stretch=9)
    else:
        top.add(paragraph(tr("No mistakes to correct"), theme.MUTED), stretch=9)
    body = column(
        top, paragraph(mistakes_in_brief()), Rule(), heading(tr("Drills")), gap=6, margin=(6, 4)
    )
    for drill in Drill:
        quiz = DrillQuiz(database, table, drill)
        scores = quiz.scores().values()
        passed = sum(score.streak >= STREAK_TO_PASS for score in scores)
        status = tr("Passed: {passed} of {all}", passed=passed, all=len(scores))
        ink = theme.GAIN if passed == len(scores) else theme.MUTED
        title, brief = drill_title(drill), drill_in_brief(drill)
        body.add(lesson_tile(title, brief, status, ink, partial(practise, quiz)))
    return Scrolled(body.add(STRETCH))
