"""The table for chips: puts the felt, its panels and its controls together around one seat."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QShowEvent

from caribbean_desk.play.seat import Seat
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context, Venue
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.kit.layouts import column
from caribbean_desk.ui.shared.cards.order import as_held
from caribbean_desk.ui.shared.commands import Do
from caribbean_desk.ui.shared.tables.stakes import Spot
from caribbean_desk.ui.table.controls.action_bar import ActionBar
from caribbean_desk.ui.table.controls.side_panel import SidePanel
from caribbean_desk.ui.table.input.betting import Betting
from caribbean_desk.ui.table.input.deciding import Deciding
from caribbean_desk.ui.table.input.hotspots import Hotspots
from caribbean_desk.ui.table.presenter import prompts
from caribbean_desk.ui.table.presenter.motion import Counter
from caribbean_desk.ui.table.presenter.presenter import Presenter
from caribbean_desk.ui.table.presenter.speech import Speech
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.table.scene.scene import TableScene
from caribbean_desk.ui.table.scene.view import FeltView
from caribbean_desk.ui.table.seated import SeatedScreen
from caribbean_desk.ui.table.tabletop import Tabletop
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import position_aloud
from engine.session.state import Ending
from engine.session.view import View

if TYPE_CHECKING:
    from caribbean_desk.ui.table.controls.standings import Standings
    from caribbean_desk.ui.table.summary.summary import Summary

_KEYS_GO_ELSEWHERE = (QEvent.Type.WindowDeactivate, QEvent.Type.EnabledChange, QEvent.Type.Hide)
_IDLE_MS = 150


class TableScreen(SeatedScreen):
    def __init__(self, context: Context, seat: Seat, venue: Venue) -> None:
        super().__init__(context, seat, venue)
        view, settings, motion = seat.view, context.store.settings, self.motion
        self._space_held = self._painted = False
        self._was_over = view.ending is not None
        self._running: dict[object, asyncio.Task[None]] = {}
        self.summary: Summary | None = None
        self.presenter = presenter = Presenter(seat, motion, context.sounds, settings)
        presenter.muted = self.muted
        self.betting = Betting(context, self.to_seat, presenter)
        self.deciding = Deciding(context, self.to_seat, presenter)
        self.speech = Speech(presenter.stage, view.seat, settings)
        self.scene = TableScene(presenter.stage, context.deck, motion, view.table, view.policy)
        self.felt = FeltView(self.scene, venue)
        self.hotspots = Hotspots(self.felt, presenter.stage, view.table)
        waiting, talk = (self.room.waiting, self.room.talk) if self.room else (None, None)
        self.action_bar = bar = ActionBar(self.commands, waiting, bool(venue.finish))
        self.panel = SidePanel(context, self.commands, presenter.status, bar.hint)
        self.standings = _standings(view)
        self.tabletop = Tabletop(self.felt, self.standings, self.panel, talk)
        self.setLayout(column(self.header, gap=0).add(self.tabletop, stretch=1).add(bar))
        self.setAccessibleName(tr("Table"))
        for part in (presenter, self.scene):
            part.setParent(self)
        self._bind()
        self._connect()
        presenter.stage.balance.watch(Counter(motion, bar.balance.show_amount).count_to)
        self.betting.resume()
        with motion.hurried():
            presenter.redraw()

    @property
    def status(self) -> Status:
        return self.presenter.status

    def receive(self, view: View) -> None:
        self.felt.expect_cards(self.context.deck, view)
        self.presenter.receive(view)

    def hurry(self) -> None:
        # Only chips are in flight while a bet is laid out, and landing them would delay the post.
        if self.presenter.moving or not self.presenter.draft.is_laid_out:
            self.presenter.finish()

    def show_words(self, seat: int, words: str, is_reaction: bool = False) -> None:
        if is_reaction or not (words and self.presenter.view.seen):  # It would hide an open hand.
            self.speech.say(seat, words)

    def closed(self) -> None:
        self.betting.suspend()
        self.presenter.finish()
        super().closed()

    def notice_column(self) -> QRect:
        return self.tabletop.notices.translated(self.tabletop.pos())

    def press(self, key: str) -> bool:
        if key == "Esc" and self.panel.was_asked_to_advise:
            self.panel.open_advice(False)
            return True
        return super().press(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._space_held = True
            self.commands[Do.SKIP].trigger()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space_held = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self.presenter.stage.pays_open.set(False)

    def event(self, event: QEvent) -> bool:
        if event.type() in _KEYS_GO_ELSEWHERE:
            self._space_held = False  # Its release will not be seen here.
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.felt.expect_cards(self.context.deck, self.seat.view)
        if self._painted:
            self.presenter.redraw()  # Settings may have changed while another screen was in front.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._after_the_first_frame)

    def _bind(self) -> None:
        commands, presenter = self.commands, self.presenter
        pays_open = presenter.stage.pays_open
        self.betting.bind(commands)
        self.deciding.bind(commands, self.panel.may_ask)
        commands.add(Do.TYPE_ANTE, self.action_bar.ante.begin_typing, self.betting.is_open)
        commands.add(Do.PAY_TABLE, lambda: pays_open.set(not pays_open.value))
        commands.add(Do.KEY_CARDS, self._toggle_key_cards, lambda: presenter.view.seen)
        commands.add(Do.SKIP, self._skip, lambda: presenter.moving)
        commands.add(Do.RESULTS, presenter.clear_result, lambda: self.status.offer is Do.RESULTS)

    def _connect(self) -> None:
        bar, hotspots, presenter = self.action_bar, self.hotspots, self.presenter
        for signal, act in (
            (bar.chip_chosen, self.betting.choose_chip),
            (bar.ante.typed, self.betting.set_ante),
            (bar.ante.ambiguous, self.betting.ask_which_ante),
            (bar.ante.left, self.setFocus),
            (hotspots.spot_clicked, self._click_spot),
            (hotspots.card_clicked, self.deciding.pick_card),
            (hotspots.friend_clicked, self._click_friend),
            (hotspots.pays_clicked, self.commands[Do.PAY_TABLE].trigger),
            (hotspots.squeezer.held, presenter.hold),
            (hotspots.squeezer.slid, self.scene.mine.squeeze),
            (self.panel.advice_seen, self.to_seat.note_advice_seen),
            (self.deciding.wants_advice, self.panel.open_advice),
            (presenter.started, self._animation_started),
            (presenter.dealt, self._dealt),
            (presenter.revealed, self._revealed),
            (presenter.redrawn, self._refresh),
        ):
            signal.connect(act)
        presenter.stage.balance.watch(bar.balance.name_amount)
        for widget in (*bar.buttons, *hotspots.spots.values(), *hotspots.cards):
            widget.installEventFilter(self.guard)

    def _after_the_first_frame(self) -> None:
        from caribbean_desk.ui.table.prices import returns_of

        stage, table = self.presenter.stage, self.presenter.view.table
        stage.meter.watch(lambda meter: stage.returns.set(returns_of(table, meter)))
        self._start_unless_running(self._fetch_card)
        self.panel.wake()
        # One at a time while the player is still betting, so that no hand waits for them.
        is_open = partial(self.context.window.holds, self)  # If not, the save may be closed too.
        QTimer.singleShot(_IDLE_MS, self, lambda: is_open() and self.panel.advice)
        QTimer.singleShot(2 * _IDLE_MS, self, lambda: is_open() and self.panel.result)

    def _start_unless_running(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if not (running := self._running.get(work)) or running.done():
            self._running[work] = self.context.tasks.spawn(work(), owner=self)

    async def _fetch_card(self) -> None:
        """Under a cap, each ante has its own strategy card."""
        from caribbean_desk.study.edges import fetch_card

        bet = self.seat.view.me.bet or self.status.usual_bet
        await fetch_card(self.context.store.settings, self.presenter.view.table, bet.ante)

    async def _look_for_records(self) -> None:
        from caribbean_desk.ui.table.feats import end_guided_hands, latest_feat

        end_guided_hands(self.context.store)
        if (feat := await latest_feat(self.context.store)) and self.presenter.shows_result:
            self.panel.feat = feat
            self.panel.refresh(self.status)
            announce.announce(self, feat)

    def rescaled(self) -> None:
        self.summary = None
        self.presenter.redraw_soon()

    def _skip(self) -> None:
        self.presenter.finish()
        self.guard.lift()

    def _toggle_key_cards(self) -> None:
        self.presenter.shows_key_cards ^= True
        self.action_bar.key_cards.setChecked(self.presenter.shows_key_cards)
        self.presenter.redraw()

    def _click_friend(self, place: int) -> None:
        stage = self.presenter.stage
        companion = stage.friends[place].plate.value.companion
        self.press_player(stage.seating.value[place], companion, self.hotspots.friends[place])

    def _click_spot(self, spot: Spot, taking: bool) -> None:
        self.setFocus()
        self.betting.click(spot, taking or self._space_held)

    def _animation_started(self) -> None:
        self.presenter.stage.pays_open.set(False)
        self._refresh_controls(self.status)
        self.tabletop.arrange()

    def _dealt(self) -> None:
        self.context.window.drop_passing_notice()
        self.panel.feat = ""
        self._start_unless_running(self._fetch_card)
        self.speech.hush_companions()
        if position := self.presenter.view.position:
            unsorted = as_held(position.cards, True) if self.presenter.in_casino else ()
            announce.announce(self, position_aloud(position, unsorted))

    def _revealed(self) -> None:
        self.context.window.drop_passing_notice()
        if showdown := self.presenter.view.showdown:
            announce.announce(self, prompts.result_aloud(self.status, showdown))
            self.speech.remark_on(showdown)
        if self.presenter.view.last:
            self._start_unless_running(self._look_for_records)

    def _refresh(self) -> None:
        status = self.status
        self._refresh_controls(status)
        if self.standings:
            self.standings.refresh(status)
        self._show_summary(status)
        self.rested(status, page=self.summary is None)
        if status.selected or status.has_bet:
            self.guard.lift()

    def _refresh_controls(self, status: Status) -> None:
        focused = self.focusWidget()
        self.action_bar.refresh(status, self.betting.chip)
        returns, key_cards = self.presenter.stage.returns.value, self.presenter.key_cards
        self.action_bar.prompt.tell(prompts.prompt(status, returns, key_cards))
        self.panel.refresh(status)
        swapping = status.offer is Do.LOCK and status.view.table.buying
        self.hotspots.allow(status.is_betting, swapping)
        if focused is not self.focusWidget() and self.isVisible():
            self.setFocus()  # Qt has passed it on from a control that is now hidden.

    def _show_summary(self, status: Status) -> None:
        wanted = status.view.ending is not None and not status.shows_result
        if wanted and self.summary:
            self.summary.refresh(status)
        elif wanted:
            from caribbean_desk.ui.table.summary.summary import Summary

            self.summary = Summary(self.context, self.seat, status, self.venue)
            self.tabletop.set_cover(self.summary)
            if status.view.ending is Ending.MATCH and not self._was_over:
                self.context.sounds.play(Sound.BIG_WIN)
            announce.announce(self, f"{self.summary.title.text()}. {self.action_bar.prompt.text()}")
        elif self.tabletop.cover:
            self.summary = None
            self.tabletop.set_cover(None)
        self._was_over = wanted


def _standings(view: View) -> "Standings | None":
    if not view.others:
        return None
    from caribbean_desk.ui.table.controls.standings import Standings

    return Standings()
