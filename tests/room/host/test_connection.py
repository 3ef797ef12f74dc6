import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from caribbean_desk.play.game import Order
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.limits import LARGEST_MESSAGE, LIMITS
from caribbean_desk.room.protocol.messages import Denied, Reply
from caribbean_desk.room.protocol.v2 import Join, Nudge, Proof
from caribbean_desk.room.protocol.wire import read_from_host, write
from caribbean_desk.storage.codec import decode
from caribbean_desk.storage.records.rooms import RoomRecords
from engine.deal.actions import FOLD, RAISE, buy
from engine.deal.dealing import dealt_to
from engine.errors import Refusal
from engine.hands.cards import DECK, Card, parse_cards
from engine.session.commands import Lock
from tests.dealing import stacked
from tests.room.memory import CODE, CREDENTIAL, MemoryGuest, host_plays, new_room
from tests.room.mutation import mutated, mutated_json
from tests.room.world import POST

WRONG = RoomCode(CODE.room + "22222222")


@pytest.fixture
def room(store):
    return new_room(store, DECK)


@pytest.fixture
def guest(room):
    client = MemoryGuest(room)
    client.join()
    return client


def test_a_repeat_is_answered_and_not_applied_again_even_after_the_hand(room, guest):
    assert guest.order("a", POST) == guest.order("a", POST) == Reply("a")
    host_plays(room, POST)
    host_plays(room, Lock(FOLD))
    guest.order("b", Lock(RAISE))
    settled = room.game.saved
    assert (guest.order("b", Lock(RAISE)), room.game.saved) == (Reply("b"), settled)


def test_a_stale_order_is_refused_with_the_current_view(room, guest):
    assert guest.order("a", POST, hand=7) == Reply("a", refusal=Refusal.STALE)
    assert read_from_host(guest.heard[-2].encode()).view == room.game.view(1)


def test_a_join_that_is_tried_again_gets_the_same_seat_and_nobody_else_gets_one(room, guest):
    assert MemoryGuest(room).join().view.seat == 1
    assert guest.hung_up
    assert MemoryGuest(room).join(credential=b"x" * 32) == Denied(Trouble.FULL)
    assert MemoryGuest(room).resume(b"x" * 32) == Denied(Trouble.NOT_SEATED)


def test_the_code_is_never_sent_and_the_credential_never_kept_or_printed(store, room, guest):
    assert CODE.characters[4:] not in "".join(guest.said + guest.heard)
    assert (
        CREDENTIAL not in RoomRecords(store.database).hosted(CODE.room).occupants[1].credential_hash
    )
    printed = repr([room.record, room.code, decode(guest.said[1], Proof)])
    assert CODE.characters[4:] not in printed and "cccc" not in printed


def test_the_right_code_under_another_certificate_is_not_admitted(room):
    assert MemoryGuest(room).join(fingerprint=bytes(32)) == Denied(Trouble.WRONG_CODE)


@pytest.mark.parametrize("share", [bytes(33), b"A" * 33, b"B" * 33, b"A\x01" + bytes(31)])
def test_a_share_that_is_no_key_is_a_wrong_code(room, share):
    assert MemoryGuest(room).say(Join(1, CODE.room, share, ())) == Denied(Trouble.WRONG_CODE)


def test_wrong_guesses_are_limited_without_shutting_out_a_seated_player(room, guest):
    for _ in range(LIMITS.guesses.burst):
        assert MemoryGuest(room).join(WRONG) == Denied(Trouble.WRONG_CODE)
    assert MemoryGuest(room).join(WRONG) == Denied(Trouble.TOO_MANY_GUESSES)
    assert MemoryGuest(room).resume().view.seat == 1


def test_a_join_that_cannot_be_saved_takes_no_seat(store, room):
    store.database.rows("PRAGMA query_only = ON")
    assert MemoryGuest(room).join() == Denied(Trouble.HOST_CANNOT_SAVE)
    store.database.rows("PRAGMA query_only = OFF")
    assert MemoryGuest(room).join(credential=b"x" * 32).view.seat == 1


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("{", Trouble.MALFORMED),
        ("[" * 5000, Trouble.MALFORMED),
        ('{"type":"state"}', Trouble.MALFORMED),
        ('{"type":"hello","version":2}', Trouble.OTHER_VERSION),
        (" " * (LARGEST_MESSAGE + 1), Trouble.TOO_LARGE),
        (Nudge(), Trouble.OUT_OF_TURN),
        (Order("a", 1, 1, POST), Trouble.OUT_OF_TURN),
        (Proof(bytes(32), CREDENTIAL, ""), Trouble.OUT_OF_TURN),
    ],
    ids=range(8),
)
def test_a_bad_message_gets_its_error_and_harms_no_room(room, guest, message, reason):
    before, stranger = room.game.saved, MemoryGuest(room)
    assert (stranger.say(message), stranger.hung_up) == (Denied(reason), True)
    assert (room.game.saved, guest.hung_up) == (before, False)


