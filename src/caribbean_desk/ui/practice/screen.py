"""Any sitting, a hand at a time, with the answer hidden until the player has chosen."""

import asyncio
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent

from caribbean_desk.storage.errors import StorageError
from caribbean_desk.study.edges import fetch_card, known_card
from caribbean_desk.study.sittings.daily import TodaysTen
from caribbean_desk.study.sittings.mistakes import OwnMistakes
from caribbean_desk.study.sittings.reopening import reopen
from caribbean_desk.study.sittings.run import Run, RunStage
from caribbean_desk.study.sittings.sitting import Sitting
from caribbean_desk.study.voyage import Voyage
from caribbean_desk.ui.art.sounds import RISING, Sound
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import CENTRE, Elided
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.screen import Page, WoodBar
from caribbean_desk.ui.kit.surfaces import Holder, Refilled
from caribbean_desk.ui.kit.tasks import delayed, on_new_day
from caribbean_desk.ui.practice import words
from caribbean_desk.ui.practice.ending import Scorecard
from caribbean_desk.ui.practice.side_panel import SittingPanel
from caribbean_desk.ui.preferences import OPEN_SITTING, SPEED, Speed
from caribbean_desk.ui.shared.advice.looked_up import was_looked_up
from caribbean_desk.ui.shared.cards.felt_panel import FeltPanel
from caribbean_desk.ui.shared.cards.order import AS_IN_A_CASINO, as_held
from caribbean_desk.ui.shared.cards.two_hands import TwoHands
from caribbean_desk.ui.shared.daily import copy_result
from caribbean_desk.ui.shared.sparkle import Sparkle
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import action_name, position_aloud
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.chips import Chips
from engine.deal.actions import FOLD, RAISE, Action, buy
from engine.hands.cards import HAND_SIZE, Cards
from engine.tables.table import Table

PAUSE_MS = 450
"""In a run, a right answer moves on by itself after this long."""

_SWAP_KEYS = {str(place + 1): place for place in range(HAND_SIZE)}


