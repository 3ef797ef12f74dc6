"""Run by `test_recipes`, with an engine that has one more side bet."""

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
from engine.deal.actions import FOLD
from engine.session.commands import Lock, Post
from engine.tables.house_rules import make_table
from engine.tables.side_bets import SideKind
from engine.tables.table import Bet
from tests.dealing import stacked
from tests.room.memory import all_play, new_room, seated
from tests.ui.editor.test_editor import editing, enter

A_PAIR = "9c 9d 7h 4c 2s"
DEALER = "Ad Kh 4d 3h 8h"


async def test_it_is_edited_played_saved_and_exported(game, capfd):
    editor = await editing(game, "charron")
    await enter(game, "name", "Lucky")
    for bet in ("jackpot", "five_plus_one", "lucky_pair"):
        await game.click(editor.form.switches[bet])
    await enter(game, "lucky_pair.pair", "3")
    await game.until_shown("Lucky pair returns")
    await game.click("Save")
    (file,) = game.store.folder.rglob("*.toml")
    assert "[lucky_pair]\nstake = 2\npair = 3\ntwo_pair = 5" in file.read_text("utf-8")

    table = read_table_file(str(file))
    screen = await game.sit(stacked(A_PAIR, dealer=DEALER), table=table)
    spots = [each.geometry() for each in screen.hotspots.spots.values()]
    assert not any(a.contains(b.center()) for a in spots for b in spots if a is not b)
    await game.press("A", "Y", "Return")
    with closing(Store(game.store.folder)) as reopened:
        assert solo_sessions(reopened)[table.id].seats[0].bet.on(SideKind.LUCKY_PAIR) == 200
    await game.press("F", "Return")
    assert screen.seat.view.last.mine.ledger.on("lucky_pair") == 100
    assert "Lucky pair (2) · Pair" in game.text

    capfd.readouterr()
    assert main(["export", "--csv", "--data-dir", str(game.store.folder)]) == 0
    (row,) = csv.DictReader(capfd.readouterr().out.splitlines())
    assert list(row.items())[-2:] == [("lucky_pair", "2.00"), ("lucky_pair_net", "1.00")]


def test_it_is_sent_to_a_guest_who_knows_it_and_another_is_refused(store):
    table = make_table("Lucky", "classic", lucky_pair={"pair": 3})
    room = new_room(store, stacked("Qc Jc 7c 5c 2d", A_PAIR, dealer=DEALER), table=table)
    with pytest.raises(RoomError):
        seated(room, "Old", tuple(each for each in FEATURES if each != "lucky_pair"))
    guest = seated(room, "Ben")
    all_play(room, Post(Bet(100).with_side_bet(SideKind.LUCKY_PAIR, 200)), guest)
    all_play(room, Lock(FOLD), guest)
    last = guest.view.last
    assert guest.view.table == table
    assert [each.ledger.on("lucky_pair") for each in (last.others[0], last.mine)] == [-200, 100]


def test_the_command_line_prices_it(tmp_path, capfd):
    file = tmp_path / "lucky.toml"
    file.write_text('based_on = "classic"\n[lucky_pair]\npair = 4\n')
    assert main(["edge", "--json", "--table", str(file)]) == 0
    returned = json.loads(capfd.readouterr().out)["lucky_pair_return_percent"]
    assert returned == pytest.approx(100 * 2 * 1_098_240 / 2_598_960)
