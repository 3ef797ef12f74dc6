"""The message that Copy invite gives, and what the player is told of it."""

from caribbean_desk.room.network.status import Reach
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.ui.text.language import tr


def invite_message(invite: Invite, same_network: bool = False) -> str:
    """The invite comes last, on a line of its own, so that it can be clicked."""
    steps = (
        tr("Get on my Wi-Fi or network, open Caribbean Desk, press Join and paste this:")
        if same_network
        else tr("Open Caribbean Desk, press Join and paste this:")
    )
    return f"{tr('Come and play Caribbean Stud!')} {steps}\n{invite}"


def copied(reach: Reach | None, admits_newcomers: bool) -> str:
    """`reach` is None for a guest, who does not know it."""
    if reach is Reach.OFFLINE:
        return tr("Copied, but no friend can join until this computer is online.")
    if not admits_newcomers:
        return tr("Copied. For now it lets in only those who have a seat.")
    said: dict[Reach | None, str] = {
        Reach.THIS_NETWORK: tr("Copied. It works only for friends on this network."),
        Reach.THIS_COMPUTER: tr("Copied. It works only on this computer."),
        Reach.CHECKING: tr("Copied. The room is still opening."),
    }
    return said.get(reach, tr("Copied. Paste it in a message to your friends."))
