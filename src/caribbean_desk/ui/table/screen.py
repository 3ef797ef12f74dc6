"""The table screen: puts the parts together around one seat, and routes the keyboard."""

import asyncio
from contextlib import nullcontext
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent

from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.context import Context, Venue
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import ENTER_KEYS
from caribbean_desk.ui.kit.layouts import column
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.textures import paint_wood
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.preferences import HINTS, SPEED
from caribbean_desk.ui.shared.tables.stakes import Spot
from caribbean_desk.ui.table.controls.action_bar import ActionBar
from caribbean_desk.ui.table.controls.header import Header
from caribbean_desk.ui.table.controls.side_panel import SidePanel
from caribbean_desk.ui.table.controls.tools import HeaderTools
from caribbean_desk.ui.table.input.controller import Controller
from caribbean_desk.ui.table.input.guard import InputGuard
from caribbean_desk.ui.table.input.hotspots import Hotspots
from caribbean_desk.ui.table.input.keyboard import TypeAhead, table_keys
from caribbean_desk.ui.table.presenter import prompts
from caribbean_desk.ui.table.presenter.motion import Counter, Motion
from caribbean_desk.ui.table.presenter.presenter import Presenter
from caribbean_desk.ui.table.presenter.speech import Speech
from caribbean_desk.ui.table.presenter.stage import Text
from caribbean_desk.ui.table.presenter.status import Offer, Status
from caribbean_desk.ui.table.scene.scene import TableScene
from caribbean_desk.ui.table.scene.view import FeltView
from caribbean_desk.ui.table.tabletop import Tabletop
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import position_aloud
from engine.deal.actions import FOLD, RAISE
from engine.session.commands import Post
from engine.session.state import Ending
from engine.session.view import View

if TYPE_CHECKING:
    from caribbean_desk.ui.table.controls.edge_sign import EdgeSign
    from caribbean_desk.ui.table.controls.standings import Standings
    from caribbean_desk.ui.table.room.controls import RoomControls
    from caribbean_desk.ui.table.summary.summary import Summary

_KEYS_GO_ELSEWHERE = (QEvent.Type.WindowDeactivate, QEvent.Type.EnabledChange, QEvent.Type.Hide)
_IDLE_MS = 150
_GUIDED_HANDS = 3


