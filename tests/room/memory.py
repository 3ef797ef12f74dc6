"""A host's room and its clients joined in memory, with nothing left to chance."""

import hashlib
from itertools import count
from unittest import mock

from msgspec.structs import replace

from caribbean_desk.play.game import Game, Order, unplayed
from caribbean_desk.play.seat import Attendance
from caribbean_desk.room.host.connection import Connection
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.room.protocol.key_exchange import Exchange
from caribbean_desk.room.protocol.limits import LIMITS
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.room.protocol.v2 import VERSION, Join, Proof, Resume
from caribbean_desk.room.protocol.wire import read_from_host, write
from caribbean_desk.storage.records.clubs import Club
from caribbean_desk.storage.records.rooms import Hosted, HostKind, Occupant, Place, RoomRecords
from engine.deal.actions import RAISE
from engine.session.commands import Lock, Post
from engine.session.policy import shared
from engine.session.rules import begin
from engine.tables.table import CHARRON, Bet

CODE = RoomCode("K7MX4PWAC9DH")
FINGERPRINT = bytes(range(32))
CREDENTIAL = b"c" * 32
GAME = "room:" + "0" * 32


def fixed_entropy(label):
    draws = count()
    return lambda size: hashlib.shake_256(f"{label} {next(draws)}".encode()).digest(size)


def new_room(store, deck, seats=2, table=CHARRON, now=lambda: 0, on_server=False, club="", **rules):
    """Ana hosts from the first seat, except on a server. Any room that the file had is replaced."""
    store.games.delete(GAME)
    RoomRecords(store.database).delete_hosted(CODE.room)
    kind, occupants = (HostKind.SERVER, ()) if on_server else (HostKind.WINDOW, (Occupant("Ana"),))
    record = Hosted(GAME, CODE.characters, kind, Place(None, 1), occupants)
    record = replace(record, club=Club(club, CODE.characters) if club else None)
    saved = unplayed(begin(table, shared(seats, **rules), [each.name for each in occupants]), 0)
    game = Game(store, GAME, saved, now, deck if callable(deck) else lambda: deck)
    return _with_its_host(HostedRoom(record, game, now, LIMITS))


def restarted(store, room, now=lambda: 0):
    """The same room, as a new process would read it from the file."""
    rooms = RoomRecords(store.database)
    game = Game(store, GAME, store.games.load(GAME), now, room.game.shuffle)
    return _with_its_host(HostedRoom(rooms.hosted(CODE.room), game, now, LIMITS))


def _with_its_host(room):
    """A window is attached to every room that it serves."""
    if room.record.keeper is HostKind.WINDOW:
        room.sit(0, mock.Mock(), Attendance.ELSEWHERE)
    return room


class MemoryGuest:
    def __init__(self, room, heard=None, features=FEATURES, name="Ben", credential=CREDENTIAL):
        self.features, self.name, self.credential = features, name, credential
        self.room, self.heard, self.hung_up = room, [] if heard is None else heard, False
        self.said, self._read = [], 0
        self.connection = Connection(self, self._find, FINGERPRINT, LIMITS, fixed_entropy("host"))

    def _find(self, name):
        if name != CODE.room:
            raise RoomError(Trouble.UNKNOWN)
        return self.room

    def send(self, *texts):
        self.heard.extend(texts)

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
        return self.say(Order(order_id, 1, hand, command))

    def plays(self, command):
        return self.say(Order.on(self.state.view, command))

    def unread(self):
        texts, self._read = self.heard[self._read :], len(self.heard)
        return [read_from_host(text.encode()) for text in texts]

    def drop(self):
        self.connection.disconnect()

    def back(self, room=None):
        """The same guest on a new connection."""
        again = MemoryGuest(room or self.room, None, self.features, self.name, self.credential)
        again.resume()
        return again

    @property
    def view(self):
        return self.state.view

    @property
    def messages(self):
        return [read_from_host(text.encode()) for text in self.heard]

    @property
    def state(self):
        read = (read_from_host(text.encode()) for text in reversed(self.heard))
        return next(each for each in read if isinstance(each, State))


def stranger(room, name, features=FEATURES):
    return MemoryGuest(room, features=features, name=name, credential=name.encode().ljust(32))


def seated(room, name, features=FEATURES):
    """Without the key exchange, which is slow."""
    guest = stranger(room, name, features)
    room.door.admit(name, guest.credential, features)
    guest.resume()
    return guest


def all_play(room, command, *guests):
    host_plays(room, command)
    for guest in guests:
        assert guest.plays(command).refusal is None


def play_hand(room, *guests):
    all_play(room, Post(Bet(1000)), *guests)
    all_play(room, Lock(RAISE), *guests)


def wait(room, seconds):
    """As the ticker does it: a turn's first tick counts for nothing."""
    room.pass_time(0)
    room.pass_time(seconds)


def host_plays(room, command):
    room.carry_out(0, Order.on(room.game.view(0), command))


def holds(now, then):
    """A later version may add fields, and change nothing else."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(k in now and holds(now[k], then[k]) for k in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == then
