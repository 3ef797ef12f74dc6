"""`backup`, `restore` and `--profile`."""

import io
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from caribbean_desk.cli.main import main
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.data_folder.profiles import Profiles
from caribbean_desk.storage.data_folder.recovery import back_up
from caribbean_desk.storage.data_folder.store import BACKUP_FILE, SAVE_FILE, Store
from caribbean_desk.storage.records.rooms import RELAYS, RoomRecords
from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.storage.tables import library
from engine.errors import InputError
from engine.tables.house_rules import make_table
from engine.tables.table import CHARRON
from tests.saves import HARMS, play_hands, played_file, solo_game

RELEASED = Path(__file__).parents[1] / "fixtures" / "save-format-1.sqlite3"


@pytest.fixture
def run(capfd):
    def run(folder, *words):
        return main([*map(str, words), "--data-dir", str(folder)]), *capfd.readouterr()

    return run


@pytest.fixture
def with_rooms(tmp_path):
    (tmp_path / "rooms").mkdir()
    shutil.copy(RELEASED, tmp_path / "rooms" / SAVE_FILE)
    return tmp_path / "rooms"


def hands(folder):
    with closing(Store(folder)) as store:
        return len(list(store.history.hands()))


def test_a_copy_made_while_the_game_is_open_holds_every_hand(run, store, tmp_path):
    play_hands(solo_game(store), 3)
    assert run(store.folder, "backup", tmp_path / "copy")[0] == 0
    assert run(tmp_path / "other", "restore", tmp_path / "copy")[0] == 0
    assert run(tmp_path / "other", "export", "--json") == run(store.folder, "export", "--json")
    assert hands(tmp_path / "other") == 3


def test_a_copy_holds_no_credential_code_or_key(run, with_rooms, tmp_path):
    with closing(sqlite3.connect(with_rooms / SAVE_FILE)) as file:
        ((record,),) = file.execute("SELECT record FROM joined_rooms")
    secrets = [record.split(key)[1][3:15] for key in (b"credential", b'"code')]
    run(with_rooms, "backup", tmp_path / "copy")
    for secret in (*secrets, b"PRIVATE KEY"):
        assert secret in RELEASED.read_bytes()
        assert secret not in (tmp_path / "copy").read_bytes()


def test_restoring_keeps_what_it_replaces_and_this_computers_rooms(run, with_rooms, tmp_path):
    status, out, _ = run(with_rooms, "restore", played_file(tmp_path / "other", hands=2))
    assert (status, hands(with_rooms)) == (0, 2)
    with closing(Store(with_rooms)) as store:
        (hosted,) = RoomRecords(store.database).all_hosted()
        assert store.games.load(hosted.game).session.deck
        assert len(RoomRecords(store.database).all_joined()) == 1
    run(with_rooms, "restore", out.splitlines()[-1].split(" kept in ")[1])
    assert hands(with_rooms) == 14


def test_a_released_file_is_restored_and_left_untouched(run, tmp_path):
    before = RELEASED.read_bytes(), sorted(RELEASED.parent.iterdir())
    assert (run(tmp_path, "restore", RELEASED)[0], hands(tmp_path)) == (0, 14)
    assert (RELEASED.read_bytes(), sorted(RELEASED.parent.iterdir())) == before


def test_a_released_file_is_exported_and_copied(run, with_rooms, tmp_path):
    assert len(run(with_rooms, "export", "--json")[1].splitlines()) == 14
    assert run(with_rooms, "backup", tmp_path / "copy")[0] == 0
    assert (run(tmp_path / "new", "restore", tmp_path / "copy")[0], hands(tmp_path / "new")) == (
        0,
        14,
    )


@pytest.mark.parametrize("harm", [*HARMS.values(), lambda data: b""], ids=[*HARMS, "emptied"])
def test_a_damaged_copy_is_refused_and_changes_nothing(run, tmp_path, harm):
    before = played_file(tmp_path / "data", hands=2).read_bytes()
    (tmp_path / "copy").write_bytes(harm(played_file(tmp_path / "other").read_bytes()))
    status, _, error = run(tmp_path / "data", "restore", tmp_path / "copy")
    assert (status, "is damaged, or is not" in error) == (2, True)
    assert (tmp_path / "data" / SAVE_FILE).read_bytes() == before


def test_a_copy_replaces_a_damaged_save_file(run, tmp_path):
    (tmp_path / SAVE_FILE).write_bytes(b"Dear diary" * 999)
    assert (run(tmp_path, "restore", RELEASED)[0], hands(tmp_path)) == (0, 14)


def test_nothing_is_restored_under_an_open_game(run, store):
    seat = SoloSeat(store, CHARRON)
    assert "the game is open" in run(store.folder, "restore", RELEASED)[2]
    seat.leave()


def test_a_copy_never_overwrites_another_kind_of_file(run, tmp_path):
    path = played_file(tmp_path / "data", hands=1)
    (tmp_path / "letter").write_text("Dear diary")
    for target in (tmp_path / "letter", path, tmp_path, tmp_path / "nowhere" / "copy"):
        assert run(path.parent, "backup", target)[0] == 2
    assert (tmp_path / "letter").read_text() == "Dear diary"


