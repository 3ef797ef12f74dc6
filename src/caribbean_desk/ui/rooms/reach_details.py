"""Behind the waiting room's fold: each way in, and the controls for a direct one."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from caribbean_desk.room.lobby import Invitation
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import Label, note, paragraph
from caribbean_desk.ui.kit.layouts import Grid, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Panel, Refilled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.rooms.fields import labelled, text_field
from caribbean_desk.ui.rooms.reach_words import MarkedLine, details
from caribbean_desk.ui.text.language import tr
from engine.errors import InputError

_TOP = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter


class ReachDetails(Panel):
    def __init__(self, invitation: Invitation, tell: Callable[[str], object]) -> None:
        self._invitation, self._tell = invitation, tell
        self._lines: list[MarkedLine] = []
        self._list = Refilled()
        question = tr("Ask the router for a direct way in")
        answers = {True: tr("Yes"), False: tr("No")}
        self.router = Choice(question, answers, invitation.asks_router, invitation.set_asks_router)
        by_hand = tr("Forwarded a port by hand? Your public name or address")
        self.public_name = text_field(by_hand, invitation.public_host, "example.org:27183")
        self.public_name.editingFinished.connect(self._set_public_name)
        self._by_hand = Holder(labelled(self.public_name))
        asking = row().add(Label(question, Type.STRONG, wrap=True), stretch=1)
        firewall = note(tr("If your firewall asks, allow Caribbean Desk."))
        super().__init__(
            column(self._list, asking.add(self.router), self._by_hand, firewall, gap=10, margin=16)
        )

    def refresh(self) -> None:
        invitation = self._invitation
        self.router.value = invitation.asks_router
        self.router.choose(invitation.asks_router)
        self._by_hand.setVisible(invitation.open_to_internet)
        lines = details(invitation.status, invitation.relays, invitation.open_to_internet)
        if lines != self._lines:
            self._lines = lines
            cells = [
                (Label(mark.value[0], Type.STRONG, mark.value[1], _TOP), paragraph(text))
                for mark, text in lines
            ]
            self._list.refill(Grid(*cells, gap=(8, 4), wide=1))

    def _set_public_name(self) -> None:
        if self.public_name.isModified():
            self.public_name.setModified(False)
            try:
                self._invitation.set_public_host(self.public_name.text())
            except InputError:
                self._tell(tr("Write the address as 203.0.113.7 or example.org:27183."))
