"""Who can reach a hosted room, what is still being tried, and what to do if nobody can."""

from enum import Enum

from caribbean_desk.room.network.status import Announcement, Forwarding, Status
from caribbean_desk.room.protocol.address import spell_address
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.text.language import tr


class Mark(Enum):
    """A sign, and its colour."""

    YES = ("✓", theme.GAIN)
    TRYING = ("…", theme.IVORY)
    MAYBE = ("?", theme.MUTED)
    NO = ("✕", theme.LOSS)


def reach_lines(status: Status | None, elsewhere: bool) -> list[tuple[Mark, str]]:
    if status is None:
        return [(Mark.TRYING, tr("Opening the room…"))]
    if status.this_computer_only:
        lines = [(Mark.MAYBE, tr("Only another copy of the game on this computer can join."))]
    else:
        lines = _nearby(status)
    if elsewhere:
        lines += _through_the_router(status) + _other_ways(status)
    return lines


def is_shut_in(status: Status | None) -> bool:
    """Whether every way in from another network has failed."""
    if status is None or status.vpn or status.ipv6 or status.public:
        return False
    return status.forwarding not in (Forwarding.ASKING, Forwarding.OPEN, Forwarding.NOT_NEEDED)


def _nearby(status: Status) -> list[tuple[Mark, str]]:
    if not status.local:
        return []
    if status.announcement is Announcement.ON:
        return [(Mark.YES, tr("A friend on this network can join with the code alone."))]
    if status.announcement is Announcement.STARTING:
        return [(Mark.TRYING, tr("Announcing the room on this network. The invite works already."))]
    return [(Mark.MAYBE, tr("A friend on this network needs the invite: the code is not enough."))]


def _through_the_router(status: Status) -> list[tuple[Mark, str]]:
    ways_out = tr("Let your friend host, or use a VPN such as Tailscale, or a server.")
    by_hand = tr("You can also forward TCP port {port} by hand.", port=status.port)
    match status.forwarding:
        case Forwarding.NOT_ASKED:
            return []
        case Forwarding.ASKING:
            return [
                (Mark.TRYING, tr("Asking your router for a port. Wait before you send the invite."))
            ]
        case Forwarding.NOT_NEEDED:
            return [(Mark.YES, tr("This computer has a public address, which is in the invite."))]
        case Forwarding.OPEN:
            return [
                (Mark.YES, tr("Your router has opened a port: the invite works from anywhere."))
            ]
        case Forwarding.NO_ANSWER:
            cause = tr("Your router did not answer. Its UPnP and NAT-PMP may be turned off.")
            return [(Mark.NO, f"{cause} {ways_out} {by_hand}")]
        case Forwarding.REFUSED:
            return [(Mark.NO, f"{tr('Your router refused to open a port.')} {ways_out} {by_hand}")]
        case Forwarding.PRIVATE_OUTSIDE:
            cause = tr(
                "Your router has no public address (carrier or double NAT), so no port on it can "
                "be reached."
            )
            return [(Mark.NO, f"{cause} {ways_out}")]


def _other_ways(status: Status) -> list[tuple[Mark, str]]:
    lines = []
    if status.vpn:
        lines.append((Mark.YES, tr("A friend on your VPN can join with the invite.")))
    if status.ipv6:
        lines.append((Mark.MAYBE, tr("A friend with IPv6 can join, if your router lets them in.")))
    if status.public:
        address = spell_address(status.public)
        lines.append((Mark.MAYBE, tr("The invite also has {address}, untested.", address=address)))
    return lines
