"""Beside the cards: the lesson and its score while a question is open, and then the answer."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.practice import Corrections, Score
from caribbean_desk.study.drills import Draw, Drill
from caribbean_desk.study.practice import Question
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, Figure, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, Item, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Refilled, Rule, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.learn import words
from caribbean_desk.ui.shared.advice_panel import AdvicePanel
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import NOTHING_YET, count, percent
from engine.actions import Action


class LessonPanel(Panel):
    def __init__(self) -> None:
        self.headline, self.decision, self.advice = heading(), paragraph(), AdvicePanel()
        self._answer = Holder(column(self.headline, self.decision, self.advice, STRETCH, gap=4))
        self._lesson = Refilled()
        pages = Scrolled(column(self._lesson, self._answer, margin=(8, 4)))
        super().__init__(column(pages, margin=5), 290)

    def show_answer(self, question: Question, action: Action) -> None:
        grade = question.grade(action)
        self.headline.say(words.grade_headline(grade), theme.GAIN if grade.passes else theme.LOSS)
        self.decision.say(words.grade_in_full(question, action))
        self.advice.show_position(question.position, action)
        self._lesson.hide()
        self._answer.show()

    def show_mistakes(self, corrections: Corrections) -> None:
        figures = _figures(
            (tr("To correct"), count(corrections.left)),
            (tr("Corrected"), count(corrections.corrected)),
        )
        self._show_lesson(None, figures)

    def show_drill(self, drill: Drill, scores: Mapping[str, Score]) -> None:
        answers = sum(score.answers for score in scores.values())
        passes = sum(score.passes for score in scores.values())
        figures = _figures(
            (tr("Answers"), count(answers)),
            (tr("Passed"), percent(passes / answers) if answers else NOTHING_YET),
        )
        self._show_lesson(
            drill,
            figures,
            Rule(),
            Label(words.topics_caption(drill), Type.STRONG),
            _topics(scores),
            note(tr("Latest answer: ✓ passed, ✗ missed.")),
        )

    def _show_lesson(self, lesson: words.Lesson, *progress: Item) -> None:
        title, brief = heading(words.lesson_title(lesson)), paragraph(words.lesson_in_brief(lesson))
        self._lesson.refill(
            column(title, brief, Rule(), *progress, STRETCH, note(words.pass_mark()))
        )
        self._answer.hide()
        self._lesson.show()


def _figures(*figures: tuple[str, str]) -> Item:
    line = row()
    for caption, value in figures:
        figure = Figure(caption, Type.TITLE)
        figure.say(value)
        line.add(figure, stretch=1)
    return line


def _topics(scores: Mapping[str, Score]) -> Grid:
    across = 1 if Draw.WITH_PAIR in scores else 5 if len(scores) > 6 else 3
    marks = [_mark(topic, score) for topic, score in scores.items()]
    rows = (tuple(marks[start : start + across]) for start in range(0, len(marks), across))
    grid = Grid(*rows, gap=(4, 4))
    for place in range(across):
        grid.setColumnStretch(place, 1)
    return grid


def _mark(topic: str, score: Score) -> QWidget:
    name = words.topic_name(topic)
    if not score.answers:
        sign, ink, spoken = "", theme.MUTED, tr("{topic}: not tried yet", topic=name)
    elif score.streak:
        sign, ink, spoken = " ✓", theme.GAIN, tr("{topic}: passed", topic=name)
    else:
        sign, ink, spoken = " ✗", theme.LOSS, tr("{topic}: missed", topic=name)
    label = Label(name + sign, Type.STRONG, ink, CENTRE)
    label.setAccessibleName(spoken)
    edge = ink if score.answers else theme.LINE
    return Panel(row(label, margin=(2, 6)), edge=edge, fill=theme.NIGHT)
