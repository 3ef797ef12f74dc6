import sys
from ipaddress import IPv4Address, ip_interface

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.room.network import gateway

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
tun0\t00000000\t0100090A\t0003\t0\t0\t0\t00000080\t0\t0\t0
eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
wlan0\t0001A8C0\t00000000\t0001\t0\t0\t600\t00FFFFFF\t0\t0\t0
"""
GERMAN_WINDOWS = """\
IPv4-Routentabelle\r
Aktive Routen:\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0      192.168.1.1      192.168.1.5     50\r
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.2     25\r
          0.0.0.0          0.0.0.0   Auf Verbindung         10.9.0.2      1\r
        127.0.0.0        255.0.0.0   Auf Verbindung        127.0.0.1    331\r
"""
MACOS = """\
Internet:
Destination        Gateway            Flags           Netif Expire
default            link#22            UCSg            utun4
default            10.0.0.1           UGScg             en5
default            192.168.1.1        UGScIg            en0
127                127.0.0.1          UCS               lo0
"""


@pytest.mark.skipif(sys.byteorder != "little", reason="the Linux table is a little-endian one")
@pytest.mark.parametrize(
    ("read", "routes"),
    [
        (gateway.linux_gateways, LINUX),
        (gateway.windows_gateways, GERMAN_WINDOWS),
        (gateway.bsd_gateways, MACOS),
    ],
    ids=["Linux", "Windows", "macOS"],
)
def test_default_gateways_are_read_best_first(read, routes):
    assert read(routes) == [IPv4Address("10.0.0.1"), IPv4Address("192.168.1.1")]


@given(st.sampled_from([LINUX, GERMAN_WINDOWS, MACOS]), st.integers(0, 400), st.text("0 9.٣F\n"))
def test_a_damaged_table_gives_addresses_or_nothing(routes, place, damage):
    damaged = routes[:place] + damage + routes[place:]
    for read in gateway.linux_gateways, gateway.windows_gateways, gateway.bsd_gateways:
        assert all(isinstance(each, IPv4Address) for each in read(damaged))


def test_the_router_is_the_best_gateway_on_a_local_network(monkeypatch):
    gateways = [IPv4Address("10.8.0.1"), IPv4Address("192.168.1.1")]
    monkeypatch.setattr(gateway, "default_gateways", lambda: gateways)
    docker, home = ip_interface("172.17.0.1/16"), ip_interface("192.168.1.5/24")
    uplink = gateway.find_uplink([docker, home])
    assert (uplink.interface, uplink.nat_pmp) == (home, ("192.168.1.1", 5351))
    assert gateway.find_uplink([docker]) is None
