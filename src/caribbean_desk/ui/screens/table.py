"""The table screen: puts the parts together around one seat, and routes the keyboard."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent

from caribbean_desk.play.seat import Link, Seat
from caribbean_desk.storage.settings import Setting
from caribbean_desk.ui.art.chips import RACK
from caribbean_desk.ui.desk import Desk
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.kit.layouts import column
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.textures import paint_wood
from caribbean_desk.ui.models.stakes import Spot
from caribbean_desk.ui.panels.summary import SummaryPanel
from caribbean_desk.ui.preferences import HINTS, SPEED
from caribbean_desk.ui.table import places
from caribbean_desk.ui.table.captions import is_awaited
from caribbean_desk.ui.table.cards import cards_wanted
from caribbean_desk.ui.table.dock import Dock
from caribbean_desk.ui.table.header import Header
from caribbean_desk.ui.table.hotspots import Hotspots
from caribbean_desk.ui.table.motion import Motion
from caribbean_desk.ui.table.player import Offer, Player
from caribbean_desk.ui.table.presenter import Presenter
from caribbean_desk.ui.table.prompts import friend_ended_it, result_aloud
from caribbean_desk.ui.table.scene import TableScene
from caribbean_desk.ui.table.side_panel import SidePanel
from caribbean_desk.ui.table.tabletop import Tabletop
from caribbean_desk.ui.table.view import FeltView
from caribbean_desk.ui.words.language import tr
from caribbean_desk.ui.words.poker import position_aloud
from engine.state import Ending
from engine.tables import LARGEST_ANTE, Bet

_KEYS_GO_ELSEWHERE = (QEvent.Type.WindowDeactivate, QEvent.Type.EnabledChange, QEvent.Type.Hide)
_TYPE_AHEAD_SECONDS = 1.0
"""A key typed while a command is on its way is kept this long. Any older would be a surprise."""


class TableScreen(Screen):
    def __init__(self, desk: Desk, seat: Seat) -> None:
        super().__init__()
        self.desk, self.seat = desk, seat
        self._rules = seat.view.table
        self._latest = seat.view
        self._space_held = False
        self._my_move = False
        self._typed_ahead: list[tuple[str, float]] = []
        self._laid_out = Setting(f"laid_out:{self._rules.name}", Bet, Bet(0))
        motion = Motion(lambda: desk.store.settings[SPEED])
        self.presenter = presenter = Presenter(seat, motion, desk.sounds)
        self.player = player = Player(desk, seat, presenter)
        seats = 2 if seat.view.other else 1
        self.scene = TableScene(presenter.stage, desk.deck, motion, self._rules, seats)
        self.felt = FeltView(self.scene)
        self.hotspots = Hotspots(
            self.felt, self.scene, presenter.stage, self._click_spot, player.pick_card
        )
        self.header, self.dock, self.panel = Header(player), Dock(player), SidePanel(player)
        self.tabletop = Tabletop(self.felt, self.panel)
        self.setLayout(column(self.header, gap=0).add(self.tabletop, stretch=1).add(self.dock))
        self.setAccessibleName(tr("Table"))
        for part in (motion, presenter, player, self.scene):
            part.setParent(self)

        presenter.started.connect(self._animation_started)
        presenter.dealt.connect(self._dealt)
        presenter.revealed.connect(self._revealed)
        presenter.rested.connect(self._refresh)
        player.ready.connect(self._replay_keys)
        self._stop_listening = seat.changed.listen(self._seat_changed)
        laid_out = desk.store.settings[self._laid_out]
        if seats == 1 and seat.view.may_post and 0 <= laid_out.ante <= LARGEST_ANTE:
            presenter.draft.lay_out(laid_out)
        with motion.hurried():
            presenter.rest()

    def closed(self) -> None:
        self._stop_listening()
        self.presenter.finish()
        if self.seat.company:
            self.desk.rooms.rise(self.seat)
        else:
            self.desk.store.settings[self._laid_out] = self.presenter.draft.bet
            self.seat.leave()

    def notice_column(self) -> QRect:
        column = self.felt.to_screen(places.SIDE_COLUMN)
        return column.translated(self.felt.mapTo(self, QPoint()))

    def press(self, key: str) -> bool:
        answer_is_near = self.player.sending and self.seat.link is Link.ONLINE
        if answer_is_near and key != "Esc" and key not in self.desk.window.keys:
            self._typed_ahead.append((key, time.monotonic()))
            return True
        if key == "Return":
            self.player.take_offer()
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

    def _keys(self) -> dict[str, Callable[[], object]]:
        """The keys that no button bears."""
        player = self.player
        keys: dict[str, Callable[[], object]] = {
            "A": player.add_chip,
            "Shift+A": player.take_chip,
            "Backspace": player.take_chip,
            "B": player.toggle_bonus,
        }
        if self.dock.ante.isVisible():
            keys["T"] = self.dock.ante.begin_typing
        for place, value in enumerate(RACK):
            keys[str(place + 1)] = (
                partial(player.pick_card, place)
                if player.view.may_lock
                else partial(player.choose_chip, value)
            )
        return keys

    def _click_spot(self, spot: Spot, taking: bool) -> None:
        player, taking = self.player, taking or self._space_held
        if self.dock.ante.hasFocus():
            self.setFocus()
        if spot is Spot.BONUS:
            (player.take_bonus if taking else player.toggle_bonus)()
        else:
            (player.take_chip if taking else player.add_chip)()

    def _replay_keys(self) -> None:
        typed, self._typed_ahead = self._typed_ahead, []
        for key, when in typed:
            if time.monotonic() - when < _TYPE_AHEAD_SECONDS:
                self.press(key)

    def _seat_changed(self) -> None:
        before, self._latest = self._latest, self.seat.view
        if self._latest.ending is Ending.LEFT and not (before.ending or self.player.ending_it):
            self.desk.window.tell(friend_ended_it(self.seat.company, before))
        if self.seat.view.table == self._rules:
            self._expect_cards()
            self.presenter.receive(self.seat.view)
        elif not self.seat.company:  # A new session has taken up new rules, so the felt changes.
            self.desk.play_last_solo()

    def _expect_cards(self) -> None:
        self.desk.deck.expect(cards_wanted(self.seat.view, self.felt.density))

    def _animation_started(self) -> None:
        if self.desk.window.top is self and self.isEnabled():
            self.setFocus()  # Or Qt would pass the focus on from a button that is about to hide.
        self._refresh_controls()
        self.panel.refresh()

    def _dealt(self) -> None:
        view = self.presenter.view
        self.desk.window.drop_passing_notice()
        if view.last:
            self.desk.store.settings[HINTS] = False
        if view.position:
            announce.announce(self, position_aloud(view.position))

    def _revealed(self) -> None:
        view = self.presenter.view
        self.desk.window.drop_passing_notice()
        if view.last:
            announce.announce(self, result_aloud(view, view.last))

    def _refresh(self) -> None:
        self._refresh_controls()
        self.header.refresh()
        self.panel.refresh()
        self._show_summary()
        my_move = is_awaited(self.presenter.view)
        if my_move and not self._my_move:
            self.desk.window.ask_for_attention()
        self._my_move = my_move

    def _refresh_controls(self) -> None:
        focused = self.focusWidget()
        self.dock.refresh()
        self.hotspots.allow(
            betting=self.dock.ante.isVisibleTo(self),
            swapping=self.player.offer is Offer.LOCK and self._rules.buying,
        )
        if focused is not self.focusWidget() and self.isVisible():
            self.setFocus()

    def _show_summary(self) -> None:
        view = self.presenter.view
        wanted = view.ending is not None and not self.presenter.shows_result
        if wanted != (self.tabletop.cover is not None):
            summary = SummaryPanel(view, self.seat.company) if wanted else None
            self.tabletop.set_cover(summary)
            if summary:
                announce.announce(self, f"{tr('Session over')}. {summary.text}")
