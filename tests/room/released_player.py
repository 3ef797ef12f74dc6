"""A player on the code of a released version. It answers each line of orders with its state."""

import asyncio
import json
import sys
from pathlib import Path

import caribbean_desk
from caribbean_desk.room.lobby import Lobby
from engine import commands
from engine.actions import RAISE
from engine.cards import spell
from engine.commands import End, Lock, Post, Rematch
from engine.tables import CHARRON, Bet

if caribbean_desk.__version__ == "3.0.0":
    from caribbean_desk.storage.data_folder.store import Store
    from engine.policy import shared

    MATCH = {"policy": shared(3, deals=10)}
else:
    from caribbean_desk.storage.store import Store
    from engine import state

    MATCH = {"seats": 3, "setup": state.Setup(deals=10)} if hasattr(state, "Setup") else {}

COMMANDS = {"post": Post(Bet(1000)), "raise": Lock(RAISE), "end": End(), "rematch": Rematch()}


async def find_nowhere(room):
    for address in ():
        yield address


def state_of(seat, store):
    view = seat.view
    return {
        "link": seat.link.name,
        "phase": view.phase,
        "hand": view.hand,
        "cards": spell(view.cards),
        "balance": view.me.balance,
        "dealers": [spell(hand.reveal.dealer) for hand in store.history.hands()],
        "invite": hasattr(seat, "invitation") and str(seat.invitation.invite),
    }


async def main(folder, version):
    assert caribbean_desk.__version__ == version
    store = Store(Path(folder))
    lobby, seat = Lobby(store, find=find_nowhere), None
    while words := (await asyncio.to_thread(sys.stdin.readline)).split():
        try:
            match words:
                case ["host"]:
                    seat = await lobby.host(CHARRON, "Old", bind="127.0.0.1", port=0)
                case ["match"]:
                    seat = await lobby.host(CHARRON, "Old", bind="127.0.0.1", port=0, **MATCH)
                case ["join", invite]:
                    seat = await lobby.join(invite, "Old")
                case ["post"] if ante := getattr(seat.view, "fixed_bet", None):
                    await seat.send(Post(ante))
                case ["start"]:
                    await seat.send(commands.Start())
                case [command] if command in COMMANDS:
                    await seat.send(COMMANDS[command])
            print(json.dumps(state_of(seat, store)), flush=True)
        except Exception as error:
            print(json.dumps({"trouble": error.reason}), flush=True)
    await lobby.close()
    store.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
