"""Keeps a listening port reachable, for as long as there are rooms behind it."""

import asyncio
from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from caribbean_desk.play.signal import Signal
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.network.addresses import Interface, fallback_host, hosts, survey
from caribbean_desk.room.network.discovery import Announcer
from caribbean_desk.room.network.forwarding import Forwarder
from caribbean_desk.room.network.status import Announcement, Forwarding, NetworkStatus
from caribbean_desk.room.protocol.address import Endpoint, PublicHost

SURVEY_SECONDS = 2.0

_Local = tuple[Interface, ...]


class _Job:
    """Work done on the local networks, which begins again when they change."""

    def __init__(self, work: Callable[[_Local], Awaitable[None]]) -> None:
        self.tasks = TaskSet()
        self._work = work
        self._local: _Local = ()
        self._turn = asyncio.Lock()

    def move_to(self, local: _Local) -> bool:
        """With no networks it stops. Returns whether anything changed."""
        if local == self._local:
            return False
        self._local = local
        self.tasks.cancel()
        if local:
            self.tasks.start(self._run(local))
        return True

    async def _run(self, local: _Local) -> None:
        async with self._turn:  # Or the last run's clean-up could undo this one's work.
            await self._work(local)


class Reachability:
    def __init__(self, port: int, bind: str | None) -> None:
        self.changed = Signal[[]]()
        """Emitted when the status, and so perhaps the endpoints, have changed."""
        self._port = port
        self._bind = bind
        self._addresses = survey(bind)
        self._rooms = frozenset[str]()
        self._elsewhere = False
        self._announcer = Announcer(port)
        forwarder = Forwarder(port)
        self._announcing = _Job(lambda local: self._announcer.run(local, self._announced))
        self._asking = _Job(lambda local: forwarder.run(local, self._forwarded))
        self._watching = TaskSet()
        self._closed = False
        self.status = NetworkStatus(port)
        self._arrange(public=None)

    def update(self, rooms: frozenset[str], elsewhere: bool, public_host: str | None) -> None:
        """Say what is wanted. Raises `InputError` for a bad `public_host`, changing nothing."""
        if self._closed:
            return
        public = PublicHost.parse(public_host) if public_host else None
        was_idle = not (self._rooms or self._elsewhere)
        self._rooms, self._elsewhere = rooms, elsewhere
        self._announcer.announce(rooms)
        if not (rooms or elsewhere):
            self._watching.cancel()
        elif was_idle:
            self._addresses = survey(self._bind)  # An invite is about to be made.
            self._watching.start(self._watch())
        self._arrange((public.host, public.port or self._port) if public else None)

    def endpoints(self, elsewhere: bool) -> list[Endpoint]:
        """The addresses for an invite, as far as is known now. Never empty."""
        status = self.status
        found = [(host, self._port) for host in status.local]
        if elsewhere:
            found += filter(None, (status.outside, status.public))
            found += [(host, self._port) for host in status.ipv6 + status.vpn]
        return list(dict.fromkeys(found)) or [(fallback_host(self._bind), self._port)]

    async def close(self) -> None:
        """Withdraw the rooms and give the port back. A silent router is given one second."""
        self.update(frozenset(), elsewhere=False, public_host=None)
        self._closed = True
        for tasks in self._watching, self._announcing.tasks, self._asking.tasks:
            await tasks.close()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(SURVEY_SECONDS)
            self._addresses = await asyncio.to_thread(survey, self._bind)
            self._arrange(self.status.public)

    def _arrange(self, public: Endpoint | None) -> None:
        local, vpn, ipv6 = self._addresses.local, self._addresses.vpn, self._addresses.ipv6
        status = replace(self.status, local=hosts(local), vpn=hosts(vpn), ipv6=hosts(ipv6))
        announced = local if self._rooms else ()
        if self._announcing.move_to(announced):
            announcement = Announcement.STARTING if announced else Announcement.OFF
            status = replace(status, announcement=announcement)
        direct = self._elsewhere and any(each.version == 4 and each.ip.is_global for each in local)
        routed = local if self._elsewhere and not direct else ()
        if self._asking.move_to(routed) or not routed:
            idle = Forwarding.NOT_NEEDED if direct else Forwarding.NOT_ASKED
            status = replace(status, forwarding=Forwarding.ASKING if routed else idle, outside=None)
        self._publish(replace(status, public=public))

    def _announced(self, announcement: Announcement) -> None:
        self._publish(replace(self.status, announcement=announcement))

    def _forwarded(self, forwarding: Forwarding, outside: Endpoint | None) -> None:
        self._publish(replace(self.status, forwarding=forwarding, outside=outside))

    def _publish(self, status: NetworkStatus) -> None:
        if status != self.status:
            self.status = status
            self.changed.emit()
