"""Preferences. Losing one is never worth an error: a damaged value reads as its default."""

from contextlib import suppress
from typing import Any, Generic, TypeVar

from msgspec import Struct

from caribbean_desk.storage.codec import encode
from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.errors import StorageError

T = TypeVar("T")


class Setting(Struct, Generic[T], frozen=True):
    """A key, the type that msgspec checks its value against, and a default."""

    key: str
    kind: Any
    default: T


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, Any] = {}

    def __getitem__(self, setting: Setting[T]) -> T:
        if setting.key not in self._known:
            self._known[setting.key] = self._read(setting)
        value: T = self._known[setting.key]
        return value

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        """Takes effect at once, and lasts only until quitting if the disk refuses it."""
        if self[setting] == value:
            return
        self._known[setting.key] = value
        with suppress(StorageError):
            self._database.write(
                "REPLACE INTO settings VALUES (?, ?)", [setting.key, encode(value)]
            )

    def _read(self, setting: Setting[T]) -> T:
        with suppress(StorageError):
            if row := self._database.row("SELECT value FROM settings WHERE key = ?", [setting.key]):
                value: T = self._database.decode(row[0], setting.kind)
                return value
        return setting.default


OWNER = Setting("owner", str, "")
"""The profile's name, so that the file can say whose it is wherever it is taken."""
