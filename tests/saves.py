"""Save files for tests: a played one, and ways to harm it."""

import random
from contextlib import closing

from caribbean_desk.play.game import Game, Order, unplayed
from caribbean_desk.storage.data_folder import log
from caribbean_desk.storage.data_folder.store import SAVE_FILE, Store
from caribbean_desk.storage.records.history import Names
from engine.deal.actions import RAISE
from engine.hands.cards import DECK
from engine.session.commands import Lock, Post
from engine.session.rules import begin
from engine.tables.table import CHARRON, Bet


def solo_game(store):
    saved = store.games.load("solo:charron") or unplayed(begin(CHARRON), 0)
    shuffler = random.Random(saved.revision)
    game = Game(store, "solo:charron", saved, shuffle=lambda: tuple(shuffler.sample(DECK, 52)))
    game.local_seats[0] = Names()
    return game


def play_hands(game, hands=1):
    for command in (Post(Bet(100)), Lock(RAISE)) * hands:
        game.submit(0, Order.on(game.view(0), command))


def played_file(folder, hands=30):
    with closing(Store(folder)) as store:
        play_hands(solo_game(store), hands)
    return folder / SAVE_FILE


def overwritten(data):
    """Everything past the first page, which holds the header."""
    return data[:4096] + random.Random(1).randbytes(len(data) - 4096)


HARMS = {
    "cut in half": lambda data: data[: len(data) // 2],
    "cut to a few bytes": lambda data: data[:40],
    "overwritten in the middle": overwritten,
    "not a database": lambda data: b"Dear diary,\n" * 999,
}


def logged_errors(folder):
    path = folder / log.FILE
    return path.read_text() if path.exists() and " ERROR " in path.read_text() else ""
