"""One file that carries a player's progress to another computer, or keeps it safe.

It is a save file without what belongs to this computer: its network settings, and its rooms,
whose credentials and key would let whoever holds the copy take the player's place.
"""

import secrets
import shutil
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from msgspec import Struct

from caribbean_desk.storage.data_folder import claims, recovery
from caribbean_desk.storage.data_folder.profiles import FIRST_NAME, LONGEST_NAME, Profile
from caribbean_desk.storage.data_folder.store import BACKUP_FILE, SAVE_FILE, Store, refuse_own_files
from caribbean_desk.storage.database.connection import Database, Duplicate
from caribbean_desk.storage.database.files import connect, connect_to_read
from caribbean_desk.storage.database.lineage import descends, lineage_of
from caribbean_desk.storage.database.schema import Progress
from caribbean_desk.storage.drafts import PRIVATE, new_dated_folder, replacing
from caribbean_desk.storage.errors import Damaged, NewerFormat, Unavailable, typed_errors
from caribbean_desk.storage.records.games import Games
from caribbean_desk.storage.records.settings import OWNER, Setting, Settings
from caribbean_desk.storage.tables.library import TableLibrary
from engine.errors import InputError, input_error
from engine.names import tidy_name

_THIS_COMPUTERS = {
    "hosted_rooms": "1",
    "joined_rooms": "1",
    "owed_hands": "1",
    "room_results": "1",
    "host_identity": "1",
    "games": "id GLOB 'room:*'",
    "settings": "key IN ('relays', 'public_host', 'last_room', 'window_place', 'deck_folder')",
}
"""The rows of each table that a copy neither carries nor replaces."""
_MARK = "carried_tables"
"""A table that only a copy has. It is empty: the tables themselves were here in format 2."""
_PLAYER_NAME = Setting("player_name", str, "")


class Contents(Struct, frozen=True):
    owner: str
    """Empty if the file does not say."""
    hands: int


def save_copy(profile: Profile, target: Path, progress: Progress | None = None) -> Path | None:
    """It reads the whole save file: use a thread. It replaces no file but an earlier copy.

    One that holds something which this one lacks is kept beside it, at the path returned.
    """
    refuse_own_files(target)
    if target.exists() and not _is_a_copy(target):
        raise input_error("{name} is there already, and is not an earlier copy", name=str(target))
    with closing(Store(profile.folder, progress, copy=True)) as store:
        copy = store.database
        store.tables.entries()  # A file may have been edited since it was last read.
        store.tables.forget_paths()
        _drop_this_computers(copy)
        store.settings[OWNER] = profile.name
        copy.write(f"CREATE TABLE {_MARK} (id, text)")
        kept = _name_to_keep_under(target, copy) if target.exists() else None
        try:
            with replacing(target, PRIVATE) as draft:
                copy.rows("VACUUM INTO ?", [str(draft)])  # It leaves out the deleted rows.
                if kept:
                    shutil.copy2(target, kept)
        except (OSError, Unavailable) as error:
            why = error.strerror if isinstance(error, OSError) else error.obstacle.value
            raise input_error("cannot write {name}: {why}", name=str(target), why=why) from None
    return kept


def _name_to_keep_under(earlier: Path, new: Database) -> Path | None:
    """None if the new copy holds all that the earlier one does."""
    with suppress(sqlite3.Error), closing(connect_to_read(earlier)) as old:
        (hands,) = old.execute("SELECT count(*) FROM hands").fetchone()
        first = old.execute("SELECT id, played_at FROM hands ORDER BY id").fetchone()
        if descends(new.lineage, lineage_of(old)):
            tables = "SELECT id FROM table_files"
            is_erased = first and not new.row(recovery.HAS_HAND, first)
            if not is_erased and set(old.execute(tables)) <= set(new.rows(tables)):
                return None
        elif hands > new.rows("SELECT count(*) FROM hands")[0][0]:
            raise input_error(
                "{name} holds more hands than this profile: restore it, or choose another name",
                name=str(earlier),
            )
    day = time.strftime("%Y-%m-%d")
    return earlier.with_stem(f"{earlier.stem}-replaced-{day}-{secrets.token_hex(2)}")


