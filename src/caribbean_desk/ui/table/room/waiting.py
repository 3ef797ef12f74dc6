"""The buttons of a player who is waiting for the others."""

from caribbean_desk.ui.kit.layouts import STRETCH, row
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.shared.commands import CommandButton, Commands, Do
from caribbean_desk.ui.table.presenter.status import Offer, Status
from engine.session import state


class WaitingButtons(Holder):
    def __init__(self, commands: Commands) -> None:
        self._commands = commands
        listed = Do.NUDGE, Do.SIT_OUT, Do.GO_ON, Do.PLAY_SOLO
        self._buttons = {do: CommandButton(commands, do) for do in listed}
        super().__init__(row(STRETCH, *self._buttons.values(), STRETCH, gap=5))

    def refresh(self, status: Status) -> None:
        self.setVisible(status.offer is Offer.WAIT)
        if self.isHidden():
            return
        sitting_out = status.view.me.status is state.Status.SITTING_OUT
        shown = {
            Do.NUDGE: not (status.overdue or sitting_out),
            Do.SIT_OUT: sitting_out and self._commands[Do.SIT_OUT].isEnabled(),
            Do.GO_ON: status.overdue,
        }
        for do, button in self._buttons.items():
            button.refresh(shown.get(do, True))
