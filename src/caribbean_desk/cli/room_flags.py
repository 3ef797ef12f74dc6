"""The flags that `host` and `serve` share."""

import argparse

from engine.state import Setup


def setup_from(arguments: argparse.Namespace) -> Setup | None:
    given = arguments.clock or arguments.match
    return Setup(arguments.clock, arguments.match) if given else None
