"""A save file that is damaged, newer, locked, read-only or on a full disk."""

import os
import random
import shutil
import sqlite3
import stat
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from caribbean_desk.storage.data_folder import claims, recovery
from caribbean_desk.storage.data_folder.store import BACKUP_FILE, SAVE_FILE, Store
from caribbean_desk.storage.database import files as database
from caribbean_desk.storage.errors import Damaged, NewerFormat, Obstacle, Unavailable
from caribbean_desk.storage.records.settings import Setting
from tests.saves import HARMS, play_hands, played_file, solo_game

ROOT = Path(__file__).parents[3]


def read_everything(folder):
    with closing(Store(folder)) as store:
        return store.games.load("solo:charron"), list(store.history.hands())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a user's folder private")
def test_only_its_owner_can_read_the_file_its_log_and_its_backup(store):
    play_hands(solo_game(store))
    recovery.back_up(store.folder)
    modes = {stat.S_IMODE(path.stat().st_mode) for path in store.folder.glob("*.sqlite3*")}
    assert modes == {0o600}


@pytest.mark.parametrize("harm", [*HARMS.values(), lambda data: b""], ids=[*HARMS, "emptied"])
def test_a_damaged_file_is_set_aside_untouched_and_its_backup_restored(tmp_path, harm):
    path = played_file(tmp_path)
    sound = read_everything(tmp_path)
    recovery.back_up(tmp_path)
    path.write_bytes(damaged := harm(path.read_bytes()))
    with pytest.raises(Damaged):
        read_everything(tmp_path)
    with pytest.raises(Damaged):
        recovery.back_up(tmp_path)
    aside = recovery.set_aside(tmp_path)
    assert recovery.backup_time(tmp_path)
    recovery.start_over(tmp_path, from_backup=True)
    assert (aside / SAVE_FILE).read_bytes() == damaged
    assert read_everything(tmp_path) == sound


def test_bytes_overwritten_anywhere_are_harmless_or_called_damage(tmp_path):
    data, chance = played_file(tmp_path).read_bytes(), random.Random(2)
    noticed = 0
    for attempt in range(150):
        folder, at = tmp_path / str(attempt), chance.randrange(100, len(data) - 64)
        folder.mkdir()
        (folder / SAVE_FILE).write_bytes(data[:at] + chance.randbytes(64) + data[at + 64 :])
        try:
            read_everything(folder)
            with closing(Store(folder)) as store:
                play_hands(solo_game(store))
        except Damaged:
            noticed += 1
    assert noticed > 20


def test_a_damaged_backup_is_not_offered(tmp_path):
    played_file(tmp_path)
    recovery.back_up(tmp_path)
    backup = tmp_path / BACKUP_FILE
    backup.write_bytes(HARMS["overwritten in the middle"](backup.read_bytes()))
    assert recovery.backup_time(tmp_path) is None


def test_a_file_from_a_newer_version_is_refused_and_left_alone(tmp_path):
    path = played_file(tmp_path, hands=1)
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(NewerFormat):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_a_damaged_setting_falls_back_to_its_default(store):
    store.database.write("INSERT INTO settings VALUES ('a', ?), ('b', ?)", [b'"loud"', b"\xff{"])
    assert [store.settings[Setting(key, int, 7)] for key in "ab"] == [7, 7]


def assert_refused(game, obstacle):
    with pytest.raises(Unavailable) as failure:
        play_hands(game, 400)
    assert failure.value.obstacle is obstacle


