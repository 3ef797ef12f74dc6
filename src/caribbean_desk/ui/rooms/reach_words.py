"""Who can join a hosted room, in one line with a next step, and the details behind it."""

from enum import Enum

from caribbean_desk.room.network.status import (
    Announcement,
    Forwarding,
    NetworkStatus,
    Reach,
    RelayState,
)
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.relays import Relay
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.troubles import explain


class Mark(Enum):
    """A sign, and its colour."""

    YES = ("✓", theme.GAIN)
    TRYING = ("…", theme.IVORY)
    MAYBE = ("?", theme.MUTED)
    PARTLY = ("⚠", theme.BRASS_LIGHT)
    NO = ("✕", theme.LOSS)


MarkedLine = tuple[Mark, str]


def headline(reach: Reach) -> MarkedLine:
    return {
        Reach.CHECKING: (Mark.TRYING, tr("Opening the room…")),
        Reach.ANYWHERE: (Mark.YES, tr("Friends can join from anywhere")),
        Reach.PERHAPS_BY_INVITE: (Mark.PARTLY, tr("Friends elsewhere may be able to join")),
        Reach.THIS_NETWORK: (Mark.PARTLY, tr("Only friends on this network can join")),
        Reach.THIS_COMPUTER: (Mark.PARTLY, tr("Only players on this computer can join")),
        Reach.OFFLINE: (Mark.NO, tr("This computer is offline")),
    }[reach]


def next_step(
    reach: Reach, status: NetworkStatus | None, has_relays: bool, code_is_enough: bool
) -> str:
    read_out = tr("Read out the code, or send the invite. Your friends press Join.")
    send = tr("Send the invite: the code alone may not be enough.")
    match reach:
        case Reach.CHECKING:
            return tr("It takes a moment to see who can join.")
        case Reach.ANYWHERE:
            return read_out if code_is_enough else send
        case Reach.OFFLINE:
            return tr("Connect it to a network. The room opens by itself, with the same code.")
        case Reach.THIS_NETWORK if status and status.forwarding is Forwarding.BLOCKED:
            return explain(Trouble.LOCAL_NETWORK_BLOCKED)
        case Reach.THIS_NETWORK if has_relays:
            return tr(
                "The game cannot reach a relay, and keeps trying. Check your internet connection, "
                "or let a friend host."
            )
        case Reach.THIS_NETWORK if status and status.announcement is not Announcement.FAILED:
            return read_out
    return send


def details(
    status: NetworkStatus | None, relays: dict[Relay, RelayState], elsewhere: bool
) -> list[MarkedLine]:
    if status is None:
        return []
    lines = [_relay(relay, state) for relay, state in relays.items()] + _nearby(status)
    return lines + (_router(status) + _other_ways(status) if elsewhere else [])


def _relay(relay: Relay, state: RelayState) -> MarkedLine:
    return {
        RelayState.CONNECTING: (Mark.TRYING, tr("Calling the relay {relay}…", relay=relay)),
        RelayState.WAITING: (Mark.YES, tr("The relay {relay} is ready.", relay=relay)),
        RelayState.DOWN: (Mark.NO, tr("The relay {relay} does not answer.", relay=relay)),
    }[state]


def _nearby(status: NetworkStatus) -> list[MarkedLine]:
    if not status.local:
        return []
    if status.announcement is Announcement.ON:
        return [(Mark.YES, tr("The room is announced on this network."))]
    if status.announcement is Announcement.STARTING:
        return [(Mark.TRYING, tr("Announcing the room on this network…"))]
    return [(Mark.MAYBE, tr("The room cannot be announced on this network."))]


def _router(status: NetworkStatus) -> list[MarkedLine]:
    by_hand = tr("You can also forward TCP port {port} by hand.", port=status.port)
    silent = tr("Your router did not answer. Its UPnP and NAT-PMP may be turned off.")
    private = tr(
        "Your router has no public address (carrier or double NAT), so no port on it can "
        "be reached."
    )
    lines = {
        Forwarding.ASKING: (Mark.TRYING, tr("Asking your router for a port…")),
        Forwarding.NOT_NEEDED: (
            Mark.YES,
            tr("This computer has a public address, which is in the invite."),
        ),
        Forwarding.OPEN: (Mark.YES, tr("Your router has opened a port, which is in the invite.")),
        Forwarding.NO_ANSWER: (Mark.MAYBE, f"{silent} {by_hand}"),
        Forwarding.REFUSED: (Mark.MAYBE, f"{tr('Your router refused to open a port.')} {by_hand}"),
        Forwarding.PRIVATE_OUTSIDE: (Mark.MAYBE, private),
        Forwarding.BLOCKED: (Mark.NO, explain(Trouble.LOCAL_NETWORK_BLOCKED)),
    }
    return [lines[status.forwarding]] if status.forwarding in lines else []


def _other_ways(status: NetworkStatus) -> list[MarkedLine]:
    lines = []
    if status.vpn:
        lines.append((Mark.YES, tr("A friend on your VPN can join with the invite.")))
    if status.ipv6:
        lines.append((Mark.MAYBE, tr("A friend with IPv6 can join, if your router lets them in.")))
    if status.public:
        address = status.public_address
        lines.append((Mark.MAYBE, tr("The invite also has {address}, untested.", address=address)))
    return lines
