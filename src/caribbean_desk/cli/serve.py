"""`serve`: keep rooms open with no window. Invites go to standard output, and the rest to error."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
from contextlib import closing, suppress

from msgspec.structs import replace

from caribbean_desk.cli.main import CommandFailed
from caribbean_desk.cli.progress import migrating
from caribbean_desk.cli.room_flags import policy_from
from caribbean_desk.lookups import SelectorLoop
from caribbean_desk.room.host.headless import HeadlessServer, Plan
from caribbean_desk.room.host.registry import Registry, bindable
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.network.status import Forwarding, NetworkStatus
from caribbean_desk.room.protocol.address import PublicHost, spell_address
from caribbean_desk.room.protocol.errors import RoomError
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import LIMITS, Limits
from caribbean_desk.room.protocol.relays import read_choice
from caribbean_desk.storage.data_folder import claims, log
from caribbean_desk.storage.data_folder.claims import Claimed
from caribbean_desk.storage.data_folder.recovery import back_up
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.clubs import LONGEST_NAME
from caribbean_desk.storage.records.rooms import HostKind
from caribbean_desk.storage.tables.file import find_table
from engine.errors import input_error
from engine.names import tidy_name
from engine.session.policy import MOST_SEATS

_BY_HAND = "Forward TCP port {port} to this computer and give --public-host, or give --relay."
_FORWARDING = {
    Forwarding.NOT_NEEDED: "This computer has a public address.",
    Forwarding.OPEN: "The router forwards {outside} to this computer.",
    Forwarding.NO_ANSWER: f"No router answered a request for a port. {_BY_HAND}",
    Forwarding.REFUSED: f"The router refused to forward a port. {_BY_HAND}",
    Forwarding.BLOCKED: "Allow this program under Local Network in System Settings.",
    Forwarding.PRIVATE_OUTSIDE: (
        "The router has no public address (carrier or double NAT), so players elsewhere cannot "
        "get in. Give --relay, or serve from a computer that has one."
    ),
}
_TWO_SEATS = ("both seats are taken", "one seat is free", "both seats are free")
_WINDOWS_CONNECTIONS = 450  # Its `select` takes 512 sockets.
_DESCRIPTORS = 2048
_FULL_COLLECTION_AFTER = 100
_FIRST_BACKUP_SECONDS, _BACKUP_EVERY_SECONDS = 3, 600
_log = logging.getLogger(__name__)


def run(arguments: argparse.Namespace) -> None:
    log.to_standard_error()
    # With hundreds of players a full collection holds every room up for over 0.1 s.
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _FULL_COLLECTION_AFTER)
    public_host, club = arguments.public_host, _club_name(arguments)
    plan = Plan(
        rooms=arguments.rooms,
        table=None if arguments.table is None else find_table(arguments.table),
        policy=policy_from(arguments, MOST_SEATS if club else None),
        bind=bindable(arguments.bind),
        port=arguments.port,
        public_host=None if public_host is None else str(PublicHost.parse(public_host)),
        relays=read_choice(arguments.relay or ()),
        club=club,
    )
    with migrating() as progress:
        store = Store(arguments.data_dir, progress)
    with closing(store), asyncio.Runner(loop_factory=SelectorLoop) as runner:
        try:
            claim = store.claim("server")  # After a restart, either would take the other's rooms.
        except Claimed:
            raise CommandFailed(
                f"another server is using {store.folder}: give each its own --data-dir"
            ) from None
        try:
            runner.run(_serve(Registry(store, HostKind.SERVER, limits=_claim_limits()), plan))
        except RoomError as error:
            raise CommandFailed(str(error)) from None
        finally:
            claim.release()


def _club_name(arguments: argparse.Namespace) -> str | None:
    if arguments.club is None:
        return None
    if arguments.rooms > 1:
        raise input_error("a club has one room, so --club cannot go with --rooms")
    if not 0 < len(name := tidy_name(arguments.club)) <= LONGEST_NAME:
        raise input_error("a club's name has 1 to {most} characters", most=LONGEST_NAME)
    return name


async def _serve(registry: Registry, plan: Plan) -> None:
    server = HeadlessServer(registry, plan)
    server.reachable.listen(lambda status: _note(describe(status, bool(plan.relays))))
    server.invited.listen(_print_invite)
    server.cannot_open_room.listen(lambda error: _note(f"Cannot open a new room yet: {error}"))
    registry.ended.listen(_note_ending)
    running = asyncio.create_task(server.run())

    def stop(*_: object) -> None:
        if not running.cancelling():
            running.cancel()

    loop = asyncio.get_running_loop()
    for number in signal.SIGINT, signal.SIGTERM:
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
        else:
            loop.add_signal_handler(number, stop)
    backing_up = asyncio.create_task(_keep_backed_up(registry.store))
    try:
        with suppress(asyncio.CancelledError):
            await running
    finally:
        backing_up.cancel()


async def _keep_backed_up(store: Store) -> None:
    await asyncio.sleep(_FIRST_BACKUP_SECONDS)
    claims.sweep(store.folder / "locks")
    while True:
        try:
            await asyncio.to_thread(back_up, store.folder)
        except StorageError as error:
            _log.warning("Cannot make a backup: %s", error)
        await asyncio.sleep(_BACKUP_EVERY_SECONDS)


def describe(status: NetworkStatus, relayed: bool = False) -> str:
    lines = [f"Listening on port {status.port}."]
    if status.public:
        lines.append(f"Invites name {status.public_address}.")
    elif status.this_computer_only and not relayed:
        lines.append("Only players on this computer can join.")
    advice_needed = status.outside or not (status.public or relayed)
    if advice_needed and (sentence := _FORWARDING.get(status.forwarding)):
        outside = status.outside and spell_address(status.outside)
        lines.append(sentence.format(port=status.port, outside=outside))
    return " ".join(lines)


def _print_invite(room: HostedRoom, invite: Invite) -> None:
    session = room.game.session
    free, policy = session.vacancies, session.policy
    seats = f"{free} of {policy.seats} seats free" if policy.is_open else _TWO_SEATS[free]
    if club := room.record.club:
        _note(f"Club {club.name}, season {club.season}. Members: {len(club.active)}.")
    _note(f"Room {room.code.room}, at {session.table.name}: {seats}.")
    print(invite, flush=True)


def _note_ending(room: HostedRoom) -> None:
    why = room.over.cause if room.over else "the session has ended"
    _note(f"Room {room.code.room}: {why}.")


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _claim_limits() -> Limits:
    """Make sure that the system allows what the limits promise. macOS starts at 256 files."""
    if sys.platform == "win32":
        return replace(LIMITS, connections=_WINDOWS_CONNECTIONS)
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= allowed < _DESCRIPTORS:
        wanted = most if 0 <= most < _DESCRIPTORS else _DESCRIPTORS
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    return LIMITS
