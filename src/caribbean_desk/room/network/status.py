"""Who can reach this computer, and what is still being tried."""

from collections.abc import Collection
from enum import Enum, auto

from msgspec import Struct

from caribbean_desk.room.protocol.address import Endpoint, spell_address


class Announcement(Enum):
    """Whether a friend on the same network can join with the code alone."""

    OFF = auto()
    """There is no room to announce, or no local network to announce it on."""
    STARTING = auto()
    ON = auto()
    FAILED = auto()
    """The system would not allow it. The invite still works."""


class Forwarding(Enum):
    """What came of asking the router for a port. After a failure it is asked again, quietly."""

    NOT_ASKED = auto()
    """No friend is elsewhere, or this computer is on no local network."""
    NOT_NEEDED = auto()
    """This computer has a public address of its own."""
    ASKING = auto()
    OPEN = auto()
    NO_ANSWER = auto()
    """There is no router, or it has UPnP and NAT-PMP turned off."""
    REFUSED = auto()
    PRIVATE_OUTSIDE = auto()
    """The router has no public address (carrier or double NAT), so its ports lead nowhere."""
    BLOCKED = auto()
    """macOS keeps the game off the local network until the person allows it."""


class RelayState(Enum):
    CONNECTING = "being dialled"
    WAITING = "ready"
    DOWN = "not answering"


class Reach(Enum):
    """Who can join, all things considered."""

    CHECKING = auto()
    ANYWHERE = auto()
    PERHAPS_BY_INVITE = auto()
    """No relay is ready, but the port is open, unless a firewall that we cannot see is shut."""
    THIS_NETWORK = auto()
    THIS_COMPUTER = auto()
    """The room was told to listen on loopback only."""
    OFFLINE = auto()


class NetworkStatus(Struct, frozen=True):
    port: int
    local: tuple[str, ...] = ()
    """Addresses on this computer's own networks."""
    vpn: tuple[str, ...] = ()
    ipv6: tuple[str, ...] = ()
    """Global addresses. They help a friend who has IPv6, if the router lets them in."""
    announcement: Announcement = Announcement.OFF
    forwarding: Forwarding = Forwarding.NOT_ASKED
    outside: Endpoint | None = None
    """Where the router forwards from, while forwarding is OPEN."""
    public: Endpoint | None = None
    """The name that the player entered. Nothing has checked that it leads here."""

    @property
    def this_computer_only(self) -> bool:
        return not (self.local or self.vpn or self.ipv6)

    @property
    def public_address(self) -> str:
        return spell_address(self.public) if self.public else ""

    def reach(self, relays: Collection[RelayState], loopback: bool) -> Reach:
        if RelayState.WAITING in relays:
            return Reach.ANYWHERE
        if self.this_computer_only and not loopback:
            return Reach.OFFLINE
        if RelayState.CONNECTING in relays:
            return Reach.CHECKING
        if self.forwarding in (Forwarding.OPEN, Forwarding.NOT_NEEDED):
            return Reach.PERHAPS_BY_INVITE
        if self.forwarding is Forwarding.ASKING:
            return Reach.CHECKING
        return Reach.THIS_COMPUTER if loopback else Reach.THIS_NETWORK
