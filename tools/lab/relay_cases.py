"""Meeting by the code alone, when no router opens a port."""

import time
from collections.abc import Callable

from .machines import expect
from .players import Pair, Player
from .relay_front import CUT_SECONDS
from .relays import Relay
from .world import CARRIER, Network, World


def _meet(homes: tuple[Network, Network], public_relays: str) -> tuple[Player, Player]:
    host, guest = (
        Player(home.computer(role), public_relays)
        for home, role in zip(homes, ("host", "guest"), strict=True)
    )
    host.host(relay="public")
    guest.join(host.invite().code, relay="public")
    return host, guest


def _two_homes(world: World) -> tuple[Network, Network]:
    return world.home(), world.home()


def two_nats(world: World) -> None:
    homes = world.home(world.home(ipv4=CARRIER)), world.home(world.home(ipv4=CARRIER))
    Pair(*_meet(homes, Relay(world).address)).play_a_hand()


def only_443(world: World) -> None:
    relay, homes = Relay(world), _two_homes(world)
    for home in homes:
        home.allow_only(443)
    Pair(*_meet(homes, f"{relay.address}|{relay.behind_tls()}")).play_a_hand()


def first_dead(world: World) -> None:
    dead = world.internet.computer("dead")
    dead.nft("table inet dead { chain in { type filter hook input priority 0; policy drop; }; }")
    relays = f"{world.internet.address(dead)}:4001 {Relay(world).address}"
    Pair(*_meet(_two_homes(world), relays)).play_a_hand()


def killed(world: World) -> None:
    relay = Relay(world)
    host, guest = _meet(_two_homes(world), relay.address)
    pair = Pair(host, guest)
    pair.deal()
    relay.program.kill()
    host.lock()
    guest.sees("nothing of the host's move", lambda view: not view.others[0].locked)
    relay.start()
    guest.sees("the move that it missed", lambda view: view.others[0].locked)
    pair.finish()


def rubbish(world: World) -> None:
    relay = Relay(world)
    bad, _ = relay.spoilt("rubbish")
    Pair(*_meet(_two_homes(world), f"{bad} {relay.address}")).play_a_hand()


def cutting(world: World) -> None:
    address, front = Relay(world).spoilt("cutting")
    pair = Pair(*_meet(_two_homes(world), address))
    pair.deal()
    time.sleep(CUT_SECONDS)
    expect("cut" in front.output, "the relay has cut nothing")
    pair.finish()


def both_move(world: World) -> None:
    """First the host and then the guest gets a new address, in mid-hand."""
    homes = _two_homes(world)
    host, guest = _meet(homes, Relay(world).address)
    pair = Pair(host, guest)
    pair.deal()
    homes[0].renumber(host.machine)
    host.lock()
    guest.sees("the move that it missed", lambda view: view.others[0].locked)
    homes[1].renumber(guest.machine)
    pair.finish()


def club_a_month_later(world: World) -> None:
    """Nobody types a code again, although the host's home has a new address."""
    homes, relay = _two_homes(world), Relay(world).address
    host, guest = (
        Player(homes[0].computer("host"), relay),
        Player(homes[1].computer("guest"), relay),
    )
    host.host(relay="public")
    host.found_a_club()
    guest.join(host.invite().code, relay="public")
    host.let_in()
    (pair := Pair(host, guest)).play_a_hand()
    guest.quit()
    host.quit()
    world.internet.renumber(homes[0].router)
    homes[0].renumber(host.machine)
    host.return_to_the_club(days_later=30)
    guest.return_to_the_club(days_later=30)
    pair.play_a_hand()


RELAY_CASES: dict[str, Callable[[World], None]] = {
    "relay-club": club_a_month_later,
    "relay-cuts": cutting,
    "relay-new-addresses": both_move,
    "relay-two-nats": two_nats,
    "relay-only-443": only_443,
    "relay-first-dead": first_dead,
    "relay-killed": killed,
    "relay-rubbish": rubbish,
}
