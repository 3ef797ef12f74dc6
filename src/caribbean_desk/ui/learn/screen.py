"""Practice: the player's own mistakes and the drills, with the answer hidden until they choose."""

from functools import partial

from PySide6.QtGui import QShowEvent

from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.practice import Corrections, Progress
from caribbean_desk.storage.settings import Setting
from caribbean_desk.study.drills import Drill
from caribbean_desk.study.practice import Coach, Question
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import CENTRE, Elided, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.learn import words
from caribbean_desk.ui.learn.hands import Hands
from caribbean_desk.ui.learn.lesson_panel import LessonPanel
from caribbean_desk.ui.learn.lessons import LESSONS, LessonList
from caribbean_desk.ui.preferences import LAST_TABLE
from caribbean_desk.ui.shared.card_strip import CardStrip
from caribbean_desk.ui.shared.felt_panel import FeltPanel, WoodBar
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.poker import position_aloud, table_title
from engine.actions import FOLD, RAISE, Action, buy
from engine.cards import HAND_SIZE, parse_cards
from engine.ranking import arranged
from engine.tables import CHARRON, TABLES, Table

DRILL = Setting("drill", Drill, Drill.ACE_KING)
DRILL_TABLE = Setting("drill_table", str, "")

_SWAP_KEYS = {str(place + 1): place for place in range(HAND_SIZE)}


