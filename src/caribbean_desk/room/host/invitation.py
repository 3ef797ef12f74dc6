"""How friends can reach one hosted room. Any of it may change: see `changed`."""

from caribbean_desk.room.host.listeners import Listeners
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.network.status import NetworkStatus, Reach, RelayState
from caribbean_desk.room.protocol.address import PublicHost, is_loopback
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.relays import PUBLIC, Relay, RelayChoice, own_relays, relays_in
from caribbean_desk.storage.records.rooms import PUBLIC_HOST


class Invitation:
    def __init__(self, listeners: Listeners, room: HostedRoom) -> None:
        self.changed = listeners.changed
        self._listeners = listeners
        self._room = room
        self._settings = room.game.store.settings

    @property
    def invite(self) -> Invite:
        """It has no addresses until the room is served, which is a moment after reopening it."""
        listener = self._listeners.listener_of(self._room)
        addresses = listener.reachability.endpoints(self.open_to_internet) if listener else ()
        return Invite(self._room.code, tuple(addresses), own_relays(self._room.record.relays))

    @property
    def status(self) -> NetworkStatus | None:
        """None until the room is served."""
        listener = self._listeners.listener_of(self._room)
        return listener.reachability.status if listener else None

    @property
    def relays(self) -> dict[Relay, RelayState]:
        listener = self._listeners.listener_of(self._room)
        return listener.waiters.states(self._room) if listener else {}

    @property
    def has_public_relay(self) -> bool:
        """Whether one is ready. A friend knows of any other only from the invite."""
        return any(self.relays.get(each) is RelayState.WAITING for each in relays_in([PUBLIC]))

    @property
    def reach(self) -> Reach:
        if not (status := self.status):
            return Reach.CHECKING
        return status.reach(self.relays.values(), is_loopback(self._room.record.place.bind))

    @property
    def trouble(self) -> Trouble | None:
        """Why the room could not be served."""
        return None if self.status else self._listeners.troubles.get(self._room.record.place)

    @property
    def open_to_internet(self) -> bool:
        return self._room.record.open_to_internet

    @property
    def asks_router(self) -> bool:
        return self._room.record.asks_router

    def set_asks_router(self, asks_router: bool) -> None:
        """Raises `StorageError`."""
        self.set_relays(self._room.record.relays, asks_router)

    def set_relays(self, relays: RelayChoice, asks_router: bool) -> None:
        """With neither, the room keeps to this network. Raises `StorageError`."""
        self._room.roster.amend(self._room.record.with_relays(relays, asks_router))
        self._listeners.update_reachability()

    @property
    def public_host(self) -> str:
        return self._settings[PUBLIC_HOST]

    def set_public_host(self, text: str) -> None:
        """For a port forwarded by hand; blank for none. Raises `InputError`."""
        self._settings[PUBLIC_HOST] = text.strip() and str(PublicHost.parse(text))
        self._listeners.update_reachability()
