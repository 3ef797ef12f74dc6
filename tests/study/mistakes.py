"""Putting hands into a history, well or badly played."""

from functools import partial
from itertools import count

from caribbean_desk.storage.records.history import Names
from engine.deal.actions import FOLD
from engine.session.commands import Lock, Post
from engine.session.rules import begin, step
from engine.session.view import view_for
from engine.tables.table import CHARRON, Bet
from tests.dealing import stacked

ACES = "As Ad 9c 5h 2s"
KINGS = "Ks Kd 9c 5h 2s"
TRIPS = "9s 9d 9c 5h 2s"
RUBBISH = "Js 8d 6c 3h 2s"

_games = count()


def play(store, hand, action=FOLD, table=CHARRON, ante=1000):
    """Against an upcard queen of hearts."""
    deck = stacked(hand, dealer="4c 4d 7s Tc Qh")
    session = begin(table)
    for command in (Post(Bet(ante)), Lock(action)):
        session = step(session, 0, command, partial(tuple, deck))
    store.history.record(f"game {next(_games)}", view_for(session, 0), Names(), 0.0)
