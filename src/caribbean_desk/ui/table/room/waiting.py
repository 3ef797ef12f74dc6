"""The buttons of a player who is waiting for the others."""

from caribbean_desk.play.seat import Seat
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.layouts import STRETCH, row
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.shared.commands import CommandButton, Commands, Do
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import tr
from engine.session.state import SeatStatus


class WaitingButtons(Holder):
    def __init__(self, commands: Commands) -> None:
        self._commands = commands
        listed = Do.NUDGE, Do.STEP_AWAY, Do.GO_ON, Do.PLAY_SOLO
        self._buttons = {do: CommandButton(commands, do) for do in listed}
        self._buttons[Do.STEP_AWAY].set_look(Look.MAIN)
        super().__init__(row(STRETCH, *self._buttons.values(), STRETCH, gap=5))

    def refresh(self, status: Status) -> None:
        self.setVisible(status.offer is None)
        if self.isHidden():
            return
        me = status.view.me
        is_out = me.away or (me.status is SeatStatus.SITTING_OUT and not me.latecomer)
        shown = {
            Do.NUDGE: not (status.overdue or is_out or me.latecomer),
            Do.STEP_AWAY: is_out and self._commands[Do.STEP_AWAY].isEnabled(),
            Do.GO_ON: status.overdue,
        }
        for do, button in self._buttons.items():
            button.refresh(shown.get(do, True))


def waiting_room_button(context: Context, seat: Seat) -> Button:
    """For the end of a session, named after what this player would go there for."""
    text = tr("Change the game") if seat.room and seat.room.is_host else tr("Waiting room")
    if seat.presence and seat.presence.is_club:
        text = tr("The club's table")
    return Button(text, context.navigator.show_invite, "I", Look.QUIET)
