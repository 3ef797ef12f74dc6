"""`join`: open the window and join a room, resume the seat there, or play a challenge."""

import argparse
from typing import TYPE_CHECKING

from caribbean_desk.cli.windowed import open_window
from caribbean_desk.play.challenge import Challenge
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.relays import read_choice

if TYPE_CHECKING:
    from caribbean_desk.ui.shell.program import Program


def run(arguments: argparse.Namespace) -> None:
    text = " ".join(arguments.words)
    if not Challenge.find(text):
        Invite.parse(text)  # Now, so that a typo is refused with no window.
    relays = arguments.relay and read_choice(arguments.relay)

    def join(program: "Program") -> None:
        program.rooms.given_relays = relays
        program.navigator.offer_to_join(text, arguments.name, at_once=True)

    open_window(arguments, join)
