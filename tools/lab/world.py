"""A small internet with homes on it. Nothing in it has a link to any real network."""

import re
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .machines import Machine, until
from .supplies import MINIUPNPD

UPNP, NAT_PMP = "upnp", "natpmp"

# The game and miniupnpd both know the private and documentation ranges, so these must look public.
_PUBLIC_IPV4, _PUBLIC_IPV6 = "11.0.0", "2a00:1"
CARRIER = "100.64.0"

_FIREWALL = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain input {
        type filter hook input priority 0
        iifname "wan" meta nfproto ipv4 ct state new drop
    }
    chain forward {
        type filter hook forward priority 0; policy drop
        iifname "lan" accept
        ct state established,related accept
        meta nfproto ipv6 accept
        jump miniupnpd
    }
    chain prerouting {
        type nat hook prerouting priority -100
        jump prerouting_miniupnpd
    }
    chain postrouting {
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd
        oifname "wan" meta nfproto ipv4 masquerade
    }
}
"""
_MINIUPNPD = """
ext_ifname=wan
listening_ip=lan
ipv6_disable=yes
enable_upnp={upnp}
enable_natpmp={nat_pmp}
secure_mode=yes
uuid=00000000-0000-0000-0000-000000000001
{verdict} 0-65535 0.0.0.0/0 0-65535
"""


class Network:
    """The machines on one router's side, each known by the last number of its address."""

    def __init__(self, world: "World", router: Machine, ipv4: str, ipv6: str | None) -> None:
        self.router = router
        self.ipv6 = ipv6
        self._world = world
        self._ipv4 = ipv4
        self._numbers: dict[Machine, int] = {}
        self._last_number = 1
        router.set("ipv4/ip_forward", 1)
        router.set("ipv6/conf/all/forwarding", 1)
        router.ip(
            "link add name lan type bridge mcast_snooping 0",
            "link set dev lan up",
            f"address add {ipv4}.1/24 dev lan",
            *([f"address add {ipv6}::1/64 dev lan"] if ipv6 else []),
        )

    def computer(self, role: str) -> Machine:
        machine = self._world.machine(role)
        port = f"port{len(self._numbers)}"
        self.router.ip(
            f"link add name {port} type veth peer name wan netns {machine.name}",
            f"link set dev {port} master lan up",
        )
        machine.ip("link set dev wan up")
        self.renumber(machine)
        return machine

    def renumber(self, machine: Machine) -> None:
        """Give it a new address in place of any that it had."""
        self._last_number += 1
        self._numbers[machine] = self._last_number
        machine.ip(
            "address flush dev wan scope global",
            f"address add {self.address(machine)}/24 dev wan",
            f"route replace default via {self._ipv4}.1",
        )
        if self.ipv6:
            machine.ip(
                f"address add {self.ipv6_address(machine)}/64 dev wan",
                f"route replace ::/0 via {self.ipv6}::1",
            )

    def address(self, machine: Machine) -> str:
        return f"{self._ipv4}.{self._numbers[machine]}"

    def ipv6_address(self, machine: Machine) -> str:
        return f"{self.ipv6}::{self._numbers[machine]}"

    def answer(self, protocols: Collection[str], willing: bool = True) -> None:
        """Have the router listen to requests for ports."""
        settings = self.router.folder / "miniupnpd.conf"
        settings.write_text(
            _MINIUPNPD.format(
                upnp="yes" if UPNP in protocols else "no",
                nat_pmp="yes" if NAT_PMP in protocols else "no",
                verdict="allow" if willing else "deny",
            )
        )
        # In the foreground it logs each of 65,000 ports that it refuses. It ends with the lab.
        self.router.run(str(MINIUPNPD), "-f", str(settings), "-P", f"{settings}.pid")
        port = ":5351 " if NAT_PMP in protocols else ":1900 "
        until("miniupnpd listens", lambda: port in self.router.run("ss", "-lun"))

    def forwarded(self) -> list[str]:
        """The addresses to which the router now forwards a port."""
        rules = self.router.nft("list chain inet filter prerouting_miniupnpd")
        return re.findall(r"dnat (?:ip )?to ([\d.]+)", rules)

    def allow_only(self, port: int) -> None:
        """Nothing else gets out, and the router does not say so."""
        self.router.nft(
            "table inet strict { chain out { type filter hook forward priority -10; policy drop;"
            f" ct state established accept; tcp dport {port} accept; }}; }}"
        )

    @contextmanager
    def cut_off(self) -> Iterator[None]:
        """The router drops everything, without a word to either side."""
        self.router.nft(
            "table inet cut { chain cut { type filter hook forward priority -10; policy drop; }; }"
        )
        yield
        self.router.nft("delete table inet cut")


class World:
    def __init__(self, name: str, folder: Path, cleanup: ExitStack) -> None:
        self._name = name
        self._folder = folder
        self._cleanup = cleanup
        self._homes = 0
        self.internet = Network(self, self.machine("internet"), _PUBLIC_IPV4, f"{_PUBLIC_IPV6}:0")

    def machine(self, role: str) -> Machine:
        return Machine(f"{self._name}-{role}", self._folder / role, self._cleanup)

    def home(
        self, behind: Network | None = None, ipv4: str | None = None, ipv6: bool = False
    ) -> Network:
        """A network behind NAT. With IPv6, its router lets connections in by that alone."""
        self._homes += 1
        upstream = behind or self.internet
        router = upstream.computer(f"router{self._homes}")
        router.nft(_FIREWALL)
        prefix = f"{_PUBLIC_IPV6}:{self._homes}" if ipv6 else None
        if prefix:
            upstream.router.ip(f"route add {prefix}::/64 via {upstream.ipv6_address(router)}")
        return Network(self, router, ipv4 or f"192.168.{self._homes}", prefix)