def test_a_players_own_table_travels_with_its_identity(run, store, tmp_path):
    (tmp_path / "club.toml").write_text('based_on = "vegas"\nmin_ante = 10')
    table = store.tables.add(tmp_path / "club.toml")
    run(store.folder, "backup", tmp_path / "copy")
    (tmp_path / "club.toml").unlink()
    run(tmp_path / "other", "restore", tmp_path / "copy")
    with closing(Store(tmp_path / "other")) as other:
        assert [entry.table for entry in other.tables.entries()[4:]] == [table]


def test_each_profile_has_its_own_hands_and_the_first_is_the_old_data(run, tmp_path):
    before = played_file(tmp_path, hands=2).read_bytes()
    run(tmp_path, "restore", RELEASED, "--profile", "Zoé")
    counts = [
        run(tmp_path, *words, "export", "--json")[1].count("\n")
        for words in ([], ["--profile", "main"], ["--profile", " ZOÉ "])
    ]
    assert (counts, (tmp_path / SAVE_FILE).read_bytes()) == ([2, 2, 14], before)


@pytest.mark.parametrize("words", [["export", "--csv"], ["backup", "copy"], ["restore", "none"]])
def test_reading_a_profile_that_does_not_exist_creates_nothing(run, tmp_path, words):
    assert run(tmp_path / "data", *words, "--profile", "Nobody")[0] == 2
    assert run(tmp_path / "data", "advise", "AsKd9c5h2s", "--up", "Qh", "--profile", "X")[0] == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["", "\u200d", "x" * 33, "MAIN"])
def test_a_profile_needs_a_name_of_its_own(tmp_path, name):
    with pytest.raises(InputError):
        Profiles(tmp_path).create(name)
    assert list(tmp_path.iterdir()) == []


def test_a_copy_replaces_an_earlier_copy_and_touches_nothing_else(run, tmp_path):
    data, copy = played_file(tmp_path / "data", hands=1).parent, tmp_path / "p"
    (tmp_path / "p.new").write_text("Dear diary")
    assert [run(data, "backup", copy)[0] for _ in "12"] == [0, 0]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "p", "p.new"]
    real = played_file(tmp_path / "other", hands=3).rename(tmp_path / "real")
    before = real.read_bytes()
    assert "is not an earlier copy" in run(data, "backup", real)[2]
    assert real.read_bytes() == before


