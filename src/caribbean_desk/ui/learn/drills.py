"""The list of drills."""

from functools import partial

from caribbean_desk.study.drills import Drill
from caribbean_desk.study.quizzes import STREAK_TO_PASS, DrillQuiz, OwnMistakes
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import heading
from caribbean_desk.ui.kit.layouts import STRETCH, column
from caribbean_desk.ui.kit.surfaces import Scrolled
from caribbean_desk.ui.learn.course import lesson_tile
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.lessons import drill_in_brief, drill_title, mistakes_in_brief
from caribbean_desk.ui.text.numbers import count
from engine.tables.table import Table


def drills_section(context: Context, table: Table) -> Scrolled:
    push = partial(context.navigator.push, "practice")
    body = column(heading(tr("Drills")), gap=6, margin=(6, 8))
    mistakes = OwnMistakes(context.store.database)
    if left := mistakes.corrections().left:
        status, practise = tr("{count} to correct", count=count(left)), partial(push, mistakes)
        body.add(lesson_tile(tr("My mistakes"), mistakes_in_brief(), status, theme.BRASS, practise))
    for drill in (each for each in Drill if table.buying or not each.is_about_draws):
        quiz = DrillQuiz(context.store.database, table, drill)
        scores = quiz.scores().values()
        passed = sum(score.streak >= STREAK_TO_PASS for score in scores)
        status = tr("{passed} of {all} passed", passed=passed, all=len(scores))
        ink = theme.GAIN if passed == len(scores) else theme.MUTED
        practise = partial(push, quiz)
        body.add(lesson_tile(drill_title(drill), drill_in_brief(drill), status, ink, practise))
    return Scrolled(body.add(STRETCH))
