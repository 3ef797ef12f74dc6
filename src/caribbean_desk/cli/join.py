"""`join`: open the window and join a room, or resume the seat there."""

import argparse

from caribbean_desk.cli.windowed import open_window
from caribbean_desk.room.protocol.invite import Invite


def run(arguments: argparse.Namespace) -> None:
    text = " ".join(arguments.words)
    Invite.parse(text)  # Now, so that a typo is refused with no window.
    open_window(
        arguments,
        lambda program: program.navigator.offer_to_join(text, arguments.name, at_once=True),
    )