def look_into(source: Path, progress: Progress | None = None) -> Contents:
    """Raises `InputError` if it cannot be restored."""
    with closing(_opened(source, source.parent, progress)) as copy:
        settings = Settings(copy)
        named = settings[OWNER] not in ("", FIRST_NAME)
        owner = settings[OWNER] if named else settings[_PLAYER_NAME] or settings[OWNER]
        [(hands,)] = copy.rows("SELECT count(*) FROM hands")
        return Contents(tidy_name(owner[:LONGEST_NAME]), hands)


def restore(folder: Path, source: Path, progress: Progress | None = None) -> Path | None:
    """Put a copy in place of the save file, keeping this computer's rooms and network settings.

    Returns where the replaced file is kept, if there was one. Raises `Claimed` if it is in use.
    """
    with closing(_opened(source, folder, progress)) as copy:
        if claims.sweep(folder / "locks"):
            raise claims.Claimed
        has_files = (folder / SAVE_FILE).exists() or (folder / BACKUP_FILE).exists()
        kept = _keep_the_old(folder, progress) if has_files else None
        with closing(Store(folder)) as store:
            TableLibrary(copy).take_paths_from(store.tables)
            for table, rows in _THIS_COMPUTERS.items():
                for row in store.database.rows(f"SELECT * FROM {table} WHERE {rows}"):
                    copy.write(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
            store.database.replace_with(copy)
    return kept


def _is_a_copy(path: Path) -> bool:
    with suppress(sqlite3.Error), closing(connect(path, "mode=ro&immutable=1")) as file:
        marked = "SELECT 1 FROM sqlite_master WHERE name = ?"
        if path.is_file() and file.execute(marked, [_MARK]).fetchone():
            with path.open("rb") as raw:
                return raw.read(19)[-1] == 1  # Once played on, its header asks for a log.
    return False


def _opened(source: Path, for_folder: Path, progress: Progress | None) -> Database:
    """A checked duplicate, ready to be that folder's save file."""
    name = str(source)
    if not source.is_file():
        raise input_error("there is no file called {name}", name=name)
    try:
        with ExitStack() as closer:
            copy = closer.enter_context(closing(Duplicate(source, progress)))
            _drop_this_computers(copy)
            games = Games(copy)
            for game in games.ids("solo:"):
                games.load(game)
            TableLibrary(copy).move_to(for_folder)
            closer.pop_all()
    except NewerFormat:
        raise input_error("{name} was saved by a newer version of the game", name=name) from None
    except (Damaged, sqlite3.Error, InputError):
        raise input_error("{name} is damaged, or is not a Caribbean Desk file", name=name) from None
    return copy


def _drop_this_computers(copy: Database) -> None:
    with copy.transaction():
        for table, rows in _THIS_COMPUTERS.items():
            copy.write(f"DELETE FROM {table} WHERE {rows}")
        copy.write(f"DROP TABLE IF EXISTS {_MARK}")


def _keep_the_old(folder: Path, progress: Progress | None) -> Path:
    with typed_errors(folder / SAVE_FILE):
        kept = new_dated_folder(folder, "replaced")
    try:
        with closing(Store(folder, progress)) as store, typed_errors(store.database.path):
            store.tables.entries()
            with replacing(kept / SAVE_FILE, PRIVATE) as draft:
                recovery.copy_live(store.database.path, draft)
            if recovery.is_later_state(kept / SAVE_FILE, folder / BACKUP_FILE):
                (folder / BACKUP_FILE).unlink()  # Or the next backup would keep it a second time.
    except (Damaged, NewerFormat):
        aside = recovery.set_aside(folder)
        recovery.start_over(folder, from_backup=False)
        return aside / SAVE_FILE if (aside / SAVE_FILE).exists() else aside / BACKUP_FILE
    finally:
        with suppress(OSError):
            kept.rmdir()  # Only if it is still empty.
    return kept / SAVE_FILE
