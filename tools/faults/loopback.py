"""A lobby that stays on this computer, and recovers from faults without human pauses."""

import logging
import os
import random
import sys
from functools import partial

from caribbean_desk.play.game import Shuffle
from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.room.protocol.limits import Limits, Rate
from caribbean_desk.storage.data_folder.store import Store
from engine.hands.cards import DECK, Cards

LOOPBACK = "127.0.0.1"
HASTY = Limits(
    relay_dials=Rate(100, 100),
    sit_out_after=1,
    heartbeat=1,
    dial=2,
    greeting=2,
    first_pause=0.01,
    longest_pause=0.1,
    head_start=0.01,
    relay_tls=1,
)


def _shuffle(chance: random.Random) -> Cards:
    return tuple(chance.sample(DECK, len(DECK)))


def seeded_shuffle(chance: random.Random) -> Shuffle:
    return partial(_shuffle, random.Random(chance.random()))


def lobby_on(store: Store, chance: random.Random) -> Lobby:
    return Lobby(store, shuffle=seeded_shuffle(chance), limits=HASTY, find=find_nowhere)


class _Fatal(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr, flush=True)
        os._exit(1)


def stop_at_any_logged_error() -> None:
    """The game would carry on after one, and the run would not notice it."""
    logging.getLogger().addHandler(_Fatal(logging.ERROR))
