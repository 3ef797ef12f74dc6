"""Beside the cards: the quiz and its score while a question is open, and then the answer."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from caribbean_desk.storage.records.practice import Score
from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.study.practice import Question, Quiz
from caribbean_desk.study.quizzes import STREAK_TO_PASS, DrillQuiz, OwnMistakes
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, Figure, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, Item, column, row
from caribbean_desk.ui.kit.marks import marks_picture
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Refilled, Rule, Scrolled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.practice import words
from caribbean_desk.ui.shared.advice.panel import AdvicePanel
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import NOTHING_YET, count, percent
from caribbean_desk.ui.text.poker import your_choice
from engine.deal.actions import Action


class SidePanel(Panel):
    def __init__(self, settings: Settings) -> None:
        self.headline, self.decision, self.advice = heading(), paragraph(), AdvicePanel(settings)
        self._answer = Holder(column(self.headline, self.decision, self.advice, STRETCH, gap=4))
        self._quiz = Refilled()
        pages = Scrolled(column(self._quiz, self._answer, margin=(8, 4)))
        super().__init__(column(pages, margin=5), 310)

    def show_answer(self, question: Question, action: Action) -> None:
        grade = question.grade(action)
        self.headline.say(words.grade_headline(grade), theme.GAIN if grade.passes else theme.LOSS)
        self.decision.say(your_choice(action, question.solution.cost(action)))
        self.advice.show_position(question.position, action)
        self._quiz.hide()
        self._answer.show()

    def show_example(self, quiz: Quiz, question: Question) -> None:
        rule, caption, play, why = words.example(quiz, question)
        best = Label(play, Type.TITLE, theme.BRASS_LIGHT, wrap=True)
        self._show(
            heading(tr("The rule")),
            paragraph(rule),
            Rule(),
            note(caption),
            best,
            paragraph(why),
            STRETCH,
        )

    def show_quiz(self, quiz: Quiz, title: str) -> None:
        _, brief = words.introduction(quiz)
        marks = note("" if len(quiz.marks) == quiz.length else words.pass_mark(quiz))
        self._show(heading(title), paragraph(brief), Rule(), *_progress(quiz), STRETCH, marks)

    def _show(self, *parts: Item) -> None:
        self._quiz.refill(column(*parts))
        self._answer.hide()
        self._quiz.show()


def _progress(quiz: Quiz) -> list[Item]:
    if isinstance(quiz, OwnMistakes):
        corrections = quiz.corrections()
        left, corrected = count(corrections.left), count(corrections.corrected)
        return [_figures((tr("To correct"), left), (tr("Corrected"), corrected))]
    if not isinstance(quiz, DrillQuiz):
        return [marks_picture(quiz.marks, quiz.length or 0)]
    scores = quiz.scores()
    answers = sum(score.answers for score in scores.values())
    passes = sum(score.passes for score in scores.values())
    share = percent(passes / answers) if answers else NOTHING_YET
    return [
        _figures((tr("Answers"), count(answers)), (tr("Right", "answers"), share)),
        Rule(),
        Label(words.topics_caption(quiz.drill), Type.STRONG),
        _topics(scores),
        note(tr("Get one right twice in a row to earn its ✓.")),
    ]


def _figures(*figures: tuple[str, str]) -> Item:
    return row().add(*(Figure(name, Type.TITLE).say(value) for name, value in figures), stretch=1)


def _topics(scores: Mapping[str, Score]) -> Grid:
    across = 1 if max(map(len, scores)) > 1 else 5 if len(scores) > 6 else 3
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
    elif score.streak >= STREAK_TO_PASS:
        sign, ink, spoken = " ✓", theme.GAIN, tr("{topic}: passed", topic=name)
    elif score.streak:
        sign, ink, spoken = " ½", theme.BRASS, tr("{topic}: half passed", topic=name)
    else:
        sign, ink, spoken = " ✗", theme.LOSS, tr("{topic}: missed", topic=name)
    label = Label(name + sign, Type.STRONG, ink, CENTRE)
    label.setAccessibleName(spoken)
    edge = ink if score.answers else theme.LINE
    return Panel(row(label, margin=(2, 6)), edge=edge, fill=theme.NIGHT)
