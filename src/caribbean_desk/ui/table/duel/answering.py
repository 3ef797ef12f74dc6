"""Answering a duel's hand: its cards, and the rail of buttons under the felt."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Look
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.preferences import MUTED_COMPANIONS
from caribbean_desk.ui.shared.cards.order import AS_IN_A_CASINO, as_held
from caribbean_desk.ui.shared.cards.two_hands import TwoHands
from caribbean_desk.ui.shared.commands import CommandButton, Commands, Do
from caribbean_desk.ui.table.controls.action_bar import Prompt, WideButton, Zone
from caribbean_desk.ui.table.duel import words
from caribbean_desk.ui.table.duel.ladder import Ladder
from caribbean_desk.ui.table.duel.presenter import DuelPresenter, DuelStep
from caribbean_desk.ui.table.input.sender import Sender
from caribbean_desk.ui.table.presenter import prompts
from caribbean_desk.ui.table.presenter.stage import Text
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import action_name, position_aloud
from engine.advice.review import both_advisers
from engine.deal.actions import FOLD, RAISE, Action, buy
from engine.hands.cards import HAND_SIZE, Cards
from engine.session.commands import Lock, Post
from engine.tables.table import Bet

if TYPE_CHECKING:
    from caribbean_desk.ui.table.room.waiting import WaitingButtons


class Answering:
    """A key or a button answers at once. A clicked card waits for Lock, in case of a slip."""

    def __init__(
        self, context: Context, sender: Sender, presenter: DuelPresenter, commands: Commands
    ) -> None:
        self._settings, self._sender, self._presenter = context.store.settings, sender, presenter
        self.hands = TwoHands(context.deck, self._pick)

        def add(do: Do, action: Callable[[], Action | None], key: str | None = None) -> None:
            def name() -> str:
                return do.title if do is Do.LOCK else action_name(action() or RAISE)

            commands.add(do, partial(self._answer, action), partial(self._can, action), name, key)

        add(Do.FOLD, lambda: FOLD)
        add(Do.RAISE, lambda: RAISE)
        add(Do.LOCK, lambda: presenter.selected)
        for place, key in enumerate(Do.SWAP.keys):
            add(Do.SWAP, partial(self._swap, place), key)
        ready = Post(Bet(0))
        commands.add(Do.DEAL, partial(sender.send, ready), partial(sender.can, ready), self._next)

    @property
    def spoken(self) -> str:
        position, in_casino = self._presenter.position, self._settings[AS_IN_A_CASINO]
        return position_aloud(position, self._held() * in_casino) if position else ""

    def lay(self, turned: float = 1) -> None:
        """`turned` is the share of the player's cards that are face up so far."""
        presenter, hands = self._presenter, self.hands
        position, is_judged = presenter.position, presenter.step is DuelStep.VERDICT
        is_unnamed = self._settings[AS_IN_A_CASINO] and not is_judged
        cards, mine = self._held(), presenter.my_answer
        hands.lay(() if is_unnamed or turned < 1 else cards, position.upcard if position else None)
        chosen = mine.action if mine else presenter.view.me.action or presenter.selected
        best = both_advisers(position)[0].best if position and is_judged else None
        face_up = cards[: math.ceil(turned * HAND_SIZE)]
        hands.lay_to_answer(face_up, self._can(partial(self._swap, 0)), chosen, best)

    def _held(self) -> Cards:
        position = self._presenter.position
        return as_held(position.cards, self._settings[AS_IN_A_CASINO]) if position else ()

    def _swap(self, place: int) -> Action | None:
        return buy(self._held()[place]) if self._presenter.view.upcard else None

    def _pick(self, place: int) -> None:
        swap = self._swap(place)
        self._presenter.select(None if swap == self._presenter.selected else swap)

    def _can(self, action: Callable[[], Action | None]) -> bool:
        return bool((chosen := action()) and self._sender.can(Lock(chosen)))

    def _answer(self, action: Callable[[], Action | None]) -> None:
        if chosen := action():
            self._sender.send(Lock(chosen))

    def _next(self) -> str:
        if self._sender.seat.room:
            return tr("Ready")
        return tr("Next hand") if self._presenter.view.answered else tr("Start")


class AnswerBar(QWidget):
    def __init__(self, context: Context, commands: Commands, waiting: "WaitingButtons | None"):
        super().__init__()
        self._settings, self._commands, self._waiting = context.store.settings, commands, waiting
        self.prompt, self.ladder = Prompt(), Ladder()
        self._moves = [WideButton(commands, do) for do in (Do.FOLD, Do.RAISE)]
        self.main = WideButton(commands, Do.DEAL, Look.MAIN)
        self.buttons: list[CommandButton] = [*self._moves, self.main]
        self._choices = Zone(row(STRETCH, *self._moves, STRETCH, gap=5), 230, 250)
        self._offer = Zone(row(self.main, STRETCH), 230, 230)
        middle = self._choices, *filter(None, [waiting])
        line = row(self.ladder, STRETCH, *middle, STRETCH, self._offer)
        self.setLayout(column(self.prompt, line, gap=0, margin=(12, 3)))

    def refresh(self, status: Status, step: DuelStep) -> None:
        view, offer = status.view, status.offer
        self.ladder.refresh(view, step)
        for button in self._moves:
            button.refresh(offer is Do.LOCK)
        do = offer if status.selected or offer is not Do.LOCK else None
        self.main.refresh(do and do in self._commands and do is not Do.SKIP, do)
        self.main.set_look(Look.PLAIN if do is Do.REMATCH else Look.MAIN)
        for zone in (self._choices, self._offer):
            zone.setVisible(offer is not None)
        if self._waiting:
            self._waiting.refresh(status)
        self.prompt.tell(prompts.about_the_room(status) or self._what_to_do(status, step))

    def _what_to_do(self, status: Status, step: DuelStep) -> Text:
        view = status.view
        if step is DuelStep.QUESTION and view.table.buying:
            return Text(tr("Fold, raise, or swap a card (1–5)?"), theme.MUTED)
        if step is DuelStep.QUESTION:
            return Text(tr("Fold or raise?"), theme.MUTED)
        if step is not DuelStep.VERDICT:
            return Text()
        if coming := f"{words.what_comes_next(view)} {words.what_is_needed(status)}".strip():
            return Text(coming, theme.BRASS_LIGHT)
        return Text(words.remark(view, self._settings[MUTED_COMPANIONS]))
