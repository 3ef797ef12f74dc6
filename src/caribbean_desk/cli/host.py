"""`host`: open the window on a new room, and print its invite, again whenever it changes."""

import argparse
from contextlib import suppress
from typing import TYPE_CHECKING

from caribbean_desk.cli.room_flags import policy_from
from caribbean_desk.cli.windowed import open_window
from caribbean_desk.room.protocol.relays import read_choice
from caribbean_desk.storage.tables.file import find_table
from engine.session.policy import PAIR
from engine.tables.table import CHARRON

if TYPE_CHECKING:
    from caribbean_desk.room.lobby import Invitation
    from caribbean_desk.ui.shell.program import Program


def run(arguments: argparse.Namespace) -> None:
    table = find_table(arguments.table or CHARRON.name)
    policy = policy_from(arguments) or PAIR
    relays = arguments.relay and read_choice(arguments.relay)

    async def host(program: "Program") -> None:
        program.rooms.given_relays = relays
        place = arguments.bind, arguments.port
        seat = await program.rooms.host(table, arguments.name, *place, policy)
        if seat.invitation:
            _keep_printing(seat.invitation)

    open_window(arguments, host)


def _keep_printing(invitation: "Invitation") -> None:
    printed = ""

    def print_if_new() -> None:
        nonlocal printed
        invite = invitation.invite
        if invite.addresses and str(invite) != printed:
            printed = str(invite)
            with suppress(OSError):  # Whoever wanted the first line may have stopped reading.
                print(printed, flush=True)

    invitation.changed.listen(print_if_new)
    print_if_new()
