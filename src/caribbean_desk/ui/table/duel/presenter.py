"""Which step of a duel is on show. A reveal shows everybody's choice, and then the verdict."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from caribbean_desk.play.seat import Seat
from caribbean_desk.ui.table.presenter.motion import Beat, Motion
from caribbean_desk.ui.table.presenter.status import Animation, Status
from engine.advice.position import Position
from engine.deal.actions import Action
from engine.session.result import Answer
from engine.session.state import Ending
from engine.session.view import View
from engine.tables.table import Bet


class DuelStep(Enum):
    INTRODUCTION = auto()
    QUESTION = auto()
    CHOICES = auto()
    VERDICT = auto()
    FINISH = auto()


class DuelPresenter(QObject):
    changed = Signal()
    stepped = Signal()
    """It has gone on to another step or hand. `changed` comes first."""

    def __init__(self, seat: Seat, motion: Motion, parent: QObject) -> None:
        super().__init__(parent)
        self._seat, self._motion = seat, motion
        self.view, self.step = seat.view, _resting_step(seat.view)
        self.selected: Action | None = None

    @property
    def status(self) -> Status:
        seat, is_revealing = self._seat, self.step is DuelStep.CHOICES
        return Status(
            view=self.view,
            animation=Animation.REVEAL if is_revealing else None,
            shows_result=is_revealing or self.step is DuelStep.VERDICT,
            bet=Bet(0),
            last_bet=None,
            selected=self.selected,
            link=seat.link,
            trouble=seat.trouble,
            presence=seat.presence,
        )

    @property
    def position(self) -> Position | None:
        """The hand on the felt."""
        return self.view.position or next(reversed(self.view.positions), None)

    @property
    def my_answer(self) -> Answer | None:
        """To the hand that has just been revealed. None for somebody who watches."""
        return None if self.view.upcard else next(reversed(self.view.me.answers), None)

    def receive(self, view: View) -> None:
        before, self.view = self.view, view
        is_same_duel = view.session == before.session
        if is_same_duel and view.hand > before.hand and not view.upcard:
            self._go(DuelStep.CHOICES)
            self._motion.run(self, Beat.CHEER, lambda _: None, lambda: self._go(DuelStep.VERDICT))
        elif is_same_duel and _point_reached(view) == _point_reached(before):
            self.changed.emit()
        else:
            self._motion.cancel(self)
            self._go(_resting_step(view))

    def select(self, action: Action | None) -> None:
        self.selected = action
        self.changed.emit()

    def show_finish(self) -> None:
        self._go(DuelStep.FINISH)

    def _go(self, step: DuelStep) -> None:
        self.step, self.selected = step, None
        self.changed.emit()
        self.stepped.emit()


def _point_reached(view: View) -> object:
    return view.hand, view.upcard, view.ending not in (None, Ending.MATCH)


def _resting_step(view: View) -> DuelStep:
    if view.ending or view.upcard:
        return DuelStep.FINISH if view.ending else DuelStep.QUESTION
    return DuelStep.VERDICT if view.answered else DuelStep.INTRODUCTION
