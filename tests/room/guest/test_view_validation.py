import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from caribbean_desk.room.guest.saved_seat import SavedSeat
from caribbean_desk.room.guest.view_validation import is_sound
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.room.protocol.wire import read_from_host
from caribbean_desk.storage.records.rooms import Joined, RoomRecords
from tests.room.mutation import mutated, mutated_json

_LINES = (Path(__file__).parents[2] / "fixtures" / "room-protocol-2.jsonl").read_text().splitlines()
HEARD = [json.dumps(step["hears"]) for step in map(json.loads, _LINES) if "hears" in step]
STATES = [text for text in HEARD if '"type": "room"' in text]
DEALT = next(text for text in STATES if '"deciding"' in text)
REVEALED = next(text for text in STATES if '"dealer"' in text)


def test_the_views_of_a_real_game_are_sound():
    assert all(is_sound(read_from_host(text.encode()).view) for text in STATES)


@pytest.mark.parametrize(
    ("text", "path", "value"),
    [
        (DEALT, "cards", ["2c", "2d"]),
        (DEALT, "upcard", json.loads(DEALT)["view"]["cards"][0]),
        (DEALT, "upcard", None),
        (DEALT, "phase", "betting"),
        (DEALT, "ending", "left"),
        (DEALT, "others.1.seat", 5),
        (DEALT, "hand", 2),
        (DEALT, "me.balance", 2**63),
        (DEALT, "me.bet.ante", -5),
        (DEALT, "me.action", {"move": "buy", "discard": "As"}),
        (DEALT, "others.0.cards", json.loads(DEALT)["view"]["cards"]),
        (REVEALED, "last.dealer", []),
        (REVEALED, "last.others.0.final", json.loads(REVEALED)["view"]["last"]["dealer"]),
        (REVEALED, "last.mine.ledger.raise", 10**6),
        (REVEALED, "last.mine.skill", 2**63),
        (REVEALED, "last.mine.cost", "9" * 40),
        (REVEALED, "last.others.0.luck", 101),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_view_that_no_game_could_give_is_unsound(text, path, value):
    message = json.loads(text)
    *parents, key = path.split(".")
    part = message["view"]
    for parent in parents:
        part = part[int(parent) if parent.isdigit() else parent]
    part[key] = value
    assert not is_sound(read_from_host(json.dumps(message).encode()).view)


@settings(suppress_health_check=list(HealthCheck), max_examples=400)
@given(
    st.text()
    | mutated(DEALT)
    | mutated_json(REVEALED)
    | st.sampled_from(HEARD).flatmap(mutated_json)
)
def test_any_message_from_a_host_is_refused_or_can_be_saved_and_read_back(store, text):
    file = SavedSeat(store, Joined("seat", "", "Ben", b"", (), 0), lambda: 0)
    store.database.write("DELETE FROM sessions")
    with suppress(RoomError):
        if isinstance(message := read_from_host(text.encode()), State):
            file.see(message)
            assert RoomRecords(store.database).joined("seat").seen.view == message.view
            reveals = [hand.reveal for hand in store.history.hands()]
            assert reveals == ([message.view.last] if message.view.last else [])


def test_every_trouble_has_a_sentence_of_its_own():
    assert len({trouble.value for trouble in Trouble}) == len(Trouble.__members__)