class PracticeScreen(Page):
    gives_advice = True

    def __init__(self, context: Context, sitting: Sitting | None = None) -> None:
        """With no sitting, it reopens the one that was left open."""
        self._table_and_bet = Elided(colour=theme.MUTED)
        super().__init__("", self._leave, self._table_and_bet)
        self._context, self._settings, store = context, context.store.settings, context.store
        self.position: Position | None = None
        self.answer: Action | None = None
        self._picked: Action | None = None
        self._aided = False
        self._fetched: set[tuple[Table, Chips]] = set()
        self.panel, self.hands = SittingPanel(), TwoHands(context.deck, self._pick)
        self._play = Holder(row(gap=4).add(self.hands, stretch=1).add(self.panel))
        self._end = Refilled()
        felt = FeltPanel(column(self._play, self._end, margin=(18, 14)))
        self.fill(column(gap=0).add(felt, stretch=1).add(self._button_bar()))
        self._sparkle = Sparkle(self, store.settings)
        self._pause = delayed(self, self._ask, PAUSE_MS)
        context.window.top_changed.connect(self._note_help)
        on_new_day(self, self._renew_todays_ten)
        self._is_reopened = sitting is None
        self._begin(sitting or reopen(store, *store.settings[OPEN_SITTING]) or OwnMistakes(store))

    @property
    def _held(self) -> Cards:
        in_casino = self._settings[AS_IN_A_CASINO] and not self.is_example
        return as_held(self.position.cards, in_casino) if self.position else ()

    @property
    def _hides_hand_name(self) -> bool:
        return self._settings[AS_IN_A_CASINO] and self.answer is None

    def press(self, key: str) -> bool:
        if key not in _SWAP_KEYS:
            return super().press(key)
        if self.position and self.position.table.buying:
            self._submit(buy(self._held[_SWAP_KEYS[key]]))
        return True

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._save_place()
        self._read_aloud()

    def _button_bar(self) -> WoodBar:
        self._prompt, self._end_buttons = Elided(colour=theme.MUTED, align=CENTRE), Refilled()
        self._fold = Button(tr("Fold"), partial(self._submit, FOLD), "F")
        self._raise = Button(tr("Raise"), partial(self._submit, RAISE), "R")
        self._lock = Button("", lambda: self._submit(self._picked), "Return", Look.MAIN)
        self._explore = Button(tr("Open in the calculator"), self._open_calculator, "C")
        self._next = Button(tr("Next hand"), self._ask, "Return", Look.MAIN)
        buttons = self._fold, self._raise, self._lock, self._explore, self._next, self._end_buttons
        return WoodBar(column(self._prompt, row(STRETCH, *buttons, STRETCH), gap=4, margin=(14, 6)))

    def _begin(self, sitting: Sitting) -> None:
        self.sitting, self._examples = sitting, sitting.examples()
        self.title.say(words.title(sitting))
        self.setAccessibleName(self.title.text())
        self._ask()

    def _ask(self) -> None:
        self._pause.stop()
        self.answer = self._picked = None
        self._aided, self.is_example = False, bool(self._examples)
        self.position = self._examples.pop(0) if self._examples else self.sitting.next()
        if not self.position:
            self._finish()
        elif self.is_example:
            self.answer = exact(self.position).best
            self.panel.show_example(self.sitting, self.position)
        else:
            self.panel.show_question(self.sitting)
            self._context.sounds.play(Sound.CARD)
            self._fetch_card(self.position.table, self.position.bet.ante)
        self._save_place()
        self._show()

    def _pick(self, place: int) -> None:
        """A click may be a slip, so it waits to be confirmed. A second takes it back."""
        if self.position:
            swap = buy(self._held[place])
            self._picked = None if swap == self._picked else swap
            self._show()

    def _submit(self, answer: Action | None) -> None:
        sitting = self.sitting
        if not (self.position and answer) or self.answer:
            return
        try:
            sitting.answer(answer, self._aided or was_looked_up(self._settings, self.position))
        except StorageError as error:
            self._context.report(error)
            return
        self.answer, self._picked = answer, None
        if isinstance(sitting, Run) and sitting.marks[-1]:
            self.panel.show_question(sitting, self._settings[SPEED] is not Speed.OFF)
            self._pause.start()
        else:
            self.panel.show_answer(sitting, self.position, answer)
        self._play_feedback()
        self._show()
        if not sitting.is_over:
            self._context.tasks.spawn(asyncio.to_thread(sitting.hand, len(sitting.marks)), self)

    def _play_feedback(self) -> None:
        """Each right answer in a row sounds a note higher. A new stage or best gets a fanfare."""
        sitting, marks = self.sitting, self.sitting.marks
        in_a_row = [*marks[::-1], False].index(False)
        sound, stars, ink = RISING[(in_a_row - 1) % len(RISING)], 4 + min(in_a_row, 8), theme.GAIN
        if not in_a_row:
            sound, stars, ink = Sound.WRONG, 0, theme.CORAL
        elif isinstance(sitting, Run) and sitting.score == sitting.to_beat + 1 > 1:
            sound, stars, ink = Sound.BIG_WIN, 44, theme.BRASS_LIGHT
        elif isinstance(sitting, Run) and sitting.score in list(RunStage):
            sound, stars, ink = Sound.WIN, 22, theme.BRASS_LIGHT
        self._context.sounds.play(sound)
        self._sparkle.burst(self.hands.mine, stars, ink)

    def _finish(self) -> None:
        sitting, context = self.sitting, self._context
        misses, buttons = sitting.misses(), row()

        def offer(text: str, action: Callable[[], object], key: str) -> None:
            buttons.add(Button(text, action, key, Look.MAIN if key == "Return" else Look.PLAIN))

        self.ending = Scorecard(context, sitting, misses)
        self._end.refill(column(self.ending))
        if isinstance(sitting, TodaysTen):
            offer(tr("Copy the result"), partial(copy_result, context.window, sitting), "C")
            offer(tr("Go for a run"), lambda: self._begin(Run(context.store, sitting.table)), "G")
        if misses:
            retry = partial(OwnMistakes, context.store, misses)
            offer(tr("Practise the ones you missed"), lambda: self._begin(retry()), "M")
        again = sitting.again()
        offer(tr("Done"), self._leave, "" if again else "Return")
        if again:
            offer(tr("Go again"), partial(self._begin, again), "Return")
        self._end_buttons.refill(buttons)
        if self.ending.celebrates:
            context.sounds.play(Sound.WIN if sitting.pass_mark else Sound.HUGE_WIN)
            self._sparkle.burst(self.ending.headline, 30 if sitting.pass_mark else 70)

    def _leave(self) -> None:
        self._settings[OPEN_SITTING] = OPEN_SITTING.default
        if self._is_reopened and Voyage(self._context.store).has_lesson(self.sitting):
            self._context.navigator.return_to("voyage")
        else:
            self._context.window.pop()

    def _save_place(self) -> None:
        where = self.sitting.activity, self.sitting.table.id, self.sitting.topic
        self._settings[OPEN_SITTING] = where if self.position else OPEN_SITTING.default

    def _note_help(self) -> None:
        """An answer that may have been looked up counts in no rating."""
        top = self._context.window.top
        self._aided |= top is not self and top is not None and top.gives_advice

    def _renew_todays_ten(self) -> None:
        if isinstance(self.sitting, TodaysTen) and not self.sitting.marks:
            self._begin(TodaysTen(self._context.store, self.sitting.table))

    def _fetch_card(self, table: Table, ante: Chips) -> None:
        """A custom table's rules are named once its card has been fitted."""
        if not known_card(table, ante) and (table, ante) not in self._fetched:
            self._fetched.add((table, ante))
            self._context.tasks.spawn(fetch_card(self._settings, table, ante), self)

    def _open_calculator(self) -> None:
        self._context.navigator.push("calculator", self.position)

    def _show(self) -> None:
        position, answer = self.position, self.answer
        if self.isAncestorOf(self.focusWidget() or self.window()):
            self.setFocus()  # Else Enter would press whichever button the focus had fallen to.
        self._play.setVisible(position is not None)
        for part in (self._end, self._end_buttons):
            part.setVisible(position is None)
        explains = answer is not None and not self._pause.isActive()
        for button in (self._fold, self._raise):
            button.setVisible(position is not None and not explains)
        self._lock.setVisible(self._picked is not None)
        self._lock.say(action_name(self._picked) if self._picked else "")
        self._explore.setVisible(explains and not self.is_example)
        self._next.setVisible(explains)
        self._next.say(self._next_label())
        self._table_and_bet.say(words.table_and_bet(position) if position else "")
        if position:
            may_swap, best = position.table.buying and not answer, answer and exact(position).best
            self.hands.lay(() if self._hides_hand_name else position.cards, position.upcard)
            self.hands.lay_seen(position, marked=answer is not None)
            self.hands.lay_to_answer(self._held, may_swap, answer or self._picked, best)
        self._prompt.say(self._prompt_text())
        self._read_aloud()

    def _next_label(self) -> str:
        if self.is_example:
            return tr("Next") if self._examples else tr("Try it yourself")
        return tr("See the result") if self.sitting.is_over else tr("Next hand")

    def _prompt_text(self) -> str:
        if not self.position or self.is_example:
            return ""
        if self.answer:
            return words.after_an_answer(self.sitting)
        if self._picked:
            return tr("Confirm the swap, or click the card again to keep it.")
        if self.position.table.buying:
            return tr("What is the best play? Fold, raise, or swap a card (1–5).")
        return tr("What is the best play? Fold or raise.")

    def _read_aloud(self) -> None:
        if not self.position:
            said = [self.ending.spoken]
        elif self.answer and not self.is_example:
            said = [] if self._pause.isActive() else [self.panel.spoken]
        else:
            said = [position_aloud(self.position, self._held if self._hides_hand_name else ())]
            said += [self.hands.seen.accessibleName()] * bool(self.position.seen)
            said += [self.panel.spoken] * self.is_example
        announce.announce(self, "\n".join([*said, self._prompt.text()]).strip())
