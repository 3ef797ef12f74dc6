import asyncio
from contextlib import closing

import pytest

from caribbean_desk.play.solo import SoloSeat, saved_table
from caribbean_desk.storage.data_folder.store import Store
from engine.deal.actions import FOLD
from engine.session.commands import End, Lock, Post, Rematch
from engine.tables.house_rules import make_table
from engine.tables.table import Bet


@pytest.fixture
def written(tmp_path):
    def write(file, name="Club", flush=5):
        (tmp_path / file).write_text(f'name = "{name}"\n[raise_pays]\nflush = {flush}')
        return tmp_path / file

    return write


def visit(store, table, *commands):
    seat = SoloSeat(store, table)
    for command in commands:
        asyncio.run(seat.send(command))
    seat.leave()
    return seat.view


HAND = (Post(Bet(1000)), Lock(FOLD))


def test_two_files_of_one_name_have_a_session_each(store, written):
    first, second = (store.tables.add(written(f"{n}.toml", flush=n)) for n in (6, 7))
    visit(store, first, *HAND)
    view = visit(store, second)
    assert (view.table.raise_pays.flush, view.me.balance) == (7, 100_000)
    assert visit(store, first).me.balance == 99_000


def test_an_edit_counts_from_the_next_session_even_after_a_restart(store, written):
    table = store.tables.add(written("club.toml"))
    visit(store, table, *HAND)
    written("club.toml", flush=9)
    with closing(Store(store.folder)) as later:
        edited = saved_table(later, table.id)
        assert visit(later, edited).table.raise_pays.flush == 5
        assert visit(later, edited, End(), Rematch()).table.raise_pays.flush == 9


def test_a_renamed_table_keeps_its_session(store, written):
    visit(store, store.tables.add(written("club.toml")), *HAND)
    view = visit(store, store.tables.add(written("club.toml", name="New name")))
    assert (view.table.name, view.me.balance) == ("New name", 99_000)


def test_two_windows_each_add_a_file_and_both_are_kept(store, written):
    with closing(Store(store.folder)) as other:
        other.tables.entries()
        store.tables.add(written("a.toml", "A"))
        other.tables.add(written("b.toml", "B"))
    assert [table.name for table in store.tables.tables()[4:]] == ["A", "B"]


def test_removing_deletes_only_a_file_that_the_game_made(store, written):
    store.tables.add(written("theirs.toml"))
    saved = store.tables.save(make_table("../Mine", "vegas", min_ante=10))
    theirs, ours = store.tables.entries()[4:]
    assert (ours.table, ours.path.parent) == (saved, store.folder / "tables")
    for entry in (theirs, ours):
        store.tables.remove(entry.path)
    assert (theirs.path.exists(), ours.path.exists()) == (True, False)
    assert len(store.tables.entries()) == 4


def test_a_table_whose_file_has_gone_is_played_from_the_save_file(store, written):
    store.tables.add(written("club.toml"))
    edited = store.tables.add(path := written("club.toml", "Edited", flush=9))
    path.unlink()
    assert store.tables.tables()[4:] == [edited]
