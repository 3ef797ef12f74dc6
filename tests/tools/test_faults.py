import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from caribbean_desk.storage.codec import encode
from caribbean_desk.storage.data_folder.store import SAVE_FILE
from engine.session.commands import Lock, Post
from engine.tables.table import Bet
from tools.faults.audit import JOURNAL, audit_room
from tools.faults.links import break_links, folders_of
from tools.faults.player import read_notes


@pytest.mark.skipif(sys.platform == "win32", reason="it forks, and sends SIGKILL")
def test_the_short_run_of_kills_finds_no_fault():
    parts = [
        "solo",
        "two-seats",
        "six-seats",
        "six-by-relay",
        "solo-tournaments",
        "room-tournaments",
        "solo-duels",
        "room-duels",
    ]
    run = subprocess.run(
        [sys.executable, "-m", "tools.faults", *parts],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (0, ""), run.stdout
    assert run.stdout.count(", 0 faults") == len(parts)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    _, findings = break_links(folder, 40, random.Random(1), time.monotonic() + 60)
    assert findings.faults == []
    return folders_of(folder, 3)


@pytest.fixture
def room(played, tmp_path):
    return [shutil.copytree(folder, tmp_path / folder.name) for folder in played]


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda note: note, "taken 2 times"),
        (lambda note: replace(note, chips=note.chips + 1), "not the sum"),
        (lambda note: replace(note, cards=note.cards[::-1]), "card has changed"),
        (lambda note: replace(note, acknowledged=Post(Bet(7))), "then lost"),
    ],
)
def test_the_audit_notices_a_journal_that_the_save_files_do_not_bear_out(room, tamper, fault):
    journal = room[1] / JOURNAL
    note = next(note for note in read_notes(journal) if isinstance(note.acknowledged, Lock))
    with journal.open("ab") as notes:
        notes.write(b"\n" + encode(tamper(note)) + b"\r")
    assert any(fault in found for found in audit_room(*room).faults)


def test_the_audit_notices_a_missing_hand(room):
    with closing(sqlite3.connect(room[1] / SAVE_FILE, isolation_level=None)) as file:
        file.execute("DELETE FROM hands WHERE id = 1")
    assert any("histories differ" in found for found in audit_room(*room).faults)
