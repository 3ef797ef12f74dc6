"""A file of each format version opens whole, and play goes on from it.

Every fixture holds the same games: three solo tables with one hand in play, practice, settings,
and both seats of a room in mid-hand. The room's code and key were made for it alone.
"""

import asyncio
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from caribbean_desk.cli.main import main
from caribbean_desk.play.solo import SoloSeat, solo_sessions
from caribbean_desk.room.guest.seats import find_nowhere
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.storage.practice import Corrections, Progress, Score
from caribbean_desk.storage.schema import FORMAT_VERSION
from caribbean_desk.storage.store import SAVE_FILE, Store
from caribbean_desk.ui import preferences
from engine.actions import FOLD
from engine.cards import spell
from engine.commands import Lock
from engine.tables import CHARRON
from tests.room.world import has_company

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVED_AT = 1_798_185_600

pytestmark = pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))


@pytest.fixture
def old(tmp_path, version):
    shutil.copy(FIXTURES / f"save-format-{version}.sqlite3", tmp_path / SAVE_FILE)
    with closing(Store(tmp_path)) as store:
        yield store


def test_every_hand_is_exported_as_it_was(old, version, capfd):
    assert main(["export", "--json", "--data-dir", str(old.folder)]) == 0
    now = map(json.loads, capfd.readouterr().out.splitlines())
    then = (FIXTURES / f"save-format-{version}.export.jsonl").read_text("utf-8").splitlines()
    for hand, expected in zip(now, map(json.loads, then), strict=True):
        assert {key: hand[key] for key in expected} == expected


def test_sessions_settings_and_practice_are_kept(old):
    sessions = solo_sessions(old)
    balances = {name: session.seats[0].balance for name, session in sessions.items()}
    assert balances == {"charron": 98_100, "classic": 95_900, "named:Older French scale": 99_600}
    assert sessions["named:Older French scale"].table.raise_pays.straight == 5
    assert (old.settings[preferences.SPEED], old.settings[preferences.LANGUAGE]) == ("fast", "fr")
    progress = Progress(old.database)
    assert progress.corrections() == Corrections(mistakes=8, corrected=1)
    assert list(progress.scores(CHARRON, "ace_king").values()) == [Score(1, 1, 1)]


def test_the_solo_hand_goes_on_with_the_same_cards(old):
    seat = SoloSeat(old, CHARRON)
    assert spell(seat.view.cards) == "9s Qh Ah 8s 8d"
    asyncio.run(seat.send(Lock(FOLD)))
    assert seat.view.last.mine.ledger.net == -1500


def test_both_seats_of_the_room_come_back_and_finish_the_hand(old):
    async def finish(guests_store):
        lobbies = [Lobby(each, lambda: SAVED_AT, find=find_nowhere) for each in (old, guests_store)]
        try:
            keys = {entry.role: entry.key for entry in lobbies[0].rooms()}
            host, guest = lobbies[0].reopen(keys["host"]), lobbies[1].reopen(keys["guest"])
            async with asyncio.timeout(30):
                while not has_company(guest):
                    await asyncio.sleep(0.01)
                await guest.send(Lock(FOLD))
            return host.view.last, guest.view.last
        finally:
            for lobby in lobbies:
                await lobby.close()

    with closing(Store(old.folder)) as guests_store:
        hosts, guests = asyncio.run(finish(guests_store))
    assert (hosts.hand, hosts.mine.action.move, guests.mine.ledger.net) == (2, "buy", -3000)