def test_a_flood_is_refused_and_the_seat_is_kept(room, guest):
    for _ in range(10 * LIMITS.messages.burst):
        last = guest.say(Nudge())
    assert last == Denied(Trouble.TOO_FAST)
    assert MemoryGuest(room).resume().view.seat == 1


def test_a_fault_in_the_host_is_logged_and_ends_the_connection(room, guest, monkeypatch, caplog):
    monkeypatch.setattr(room, "carry_out", None)
    assert (guest.order("a", POST), guest.hung_up) == (Denied(Trouble.HOST_FAULT), True)
    assert "TypeError" in caplog.text


ORDER = write(Order("a", 1, 1, POST))


@settings(suppress_health_check=list(HealthCheck), max_examples=200)
@given(
    st.text()
    | mutated(ORDER)
    | mutated_json(ORDER)
    | mutated_json(write(Join(1, CODE.room, bytes(33), ())))
)
def test_any_message_from_a_guest_is_answered_or_denied(room, guest, text):
    seated = MemoryGuest(room)
    seated.resume()
    assert seated.say(text) and (not seated.hung_up or isinstance(seated.messages[-1], Denied))
    assert isinstance(MemoryGuest(room).say(text), Denied)


MINE, DEALER = "2c 2d 7h 8h 9h", "As Kd 3c 4c 6d"


def heard_through_a_hand(store, theirs, action, hidden=DEALER):
    """All that the second seat is sent, through a reconnection and errors, then the reveal."""
    deck = stacked(theirs, MINE, dealer=hidden, then="5s 6s 7s 8s")
    room, heard = new_room(store, deck), []
    guest = MemoryGuest(room, heard)
    guest.join()
    host_plays(room, POST)
    guest.order("post", POST)
    host_plays(room, Lock(action))
    guest.order("again", POST)
    guest.order("stale", Lock(FOLD), hand=2)
    guest.order("probe", Lock(buy(Card.parse("Qh"))))
    guest.say("{")
    guest = MemoryGuest(room, heard)
    guest.resume()
    before = list(heard)
    guest.order("lock", Lock(RAISE))
    return before, heard[len(before) :], deck


def test_until_the_reveal_a_seat_is_sent_the_same_whatever_the_other_holds_or_chooses(store):
    heard = {
        tuple(heard_through_a_hand(store, theirs, action, hidden)[0])
        for theirs, hidden in [("Ah Kh Qh Jh Th", DEALER), ("3d 5d 9s Jc Qc", "Ac Ad 3s 3h 6d")]
        for action in (FOLD, RAISE, *map(buy, parse_cards(theirs)[:2]))
    }
    (messages,) = heard
    assert len(messages) == 14


def test_the_reveal_adds_only_the_listed_fields_and_no_card_that_is_not_shown(store):
    _, (state, _), deck = heard_through_a_hand(store, "Ah Kh Qh Jh Th", buy(Card.parse("Th")))
    message = json.loads(state)
    view = message["view"]
    assert " ".join(message) == "type game rules features view names players expires_in"
    assert (
        " ".join(view)
        == "format table seat session hand phase ending me cards upcard others last setup events"
    )
    assert set(view["others"][0]) == {"seat", "balance", "bet", "locked", "totals", "wants_rematch"}
    assert " ".join(view["last"]) == "format hand dealer others mine"
    assert " ".join(view["last"]["others"][0]) == "bet final outcome ledger luck skill seat move"
    shown = {*dealt_to(deck, 1, 2), *dealt_to(deck, 2, 2), *parse_cards("Ah Kh Qh Jh 6s")}
    assert {card for card in DECK if f'"{card}"' in state} == shown


def test_a_greeting_of_version_one_gets_other_version(room, guest):
    old = MemoryGuest(room, features=None)
    assert old.join() == MemoryGuest(room, features=None).resume() == Denied(Trouble.OTHER_VERSION)
    assert not guest.hung_up
