"""Queues a seat's views and feeds them to the models as animations finish.

`view` is the one that the animations have reached, which may be older than the seat's. So nothing
drawn from it can give a result away before the cards do.
"""

from collections import deque

from PySide6.QtCore import QObject, QTimer, Signal

from caribbean_desk.play.seat import Seat
from caribbean_desk.ui.art.sounds import Sound, Sounds
from caribbean_desk.ui.shared.stakes import Party, Spot, Stake, stakes_of
from caribbean_desk.ui.table.animations import Animations, Steps, sound_of
from caribbean_desk.ui.table.captions import friend_caption
from caribbean_desk.ui.table.draft import Draft
from caribbean_desk.ui.table.motion import Beat, Motion
from caribbean_desk.ui.table.stage import Caption, Stage
from caribbean_desk.ui.table.status import Status
from engine.state import Ending
from engine.view import View


class Presenter(QObject):
    started = Signal()
    """A deal or a reveal has begun."""
    dealt = Signal()
    revealed = Signal()
    rested = Signal()
    """The table shows `view` and the draft, and nothing is queued."""

    def __init__(self, seat: Seat, motion: Motion, sounds: Sounds) -> None:
        super().__init__()
        self.view = seat.view
        self.coming: View | None = None
        self.draft = Draft()
        self.stage = Stage(self.view.table)
        for model in vars(self.stage).values():
            model.setParent(self)  # Or what listens to it would keep the whole table alive.
        self._seat, self._motion, self._sounds = seat, motion, sounds
        self._animations = Animations(self.stage, self.view.table, 2 if self.view.other else 1)
        self.shows_result = self.view.last is not None
        """The last hand stays on the felt until the player moves on."""
        self._queue: deque[View] = deque()
        self._steps: Steps | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._advance)
        self._resting = QTimer(self, singleShot=True, interval=0)
        self._resting.timeout.connect(self.rest)

    @property
    def moving(self) -> bool:
        return self.coming is not None

    @property
    def status(self) -> Status:
        seat, draft = self._seat, self.draft
        shown = self.view, self.coming, self.shows_result, draft.bet, draft.selected
        return Status(*shown, seat.link, seat.trouble, seat.presence)

    def receive(self, view: View) -> None:
        self._queue.append(view)
        if self._steps is None:
            self._steps = self._catch_up()
            self._advance()

    def finish(self) -> None:
        """Skip to the end of everything that is moving or queued."""
        with self._motion.hurried():
            if self._steps is not None:
                self._pause.stop()
                self._advance(silent=True)

    def clear_result(self) -> None:
        self.shows_result = False
        self.rest()

    def rest_soon(self) -> None:
        """Rest on the event loop's next turn, so that drawing holds nothing up."""
        self._resting.start()

    def rest(self) -> None:
        """Show the view and the draft as they are, unless an animation is on its way there."""
        self._resting.stop()
        if self._steps is not None:
            return
        self._lay_cards()
        self._lay_stakes()
        self._animations.show_balance(self.view.me.balance)
        self._show_friend(self.view)
        self.rested.emit()

    def _advance(self, silent: bool = False) -> None:
        for step in self._steps or ():
            if isinstance(step, Sound):
                if not silent:
                    self._sounds.play(step)
            elif pause := self._motion.duration(Beat(step)):
                self._pause.start(pause)
                return
        self._steps = None
        self.rest()

    def _catch_up(self) -> Steps:
        while self._queue:
            before, view = self.view, self._queue.popleft()
            if view.ending or view.session != before.session:
                self.draft.clear()
            if view.last and (view.session, view.last) != (before.session, before.last):
                balance = view.me.balance + view.me.staked(view.table)
                reveal = self._animations.reveal(view.last, balance)
                yield from self._move_to(view, reveal, sound_of(view.last.mine) or Sound.FLIP)
                self.view, self.shows_result = view, True
                self.revealed.emit()
            if view.upcard and (view.hand, view.upcard) != (before.hand, before.upcard):
                self._show_friend(view)
                yield from self._move_to(view, self._animations.deal(view, view.upcard), Sound.CARD)
                self.view = view
                self.dealt.emit()
            if view.me.bet and not before.me.bet and not view.upcard:
                self.draft.clear()
            self.view, self.coming = view, None

    def _move_to(self, view: View, steps: Steps, instead: Sound) -> Steps:
        """With animation off, only the sound `instead` is played, and `rest` draws the end."""
        self.draft.clear()
        if not self._motion.duration(Beat.READ):
            return iter([instead])
        self.coming = view
        self.started.emit()
        return steps

    def _show_friend(self, view: View) -> None:
        seat = self._seat
        self.stage.captions[Caption.FRIEND] = friend_caption(view, seat.presence, seat.link)

    def _lay_cards(self) -> None:
        view = self.view
        if view.me.bet or self.draft.is_laid_out or view.ending not in (None, Ending.BROKE):
            self.shows_result = False
        if view.upcard:
            action = view.me.action or self.draft.selected
            self._animations.lay_dealt(view.cards, view.upcard)
            self.stage.mine.mark(lifted=action.discard if action else None)
        elif view.last and self.shows_result:
            self._animations.lay_revealed(view.last)
        else:
            self._animations.sweep()

    def _lay_stakes(self) -> None:
        view, draft, mine = self.view, self.draft, self.stage.my_stakes
        if view.other:
            posted = stakes_of(view.table, view.other.bet)
            self._animations.put(self.stage.friend_stakes, posted, Party.PLAYER)
        if view.me.bet is None:
            for spot, amount in stakes_of(view.table, draft.bet).items():
                mine[spot] = Stake(amount, laid=tuple(draft.chips) if spot is Spot.ANTE else ())
            return
        action = view.me.action
        paid = stakes_of(view.table, view.me.bet, action.move if action else None)
        if action or not draft.selected:
            self._animations.put(mine, paid, Party.PLAYER)
            return
        for spot, amount in stakes_of(view.table, view.me.bet, draft.selected.move).items():
            if not paid[spot]:
                mine[spot] = Stake(amount, intended=True)