_PAUSED_BACKUP = """
import os, sys, time
from caribbean_desk.cli.main import main
os.fsync = lambda _: (print(flush=True), time.sleep(60))
main(sys.argv[1:])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
@pytest.mark.parametrize(("stop", "drafts"), [("SIGTERM", 0), ("SIGKILL", 1)])
def test_a_backup_that_is_stopped_leaves_no_key_behind(with_rooms, tmp_path, stop, drafts):
    (outside := tmp_path / "outside").mkdir()
    words = ["backup", outside / "copy", "--data-dir", with_rooms]
    with subprocess.Popen(
        [sys.executable, "-c", _PAUSED_BACKUP, *words],
        stdout=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(outside)},
    ) as backup:
        assert backup.stdout.readline()
        backup.send_signal(getattr(signal, stop))
    assert [b"PRIVATE KEY" in left.read_bytes() for left in outside.rglob("*")] == [False] * drafts


@pytest.mark.parametrize("mine", [None, ("tcp://mine.example:4001",)])
def test_network_settings_neither_leave_in_a_copy_nor_come_with_a_file(run, store, tmp_path, mine):
    address, speed = Setting("public_host", str, ""), Setting("speed", str, "")
    store.settings[RELAYS] = ("tcp://theirs.example:4001",)
    store.settings[address], store.settings[speed] = "theirs.example", "slow"
    run(store.folder, "backup", tmp_path / "copy")
    assert b"theirs.example" not in (tmp_path / "copy").read_bytes()
    with closing(Store(tmp_path / "me")) as me:
        me.settings[RELAYS] = mine
    run(me.folder, "restore", store.database.path)
    with closing(Store(me.folder)) as me:
        assert [me.settings[each] for each in (RELAYS, address, speed)] == [mine, "", "slow"]


@pytest.mark.parametrize(("answer", "counts"), [("a", [1, 3]), ("r", [3]), ("", [1])])
def test_a_terminal_is_told_whose_copy_it_is_and_offered_a_new_profile(
    run, tmp_path, monkeypatch, answer, counts
):
    played_file(Profiles(tmp_path / "hers").create("Zoé").folder, hands=3)
    run(tmp_path / "hers", "backup", tmp_path / "copy", "--profile", "zoé")
    mine = played_file(tmp_path / "mine", hands=1).parent
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert "Zoé's copy holds 3 hands." in run(mine, "restore", tmp_path / "copy")[1]
    assert [hands(profile.folder) for profile in Profiles(mine).all()] == counts


def test_the_save_file_alone_brings_back_the_players_tables(run, tmp_path):
    with closing(Store(tmp_path / "old")) as store:
        table = store.tables.save(make_table("Casino Royale", "vegas", min_ante=10))
    run(tmp_path / "new", "restore", store.database.path.rename(tmp_path / "alone"))
    with closing(Store(tmp_path / "new")) as new:
        assert [entry.table for entry in new.tables.entries()[4:]] == [table]


def test_a_restore_brings_back_a_tables_name_and_leaves_the_newer_file(run, store, tmp_path):
    (path := tmp_path / "club.toml").write_text('name = "Before"')
    table = store.tables.add(path)
    run(store.folder, "backup", tmp_path / "copy")
    path.write_text('name = "After"')
    run(store.folder, "restore", tmp_path / "copy")
    assert (store.tables.tables()[4:], path.read_text()) == ([table], 'name = "After"')


def test_a_released_file_without_its_table_files_brings_the_tables_played_at(run, tmp_path):
    alone = shutil.copy(RELEASED.with_name("save-format-2.sqlite3"), tmp_path / "alone")
    with closing(sqlite3.connect(alone, isolation_level=None)) as file:
        file.execute("INSERT INTO table_files VALUES ('gone.toml', 'named:Older French scale')")
    run(tmp_path, "restore", alone)
    with closing(Store(tmp_path)) as store:
        (entry,) = store.tables.entries()[4:]
    assert (entry.table.id, entry.table.raise_pays.straight) == ("named:Older French scale", 5)


def test_restoring_reads_each_table_a_fixed_number_of_times(run, store, tmp_path, monkeypatch):
    for number in range(30):
        store.tables.save(make_table(f"Table {number}", "vegas"))
    run(store.folder, "backup", tmp_path / "copy")
    reads, parse = [], library.parse_table
    monkeypatch.setattr(library, "parse_table", lambda *data: reads.append(1) or parse(*data))
    monkeypatch.setattr(library, "read_table_file", None)
    assert run(tmp_path / "new", "restore", tmp_path / "copy")[0] == 0
    assert len(reads) == 2 * 30


def test_backup_typed_for_restore_leaves_the_only_copy_alone(run, tmp_path):
    run(played_file(tmp_path / "old", hands=5).parent, "backup", tmp_path / "mine")
    before = (tmp_path / "mine").read_bytes()
    status, _, error = run(
        played_file(tmp_path / "new", hands=0).parent, "backup", tmp_path / "mine"
    )
    assert (status, "restore it" in error, (tmp_path / "mine").read_bytes()) == (2, True, before)


@pytest.mark.parametrize("change", ["erased", "played apart"])
def test_a_copy_with_something_that_the_new_one_lacks_is_kept(run, tmp_path, change):
    data, copy = played_file(tmp_path / "data", hands=2).parent, tmp_path / "mine.sqlite3"
    run(data, "backup", copy)
    if change == "erased":
        with closing(Store(data)) as store:
            store.history.erase()
    else:
        run(tmp_path / "laptop", "restore", copy)
        run(played_file(tmp_path / "laptop", hands=1).parent, "backup", copy)
    before = copy.read_bytes()
    status, out, _ = run(played_file(data, hands=9).parent, "backup", copy)
    (kept,) = tmp_path.glob("mine-*.sqlite3")
    assert (status, kept.read_bytes(), str(kept) in out) == (0, before, True)


@pytest.mark.parametrize(("whose", "counts"), [("friend", [1, 3]), ("mine", [1])])
def test_a_profile_is_known_by_its_lineage_and_not_its_name(
    run, tmp_path, monkeypatch, whose, counts
):
    played_file(tmp_path / "friend", hands=3)
    mine = played_file(tmp_path / "mine", hands=1).parent
    run(tmp_path / whose, "backup", tmp_path / "copy")
    monkeypatch.setattr(sys, "stdin", io.StringIO("a"))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    run(mine, "restore", tmp_path / "copy")
    assert [hands(profile.folder) for profile in Profiles(mine).all()] == counts


def test_a_copy_holds_no_path_and_is_tied_to_its_file_again_at_home(run, store, tmp_path):
    (tmp_path / "helene").mkdir()
    (path := tmp_path / "helene" / "club.toml").write_text("min_ante = 10")
    store.tables.add(path)
    run(store.folder, "backup", tmp_path / "copy")
    assert b"helene" not in (tmp_path / "copy").read_bytes()
    assert run(store.folder, "restore", tmp_path / "copy")[0] == 0
    assert store.tables.entries()[-1].path == path


@pytest.mark.parametrize("words", [["export", "--json"], ["backup", "copy"]])
def test_reading_a_released_file_does_not_migrate_it(run, with_rooms, monkeypatch, words):
    monkeypatch.chdir(with_rooms.parent)
    assert run(with_rooms, *words)[0] == 0
    assert (with_rooms / SAVE_FILE).read_bytes() == RELEASED.read_bytes()


def test_a_missing_save_file_is_restored_from_its_backup(run, tmp_path):
    path = played_file(tmp_path, hands=4)
    back_up(tmp_path)
    path.unlink()
    assert "is missing, but its backup is there" in run(tmp_path, "export", "--json")[2]
    assert (run(tmp_path, "restore", tmp_path / BACKUP_FILE)[0], hands(tmp_path)) == (0, 4)