def test_a_locked_file_refuses_the_move_until_it_is_free(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with closing(Store(tmp_path)) as store, closing(sqlite3.connect(store.database.path)) as other:
        game = solo_game(store)
        other.execute("BEGIN IMMEDIATE")
        assert_refused(game, Obstacle.BUSY)
        other.rollback()
        play_hands(game)
        assert game.session.hand == 2


@contextmanager
def small_disk(folder):
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", folder]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("a real full or read-only disk needs root on Linux")
    try:
        yield lambda mode: subprocess.run(["mount", "-o", f"remount,{mode}", folder], check=True)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.mark.parametrize("filled_before_opening", [False, True])
def test_a_full_disk_refuses_the_move_and_loses_nothing(tmp_path, filled_before_opening):
    def fill():
        with suppress(OSError):
            (tmp_path / "filler").write_bytes(os.urandom(3_000_000))

    with small_disk(tmp_path):
        played_file(tmp_path, hands=2)
        if filled_before_opening:
            fill()
        with closing(Store(tmp_path)) as store:
            game = solo_game(store)
            fill()
            assert_refused(game, Obstacle.FULL)
            assert store.games.load(game.id) == game.saved
            (tmp_path / "filler").unlink()
            play_hands(game)
        assert len(read_everything(tmp_path)[1]) == 3


def test_a_read_only_disk_shows_the_game_and_refuses_the_move(tmp_path):
    with small_disk(tmp_path) as remount:
        played_file(tmp_path, hands=2)
        remount("ro")
        with closing(Store(tmp_path)) as store:
            store.claim("seat").release()
            game = solo_game(store)
            assert game.session.hand == 3
            assert_refused(game, Obstacle.READ_ONLY)
            remount("rw")
            play_hands(game)
        assert len(read_everything(tmp_path)[1]) == 3


def test_a_backup_touches_no_draft_once_another_window_may_have_begun_one(tmp_path, monkeypatch):
    draft, release = tmp_path / f".{BACKUP_FILE}-0000.draft", recovery.Claim.release
    Store(tmp_path).close()
    monkeypatch.setattr(recovery.Claim, "release", lambda claim: (release(claim), draft.touch()))
    recovery.back_up(tmp_path)
    assert draft.exists()


def test_the_next_backup_removes_the_draft_that_a_crash_left(tmp_path):
    played_file(tmp_path, hands=1)
    (draft := tmp_path / f".{BACKUP_FILE}-0000.draft").touch()
    recovery.back_up(tmp_path)
    assert not draft.exists()


_AS_AN_ORDINARY_USER = """
import os, sys
from pathlib import Path
from caribbean_desk.storage.errors import Unavailable
from caribbean_desk.storage.data_folder.store import Store
from tests.saves import play_hands, played_file, solo_game
folder, log_left = Path(sys.argv[1]), sys.argv[2] == "True"
path = played_file(folder / "data", hands=2)
if os.getuid() == 0:
    for each in (path, path.parent):
        os.chown(each, 65534, 65534)
    os.setuid(65534)
if log_left and os.fork() == 0:
    play_hands(solo_game(Store(path.parent)))
    os._exit(0)
log_left and os.wait()
path.chmod(0o400)
game = solo_game(Store(path.parent))
try:
    play_hands(game)
except Unavailable as error:
    print(error.obstacle.name)
path.chmod(0o600)
play_hands(game)
print(game.session.hand - log_left)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX permissions")
@pytest.mark.parametrize("log_left", [False, True])
def test_a_file_made_writable_again_takes_moves_again(log_left):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        command = [sys.executable, "-c", _AS_AN_ORDINARY_USER, folder, str(log_left)]
        done = subprocess.run(command, text=True, capture_output=True, cwd=ROOT)
    assert done.stdout.split() == ["READ_ONLY", "4"], done.stderr


def test_an_older_file_on_a_read_only_disk_is_shown_and_left_as_it_is(tmp_path):
    released = ROOT / "tests" / "fixtures" / "save-format-1.sqlite3"
    with small_disk(tmp_path) as remount:
        shutil.copy(released, tmp_path / SAVE_FILE)
        remount("ro")
        assert len(read_everything(tmp_path)[1]) == 14
        assert (tmp_path / SAVE_FILE).read_bytes() == released.read_bytes()


def test_the_backup_is_rewritten_only_after_a_change(tmp_path):
    def backed_up():
        Store(tmp_path).close()
        recovery.back_up(tmp_path)
        return (tmp_path / BACKUP_FILE).stat()

    played_file(tmp_path, hands=1)
    first = backed_up()
    assert backed_up().st_ctime_ns == first.st_ctime_ns
    played_file(tmp_path, hands=1)
    assert backed_up().st_mtime_ns > first.st_mtime_ns


def test_lock_files_go_with_their_claims_and_a_crashs_are_swept(store):
    held, locks = store.claim("held"), store.folder / "locks"
    store.claim("released").release()
    (locks / "left by a crash").touch()
    assert claims.sweep(locks) == 1
    held.release()
    assert [path.name for path in locks.iterdir()] == ["guard"]


def test_every_move_is_synced_as_macos_requires(store):
    assert store.database.rows("PRAGMA fullfsync") == [(1,)]
