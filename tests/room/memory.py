"""A host's room and its clients joined in memory, with nothing left to chance."""

import hashlib
from itertools import count

from caribbean_desk.play.game import Game, Order, unplayed
from caribbean_desk.room.host.connection import Connection
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.key_exchange import Exchange
from caribbean_desk.room.protocol.limits import LIMITS
from caribbean_desk.room.protocol.messages import Play
from caribbean_desk.room.protocol.v1 import VERSION, Join, Proof, Resume
from caribbean_desk.room.protocol.v1_converter import read_from_host, write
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


def new_room(store, deck):
    """The host has the first seat. Whatever room the file had is replaced."""
    store.games.delete(GAME)
    record = Hosted(GAME, CODE.characters, HostKind.WINDOW, Place(None, 1), (Occupant("Ana"),))
    game = Game(store, GAME, unplayed(begin(CHARRON, 2, 1), 0), lambda: 0, lambda: deck)
    return HostedRoom(Rooms(store.database), record, game, lambda: 0, LIMITS)


class MemoryGuest:
    def __init__(self, room, heard=None):
        self.room, self.heard, self.hung_up = room, [] if heard is None else heard, False
        self.said = []
        self.connection = Connection(self, self._find, FINGERPRINT, LIMITS, fixed_entropy("host"))

    def _find(self, name):
        if name != CODE.room:
            raise RoomError(Trouble.UNKNOWN)
        return self.room

    def send(self, message):
        self.heard.append(write(message))

    def hang_up(self):
        self.hung_up = True

    def say(self, message):
        """Returns the last message heard."""
        self.said.append(message if isinstance(message, str) else write(message))
        self.connection.receive(self.said[-1].encode())
        return read_from_host(self.heard[-1].encode()) if self.heard else None

    def join(self, code=CODE, fingerprint=FINGERPRINT, credential=CREDENTIAL):
        exchange = Exchange(code, fingerprint, as_host=False, entropy=fixed_entropy("guest"))
        challenge = self.say(Join(VERSION, code.room, exchange.share))
        if self.hung_up:
            return challenge
        return self.say(Proof(exchange.finish(challenge.share), credential, "Ben"))

    def resume(self, credential=CREDENTIAL):
        return self.say(Resume(VERSION, CODE.room, credential))

    def order(self, order_id, command, hand=1):
        return self.say(Play(Order(order_id, 1, hand, command)))
