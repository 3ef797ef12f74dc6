"""Two copies of the game in one room, on loopback, announcing nothing."""

from caribbean_desk.play.game import shuffled_deck
from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.ui.shell.room_controller import RoomController
from engine.tables.table import CHARRON


def offline(game, deck=None):
    shuffle = (lambda: deck) if deck else shuffled_deck
    game.program.rooms = RoomController(
        game.program, Lobby(game.store, shuffle=shuffle, find=find_nowhere)
    )
    return game


async def open_room(host, table=CHARRON, name="Host"):
    seat = await host.program.rooms.host(table, name, bind="127.0.0.1")
    await host.settle()
    return str(seat.invite)


async def seat_both(host, guest, table=CHARRON, names=("Host", "Guest")):
    invite = await open_room(host, table, names[0])
    guest.program.navigator.offer_to_join(invite, names[1], at_once=True)
    for game in (host, guest):
        await game.until(lambda game=game: can_post(game))


def can_post(game):
    return hasattr(game.screen, "action_bar") and game.screen.action_bar.ante.isVisible()
