"""A host's room and its clients joined in memory, with nothing left to chance."""

import hashlib
from itertools import count

from caribbean_desk.play.game import Game, Order, unplayed
from caribbean_desk.room.host.connection import Connection
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.room.protocol.key_exchange import Exchange
from caribbean_desk.room.protocol.limits import LIMITS
from caribbean_desk.room.protocol.messages import Play, State
from caribbean_desk.room.protocol.v1 import VERSION, Proof
from caribbean_desk.room.protocol.v2 import Join, Resume
from caribbean_desk.room.protocol.wire import read_from_host, write
from caribbean_desk.storage.rooms import Hosted, HostKind, Occupant, Place, Rooms
from engine.session import begin
from engine.tables import CHARRON

CODE = RoomCode("K7MX4PWAC9DH")
FINGERPRINT = bytes(range(32))
CREDENTIAL = b"c" * 32
GAME = "room:" + "0" * 32


def fixed_entropy(label):
    draws = count()
    return lambda size: hashlib.shake_256(f"{label} {next(draws)}".encode()).digest(size)


def new_room(store, deck, seats=2, setup=None, table=CHARRON):
    """The host has the first seat. Whatever room the file had is replaced."""
    store.games.delete(GAME)
    record = Hosted(GAME, CODE.characters, HostKind.WINDOW, Place(None, 1), (Occupant("Ana"),))
    game = Game(
        store,
        GAME,
        unplayed(begin(table, seats, seats - 1, setup), 0),
        lambda: 0,
        deck if callable(deck) else lambda: deck,
    )
    return HostedRoom(Rooms(store.database), record, game, lambda: 0, LIMITS)


class MemoryGuest:
    def __init__(self, room, heard=None, features=None, name="Ben", credential=CREDENTIAL):
        """With no features, it speaks protocol 1."""
        self.features, self.name, self.credential = features, name, credential
        self.room, self.heard, self.hung_up = room, [] if heard is None else heard, False
        self.said = []
        self.connection = Connection(self, self._find, FINGERPRINT, LIMITS, fixed_entropy("host"))

    def _find(self, name):
        if name != CODE.room:
            raise RoomError(Trouble.UNKNOWN)
        return self.room

    def send(self, text):
        self.heard.append(text)

    def hang_up(self):
        self.hung_up = True

    def say(self, message):
        """Returns the last message heard."""
        self.said.append(message if isinstance(message, str) else write(message))
        self.connection.receive(self.said[-1].encode())
        return read_from_host(self.heard[-1].encode()) if self.heard else None

    def join(self, code=CODE, fingerprint=FINGERPRINT, credential=None):
        exchange = Exchange(code, fingerprint, as_host=False, entropy=fixed_entropy("guest"))
        challenge = self.say(Join(VERSION, code.room, exchange.share, self.features))
        if self.hung_up:
            return challenge
        return self.say(
            Proof(exchange.finish(challenge.share), credential or self.credential, self.name)
        )

    def resume(self, credential=None):
        return self.say(Resume(VERSION, CODE.room, credential or self.credential, self.features))

    def order(self, order_id, command, hand=1):
        return self.say(Play(Order(order_id, 1, hand, command)))

    def plays(self, command):
        return self.say(Play(Order.on(self.state.view, command)))

    @property
    def messages(self):
        return [read_from_host(text.encode()) for text in self.heard]

    @property
    def state(self):
        read = (read_from_host(text.encode()) for text in reversed(self.heard))
        return next(each for each in read if isinstance(each, State))


def seated(room, name, features=FEATURES):
    guest = MemoryGuest(room, features=features, name=name, credential=name.encode().ljust(32))
    guest.join()
    return guest


def host_plays(room, command):
    room.submit(0, Order.on(room.game.view(0), command))
