"""The buttons of the table's header."""

from caribbean_desk.play.open_rooms import OpenRoom
from caribbean_desk.play.seat import Seat
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.buttons import Look, Menu
from caribbean_desk.ui.shared.commands import CommandButton, Commands, Do
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import listed, tr, tr_n

_IN_ORDER = (Do.BACK, Do.COMPANIONS, Do.FRESH_CHIPS, Do.ROOM, Do.END, Do.MENU)


class HeaderTools:
    def __init__(self, context: Context, commands: Commands, seat: Seat) -> None:
        self._context, self._commands, self._in_room = context, commands, seat.room is not None
        self._buttons = {do: CommandButton(commands, do, Look.QUIET) for do in _IN_ORDER}
        self.buttons = tuple(self._buttons.values())
        commands.add(Do.MENU, self._open_menu)
        if not self._in_room:
            commands.add(Do.ROOM, self._go_to_the_room, self._open_room, self._room_in_words)
        self.close = context.open_rooms.changed.listen(self._show_room)

    def refresh(self, status: Status) -> None:
        offers_chips = status.is_nearly_broke and status.offer is not Do.FRESH_CHIPS
        ends_by_menu = self._in_room and status.view.policy.is_open
        shown = {
            Do.COMPANIONS: Do.COMPANIONS in self._commands,
            Do.FRESH_CHIPS: offers_chips,
            Do.ROOM: self._in_room or self._open_room(),
            Do.END: Do.END in self._commands and not (offers_chips or ends_by_menu),
        }
        for do, button in self._buttons.items():
            button.refresh(shown.get(do, True))

    def _open_menu(self) -> None:
        menu, window = Menu(self._buttons[Do.MENU]), self._context.window
        menu.addActions([action for key, action in window.commands.items() if key != "F2"])
        export = menu.addAction(tr("Export hands…"), self._context.navigator.export_hands)
        menu.insertAction(window.commands["F11"], export)
        menu.open_at(self._buttons[Do.MENU])

    def _open_room(self) -> OpenRoom | None:
        """The one that most wants the player."""
        rooms = self._context.open_rooms.rooms
        return max(rooms, key=lambda room: (room.awaited, len(room.names_here)), default=None)

    def _show_room(self) -> None:
        self._buttons[Do.ROOM].refresh(self._in_room or self._open_room())

    def _room_in_words(self) -> str:
        """At a solo table, the room's button is the sign that a room is open."""
        if not (room := self._open_room()):
            return ""
        if room.awaited:
            text = tr("Room: your move")
        elif len(room.names_here) > 1:
            text = tr_n("Room: {n} friend", "Room: {n} friends", len(room.names_here))
        elif room.names_here:
            text = tr("Room: {names}", names=listed(list(room.names_here), room=8))
        else:
            text = tr("Room open")
        return f"● {text}"

    def _go_to_the_room(self) -> None:
        if room := self._open_room():
            self._context.rooms.reopen(room.key)
