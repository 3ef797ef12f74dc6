"""Practice: the player's own mistakes and the drills, with the answer hidden until they choose."""

from functools import partial

from PySide6.QtGui import QShowEvent

from caribbean_desk.play.drills import Drill
from caribbean_desk.play.practice import Coach, Question
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.practice import Corrections, Progress
from caribbean_desk.storage.settings import Setting
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.desk import Desk
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import CENTRE, Elided, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.panels.cards import CardStrip
from caribbean_desk.ui.practice import words
from caribbean_desk.ui.practice.cloth import Cloth, Dock
from caribbean_desk.ui.practice.hands import Hands
from caribbean_desk.ui.practice.lessons import LESSONS, LessonList
from caribbean_desk.ui.practice.notebook import Notebook
from caribbean_desk.ui.preferences import LAST_TABLE
from caribbean_desk.ui.screens.calculator import CalculatorScreen
from caribbean_desk.ui.words.language import tr
from caribbean_desk.ui.words.numbers import count
from caribbean_desk.ui.words.poker import position_aloud, table_title
from engine.actions import FOLD, RAISE, Action, buy
from engine.cards import HAND_SIZE, parse_cards
from engine.ranking import arranged
from engine.tables import CHARRON, TABLES, Table

DRILL = Setting("drill", Drill, Drill.ACE_KING)
DRILL_TABLE = Setting("drill_table", str, "")

_SWAP_KEYS = {str(place + 1): place for place in range(HAND_SIZE)}


class PracticeScreen(Page):
    def __init__(self, desk: Desk) -> None:
        settings = desk.store.settings
        self.table_choice = Choice(
            tr("Table for the drills"),
            {table: table_title(name) for name, table in TABLES.items()},
            TABLES.get(settings[DRILL_TABLE] or settings[LAST_TABLE], CHARRON),
            self._choose_table,
        )
        steady = self.table_choice.sizePolicy()
        steady.setRetainSizeWhenHidden(True)
        self.table_choice.setSizePolicy(steady)
        super().__init__(tr("Practice"), desk.window.pop, self.table_choice)
        self._desk, self._settings = desk, settings
        self._progress = Progress(desk.store.database)
        self._coach = Coach(self._progress)
        self._corrections = Corrections(0, 0)
        self.lesson: words.Lesson = None
        self.question: Question | None = None
        self.answer: Action | None = None

        self.lessons, self.notebook = LessonList(self.choose), Notebook()
        self.hands = Hands(desk.deck, self._swap)
        self._all_clear = _AllClear(desk)
        felt = row(self.lessons, gap=4, margin=18).add(self.hands, self._all_clear, stretch=1)
        self.fill(column(gap=0).add(Cloth(felt.add(self.notebook)), stretch=1).add(self._dock()))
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

    def _dock(self) -> Dock:
        self._prompt = Elided(colour=theme.MUTED, align=CENTRE)
        self._fold = Button(tr("Fold"), partial(self._give, FOLD), "F")
        self._raise = Button(tr("Raise"), partial(self._give, RAISE), "R")
        self._explore = Button(tr("Open in the calculator"), self._open_calculator, "C")
        self._next = Button(tr("Next hand"), self._ask, "Return", Look.MAIN)
        self._start = Button(
            tr("Start a drill"), lambda: self.choose(self._settings[DRILL]), "Return", Look.MAIN
        )
        buttons = (self._fold, self._raise, self._explore, self._next, self._start)
        return Dock(column(self._prompt, row(STRETCH, *buttons, STRETCH), gap=4, margin=(14, 6)))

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
            self._desk.report(error)
        if self.question:
            self._desk.sounds.play(Sound.CARD)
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
            self._desk.report(error)
        self.notebook.show_answer(self.question, answer)
        self._show()

    def _open_calculator(self) -> None:
        if self.question:
            self._desk.window.push(CalculatorScreen(self._desk, self.question.position))

    def _show_progress(self) -> None:
        if not self.lesson:  # Only this lesson changes them, and the screen opens on it.
            self._corrections = corrections = self._progress.corrections()
            status = tr("To correct: {count}", count=count(corrections.left))
            self.lessons.tiles[None].show_progress(
                status, corrections.corrected, corrections.mistakes
            )
            self.notebook.show_mistakes(corrections)
        for drill in Drill:
            scores = self._coach.scores(drill, self.table_choice.value)
            passed = sum(score.streak > 0 for score in scores.values())
            status = tr("Passed: {passed} of {all}", passed=count(passed), all=count(len(scores)))
            self.lessons.tiles[drill].show_progress(status, passed, len(scores))
            if drill is self.lesson:
                self.notebook.show_drill(drill, scores)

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
            labels = (self.notebook.headline, self.notebook.decision, self.notebook.advice.reason)
            said = [label.text() for label in labels]
        elif self.question:
            said = [f(self.question.position) for f in (words.stakes, position_aloud)]
        else:
            said = [self._all_clear.title.text()]
        announce.announce(self, "\n".join([*said, self._prompt.text()]).strip())


class _AllClear(Holder):
    """In place of the cards, when there is no mistake to correct."""

    def __init__(self, desk: Desk) -> None:
        cards = CardStrip(desk.deck, 82)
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
