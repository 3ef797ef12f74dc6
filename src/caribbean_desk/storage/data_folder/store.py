"""One data folder, opened."""

import os
from pathlib import Path

from caribbean_desk.storage.data_folder.claims import Claim, Claimed
from caribbean_desk.storage.database.connection import Database, Duplicate
from caribbean_desk.storage.database.schema import Progress
from caribbean_desk.storage.errors import Damaged, StorageError
from caribbean_desk.storage.records.games import Games
from caribbean_desk.storage.records.history import History
from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.storage.tables.library import TableLibrary
from engine.errors import input_error

SAVE_FILE = "caribbean-desk.sqlite3"
BACKUP_FILE = "caribbean-desk.backup.sqlite3"


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("caribbean-desk", appauthor=False)


def refuse_own_files(target: Path) -> None:
    """Nothing that a player saves may take the place of a save file or its backup."""
    if target.resolve().name.lower().startswith((SAVE_FILE, BACKUP_FILE)):
        raise input_error("that is the name of the game's own save file")


class Missing(Damaged):
    def __init__(self, path: Path) -> None:
        StorageError.__init__(self, path, "the save file is missing, but its backup is there")


class Store:
    def __init__(self, folder: Path, progress: Progress | None = None, copy: bool = False) -> None:
        """With `copy`, it works on a passing copy of the save file, and never changes that."""
        path = folder / SAVE_FILE
        # SQLite takes a missing or empty file for a new one, but a new one has no backup.
        if os.path.isfile(folder / BACKUP_FILE):  # noqa: PTH113 (Path's raises for a long name)
            if not path.exists():
                raise Missing(path)
            if path.stat().st_size <= 1:
                raise Damaged(path, "it is empty")
        self.folder = folder
        self.database = (Duplicate if copy else Database)(path, progress)
        self.games = Games(self.database)
        self.history = History(self.database)
        self.tables = TableLibrary(self.database)
        self.settings = Settings(self.database)
        if self.database.migrated:
            self.tables.entries()  # Older formats kept only the path of each table's file.

    def claim(self, name: str) -> Claim:
        """Take a seat or a room for this process. Raises `Claimed` if it is held already."""
        return Claim(self.folder / "locks", name)

    def is_claimed(self, name: str) -> bool:
        try:
            self.claim(name).release()
        except Claimed:
            return True
        return False

    def close(self) -> None:
        self.database.close()
