"""Another program, or the player, replaces or removes the save file. Nobody's hands are lost."""

import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import pytest

from caribbean_desk.storage.data_folder import recovery
from caribbean_desk.storage.data_folder.store import BACKUP_FILE, SAVE_FILE, Missing, Store
from caribbean_desk.storage.database.checkpoints import WriteLock
from caribbean_desk.storage.database.connection import Duplicate, is_older
from caribbean_desk.storage.errors import Obstacle, Unavailable
from tests.saves import play_hands, played_file, solo_game
from tests.storage.database.test_checkpoints import hands_in_the_file_alone

pytestmark = pytest.mark.skipif(
    not shutil.which("cp"), reason="Windows cannot replace an open file"
)
RELEASED = Path(__file__).parents[2] / "fixtures" / "save-format-1.sqlite3"


def hands(path):
    with closing(Duplicate(path)) as checked:
        return checked.row("SELECT count(*) FROM hands")[0]


def copy_of(store, expected, target):
    """Made by another process, as opening the file here would drop SQLite's locks."""
    assert hands_in_the_file_alone(store.database.path, expected) == expected
    target.mkdir(exist_ok=True)
    subprocess.run(["cp", "-p", store.database.path, target], check=True)
    return target / SAVE_FILE


def set_aside(folder):
    return sorted(map(hands, folder.glob("replaced-*/*.sqlite3")))


@pytest.fixture
def game(store):
    play_hands(playing := solo_game(store), 3)
    return playing


def test_a_file_replaced_by_its_twin_takes_the_next_hands(store, game, tmp_path):
    copy_of(store, 3, tmp_path).replace(store.database.path)
    play_hands(game, 6)
    assert hands_in_the_file_alone(store.database.path, 9) == 9
    assert set_aside(store.folder) == []


def test_a_later_state_from_another_computer_is_taken_up(store, game, tmp_path):
    copy_of(store, 3, tmp_path / "laptop")
    played_file(tmp_path / "laptop", hands=4).replace(store.database.path)
    with pytest.raises(Unavailable) as refusal:
        play_hands(game)
    assert refusal.value.obstacle is Obstacle.CHANGED
    play_hands(solo_game(store), 2)
    assert hands(store.database.path) == 9


@pytest.mark.parametrize("elsewhere", [0, 4], ids=["older", "played on elsewhere"])
@pytest.mark.parametrize("then", [0, 6], ids=["quit", "play on"])
def test_any_other_file_is_kept_and_the_game_goes_on(tmp_path, elsewhere, then):
    told = []
    with closing(Store(tmp_path / "data")) as store:
        store.database.on_displaced = told.append
        play_hands(game := solo_game(store), 3)
        copy_of(store, 3, tmp_path / "laptop")
        play_hands(game, 2)
        played_file(tmp_path / "laptop", hands=elsewhere).replace(store.database.path)
        play_hands(game, then)
    assert hands(store.database.path) == 5 + then
    assert [hands(kept) for kept in told] == set_aside(store.folder) == [3 + elsewhere]


@pytest.mark.parametrize("remove", [Path.unlink, lambda path: shutil.rmtree(path.parent)])
def test_a_deleted_file_is_put_back(store, game, remove):
    remove(store.database.path)
    play_hands(game, 2)
    assert hands_in_the_file_alone(store.database.path, 5) == 5


def test_two_windows_both_follow_a_replacement(store, game, tmp_path):
    with closing(Store(store.folder)) as other:
        older = copy_of(store, 3, tmp_path)
        play_hands(game, 2)
        older.replace(store.database.path)
        play_hands(game, 1)
        play_hands(solo_game(store), 1)
        other.database.write("INSERT INTO settings VALUES ('a', '1')")
        play_hands(solo_game(other), 1)
    assert (hands(store.database.path), set_aside(store.folder)) == (8, [3])


def test_a_file_overwritten_in_place_stays_sound_and_the_backup_is_kept(store, game, tmp_path):
    older = copy_of(store, 3, tmp_path)
    play_hands(game, 40)
    copy_of(store, 43, tmp_path / "settled")
    recovery.back_up(store.folder)
    subprocess.run(["cp", older, store.database.path], check=True)
    with pytest.raises(Unavailable):
        play_hands(game)
    play_hands(solo_game(store), 50)
    assert hands(recovery.back_up(store.folder)) == 43
    assert hands(store.folder / BACKUP_FILE) == hands(store.database.path) == 53


def test_a_missing_file_is_not_started_afresh_beside_its_backup(tmp_path):
    path = played_file(tmp_path, hands=15)
    recovery.back_up(tmp_path)
    path.unlink()
    with pytest.raises(Missing):
        Store(tmp_path)
    assert (path.exists(), hands(tmp_path / BACKUP_FILE)) == (False, 15)


def test_a_backup_is_replaced_only_by_a_later_state_of_itself(tmp_path):
    for _ in range(2):
        played_file(tmp_path, hands=5)
        assert recovery.back_up(tmp_path) is None
    played_file(tmp_path / "friend", hands=30).replace(tmp_path / SAVE_FILE)
    assert hands(recovery.back_up(tmp_path)) == 10


def test_a_released_backup_gives_way_to_its_migrated_file(tmp_path):
    for name in (SAVE_FILE, BACKUP_FILE):
        shutil.copy(RELEASED, tmp_path / name)
    Store(tmp_path).close()
    assert (recovery.back_up(tmp_path), is_older(tmp_path / BACKUP_FILE)) == (None, False)


def test_a_file_that_an_older_version_has_open_is_not_migrated(tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path / SAVE_FILE))
    with closing(sqlite3.connect(path)) as older_window:
        older_window.execute("PRAGMA journal_mode = WAL")
        older_window.execute("SELECT count(*) FROM hands").fetchall()
        with pytest.raises(Unavailable) as refusal:
            Store(tmp_path)
        assert (refusal.value.obstacle, is_older(path)) == (Obstacle.BUSY, True)
    Store(tmp_path).close()
    assert not is_older(path)


def test_no_checkpoint_runs_while_another_connection_writes(store):
    """SQLite up to 3.51.2 can corrupt a file if one does."""
    started = threading.Event()
    store.database._checkpoints._connection.set_trace_callback(lambda _: started.set())
    with store.database._checkpoints._running:
        play_hands(solo_game(store))
        (writer := WriteLock(store.database.path).held()).__enter__()
    ran_meanwhile = started.wait(0.5)
    writer.__exit__(None, None, None)
    play_hands(solo_game(store))
    assert (ran_meanwhile, started.wait(90)) == (False, True)
    assert store.database.row("PRAGMA wal_autocheckpoint") == (0,)
