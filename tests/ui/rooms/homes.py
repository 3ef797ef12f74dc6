"""Copies of the game whose rooms listen on loopback, while the screens see a home's network."""

from functools import partial

from msgspec.structs import replace

from caribbean_desk.play.signal import Signal
from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.room.network.status import Announcement, NetworkStatus
from caribbean_desk.room.protocol.limits import LIMITS
from caribbean_desk.ui.shell.room_controller import RoomController
from engine.session.policy import shared
from engine.tables.table import CLASSIC
from tests.dealing import stacked

DECK = stacked("8c 8s Kc 6c 4s", "Qs Js Ts 9s 3d", dealer="Ad Kh 4d 3h 2d")
HOME = NetworkStatus(27183, local=("192.168.1.2",), announcement=Announcement.ON)


class _Network:
    """Stands for `Reachability`, and announces nothing."""

    def __init__(self, game, port, bind):
        game.network = self
        self.changed, self.status, self._port = Signal(), HOME, port

    def update(self, rooms, elsewhere, public_host):
        self.asks_the_router = elsewhere

    def endpoints(self, elsewhere):
        return [("127.0.0.1", self._port)]

    async def close(self):
        pass


def at_home(game, patience=LIMITS.join):
    limits = replace(LIMITS, join=patience)
    lobby = Lobby(
        game.store, limits=limits, find=find_nowhere, reachability=partial(_Network, game)
    )
    game.program.rooms = RoomController(game.program, lobby)
    return game


async def move_to(game, status):
    game.network.status = status
    game.network.changed.emit()
    await game.settle()


async def host_for(game, seats, table=CLASSIC, **rules):
    seat = await game.program.rooms.host(table, "Ana", policy=shared(seats, **rules))
    await game.settle()
    return seat


async def join(game, seat, name):
    await game.program.rooms.join(str(seat.invite), name, "")
    await game.settle()
    return game


def hears(game, words):
    return game.until(lambda: any(words in name for name in game.spoken))
