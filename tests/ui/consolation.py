"""Run by `test_recipes`, with an engine that has one more table option."""

import csv
import json
from contextlib import closing

import pytest

from caribbean_desk.cli.main import main
from caribbean_desk.play.solo import solo_sessions
from caribbean_desk.room.protocol.errors import RoomError
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.tables.file import read_table_file
from caribbean_desk.ui.text.tables import traits
from engine.deal.actions import RAISE
from engine.session.commands import Lock, Post
from engine.tables.house_rules import make_table
from engine.tables.table import CHARRON, Bet
from tests.dealing import stacked
from tests.room.memory import all_play, new_room, seated
from tests.ui.editor.test_editor import editing, enter

A_PAIR = "9c 9d 7h 4c 2s"
DEALER = "Ad Kh 4d 3h 8h"


async def test_it_is_edited_described_played_saved_and_exported(game, capfd):
    await editing(game, "classic")
    await enter(game, "name", "Kind")
    await enter(game, "min_payout", "35")
    await game.click("Save")
    (file,) = game.store.folder.rglob("*.toml")
    assert "min_payout = 35" in file.read_text("utf-8")

    table = read_table_file(str(file))
    assert traits(table) == "At least 35"
    screen = await game.sit(stacked(A_PAIR, dealer=DEALER), table=table)
    await game.press("F1", "Right")
    assert "Least that a raise wins: 35. A smaller prize is made up to this." in game.text
    await game.press("Esc", "Return", "R")
    assert screen.seat.view.last.mine.ledger.on("raise") == 3500
    with closing(Store(game.store.folder)) as reopened:
        assert solo_sessions(reopened)[table.id].table.min_payout == 3500
        assert [hand.table.min_payout for hand in reopened.history.hands()] == [3500]

    capfd.readouterr()
    assert main(["export", "--csv", "--data-dir", str(game.store.folder)]) == 0
    (row,) = csv.DictReader(capfd.readouterr().out.splitlines())
    assert row["net"] == "45.00"


def test_it_is_sent_to_a_guest_who_knows_it_and_another_is_refused(store):
    table = make_table("Kind", "classic", min_payout=35)
    room = new_room(store, stacked("Qc Jc 7c 5c 2d", A_PAIR, dealer=DEALER), table=table)
    older = tuple(each for each in FEATURES if each != "min_payout")
    with pytest.raises(RoomError):
        seated(room, "Old", older)
    guest = seated(room, "Ben")
    all_play(room, Post(Bet(100)), guest)
    all_play(room, Lock(RAISE), guest)
    assert (guest.view.table, guest.view.last.mine.ledger.on("raise")) == (table, 3500)
    assert seated(new_room(store, None, table=CHARRON), "Old", older).view.table == CHARRON


def test_the_command_line_advises_by_it(tmp_path, capfd):
    file = tmp_path / "kind.toml"
    file.write_text('based_on = "classic"\nmin_payout = 500\n')
    advise = ["advise", "Ah Kd 9c 3s 2h", "--up", "8s", "--ante", "10", "--json", "--table"]
    best = []
    for table in ("classic", str(file)):
        assert main([*advise, table]) == 0
        best.append(json.loads(capfd.readouterr().out)["exact"]["best"])
    assert best == ["fold", "raise"]
