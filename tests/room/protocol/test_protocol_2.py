"""Protocol 2 as recorded, and what each end does with what a later version might say."""

import json
from pathlib import Path

import pytest

from caribbean_desk.room.guest.view_validation import is_sound
from caribbean_desk.room.protocol import v2
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.room.protocol.messages import Denied, Missed, Reply, State, Unknown
from caribbean_desk.room.protocol.wire import read_from_host
from engine.hands.cards import DECK, parse_cards
from engine.tables.table import CHARRON, TABLES
from tests.room.memory import MemoryGuest, holds, new_room, seated, stranger, wait


def recorded(name):
    text = (Path(__file__).parents[2] / "fixtures" / name).read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


FIRST, *STEPS = recorded("room-protocol-2.jsonl")
CLUB_FIRST, *CLUB_STEPS = recorded("room-protocol-2-club.jsonl")
PASSED_OVER = {"kind": "passed_over", "seat": 1}
"""A player whose clock has run out is now away at once, so this view no longer follows."""
RULES = [
    ("seats", {"seats": 3}),
    ("clock", {"clock": 30}),
    ("match", {"deals": 10}),
    ("hidden_advice", {"advice": False}),
    ("tournament", {"tournament": True}),
    ("duel", {"duel": True}),
    ("companions", {"seats": 3, "companions": ("turtle",)}),
    ("open_hands", {"face_up": True}),
    *((rule, {"table": TABLES["vegas"]}) for rule in ("limits", "cap", "no_bonus", "jackpot")),
    ("five_plus_one", {"table": TABLES["live"]}),
]


@pytest.mark.parametrize(("first", "steps"), [(FIRST, STEPS), (CLUB_FIRST, CLUB_STEPS)])
def test_the_recorded_exchange_is_still_served(store, first, steps):
    deck, table = parse_cards(first["deck"]), TABLES[first["table"]]
    room = new_room(store, deck, first["seats"], table, on_server=True, **first["setup"])
    guests = {}
    for step in steps:
        if "connects" in step:
            guests[step["guest"]] = MemoryGuest(room)
        elif "seconds pass" in step:
            wait(room, step["seconds pass"])
        elif "says" in step:
            guests[step["guest"]].connection.receive(json.dumps(step["says"]).encode())
        elif step["hears"].get("view", {}).get("events") != [PASSED_OVER]:
            assert holds(json.loads(guests[step["guest"]].heard.pop(0)), step["hears"]), step
    assert not any(guest.heard for guest in guests.values())


def test_the_recording_has_every_message():
    steps = STEPS + CLUB_STEPS
    said, heard = ([step[key] for step in steps if key in step] for key in ("says", "hears"))
    commands = [each["order"]["command"] for each in said if "order" in each]
    for messages, kinds in (said, v2.GuestMessage), (heard, v2.HostMessage), (commands, v2.Command):
        tags = {kind.__struct_config__.tag for kind in kinds.__args__}
        assert {each["type"] for each in messages} == tags


def test_a_guest_is_told_that_a_host_on_version_2_must_update():
    heard = (step.get("hears", {}) for step in recorded("room-protocol-2.0.0.jsonl"))
    with pytest.raises(RoomError) as refused:
        read_from_host(json.dumps(next(each for each in heard if "view" in each)).encode())
    assert refused.value.reason is Trouble.HOST_TOO_OLD


@pytest.mark.parametrize("part", ["table", "setup"])
def test_a_guest_never_drops_a_rule_that_the_host_did_not_announce(part):
    room = next(step["hears"] for step in STEPS if step.get("hears", {}).get("type") == "room")
    view = room["view"] | {part: room["view"][part] | {"wild_cards": 2}}
    with pytest.raises(RoomError):
        read_from_host(json.dumps(room | {"view": view}).encode())


def test_a_guest_still_reads_all_that_a_host_was_recorded_saying():
    heard = [step["hears"] for step in STEPS if "hears" in step]
    for message in (read_from_host(json.dumps(each).encode()) for each in heard):
        assert not isinstance(message, Unknown)
        assert not isinstance(message, State | Missed) or is_sound(message.view)


@pytest.mark.parametrize(("rule", "options"), RULES, ids=[rule for rule, _ in RULES])
def test_a_guest_that_lacks_one_of_the_rooms_rules_is_refused(store, rule, options):
    room = new_room(store, DECK, **options)
    for features in (), tuple(each for each in FEATURES if each != rule):
        with pytest.raises(RoomError) as refused:
            seated(room, "Old", features)
        assert refused.value.reason is Trouble.OTHER_VERSION
    assert rule in json.loads(seated(room, "New").heard[-1])["rules"]


def test_a_guest_with_no_feature_or_with_unknown_ones_has_a_plain_room(store):
    for features in (), (*FEATURES, "tournaments"):
        assert stranger(new_room(store, DECK), "Ben", features).join().view.table == CHARRON


def test_a_seated_guest_that_comes_back_with_an_older_game_is_refused_and_keeps_its_seat(store):
    room = new_room(store, DECK, 3)
    ben = seated(room, "Ben")
    assert stranger(room, "Ben", features=()).resume() == Denied(Trouble.OTHER_VERSION)
    assert ben.back().view.seat == 1


def test_a_guest_refuses_a_rule_that_it_does_not_know_and_passes_over_anything_else():
    room = next(step["hears"] for step in STEPS if step.get("hears", {}).get("type") == "room")
    later = room | {"weather": "fine", "features": ["chat", "voice"]}
    assert read_from_host(json.dumps(later).encode()).view
    assert read_from_host(b'{"type":"weather"}') == Unknown()
    with pytest.raises(RoomError) as refused:
        read_from_host(json.dumps(room | {"rules": ["seats", "wild_cards"]}).encode())
    assert refused.value.reason is Trouble.OTHER_VERSION


@pytest.mark.parametrize(
    "request_",
    [
        '{"type":"tip","id":"a"}',
        '{"type":"say","id":"a","reaction":"dance"}',
        '{"type":"play","order":{"id":"a","session":1,"hand":1,"command":{"type":"insure"}}}',
    ],
)
def test_a_host_answers_a_request_from_a_later_version_and_keeps_the_link(store, request_):
    ben = seated(new_room(store, DECK), "Ben")
    assert (ben.say(request_), ben.hung_up) == (Reply("a", trouble=Trouble.UNSUPPORTED), False)