class TableScreen(Screen):
    def __init__(self, context: Context, seat: Seat, venue: Venue) -> None:
        super().__init__()
        self.context, self.seat, self.venue = context, seat, venue
        self._rules, self._policy, self._latest = seat.view.table, seat.view.policy, seat.view
        self._space_held = self._my_move = self._painted = self._unasked = False
        self._handed_over, self._was_over = False, seat.view.ending is not None
        self._seat_number = seat.view.seat
        self._news = ""
        self._reading: asyncio.Task[None] | None = None
        self._fitting: asyncio.Task[None] | None = None
        self._typed_ahead = TypeAhead(self.press)
        self.summary: Summary | None = None
        self._motion = motion = Motion(lambda: context.store.settings[SPEED])
        self.presenter = presenter = Presenter(seat, motion, context.sounds)
        self.controller = controller = Controller(context, seat, presenter)
        self.guard = InputGuard(presenter.finish, self)
        self.speech = Speech(presenter.stage, seat.view.seat, context.store.settings)
        self.room = self._make_room_controls()
        self.scene = TableScene(presenter.stage, context.deck, motion, self._rules, self._policy)
        self.felt = FeltView(self.scene, venue)
        self.hotspots = Hotspots(self.felt, presenter.stage, self._rules)
        self.tools = HeaderTools(context, controller, self.room, venue)
        self.header, self.action_bar = Header(*self.tools.buttons), ActionBar(bool(venue.finish))
        self.panel = SidePanel(
            presenter.status, context.store.settings, self.action_bar.hint, self._make_edge_sign
        )
        self.standings = self._make_standings()
        self.tabletop = Tabletop(
            self.felt, self.standings, self.panel, self.room.talk if self.room else None
        )
        self.setLayout(
            column(self.header, gap=0).add(self.tabletop, stretch=1).add(self.action_bar)
        )
        self.setAccessibleName(tr("Table"))
        for part in (motion, presenter, controller, self.scene):
            part.setParent(self)
        self._connect()
        self._stop_listening = seat.changed.listen(self._seat_changed)
        controller.resume()
        with motion.hurried():
            presenter.rest()

    def closed(self) -> None:
        self._stop_listening()
        self.tools.close()
        self.presenter.finish()
        self.controller.suspend()
        if self.room:
            self.room.close()
        if self._handed_over:
            return
        if self.room:
            self.context.rooms.detach(self.seat)
        else:
            self.seat.leave()

    def notice_column(self) -> QRect:
        return self.tabletop.notices.translated(self.tabletop.pos())

    def press(self, key: str) -> bool:
        if self.room and (talk := self.room.keys().get(key)):
            talk()
            return True
        if self.room and self.guard.is_typing(key, self.seat.view.may_lock):
            self.action_bar.say(Text(tr("To chat, press Y first."), theme.BRASS_LIGHT))
            return True
        if self.controller.sending and self.seat.link is Link.ONLINE and key != "Esc":
            self._typed_ahead.keep(key)
            return True
        if not self.guard.allows_key(key):
            return True
        self.panel.catch_up()
        keys = table_keys(self.controller) | self.tools.keys() | {"P": self._toggle_pays}
        if self.action_bar.ante.isVisible():
            keys["T"] = self.action_bar.ante.begin_typing
        if self.presenter.status.offer is Offer.LOCK:
            keys["Return"] = self.controller.lock  # Where there is no Lock button too.
        keys |= {"X": partial(self.panel.use, True), "U": partial(self.panel.use, False)}
        draft, laid = self.presenter.draft, self.presenter.draft.bet
        is_known = key in keys or super().press(key)
        if act := keys.get(key):
            act()
        draft.by_key |= draft.is_laid_out and draft.bet != laid
        return is_known

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._space_held = True
            if self.presenter.moving:
                self.presenter.finish()
                self.guard.lift()
        elif event.isAutoRepeat() and event.key() in ENTER_KEYS:
            self.guard.note_enter()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space_held = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.guard.allows_click(event.globalPosition())
        self.presenter.stage.pays_open.set(False)

    def event(self, event: QEvent) -> bool:
        if event.type() in _KEYS_GO_ELSEWHERE:
            self._space_held = False  # Its release will not be seen here.
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.felt.expect_cards(self.context.deck, self.seat.view)
        if self._painted:
            self.presenter.rest()  # Settings may have changed while another screen was in front.

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_wood(painter, event.rect())
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._after_the_first_frame)

    def _after_the_first_frame(self) -> None:
        from caribbean_desk.ui.table.prices import returns_of

        stage = self.presenter.stage
        stage.meter.watch(lambda meter: stage.returns.set(returns_of(self._rules, meter)))
        self._fetch_card()
        self.panel.wake()
        # One at a time while the player is still betting, so that no hand waits for them.
        QTimer.singleShot(_IDLE_MS, self, lambda: self.panel.advice)
        QTimer.singleShot(2 * _IDLE_MS, self, lambda: self.panel.result)

    def _fetch_card(self) -> None:
        """Under a cap, each ante has its own strategy card. Only one is fitted at a time."""
        from caribbean_desk.study.edges import fetch_card

        if not self._fitting or self._fitting.done():
            bet = self.seat.view.me.bet or self.presenter.status.usual_bet
            fetching = fetch_card(self.context.store.settings, self._rules, bet.ante)
            self._fitting = self.context.tasks.spawn(fetching, owner=self)

    def _make_room_controls(self) -> "RoomControls | None":
        if not self.seat.room:
            return None
        from caribbean_desk.ui.table.room.controls import RoomControls

        return RoomControls(self.context, self.controller, self.seat.room, self.speech, self)

    def _make_standings(self) -> "Standings | None":
        if not self.seat.view.others:
            return None
        from caribbean_desk.ui.table.controls.standings import Standings

        return Standings()

    def _make_edge_sign(self) -> "EdgeSign":
        from caribbean_desk.ui.table.controls.edge_sign import EdgeSign

        return EdgeSign(self.context.store.settings, self.context.tasks, self._rules)

    def _connect(self) -> None:
        bar, controller, presenter = self.action_bar, self.controller, self.presenter
        for signal, act in (
            (bar.clear.clicked, controller.clear_bets),
            (bar.undo.clicked, controller.undo),
            (bar.key_cards.clicked, self._toggle_key_cards),
            (self.hotspots.friend_clicked, self._click_friend),
            (bar.rebet.clicked, controller.rebet),
            (bar.most.clicked, controller.bet_most),
            (bar.fold_button.clicked, lambda: controller.decide(FOLD)),
            (bar.raise_button.clicked, lambda: controller.decide(RAISE)),
            (bar.solo.clicked, lambda: self.context.rooms.play_solo_meanwhile()),
            (bar.sit_in.clicked, controller.toggle_sitting_out),
            (bar.main.clicked, controller.take_offer),
            (bar.chip_chosen, controller.choose_chip),
            (bar.ante.typed, controller.type_ante),
            (bar.ante.ambiguous, controller.ask_which_ante),
            (bar.ante.left, self.setFocus),
            (self.hotspots.spot_clicked, self._click_spot),
            (self.hotspots.card_clicked, controller.pick_card),
            (self.hotspots.pays_clicked, self._toggle_pays),
            (self.hotspots.squeezer.held, presenter.hold),
            (self.hotspots.squeezer.slid, self.scene.mine.squeeze),
            (self.panel.advice_taken, controller.take_advice),
            (self.panel.advice_seen, controller.note_advice_seen),
            (controller.wants_advice, self.panel.open_advice),
            (controller.ready, self._typed_ahead.replay),
            (presenter.started, self._animation_started),
            (presenter.dealt, self._dealt),
            (presenter.revealed, self._revealed),
            (presenter.rested, self._refresh),
            (zoom.changed, self._rescaled),
            (self.context.window.top_changed, self._note_outside_advice),
        ):
            signal.connect(act)
        if room := self.room:
            bar.nudge.clicked.connect(room.nudge)
            bar.go_on.clicked.connect(room.go_on_without)
        presenter.stage.balance.watch(bar.balance.name_amount)
        presenter.stage.balance.watch(Counter(self._motion, bar.balance.show_amount).count_to)
        for widget in (*bar.buttons, *self.hotspots.spots.values(), *self.hotspots.cards):
            widget.installEventFilter(self.guard)

    def _note_outside_advice(self) -> None:
        window = self.context.window
        if window.holds(self) and window.top and window.top.gives_advice:
            self.controller.note_advice_seen()

    def _rescaled(self) -> None:
        self.summary = None  # It is built again, for a compact layout or a full one.
        self.presenter.rest_soon()

    def _toggle_pays(self) -> None:
        self.presenter.stage.pays_open.set(not self.presenter.stage.pays_open.value)

    def _toggle_key_cards(self) -> None:
        self.presenter.shows_key_cards = self.action_bar.key_cards.isChecked()
        self.presenter.rest()

    def _click_friend(self, place: int) -> None:
        if companion := self.presenter.stage.friends[place].plate.value.companion:
            from caribbean_desk.ui.table.input.lineup import introduce

            self.context.tasks.spawn(introduce(self.context, companion), owner=self)
        elif self.room:
            self.room.open_personal_menu(place, self.hotspots.friends[place])

    def _click_spot(self, spot: Spot, taking: bool) -> None:
        self.setFocus()
        if spot.is_side_bet and not (taking or self._space_held or self.presenter.draft.bet.ante):
            self.controller.set_ante(self.presenter.status.usual_bet.ante)
        act = self.controller.take_chip if taking or self._space_held else self.controller.add_chip
        act(spot if spot.is_side_bet else Spot.ANTE)

    def _seat_changed(self) -> None:
        before, self._latest = self._latest, self.seat.view
        view, unasked = self._latest, self.controller.sending is None
        if _phase_of(view) != _phase_of(before):
            self._unasked = unasked
        if view.others and view != before:
            self._news = prompts.what_befell(self.presenter.status, before, view) or self._news
        if view.seat == self._seat_number and (
            view.table,
            view.policy.pot,
            view.policy.face_up,
        ) == (
            self._rules,
            self._policy.pot,
            self._policy.face_up,
        ):
            self.felt.expect_cards(self.context.deck, view)
            self.presenter.receive(view)
        else:  # New rules, or a club's member has another seat: another screen takes over.
            QTimer.singleShot(0, self, self._hand_over)

    def _hand_over(self) -> None:
        if not self._handed_over and self.context.window.holds(self):
            self._handed_over = True
            with self.room.talk.carried_over() if self.room else nullcontext():
                self.context.navigator.sit(self.seat, self.venue)

    def _animation_started(self) -> None:
        self.presenter.stage.pays_open.set(False)
        self._refresh_controls(self.presenter.status)
        self.tabletop.arrange()

    def _dealt(self) -> None:
        view = self.presenter.view
        self.context.window.drop_passing_notice()
        self.panel.feat = ""
        self._fetch_card()
        self.speech.hush_companions()
        if isinstance(self.controller.sending, Post) and (question := self.context.window.sheet):
            question.give(None)  # It was about a bet on this deal.
        if view.position:
            announce.announce(self, position_aloud(view.position))

    def _revealed(self) -> None:
        self.context.window.drop_passing_notice()
        if showdown := self.presenter.view.showdown:
            announce.announce(self, prompts.result_aloud(self.presenter.status, showdown))
            self.speech.remark_on(showdown)
        # A long history takes several hands to read, the first time.
        if self.presenter.view.last and (not self._reading or self._reading.done()):
            self._reading = self.context.tasks.spawn(self._look_for_records(), owner=self)

    async def _look_for_records(self) -> None:
        from caribbean_desk.storage.records.catalogue import Catalogue
        from caribbean_desk.ui.table.feats import latest_feat

        store = self.context.store
        if store.settings[HINTS] and Catalogue(store.database).count() >= _GUIDED_HANDS:
            store.settings[HINTS] = False
        if (feat := await latest_feat(store)) and self.presenter.shows_result:
            self.panel.feat = feat
            self.panel.refresh(self.presenter.status)
            announce.announce(self, feat)

    def _refresh(self) -> None:
        status = self.presenter.status
        self._refresh_controls(status)
        self.header.refresh(status, self.venue.title)
        self.tools.refresh(status)
        if self.standings:
            self.standings.refresh(status)
        if self.room:
            self.room.refresh()
        self._show_summary(status)
        self.guard.enter((_phase_of(status.view), self.summary is None), self._unasked)
        if status.selected or status.has_bet:
            self.guard.lift()
        if status.view.is_awaited and not self._my_move:
            self.context.window.ask_for_attention()
        self._my_move = status.view.is_awaited
        if self._news:  # Not before a deal or a reveal is over, since those clear notices.
            self.context.window.tell(self._news)
            self._news = ""

    def _refresh_controls(self, status: Status) -> None:
        focused = self.focusWidget()
        self.action_bar.refresh(status, self.controller.chip, bool(self.presenter.draft.earlier))
        returns, key_cards = self.presenter.stage.returns.value, self.presenter.key_cards
        self.action_bar.say(prompts.prompt(status, returns, key_cards))
        self.panel.refresh(status)
        self.hotspots.allow(status.is_betting, status.offer is Offer.LOCK and self._rules.buying)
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


def _phase_of(view: View) -> object:
    """It changes whenever the controls come to mean something else."""
    return view.session, view.hand, view.phase, view.may_post, view.may_lock
