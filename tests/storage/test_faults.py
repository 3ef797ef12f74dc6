"""A save file that is damaged, newer, locked, read-only or on a full disk."""

import os
import random
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import pytest

from caribbean_desk.storage import database, recovery
from caribbean_desk.storage.errors import Damaged, NewerFormat, Obstacle, Unavailable
from caribbean_desk.storage.settings import Setting
from caribbean_desk.storage.store import BACKUP_FILE, SAVE_FILE, Store
from tests.saves import HARMS, play_hands, played_file, solo_game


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
    draft, release = tmp_path / f"{BACKUP_FILE}.new", recovery.Claim.release
    Store(tmp_path).close()
    monkeypatch.setattr(recovery.Claim, "release", lambda claim: (release(claim), draft.touch()))
    recovery.back_up(tmp_path)
    assert draft.exists()
