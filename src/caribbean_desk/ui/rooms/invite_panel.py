"""The room's code, who can use it, and the buttons that hand it out."""

from caribbean_desk.room.lobby import RoomSeat
from caribbean_desk.room.network.status import Reach
from caribbean_desk.storage.records.rooms import ROUTER_PORT
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.rooms.reach_words import Mark, headline, next_step
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.troubles import explain


class InvitePanel(Panel):
    """Of a room that another computer serves, the reach is not known."""

    def __init__(self, context: Context, seat: RoomSeat) -> None:
        self._context, self._seat = context, seat
        self._invitation = seat.invitation
        self._copied = ""
        self.code = Fitted("", Type.DISPLAY, theme.BRASS_LIGHT, CENTRE)
        self.status = Label(style=Type.STRONG, align=CENTRE, wrap=True)
        self.next_step = Label(colour=theme.MUTED, align=CENTRE, wrap=True)
        self.copy = Button(tr("Copy invite"), self._copy_invite, "C")
        copy_code = Button(tr("Copy code"), lambda: self._hand_out(self.code.text()), "P")
        self._widen = Button(tr("Let friends join from anywhere"), self._use_relays, "W")
        self._open_door = Button(
            tr("Open the door"), lambda: context.tasks.spawn(seat.set_door_closed(False)), "O"
        )
        body = column(
            column(Label(tr("Room code"), Type.SMALL, theme.MUTED, CENTRE), self.code, gap=0),
            column(self.status, self.next_step, gap=0),
            row(STRETCH, self.copy, copy_code, STRETCH),
            row(STRETCH, self._widen, self._open_door, STRETCH),
            gap=6,
            margin=(16, 10),
        )
        super().__init__(body, edge=theme.BRASS_DARK)

    def refresh(self) -> None:
        self.code.say(code := str(self._seat.invite.code))
        self.code.setAccessibleName(f"{tr('Room code')}: {' '.join(code)}")
        mark, status, step = self._state()
        shown = f"{mark.value[0]} {status}" if status else ""
        if (shown, step) != (self.status.text(), self.next_step.text()):
            self.status.say(shown, mark.value[1])
            self.status.setAccessibleName(status)
            self.next_step.say(step)
            announce.announce(self, f"{status}. {step}" if status else step)
        invitation, door_closed = self._invitation, self._seat.presence.door_closed
        confined = self._reach in (Reach.THIS_NETWORK, Reach.PERHAPS_BY_INVITE)
        self.status.setVisible(bool(status))
        self._open_door.setVisible(door_closed and self._seat.is_host)
        self._widen.setVisible(
            bool(confined and invitation and not (invitation.relays or door_closed))
        )

    @property
    def _reach(self) -> Reach | None:
        return self._invitation.reach if self._invitation else None

    @property
    def _why_shut(self) -> str:
        """Empty if a newcomer would be let in."""
        view = self._seat.view
        if view.people >= (view.next_policy or view.policy).seats:
            return tr("Every seat is taken")
        return tr("The door is closed") if self._seat.presence.door_closed else ""

    def _state(self) -> tuple[Mark, str, str]:
        if trouble := self._seat.trouble:
            return Mark.NO, tr("Nobody can join"), explain(trouble)
        mark, status = Mark.YES, ""
        step = tr("Read out the code, or send the invite. Your friends press Join.")
        if invitation := self._invitation:
            reach, code_is_enough = invitation.reach, invitation.has_public_relay
            mark, status = headline(reach)
            step = next_step(reach, invitation.status, bool(invitation.relays), code_is_enough)
            is_stale = self._copied not in ("", str(invitation.invite)) and not code_is_enough
            if is_stale and mark is not Mark.NO:
                step = tr("The invite has changed. Copy it and send it again.")
        if mark is not Mark.NO and self._why_shut:
            return Mark.PARTLY, self._why_shut, tr("Those who have a seat can still come back.")
        return mark, status, step

    def _use_relays(self) -> None:
        async def ask() -> None:
            rooms = self._context.rooms
            if self._invitation and (rooms.relays or await rooms.ask_about_relays()):
                relays, asks_router = rooms.relays or (), self._context.store.settings[ROUTER_PORT]
                self._invitation.set_relays(relays, asks_router and bool(relays))

        self._context.tasks.spawn(ask(), self)

    def _copy_invite(self) -> None:
        """The invite comes last, on a line of its own, so that it can be clicked."""
        self._copied = str(self._seat.invite)
        steps = (
            tr("Get on my Wi-Fi or network, open Caribbean Desk, press Join and paste this:")
            if self._reach is Reach.THIS_NETWORK
            else tr("Open Caribbean Desk, press Join and paste this:")
        )
        self._hand_out(f"{tr('Come and play Caribbean Stud!')} {steps}\n{self._copied}")
        self.refresh()

    def _hand_out(self, text: str) -> None:
        said: dict[Reach | None, str] = {
            Reach.OFFLINE: tr("Copied, but no friend can join until this computer is online."),
            Reach.THIS_NETWORK: tr("Copied. It works only for friends on this network."),
            Reach.THIS_COMPUTER: tr("Copied. It works only on this computer."),
            Reach.CHECKING: tr("Copied. The room is still opening."),
        }
        words = said.get(self._reach, tr("Copied. Paste it in a message to your friends."))
        if (self._why_shut or self._seat.trouble) and self._reach is not Reach.OFFLINE:
            words = tr("Copied. For now it lets in only those who have a seat.")
        self._context.window.copy(text, words)
