"""Any quiz, a hand at a time, with the answer hidden until the player has chosen."""

from functools import partial

from PySide6.QtGui import QShowEvent

from caribbean_desk.storage.errors import StorageError
from caribbean_desk.study.course import RuleQuiz, Sitting
from caribbean_desk.study.edges import fetch_card, known_card
from caribbean_desk.study.practice import Question, Quiz
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Elided, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page, WoodBar
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.practice import words
from caribbean_desk.ui.practice.hands import Hands
from caribbean_desk.ui.practice.side_panel import SidePanel
from caribbean_desk.ui.shared.cards.felt_panel import FeltPanel
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import action_name, position_aloud
from engine.deal.actions import FOLD, RAISE, Action, buy
from engine.hands.cards import HAND_SIZE
from engine.hands.ranking import arranged
from engine.tables.table import Table

_SWAP_KEYS = {str(place + 1): place for place in range(HAND_SIZE)}


class PracticeScreen(Page):
    def __init__(self, context: Context, quiz: Quiz, alone: bool = False) -> None:
        """A lesson that is taken `alone` does not lead on to the next."""
        self._stakes = Elided(colour=theme.MUTED)
        super().__init__("", context.window.pop, self._stakes)
        self._context, self._alone = context, alone
        self.question: Question | None = None
        self.answer: Action | None = None
        self._picked: Action | None = None
        self._fetched: set[tuple[Table, int]] = set()

        self.panel, self.hands = SidePanel(context.store.settings), Hands(context.deck, self._pick)
        self._verdict = Label("", Type.TITLE, theme.BRASS_LIGHT, CENTRE, wrap=True)
        self._advice = Label(align=CENTRE, wrap=True)
        self._star = Label("★", Type.DISPLAY, theme.BRASS_LIGHT, CENTRE)
        self._star.setAccessibleName(tr("Passed", "a lesson"))
        ending = self._star, self._verdict, self._advice
        self._ending = Holder(column(STRETCH, *ending, STRETCH, margin=(30, 0)))
        felt = row(gap=4, margin=(18, 16)).add(self.hands, self._ending, stretch=1).add(self.panel)
        self.fill(column(gap=0).add(FeltPanel(felt), stretch=1).add(self._button_bar()))
        self._begin(quiz)

    def _begin(self, quiz: Quiz) -> None:
        self.quiz, self._examples = quiz, quiz.examples()
        self._sequel: Quiz | None = None
        self.is_example = False
        # The course's numbers mean nothing to a player who came from elsewhere.
        is_apart = self._alone and isinstance(quiz, RuleQuiz) and quiz.sitting is Sitting.LESSON
        self.title.say(tr("Lesson") if is_apart else words.introduction(quiz)[0])
        self.setAccessibleName(self.title.text())
        self._ask()

    def press(self, key: str) -> bool:
        if key not in _SWAP_KEYS:
            return super().press(key)
        self._swap(_SWAP_KEYS[key])
        return True

    def showEvent(self, event: QShowEvent) -> None:
        self._read_aloud()

    def _button_bar(self) -> WoodBar:
        self._prompt = Elided(colour=theme.MUTED, align=CENTRE)
        self._fold = Button(tr("Fold"), partial(self._give, FOLD), "F")
        self._raise = Button(tr("Raise"), partial(self._give, RAISE), "R")
        self._lock = Button(tr("Lock"), lambda: self._give(self._picked), "Return", Look.MAIN)
        self._explore = Button(tr("Open in the calculator"), self._open_calculator, "C")
        self._next = Button(tr("Next hand"), self._ask, "Return", Look.MAIN)
        self._stop = Button(tr("Done"), self._context.window.pop)
        self._go_on = Button("", self._finish, "Return", Look.MAIN)
        answers = self._fold, self._raise, self._lock
        buttons = *answers, self._explore, self._next, self._stop, self._go_on
        return WoodBar(column(self._prompt, row(STRETCH, *buttons, STRETCH), gap=4, margin=(14, 6)))

    def _finish(self) -> None:
        if self._sequel:
            self._begin(self._sequel)
        else:
            self._context.window.pop()

    def _ask(self) -> None:
        self.question = self.answer = self._picked = None
        self.is_example = bool(self._examples)
        if self._examples:
            self.question = self._examples.pop(0)
            self.answer = self.question.solution.best
            self.panel.show_example(self.quiz, self.question)
            self._show()
            return
        try:
            self.question = self.quiz.next()
            self.panel.show_quiz(self.quiz, self.title.text())
            if not self.question:
                self._sequel = None if self._alone and self.quiz.passed else self.quiz.sequel()
                verdict, advice = words.ending(self.quiz)
                self._verdict.say(verdict)
                self._advice.say(advice)
        except StorageError as error:
            self._context.report(error)
        if self.question:
            self._context.sounds.play(Sound.CARD)
            game = self.question.position.table, self.question.position.bet.ante
            if not known_card(*game) and game not in self._fetched:
                self._fetched.add(game)
                self._context.tasks.spawn(fetch_card(self._context.store.settings, *game), self)
        self._show()

    def _pick(self, place: int) -> None:
        """A click may be a slip, so it waits for Lock, as at the table. A second takes it back."""
        if self.question:
            swap = buy(arranged(self.question.position.cards)[place])
            self._picked = None if swap == self._picked else swap
            self._show()

    def _swap(self, place: int) -> None:
        if self.question and self.question.position.table.buying:
            self._give(buy(arranged(self.question.position.cards)[place]))

    def _give(self, answer: Action | None) -> None:
        if not (self.question and answer) or self.answer:
            return
        self.answer, self._picked = answer, None
        try:
            self.quiz.answer(self.question, answer)
        except StorageError as error:
            self._context.report(error)
        self.panel.show_answer(self.question, answer)
        self._show()

    def _open_calculator(self) -> None:
        if self.question:
            self._context.navigator.push("calculator", self.question.position)

    def _show(self) -> None:
        question, answer = self.question, self.answer
        if self.isAncestorOf(self.focusWidget() or self.window()):
            self.setFocus()  # Else Enter would press whichever button the focus had fallen to.
        self.hands.setVisible(question is not None)
        self._ending.setVisible(question is None)
        self._star.setVisible(self.quiz.passed)
        self._go_on.setVisible(question is None)
        self._go_on.say(words.way_on(self.quiz) if self._sequel else tr("Done"))
        self._stop.setVisible(self._sequel is not None)
        for button in (self._fold, self._raise):
            button.setVisible(question is not None and answer is None)
        self._lock.setVisible(self._picked is not None)
        self._explore.setVisible(answer is not None and not self.is_example)
        self._next.setVisible(answer is not None)
        self._next.say(self._next_step())
        self._stakes.say(words.stakes(question.position) if question else "")
        if question:
            self.hands.show_question(question, answer, self._picked)
        self._prompt.say(self._what_to_do())
        self._read_aloud()

    def _next_step(self) -> str:
        if self.is_example:
            return tr("Next") if self._examples else tr("Try it yourself")
        return tr("See the result") if len(self.quiz.marks) == self.quiz.length else tr("Next hand")

    def _what_to_do(self) -> str:
        if not self.question or self.is_example:
            return tr("No chips are at stake in practice.")
        if self.answer:
            return words.what_follows(self.quiz)
        if self._picked:
            return tr("{action}? Press Lock to confirm it.", action=action_name(self._picked))
        if self.question.position.table.buying:
            return tr("What is the best play? Fold, raise, or swap a card (1–5).")
        return tr("What is the best play? Fold or raise.")

    def _read_aloud(self) -> None:
        if not self.isVisible():
            return
        if self.question and self.is_example:
            said = [
                position_aloud(self.question.position),
                *words.example(self.quiz, self.question),
            ]
        elif self.answer:
            labels = (self.panel.headline, self.panel.decision, self.panel.advice.reason)
            said = [label.text() for label in labels]
        elif self.question:
            said = [f(self.question.position) for f in (words.stakes, position_aloud)]
            said += [self.hands.seen.accessibleName()] * bool(self.question.position.seen)
        else:
            said = [self._verdict.text(), self._advice.text()]
        announce.announce(self, "\n".join([*said, self._prompt.text()]).strip())
