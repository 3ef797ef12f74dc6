"""Starting, resuming, and what happens when the save file or the program goes wrong."""

import asyncio
import gc
import logging
import sqlite3
import weakref
from contextlib import closing

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QFileOpenEvent, QGuiApplication

from caribbean_desk.play.solo import CompanionGame
from caribbean_desk.storage.data_folder import log, recovery
from caribbean_desk.storage.database import files as database
from caribbean_desk.ui.shell import app, save_file
from caribbean_desk.ui.shell.chooser import choose_profile
from engine.errors import InputError
from tests.saves import HARMS, played_file

HOUSE_RULES = 'name = "Generous"\nbased_on = "classic"\n[raise_pays]\npair = 2\n'


async def test_the_first_start_offers_the_tables_and_later_ones_resume(start_game):
    game = start_game()
    game.program.navigator.resume()
    assert {"Play", "Other tables"} <= set(game.spoken)
    await game.press("2", "A", "Return")
    cards = game.screen.presenter.stage.mine.faces
    await game.quit()
    game = start_game()
    game.program.navigator.resume()
    assert game.screen.presenter.stage.mine.faces == cards
    await game.click("‹ Back")
    assert "A hand is in play · 995 chips" in game.text


async def test_a_table_that_is_left_is_freed(game):
    left = weakref.ref(await game.sit())
    await game.press("A", "Return", "F", "Return")
    await game.sit()
    gc.collect()
    assert left() is None


async def test_a_second_window_cannot_take_the_same_seat(start_game):
    first, second = start_game(), start_game()
    first.program.navigator.play_last_solo()
    second.program.navigator.resume()
    assert "This game is open in another window." in second.text
    await second.press("2")
    assert second.screen.seat.view.table.name == "classic"


async def test_a_table_file_joins_the_picker_with_its_counted_edge(game, tmp_path):
    path = tmp_path / "generous.toml"
    path.write_text(HOUSE_RULES.replace("pair", "pear"))
    game.program.navigator.show_start()
    await game.press("T")
    with pytest.raises(InputError, match="pair"):
        game.screen.tables.add_file(path)
    path.write_text(HOUSE_RULES)
    game.screen.tables.add_file(path)
    await game.until(lambda: "Player's edge" in game.text, seconds=90)
    await game.press("5")
    assert game.screen.seat.view.table.raise_pays.pair == 2


async def test_a_changed_table_file_applies_from_the_next_session(game, tmp_path):
    path = tmp_path / "generous.toml"
    path.write_text(HOUSE_RULES)
    game.store.tables.add(path)
    game.program.navigator.show_start()
    await game.press("5", "A", "Return", "F")
    path.write_text(HOUSE_RULES.replace("2", "3"))
    await game.press("Esc", "5")
    assert "This session keeps its old rules." in game.text
    await game.press("Q", "Return", "Ctrl+N")
    assert game.screen.seat.view.table.raise_pays.pair == 3


async def test_a_move_that_cannot_be_saved_is_refused_with_a_message(start_game, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    game = start_game()
    table = await game.sit()
    await game.press("A")
    with closing(sqlite3.connect(game.store.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        await game.press("Return")
    assert "Another program has locked the save file." in game.text
    assert table.presenter.stage.mine.faces == ()
    await game.press("Return")
    assert table.seat.view.may_lock


async def test_a_damaged_file_is_set_aside_and_its_backup_offered(game, tmp_path):
    path = played_file(tmp_path / "other", hands=5)
    recovery.back_up(path.parent)
    path.write_bytes(damaged := HARMS["cut in half"](path.read_bytes()))
    opening = asyncio.ensure_future(save_file.open_store(game.window, path.parent))
    await game.until_shown("The save file is damaged")
    (aside,) = path.parent.glob("damaged-*")
    assert str(aside) in game.text
    await game.click("Restore the backup")
    with closing(await opening) as store:
        assert len(list(store.history.hands())) == 5
    assert (aside / path.name).read_bytes() == damaged


async def test_a_newer_file_is_explained_and_not_opened(game, tmp_path):
    path = played_file(tmp_path / "other", hands=1)
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
    opening = asyncio.ensure_future(save_file.open_store(game.window, path.parent))
    await game.until_shown("A newer version is needed")
    await game.press("Return")
    assert await opening is None


async def test_an_unexpected_error_is_logged_and_play_goes_on(game):
    log.to_file(game.store.folder)
    table = await game.sit()
    await game.press("A", "Return")
    game.program.report(ZeroDivisionError("a fault of ours"))
    path = game.store.folder / log.FILE
    await game.until_shown(str(path))
    assert "a fault of ours" in path.read_text()
    logging.basicConfig(handlers=[], force=True)
    await game.press("Return", "F", "Return")
    assert table.seat.view.hand == 2


async def test_the_window_comes_back_where_it_was_or_onto_a_monitor_that_is_there(start_game):
    first, second = start_game(), start_game()
    monitor = QGuiApplication.primaryScreen().geometry()
    first.window.move(30_000, 30_000)
    second.window.restore_place(first.window.place())
    assert monitor.intersects(second.window.geometry())
    await second.press("F11")
    assert second.window.isFullScreen()
    first.window.restore_place(second.window.place())
    assert first.window.isFullScreen()


async def test_of_what_cocoa_opens_only_an_invite_is_taken_for_one(game, qapp):
    opener = app.InviteOpener()
    for url in (QUrl.fromLocalFile("--table"), QUrl("caribbean-desk://K7MX-4PWA-C9DH/0")):
        opener.eventFilter(qapp, QFileOpenEvent(url))
    assert (opener.invites.qsize(), opener.invites.get_nowait()[:15]) == (1, "caribbean-desk:")
    assert qapp.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls


async def test_the_chooser_offers_each_profile_and_enter_takes_the_last_used(game):
    profiles = game.program.profiles
    ben = profiles.create("Ben")
    profiles.note_use(ben)
    first = game.store.folder
    for keys, folder in (("Return", ben.folder), ("1", first), ("Up Return", first)):
        choosing = asyncio.ensure_future(choose_profile(game.window, profiles))
        await game.until_shown("Who is playing?")
        await game.press(*keys.split())
        assert await choosing == folder


async def test_the_window_opens_within_the_screen_with_room_for_its_title_bar(game):
    game.window.restore_place(b"")
    assert game.window.height() < game.window.screen().availableSize().height() - 30


async def test_a_missing_file_is_offered_its_backup(game, tmp_path):
    path = played_file(tmp_path / "other", hands=5)
    recovery.back_up(path.parent)
    path.unlink()
    opening = asyncio.ensure_future(save_file.open_store(game.window, path.parent))
    await game.until_shown("The save file is missing")
    await game.click("Restore the backup")
    with closing(await opening) as store:
        assert len(list(store.history.hands())) == 5


async def test_a_tournament_is_resumed_only_once_it_has_been_played(game):
    navigator = game.program.navigator
    for keys, resumed in (((), False), (("Return",), True)):
        navigator.play_with_companions(CompanionGame.TOURNAMENT)
        await game.settle()
        await game.press(*keys)
        game.window.clear()
        navigator.resume()
        assert hasattr(game.screen, "seat") == resumed
