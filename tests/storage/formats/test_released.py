"""A released format never changes, and a rule that this version lacks is never dropped."""

import asyncio
import hashlib
import json
from pathlib import Path

import pytest

from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage import formats
from caribbean_desk.storage.errors import NewerFormat
from engine.session.commands import Post
from engine.session.policy import Policy
from engine.tables.table import VEGAS, Bet, Table

FOLDER = Path(formats.__file__).parent
SUMS = Path(__file__).parents[2] / "fixtures" / "released-formats.sha256"
RELEASED_KEYS = {
    Table: "id name ante_unit bonus_kind raise_pays bonus_pays side_bets buying min_ante max_ante"
    " max_payout",
    Policy: "seats seating deals antes pot face_up clock advice companions points themes",
}


def digest(path):
    """Where the engine keeps its cards is no part of a shape."""
    lines = path.read_text("utf-8").splitlines()
    shape = "\n".join(line for line in lines if not line.startswith("from engine"))
    return hashlib.sha256(shape.encode()).hexdigest()


def test_no_file_of_a_released_format_is_changed_added_or_removed():
    released = dict(reversed(line.split()) for line in SUMS.read_text("utf-8").splitlines())
    versions = {name.partition("/")[0] for name in released if "/" in name}
    files = [path for n in versions for path in (FOLDER / f"v{n}.py", *(FOLDER / n).glob("*.sql"))]
    assert {path.relative_to(FOLDER).as_posix(): digest(path) for path in files} == released


@pytest.mark.parametrize("kind", RELEASED_KEYS)
def test_every_released_rule_keeps_its_key(kind):
    assert set(RELEASED_KEYS[kind].split()) <= set(kind.__struct_encode_fields__)


@pytest.mark.parametrize(
    "change",
    [
        lambda session: session["table"].update(wild_cards=2),
        lambda session: session["policy"].update(blinds=True),
        lambda session: session["table"]["side_bets"][0].update(kind="lucky_pair"),
    ],
)
def test_a_game_with_a_rule_from_a_later_version_is_refused_and_left_alone(store, change):
    seat = SoloSeat(store, VEGAS)
    asyncio.run(seat.send(Post(Bet(500))))
    seat.leave()
    game = json.loads(store.database.row("SELECT state FROM games")[0])
    change(game["session"])
    later = json.dumps(game, separators=(",", ":")).encode()
    store.database.write("UPDATE games SET state = ?", [later])
    with pytest.raises(NewerFormat):
        SoloSeat(store, VEGAS)
    assert store.database.row("SELECT state FROM games")[0] == later
