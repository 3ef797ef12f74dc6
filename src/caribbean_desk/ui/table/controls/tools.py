"""The buttons of the table's header."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from caribbean_desk.play.open_rooms import OpenRoom
from caribbean_desk.play.seat import Link
from caribbean_desk.ui.context import Context, Venue
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.table.controls.action_bar import NEW_CHIPS_KEY
from caribbean_desk.ui.table.controls.menu import menu_button
from caribbean_desk.ui.table.input.controller import Controller
from caribbean_desk.ui.table.presenter.status import Offer, Status
from caribbean_desk.ui.text.language import listed, tr, tr_n
from engine.session.commands import End
from engine.session.permissions import allows

if TYPE_CHECKING:
    from caribbean_desk.ui.table.room.controls import RoomControls


class HeaderTools:
    def __init__(
        self, context: Context, controller: Controller, room: "RoomControls | None", venue: Venue
    ) -> None:
        self._context, self._in_room, navigator = context, room is not None, context.navigator
        back = Button(tr("‹ Back"), partial(navigator.return_to, venue.feature), "Esc", Look.QUIET)
        self._fresh = Button(
            tr("Fresh chips"), controller.take_fresh_chips, NEW_CHIPS_KEY, Look.QUIET
        )
        self._end = Button(tr("End session"), controller.end_session, "Q", Look.QUIET)
        self._room = Button(tr("Room"), key="O", look=Look.QUIET)
        self._companions = Button(tr("Companions"), self._choose_companions, "K", Look.QUIET)
        self._playing, self._has_venue = controller.seat.game_id, bool(venue.feature)
        self.buttons = (
            back,
            self._companions,
            self._fresh,
            self._room,
            self._end,
            menu_button(navigator, context.window),
        )
        self.close = context.open_rooms.changed.listen(self._show_room)
        if room:
            self._room.clicked.connect(lambda: room.open_room_menu(self._room))
        else:
            self._room.clicked.connect(self._go_to_the_room)
        self._show_room()

    def keys(self) -> dict[str, Callable[[], object]]:
        return {"I": self._context.navigator.show_invite} if self._in_room else {}

    def refresh(self, status: Status) -> None:
        offers_chips = status.is_nearly_broke and status.offer is not Offer.FRESH_CHIPS
        self._fresh.setVisible(offers_chips)
        self._end.setVisible(not (offers_chips or (self._in_room and status.view.policy.is_open)))
        self._companions.setVisible(
            bool(status.view.others) and not (self._in_room or self._has_venue)
        )
        self._companions.setEnabled(not status.view.upcard)
        self._end.setEnabled(allows(status.view, End()) and status.link is Link.ONLINE)

    def _choose_companions(self) -> None:
        from caribbean_desk.ui.table.input.lineup import choose_companions

        self._context.tasks.spawn(choose_companions(self._context, self._playing))

    def _open_room(self) -> OpenRoom | None:
        """The one that most wants the player."""
        rooms = self._context.open_rooms.rooms
        return max(rooms, key=lambda room: (room.awaited, len(room.names_here)), default=None)

    def _show_room(self) -> None:
        """At a solo table, the room's button is the sign that a room is open."""
        room = self._open_room()
        self._room.setVisible(self._in_room or room is not None)
        if self._in_room or room is None:
            return
        if room.awaited:
            text = tr("Room: your move")
        elif len(room.names_here) > 1:
            text = tr_n("Room: {n} friend", "Room: {n} friends", len(room.names_here))
        elif room.names_here:
            text = tr("Room: {names}", names=listed(list(room.names_here), room=8))
        else:
            text = tr("Room open")
        self._room.say(f"● {text}")

    def _go_to_the_room(self) -> None:
        if room := self._open_room():
            self._context.rooms.reopen(room.key)
