"""A made-up computer and network, so that no test here sends to a real gateway or group."""

import asyncio
from ipaddress import ip_interface
from types import SimpleNamespace

import ifaddr
import pytest

from caribbean_desk.room.network import discovery, forwarding, mdns, nat_pmp, reachability, upnp


class Network:
    def __init__(self):
        self.adapters = {"eth0": ["192.168.1.5/24"]}
        self.uplink = None
        self.services = {}
        self.multicast_allowed = True

    def get_adapters(self):
        return [
            ifaddr.Adapter(name, name, [_ip(ip_interface(each), name) for each in addresses])
            for name, addresses in ({"lo": ["127.0.0.1/8", "::1/128"]} | self.adapters).items()
        ]


def _ip(interface, name):
    host = str(interface.ip)
    return ifaddr.IP(
        host if interface.version == 4 else (host, 0, 0), interface.network.prefixlen, name
    )


class _Zeroconf:
    def __init__(self, network):
        if not network.multicast_allowed:
            raise PermissionError
        self.zeroconf = SimpleNamespace(services=network.services)
        self._services = network.services
        self._own = set()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for name in self._own:
            del self._services[name]

    async def async_register_service(self, service, **_):
        self._services[service.name] = service
        self._own.add(service.name)
        return asyncio.ensure_future(asyncio.sleep(0))

    async def async_unregister_service(self, service):
        del self._services[service.name]
        self._own.remove(service.name)
        return asyncio.ensure_future(asyncio.sleep(0))


class _Service(mdns.AsyncServiceInfo):
    async def async_request(self, zeroconf, *_):
        if known := zeroconf.services.get(self.name):
            self.port, self.addresses = known.port, known.addresses


@pytest.fixture(autouse=True)
def network(monkeypatch):
    made = Network()
    monkeypatch.setattr(ifaddr, "get_adapters", made.get_adapters)
    monkeypatch.setattr(forwarding, "find_uplink", lambda local: made.uplink)
    monkeypatch.setattr(mdns, "AsyncZeroconf", lambda interfaces: _Zeroconf(made))
    monkeypatch.setattr(mdns, "AsyncServiceInfo", _Service)
    monkeypatch.setattr(nat_pmp, "WAITS", (0.1, 0.2))
    monkeypatch.setattr(upnp, "SEARCH_WAITS", (0.1, 0.2))
    monkeypatch.setattr(reachability, "SURVEY_SECONDS", 0.02)
    monkeypatch.setattr(discovery, "PAUSE_SECONDS", 0.02)
    return made