class LearnScreen(Page):
    def __init__(self, context: Context) -> None:
        settings = context.store.settings
        self.table_choice = Choice(
            tr("Table for the drills"),
            {table: table_title(name) for name, table in TABLES.items()},
            TABLES.get(settings[DRILL_TABLE] or settings[LAST_TABLE], CHARRON),
            self._choose_table,
        )
        steady = self.table_choice.sizePolicy()
        steady.setRetainSizeWhenHidden(True)
        self.table_choice.setSizePolicy(steady)
        super().__init__(tr("Practice"), context.window.pop, self.table_choice)
        self._context, self._settings = context, settings
        self._progress = Progress(context.store.database)
        self._coach = Coach(self._progress)
        self._corrections = Corrections(0, 0)
        self.lesson: words.Lesson = None
        self.question: Question | None = None
        self.answer: Action | None = None

        self.lessons, self.lesson_panel = LessonList(self.choose), LessonPanel()
        self.hands = Hands(context.deck, self._swap)
        self._all_clear = _AllClear(context)
        felt = row(self.lessons, gap=4, margin=18).add(self.hands, self._all_clear, stretch=1)
        self.fill(
            column(gap=0)
            .add(FeltPanel(felt.add(self.lesson_panel)), stretch=1)
            .add(self._button_bar())
        )
        self._ask()

    def choose(self, lesson: words.Lesson) -> None:
        if lesson is not self.lesson:
            self.lesson = lesson
            if lesson:
                self._settings[DRILL] = lesson
            self._ask()

    def press(self, key: str) -> bool:
        if key in _SWAP_KEYS:
            self._swap(_SWAP_KEYS[key])
        elif key in ("Up", "Down"):
            step = 1 if key == "Down" else -1
            self.choose(LESSONS[(LESSONS.index(self.lesson) + step) % len(LESSONS)])
        else:
            return super().press(key)
        return True

    def showEvent(self, event: QShowEvent) -> None:
        self._read_aloud()

    def _button_bar(self) -> WoodBar:
        self._prompt = Elided(colour=theme.MUTED, align=CENTRE)
        self._fold = Button(tr("Fold"), partial(self._give, FOLD), "F")
        self._raise = Button(tr("Raise"), partial(self._give, RAISE), "R")
        self._explore = Button(tr("Open in the calculator"), self._open_calculator, "C")
        self._next = Button(tr("Next hand"), self._ask, "Return", Look.MAIN)
        self._start = Button(
            tr("Start a drill"), lambda: self.choose(self._settings[DRILL]), "Return", Look.MAIN
        )
        buttons = (self._fold, self._raise, self._explore, self._next, self._start)
        return WoodBar(column(self._prompt, row(STRETCH, *buttons, STRETCH), gap=4, margin=(14, 6)))

    def _choose_table(self, table: Table) -> None:
        self._settings[DRILL_TABLE] = table.name
        self._ask()

    def _ask(self) -> None:
        self.question = self.answer = None
        try:
            if self.lesson:
                self.question = self._coach.from_drill(self.lesson, self.table_choice.value)
            else:
                self.question = self._coach.from_mistakes()
            self._show_progress()
        except StorageError as error:
            self._context.report(error)
        if self.question:
            self._context.sounds.play(Sound.CARD)
        self._show()

    def _swap(self, place: int) -> None:
        if self.question and self.question.position.table.buying:
            self._give(buy(arranged(self.question.position.cards)[place]))

    def _give(self, answer: Action) -> None:
        if not self.question or self.answer:
            return
        self.answer = answer
        try:
            self._coach.record(self.question, answer)
            self._show_progress()
        except StorageError as error:
            self._context.report(error)
        self.lesson_panel.show_answer(self.question, answer)
        self._show()

    def _open_calculator(self) -> None:
        if self.question:
            self._context.navigator.push("calculator", self.question.position)

    def _show_progress(self) -> None:
        if not self.lesson:  # Only this lesson changes them, and the screen opens on it.
            self._corrections = corrections = self._progress.corrections()
            status = tr("To correct: {count}", count=count(corrections.left))
            self.lessons.tiles[None].show_progress(
                status, corrections.corrected, corrections.mistakes
            )
            self.lesson_panel.show_mistakes(corrections)
        for drill in Drill:
            scores = self._coach.scores(drill, self.table_choice.value)
            passed = sum(score.streak > 0 for score in scores.values())
            status = tr("Passed: {passed} of {all}", passed=count(passed), all=count(len(scores)))
            self.lessons.tiles[drill].show_progress(status, passed, len(scores))
            if drill is self.lesson:
                self.lesson_panel.show_drill(drill, scores)

    def _show(self) -> None:
        question, answer = self.question, self.answer
        if self.isAncestorOf(self.focusWidget() or self.window()):
            self.setFocus()  # Else Enter would press whichever button the focus had fallen to.
        self.lessons.mark(self.lesson)
        self.table_choice.setVisible(self.lesson is not None)
        self.hands.setVisible(question is not None)
        self._all_clear.setVisible(question is None)
        self._start.setVisible(question is None)
        for button in (self._fold, self._raise):
            button.setVisible(question is not None and answer is None)
        for button in (self._explore, self._next):
            button.setVisible(answer is not None)
        if question:
            self.hands.show_question(question, answer)
        else:
            self._all_clear.tell(self._corrections)
        self._prompt.say(self._what_to_do())
        self._read_aloud()

    def _what_to_do(self) -> str:
        if not self.question:
            return tr("No chips are at stake in practice.")
        if self.answer:
            return words.what_follows(self.question, self.answer)
        if self.question.position.table.buying:
            return tr("What is the best play? Fold, raise, or swap a card (1–5).")
        return tr("What is the best play? Fold or raise.")

    def _read_aloud(self) -> None:
        if not self.isVisible():
            return
        if self.answer:
            labels = (
                self.lesson_panel.headline,
                self.lesson_panel.decision,
                self.lesson_panel.advice.reason,
            )
            said = [label.text() for label in labels]
        elif self.question:
            said = [f(self.question.position) for f in (words.stakes, position_aloud)]
        else:
            said = [self._all_clear.title.text()]
        announce.announce(self, "\n".join([*said, self._prompt.text()]).strip())


class _AllClear(Holder):
    """In place of the cards, when there is no mistake to correct."""

    def __init__(self, context: Context) -> None:
        cards = CardStrip(context.deck, 82)
        cards.lay(parse_cards("10h Jh Qh Kh Ah"))
        self.title = Label("", Type.TITLE, theme.BRASS_LIGHT, CENTRE, wrap=True)
        self._text = Label(align=CENTRE, wrap=True)
        message = column(self.title, self._text, margin=(44, 14))
        super().__init__(column(STRETCH, row(STRETCH, cards, STRETCH), message, STRETCH))

    def tell(self, corrections: Corrections) -> None:
        self.title.say(
            tr("Every mistake is corrected")
            if corrections.mistakes
            else tr("No mistakes to correct")
        )
        self._text.say(
            tr(
                "When a decision at the table costs you chips, that hand will wait for you here. "
                "Meanwhile, the drills deal the hands that matter most."
            )
        )
