"""A player with no window: hosts or joins, then obeys the words on its standard input."""

import asyncio
import sys
from pathlib import Path

from caribbean_desk.play.seat import Link
from caribbean_desk.room.lobby import Lobby, RoomSeat
from caribbean_desk.storage.store import Store
from engine.actions import RAISE
from engine.chips import CHIP
from engine.commands import Lock, Post
from engine.tables import CHARRON, Bet


async def play(folder: str, how: str, detail: str) -> None:
    lobby = Lobby(Store(Path(folder)))
    seat: RoomSeat
    if how == "host":
        seat = hosted = await lobby.host(CHARRON, "Host", elsewhere=detail == "elsewhere")
        hosted.invitation.changed.listen(lambda: print(hosted.invitation.invite, flush=True))
        print(hosted.invitation.invite, flush=True)
    else:
        seat = await lobby.join(detail, "Guest")
    while (word := (await asyncio.to_thread(sys.stdin.readline)).strip()) in ("post", "raise"):
        while seat.link is not Link.ONLINE:
            await asyncio.sleep(0.1)
        if seat.view.may_post if word == "post" else seat.view.may_lock:
            await seat.send(Post(Bet(CHIP, bonus=False)) if word == "post" else Lock(RAISE))
    await lobby.close()


if __name__ == "__main__":
    asyncio.run(play(*sys.argv[1:]))
