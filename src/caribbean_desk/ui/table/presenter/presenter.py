"""Queues a seat's views and feeds them to the models as animations finish.

`view` is the one that the animations have reached, which may be older than the seat's. So nothing
drawn from it can give a result away before the cards do.
"""

from collections import deque

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from caribbean_desk.play.seat import Seat
from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.art.sounds import Sound, Sounds
from caribbean_desk.ui.kit.tasks import delayed
from caribbean_desk.ui.shared.cards.order import AS_IN_A_CASINO
from caribbean_desk.ui.shared.tables.stakes import stakes_of
from caribbean_desk.ui.table.presenter import captions
from caribbean_desk.ui.table.presenter.animations import FANFARES, Animations, Steps
from caribbean_desk.ui.table.presenter.draft import Draft
from caribbean_desk.ui.table.presenter.motion import Beat, Motion
from caribbean_desk.ui.table.presenter.stage import ChipStack, Party, Plate, Stage, Text
from caribbean_desk.ui.table.presenter.status import Animation, Status
from engine.advice.open_hands.causes import Group, cards_that_matter
from engine.hands.cards import Card, Cards
from engine.session.view import OtherResult, Showdown, View


class Presenter(QObject):
    started = Signal()
    """A deal or a reveal has begun."""
    dealt = Signal()
    revealed = Signal()
    redrawn = Signal()
    """The table shows `view` and the draft, and nothing is queued."""

    def __init__(self, seat: Seat, motion: Motion, sounds: Sounds, settings: Settings) -> None:
        super().__init__()
        self.view = view = seat.view
        self.animation: Animation | None = None
        self.draft = Draft()
        self.last_bet = view.last.mine.bet if view.last else None
        self.stage = Stage(bool(view.others), self)
        self.shows_result = view.showdown is not None and not view.ending
        """The last hand stays on the felt until the player moves on."""
        self.shows_key_cards = False
        self.key_cards: dict[Group, Cards] = {}
        """The open cards that matter, if the player has asked to see them."""
        self.muted: set[str] = set()
        """By name, since a seat may pass to somebody else."""
        self._seat, self._motion, self._sounds = seat, motion, sounds
        self._settings = settings
        self._animations = Animations(self.stage, view.table)
        self._queue: deque[View] = deque()
        self._steps: Steps | None = None
        self._pause, self._redrawing = delayed(self, self._advance), delayed(self, self.redraw)

    @property
    def moving(self) -> bool:
        return self.animation is not None

    @property
    def status(self) -> Status:
        seat, draft = self._seat, self.draft
        shown = self.view, self.animation, self.shows_result
        chosen = draft.bet, self.last_bet, draft.selected
        return Status(*shown, *chosen, seat.link, seat.trouble, seat.presence)

    @property
    def in_casino(self) -> bool:
        return self._settings[AS_IN_A_CASINO]

    def receive(self, view: View) -> None:
        if view.upcard and view.hand != self.view.hand:
            self.finish()  # The others have moved on, and a watcher must not fall behind.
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

    def hold(self, held: bool) -> None:
        """Wait at this step while the player squeezes a card, and go on when they let go."""
        if held:
            self._pause.stop()
        elif self._steps is not None and not self._pause.isActive():
            self._advance()

    def clear_result(self) -> None:
        self.shows_result = False
        self.redraw()

    def redraw_soon(self) -> None:
        """Redraw on the event loop's next turn, so that drawing holds nothing up."""
        self._redrawing.start()

    def redraw(self) -> None:
        """Show the view and the draft as they are, unless an animation is on its way there."""
        self._redrawing.stop()
        if self._steps is not None:
            return
        view = self.view
        if view.me.bet or view.upcard or self.draft.is_laid_out or not view.showdown:
            self.shows_result = False
        results = self._results_on_show()
        asked_about = self.shows_key_cards and view.position
        self.key_cards = cards_that_matter(asked_about) if asked_about else {}
        self._seat_friends(view, results)
        self._lay_cards(results)
        self._lay_stakes()
        self.stage.balance.set(view.me.balance)
        self.stage.meter.set(view.meter)
        if view.pot != self.stage.pot.value.amount:
            self.stage.pot.set(ChipStack(view.pot))
        self.redrawn.emit()

    def _advance(self, silent: bool = False) -> None:
        for step in self._steps or ():
            if isinstance(step, Sound):
                if not silent:
                    self._sounds.play(step)
            elif pause := self._motion.duration(Beat(step)):
                self._pause.start(pause)
                self._end_squeeze()
                return
        self._steps = None
        self.redraw()

    def _end_squeeze(self) -> None:
        """Once the dealer's cards turn, a reveal with a buy is like any other."""
        if self.animation is Animation.REVEAL_WITH_BUY and None not in self.stage.dealer.faces[:1]:
            self.animation = Animation.REVEAL
            self.started.emit()

    def _catch_up(self) -> Steps:
        while self._queue:
            before, view = self.view, self._queue.popleft()
            if view.ending != before.ending or view.session != before.session:
                self.draft.clear()
                self.shows_result = False
            if view.showdown and (view.session, view.hand) != (before.session, before.hand):
                yield from self._reveal(view, view.showdown)
            if view.upcard and (view.hand, view.upcard) != (before.hand, before.upcard):
                yield from self._deal(view, view.upcard)
            if view.me.bet and not before.me.bet and not view.upcard:
                self.draft.clear()
            self.view, self.animation = view, None

    def _deal(self, view: View, upcard: Card) -> Steps:
        self._seat_friends(view, [])
        self.last_bet = view.me.bet or self.last_bet
        kind = Animation.MY_DEAL if view.cards else Animation.OTHERS_DEAL
        steps = self._animations.deal(view, upcard, self.in_casino)
        yield from self._animate(kind, steps, Sound.CARD)
        self.view = view
        self.dealt.emit()

    def _reveal(self, view: View, showdown: Showdown) -> Steps:
        kind, sound = Animation.REVEAL, Sound.FLIP
        if view.last:
            mine = view.last.mine
            self.last_bet = mine.bet
            kind = Animation.REVEAL_WITH_BUY if mine.action.discard else kind
            sound, _ = FANFARES.get(captions.verdict_of(view.table, mine).tier, (sound, None))
        yield from self._animate(kind, self._animations.reveal(showdown, view), sound)
        self.view, self.shows_result = view, True
        self.revealed.emit()

    def _animate(self, kind: Animation, steps: Steps, instead: Sound) -> Steps:
        """With animation off, only the sound `instead` is played, and `redraw` draws the end."""
        self.draft.clear()
        if not self._motion.duration(Beat.READ):
            return iter([instead])
        self.animation = kind
        self.started.emit()
        return steps

    def _results_on_show(self) -> list[OtherResult]:
        """Of the friends who are still in their seats."""
        view = self.view
        if not (view.showdown and self.shows_result):
            return []
        present = {(other.seat, other.occupant) for other in view.others if other.taken}
        return [each for each in view.showdown.others if (each.seat, each.occupant) in present]

    def _seat_friends(self, view: View, results: list[OtherResult]) -> None:
        if not view.others:
            return
        stage, status = self.stage, replace(self.status, view=view)
        if (seating := captions.seating(view)) != stage.seating.value:
            for friend in stage.friends:
                friend.hand.lay(())
                friend.stake.set(ChipStack())
                friend.plate.set(Plate())
                friend.speech.set(Text())
            stage.seating.set(seating)
        seated = (other for other in view.others if other.seat in seating)
        plates = {other.seat: captions.plate_of(status, other, self.muted) for other in seated}
        for result in results:
            plates[result.seat] = captions.with_result(plates[result.seat], result, view)
        for seat, plate in plates.items():
            stage.friend(seat).plate.set(plate)

    def _lay_cards(self, results: list[OtherResult]) -> None:
        view = self.view
        if view.upcard:
            action = view.me.action or self.draft.selected
            self._animations.lay_dealt(view, view.upcard, self.in_casino)
            self.stage.mine.mark(lifted=action.discard if action else None)
            lit = sum(self.key_cards.values(), ())
            for friend in self.stage.friends:
                friend.hand.mark(lit)
        elif view.showdown and self.shows_result:
            self._animations.lay_revealed(view.showdown, results, captions.victory(view))
        else:
            self._animations.sweep()

    def _lay_stakes(self) -> None:
        view, draft, stakes = self.view, self.draft, self.stage.stakes
        self._animations.put_friends(view)
        if view.me.bet is None:
            for spot, amount in stakes_of(view.table, draft.bet).items():
                stakes[spot].set(ChipStack(amount, laid=tuple(draft.chips[spot])))
            return
        action = view.me.action
        paid = stakes_of(view.table, view.me.bet, action.move if action else None)
        if action or not draft.selected:
            self._animations.put(paid, Party.PLAYER)
            return
        for spot, amount in stakes_of(view.table, view.me.bet, draft.selected.move).items():
            if not paid[spot]:
                stakes[spot].set(ChipStack(amount, intended=True))
