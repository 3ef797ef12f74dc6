import sqlite3
from contextlib import closing

import pytest

from caribbean_desk.storage.database.files import sqlite_uri


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        ("file:///games/a%20b%3F/save", "file:///games/a%20b%3F/save"),
        ("file:///C:/games/save", "file:///C:/games/save"),
        ("file://server/share/save", "file:////server/share/save"),
    ],
)
def test_sqlite_takes_the_uri_of_any_path_even_on_a_windows_share(path, uri):
    assert sqlite_uri(path) == uri
    with closing(sqlite3.connect(f"{sqlite_uri(path)}?mode=memory", uri=True)) as connection:
        assert connection.execute("SELECT 1").fetchone() == (1,)
