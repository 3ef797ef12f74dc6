"""The duel's table: the scores over one hand, its panel, and the buttons that answer."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from caribbean_desk.play.challenge_seat import ChallengeSeat
from caribbean_desk.play.seat import Seat
from caribbean_desk.study.edges import fetch_card
from caribbean_desk.ui.art.sounds import RISING, Sound
from caribbean_desk.ui.context import Context, Venue
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.layouts import column, row
from caribbean_desk.ui.kit.surfaces import Holder, Refilled
from caribbean_desk.ui.shared.cards.felt_panel import FeltPanel
from caribbean_desk.ui.shared.commands import Do
from caribbean_desk.ui.shared.sparkle import Sparkle
from caribbean_desk.ui.table.duel import words
from caribbean_desk.ui.table.duel.answering import AnswerBar, Answering
from caribbean_desk.ui.table.duel.finish import DuelFinish
from caribbean_desk.ui.table.duel.panel import DuelPanel
from caribbean_desk.ui.table.duel.presenter import DuelPresenter, DuelStep
from caribbean_desk.ui.table.duel.scoreboard import Scoreboard, ScoreTile
from caribbean_desk.ui.table.presenter.motion import LINEAR, Beat
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.table.seated import SeatedScreen
from caribbean_desk.ui.text.language import tr
from engine.session.standings import own_standing
from engine.session.view import View


class DuelScreen(SeatedScreen):
    def __init__(self, context: Context, seat: Seat, venue: Venue) -> None:
        super().__init__(context, seat, venue)
        if is_challenge := isinstance(seat, ChallengeSeat):  # It has one try.
            self.commands.remove(Do.END, Do.REMATCH)
        self.presenter = presenter = DuelPresenter(seat, self.motion, self)
        self.answering = Answering(context, self.to_seat, presenter, self.commands)
        self.scoreboard, self.panel = Scoreboard(self._press_tile), DuelPanel(context, is_challenge)
        self.bar = AnswerBar(context, self.commands, self.room.waiting if self.room else None)
        self.finish: DuelFinish | None = None
        self._in_play = Holder(
            row(gap=6).add(self.answering.hands, stretch=5).add(self.panel, stretch=4)
        )
        for part in (self.answering.hands, self.panel):  # So that no card moves with the words.
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._cover = Refilled()
        middle = row(gap=6).add(self._in_play, self._cover, stretch=1)
        if self.room:
            middle.add(Holder(column(self.room.talk), 200))
        body = column(self.scoreboard, gap=6, margin=14).add(middle, stretch=1)
        felt = FeltPanel(body, venue.felt or theme.felt_of(seat.view.table), venue.backdrop)
        self.setLayout(column(self.header, gap=0).add(felt, stretch=1).add(self.bar))
        self.setAccessibleName(tr("Duel"))
        self._sparkle = Sparkle(self, context.store.settings)
        self.commands.add(Do.SKIP, self.hurry, lambda: presenter.step is DuelStep.CHOICES)
        self.commands.add(Do.RESULTS, presenter.show_finish, self._has_results_to_show)
        for widget in (*self.bar.buttons, *self.answering.hands.mine.places):
            widget.installEventFilter(self.guard)
        presenter.changed.connect(self._refresh)
        presenter.stepped.connect(self._play_the_step)
        table = seat.view.table
        context.tasks.spawn(fetch_card(context.store.settings, table, table.usual_ante), owner=self)
        self._refresh()

    @property
    def status(self) -> Status:
        return self.presenter.status

    def receive(self, view: View) -> None:
        self.presenter.receive(view)

    def hurry(self) -> None:
        with self.motion.hurried():
            pass

    def press(self, key: str) -> bool:
        # Enter locks a play at other tables, and here it would skip the reveal from habit.
        return (key == "Return" and self.presenter.step is DuelStep.CHOICES) or super().press(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.presenter.step is DuelStep.CHOICES:
            self.hurry()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()  # Settings may have changed while another screen was in front.
        self._speak()

    def notice_column(self) -> QRect | None:
        return None if self.finish else QRect(self.panel.mapTo(self, QPoint()), self.panel.size())

    def _has_results_to_show(self) -> bool:
        return bool(self.presenter.view.ending) and self.presenter.step is DuelStep.VERDICT

    def rescaled(self) -> None:
        self.finish = None
        self._refresh()

    def _refresh(self) -> None:
        focused, status, step = self.focusWidget(), self.status, self.presenter.step
        if step is not DuelStep.FINISH:
            self.finish = None
            self.scoreboard.refresh(status, step)
            self.answering.lay()
            self.panel.refresh(self.presenter)
        elif not self.finish:
            self.finish = DuelFinish(self.context, self.seat, status, self.venue)
            self._cover.refill(column(self.finish))
        self._cover.setVisible(step is DuelStep.FINISH)
        for part in (self.scoreboard, self._in_play):
            part.setVisible(step is not DuelStep.FINISH)
        self.bar.refresh(status, step)
        self.rested(status, page=status.shows_result or step)
        if focused is not self.focusWidget() and self.isVisible():
            self.setFocus()  # Qt has passed it on from a control that is now hidden.

    def _play_the_step(self) -> None:
        """Its sound and its animation."""
        play, view, step = self.context.sounds.play, self.presenter.view, self.presenter.step
        if step is DuelStep.QUESTION:
            self.context.window.drop_passing_notice()
            play(Sound.CARD)
            self.motion.run(self.answering, Beat.CHIPS, self.answering.lay, easing=LINEAR)
        elif step is DuelStep.CHOICES:
            play(Sound.FLIP)
        elif step is DuelStep.VERDICT:
            self.motion.run(self.scoreboard, Beat.CHEER, self.scoreboard.move_points, easing=LINEAR)
            if (mine := self.presenter.my_answer) and mine.points:
                play(RISING[min(2 * (mine.points - 1), len(RISING) - 1)])
                self._sparkle.burst(self.scoreboard.tiles[0], 5 * mine.points, theme.GAIN)
            elif mine:
                play(Sound.WRONG)
        elif self.finish and (standing := own_standing(view)) and standing.won:
            is_feat = words.has_matched_the_best(view)
            play(Sound.HUGE_WIN if is_feat else Sound.BIG_WIN)
            self._sparkle.burst(self.finish.title, 110 if is_feat else 60)
        self._speak()

    def _speak(self) -> None:
        step, tiles = self.presenter.step, self.scoreboard.tiles
        scores = "\n".join(tile.accessibleName() for tile in tiles if not tile.isHidden())
        if self.finish:
            announce.announce(self, self.finish.spoken)
        elif step is DuelStep.QUESTION:
            announce.announce(self, f"{self.panel.spoken}\n{self.answering.spoken}")
        elif step is not DuelStep.CHOICES:
            announce.announce(self, f"{self.panel.spoken}\n{scores * (step is DuelStep.VERDICT)}")

    def _press_tile(self, tile: ScoreTile) -> None:
        self.press_player(tile.score.seat, tile.score.companion, tile)
