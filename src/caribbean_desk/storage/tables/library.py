"""The tables that a player can choose from: the built-in ones, and their own table files.

A file keeps its identity, and so its session and its scores, through any change of name or rules.
The save file has each table too, so one whose file has gone can still be played.
"""

import os.path
import re
import secrets
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.drafts import replacing
from caribbean_desk.storage.errors import Unavailable, typed_errors
from caribbean_desk.storage.records.games import Games
from caribbean_desk.storage.tables.file import parse_table, read_table_file, table_text
from engine.errors import InputError
from engine.tables.table import TABLES, Table

_FOLDER = "tables"


class ListedTable(Struct, frozen=True):
    path: Path | None
    """None for a built-in table."""
    table: Table | None
    problem: InputError | None = None
    """Why the file cannot be read, if there is no table."""


class TableLibrary:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = database.path.parent / _FOLDER

    def entries(self) -> list[ListedTable]:
        """The files are read now, so an edit counts at once."""
        found = [ListedTable(None, table) for table in TABLES.values()]
        for key, identity, text in self._rows():
            path = self._folder / key
            try:
                is_gone = text and not os.path.exists(path)  # noqa: PTH110 (Path's may raise)
                table = _parsed(text, identity) if is_gone else self.add(path)
                found.append(ListedTable(path, table))
            except InputError as error:
                found.append(ListedTable(path, None, error))
        return found

    def tables(self) -> list[Table]:
        return [entry.table for entry in self.entries() if entry.table]

    def find(self, identity: str) -> Table | None:
        """None if it has been removed, or its file can no longer be read."""
        return TABLES.get(identity) or next((t for t in self.tables() if t.id == identity), None)

    def add(self, path: Path) -> Table:
        """Read a file and remember it. Raises `InputError`, naming what is wrong in it."""
        table, key = read_table_file(str(path)), self._key(path)
        with suppress(Unavailable):  # On a disk that is full, it can be looked at all the same.
            self._remember(key, table, table.id)
        return replace(table, id=self._identity(key) or table.id)

    def save(self, table: Table, path: Path | None = None) -> Table:
        """Write over this table's file, or else to a new one in the data folder."""
        if path is None:
            path = self._folder / _new_name(table)
            self._remember(path.name, table, None)
        with typed_errors(path):
            self._folder.mkdir(0o700, exist_ok=True)
            with replacing(path) as draft:
                draft.write_text(table_text(table), encoding="utf-8")
        return self.add(path)

    def move_to(self, data_folder: Path) -> None:
        """Ready a copy's tables for another data folder. Raises `InputError` if one is damaged.

        A table stays tied to its file only if the file there says the same.
        """
        games = Games(self._database)
        with self._database.transaction():
            for key, identity, text in self._rows():
                table = _parsed(text, identity) if text else _read(self._folder / key)
                if not table and (played := games.load(f"solo:{identity}")):
                    table = played.session.table
                if not table:
                    continue
                self._remember(key, table, table.id)
                there = _read(data_folder / _FOLDER / key)
                if not there or table_text(there) != table_text(table):
                    self._rename(key, _new_name(table))

    def forget_paths(self) -> None:
        """For a copy: the path of an outside file would give away the name of the account."""
        for key, identity, text in self._rows():
            if Path(key).name == key:
                continue
            if text:
                self._rename(key, _new_name(_parsed(text, identity)))
            else:
                self._database.write("DELETE FROM table_files WHERE path = ?", [key])

    def take_paths_from(self, here: "TableLibrary") -> None:
        """Tie a copy's tables again to the files that this computer has for them, unchanged."""
        paths = {(identity, text): key for key, identity, text in here._rows()}
        for key, identity, text in self._rows():
            self._rename(key, paths.get((identity, text), key))

    def _rename(self, key: str, new: str) -> None:
        self._database.write("UPDATE OR IGNORE table_files SET path = ? WHERE path = ?", [new, key])

    def remove(self, path: Path) -> str | None:
        """Forget a file, and return the identity it had. It is deleted only if the game made it."""
        identity = self._identity(self._key(path))
        self._database.write("DELETE FROM table_files WHERE path = ?", [self._key(path)])
        if self.made_here(path):
            with typed_errors(path):
                path.unlink(missing_ok=True)
        return identity

    def made_here(self, path: Path) -> bool:
        return path.absolute().parent == self._folder.absolute()

    def _rows(self) -> list[tuple[str, str | None, str | None]]:
        listed = "SELECT path, id, text FROM table_files ORDER BY rowid"
        return self._database.typed_rows(tuple[str, str | None, str | None], listed)

    def _key(self, path: Path) -> str:
        """The game's own files go by name alone, so that the data folder can move."""
        return path.name if self.made_here(path) else str(path.expanduser().absolute())

    def _identity(self, key: str) -> str | None:
        row = self._database.row("SELECT id FROM table_files WHERE path = ?", [key])
        return row[0] if row else None

    def _remember(self, key: str, table: Table, wanted: str | None) -> None:
        """The first file with a name takes up the session that was kept under that name."""
        text = table_text(table)
        if self._database.row("SELECT 1 FROM table_files WHERE path = ? AND text = ?", [key, text]):
            return
        with self._database.transaction():
            taken = self._database.row("SELECT 1 FROM table_files WHERE id = ?", [wanted])
            self._database.write(
                "INSERT INTO table_files VALUES (?, ?, ?) ON CONFLICT (path)"
                " DO UPDATE SET id = coalesce(id, excluded.id), text = excluded.text",
                [key, wanted if wanted and not taken else f"file:{secrets.token_hex(8)}", text],
            )


def _parsed(text: str | None, identity: str | None) -> Table:
    table = parse_table((text or "").encode(), "")
    return replace(table, id=identity or table.id)


def _read(path: Path) -> Table | None:
    with suppress(InputError):
        return read_table_file(str(path)) if os.path.isfile(path) else None  # noqa: PTH113
    return None


def _new_name(table: Table) -> str:
    stem = "-".join(re.findall(r"\w+", table.name)) or "table"
    return f"{stem}-{secrets.token_hex(3)}.toml"
