"""The table screen: puts the parts together around one seat, and routes the keyboard."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent

from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.storage.settings import Setting
from caribbean_desk.ui.art.chips import RACK
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.layouts import column
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.textures import paint_wood
from caribbean_desk.ui.preferences import HINTS, SPEED
from caribbean_desk.ui.shared.menu import menu_button
from caribbean_desk.ui.shared.stakes import Spot
from caribbean_desk.ui.table import places
from caribbean_desk.ui.table.action_bar import ActionBar
from caribbean_desk.ui.table.cards import cards_wanted
from caribbean_desk.ui.table.controller import Controller
from caribbean_desk.ui.table.header import Header
from caribbean_desk.ui.table.hotspots import Hotspots
from caribbean_desk.ui.table.motion import Motion
from caribbean_desk.ui.table.presenter import Presenter
from caribbean_desk.ui.table.prompts import friend_ended_it, result_aloud
from caribbean_desk.ui.table.scene import TableScene
from caribbean_desk.ui.table.side_panel import SidePanel
from caribbean_desk.ui.table.stage import Caption
from caribbean_desk.ui.table.status import Offer
from caribbean_desk.ui.table.summary import SummaryPanel
from caribbean_desk.ui.table.tabletop import Tabletop
from caribbean_desk.ui.table.view import FeltView
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import position_aloud
from engine.actions import FOLD, RAISE
from engine.commands import End
from engine.state import Ending
from engine.tables import LARGEST_ANTE, Bet

_KEYS_GO_ELSEWHERE = (QEvent.Type.WindowDeactivate, QEvent.Type.EnabledChange, QEvent.Type.Hide)
_TYPE_AHEAD_SECONDS = 1.0
"""A key typed while a command is on its way is kept this long. Any older would be a surprise."""


class TableScreen(Screen):
    def __init__(self, context: Context, seat: Seat) -> None:
        super().__init__()
        self.context, self.seat = context, seat
        self._rules = seat.view.table
        self._latest = seat.view
        self._space_held = False
        self._my_move = False
        self._typed_ahead: list[tuple[str, float]] = []
        self._laid_out = Setting(f"laid_out:{self._rules.name}", Bet, Bet(0))
        motion = Motion(lambda: context.store.settings[SPEED])
        self.presenter = presenter = Presenter(seat, motion, context.sounds)
        self.controller = controller = Controller(context, seat, presenter)
        seats = 2 if seat.view.other else 1
        self.scene = TableScene(presenter.stage, context.deck, motion, self._rules, seats)
        self.felt = FeltView(self.scene)
        self.hotspots = Hotspots(
            self.felt, self.scene, presenter.stage, self._click_spot, controller.pick_card
        )
        self.header, self.action_bar = self._make_header(), self._make_action_bar()
        self.panel = SidePanel(presenter.status, context.store.settings, context.tasks)
        self.panel.pressed.connect(presenter.finish)
        self.panel.advice_taken.connect(controller.select)
        controller.wants_advice.connect(self.panel.open_advice)
        self.tabletop = Tabletop(self.felt, self.panel)
        self.setLayout(
            column(self.header, gap=0).add(self.tabletop, stretch=1).add(self.action_bar)
        )
        self.setAccessibleName(tr("Table"))
        for part in (motion, presenter, controller, self.scene):
            part.setParent(self)

        presenter.started.connect(self._animation_started)
        presenter.dealt.connect(self._dealt)
        presenter.revealed.connect(self._revealed)
        presenter.rested.connect(self._refresh)
        controller.ready.connect(self._replay_keys)
        self._stop_listening = seat.changed.listen(self._seat_changed)
        laid_out = context.store.settings[self._laid_out]
        if seats == 1 and seat.view.may_post and 0 <= laid_out.ante <= LARGEST_ANTE:
            presenter.draft.lay_out(laid_out)
        with motion.hurried():
            presenter.rest()

    def closed(self) -> None:
        self._stop_listening()
        self.presenter.finish()
        if self.seat.presence:
            self.context.rooms.detach(self.seat)
        else:
            self.context.store.settings[self._laid_out] = self.presenter.draft.bet
            self.seat.leave()

    def notice_column(self) -> QRect:
        column = self.felt.to_screen(places.SIDE_COLUMN)
        return column.translated(self.felt.mapTo(self, QPoint()))

    def press(self, key: str) -> bool:
        answer_is_near = self.controller.sending and self.seat.link is Link.ONLINE
        if answer_is_near and key != "Esc":
            self._typed_ahead.append((key, time.monotonic()))
            return True
        if key == "Return":
            self.controller.take_offer()
            return True
        self.presenter.finish()
        if act := self._keys().get(key):
            act()
            return True
        return super().press(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._space_held = True
            self.presenter.finish()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space_held = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.presenter.finish()

    def event(self, event: QEvent) -> bool:
        if event.type() in _KEYS_GO_ELSEWHERE:
            self._space_held = False  # Its release will not be seen here.
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._expect_cards()
        self.presenter.rest()  # Settings may have changed while another screen was in front.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_wood(painter, event.rect())

    def _make_header(self) -> Header:
        context, navigator = self.context, self.context.navigator
        self._end = Button(tr("End session"), self.controller.end_session, "Q", Look.QUIET)
        tools = [self._end, menu_button(navigator, context.window)]
        if self.seat.presence and context.rooms.can_invite:
            tools.insert(0, Button(tr("Invite"), navigator.show_invite, "I", Look.QUIET))
        return Header(Button(tr("‹ Tables"), navigator.show_start, "Esc", Look.QUIET), *tools)

    def _make_action_bar(self) -> ActionBar:
        bar, controller = ActionBar(), self.controller
        for signal, act in (
            (bar.clear.clicked, controller.clear_bets),
            (bar.rebet.clicked, controller.rebet),
            (bar.most.clicked, controller.bet_most),
            (bar.fold_button.clicked, lambda: controller.decide(FOLD)),
            (bar.raise_button.clicked, lambda: controller.decide(RAISE)),
            (bar.solo.clicked, lambda: self.context.rooms.step_away()),
            (bar.nudge.clicked, controller.nudge),
            (bar.summary.clicked, self.presenter.clear_result),
            (bar.main.clicked, controller.take_offer),
            (bar.chip_chosen, controller.choose_chip),
            (bar.ante.typed, controller.set_ante),
            (bar.ante.ambiguous, controller.ask_which_ante),
            (bar.ante.left, self.setFocus),
        ):
            signal.connect(act)
        self.presenter.stage.captions.watch(Caption.BALANCE, lambda it: bar.balance.say(it.title))
        return bar

    def _keys(self) -> dict[str, Callable[[], object]]:
        """The keys that no button bears."""
        controller = self.controller
        keys: dict[str, Callable[[], object]] = {
            "A": controller.add_chip,
            "Shift+A": controller.take_chip,
            "Backspace": controller.take_chip,
            "B": controller.toggle_bonus,
        }
        if self.action_bar.ante.isVisible():
            keys["T"] = self.action_bar.ante.begin_typing
        for place, value in enumerate(RACK):
            keys[str(place + 1)] = (
                partial(controller.pick_card, place)
                if controller.view.may_lock
                else partial(controller.choose_chip, value)
            )
        return keys

    def _click_spot(self, spot: Spot, taking: bool) -> None:
        controller, taking = self.controller, taking or self._space_held
        if self.action_bar.ante.hasFocus():
            self.setFocus()
        if spot is Spot.BONUS:
            (controller.take_bonus if taking else controller.toggle_bonus)()
        else:
            (controller.take_chip if taking else controller.add_chip)()

    def _replay_keys(self) -> None:
        typed, self._typed_ahead = self._typed_ahead, []
        for key, when in typed:
            if time.monotonic() - when < _TYPE_AHEAD_SECONDS:
                self.press(key)

    def _seat_changed(self) -> None:
        before, self._latest = self._latest, self.seat.view
        ended_here = self.controller.sending == End()
        if self._latest.ending is Ending.LEFT and not (before.ending or ended_here):
            self.context.window.tell(friend_ended_it(self.seat.presence, before))
        if self.seat.view.table == self._rules:
            self._expect_cards()
            self.presenter.receive(self.seat.view)
        elif not self.seat.presence:  # A new session has taken up new rules, so the felt changes.
            self.context.navigator.play_last_solo()

    def _expect_cards(self) -> None:
        self.context.deck.expect(cards_wanted(self.seat.view, self.felt.density))

    def _animation_started(self) -> None:
        if self.context.window.top is self and self.isEnabled():
            self.setFocus()  # Or Qt would pass the focus on from a button that is about to hide.
        self._refresh_controls()

    def _dealt(self) -> None:
        view = self.presenter.view
        self.context.window.drop_passing_notice()
        if view.last:
            self.context.store.settings[HINTS] = False
        if view.position:
            announce.announce(self, position_aloud(view.position))

    def _revealed(self) -> None:
        view = self.presenter.view
        self.context.window.drop_passing_notice()
        if view.last:
            announce.announce(self, result_aloud(view, view.last))

    def _refresh(self) -> None:
        self._refresh_controls()
        self.header.refresh(self.presenter.status)
        self._end.setEnabled(self.presenter.view.may_end and self.seat.link is Link.ONLINE)
        self._show_summary()
        my_move = self.presenter.view.is_awaited
        if my_move and not self._my_move:
            self.context.window.ask_for_attention()
        self._my_move = my_move

    def _refresh_controls(self) -> None:
        focused, status = self.focusWidget(), self.presenter.status
        self.action_bar.refresh(status, self.controller.chip, self.controller.can_nudge)
        self.panel.refresh(status)
        self.hotspots.allow(
            betting=self.action_bar.ante.isVisibleTo(self),
            swapping=status.offer is Offer.LOCK and self._rules.buying,
        )
        if focused is not self.focusWidget() and self.isVisible():
            self.setFocus()

    def _show_summary(self) -> None:
        view = self.presenter.view
        wanted = view.ending is not None and not self.presenter.shows_result
        if wanted != (self.tabletop.cover is not None):
            summary = SummaryPanel(view, self.seat.presence) if wanted else None
            self.tabletop.set_cover(summary)
            if summary:
                announce.announce(self, f"{tr('Session over')}. {summary.text}")
