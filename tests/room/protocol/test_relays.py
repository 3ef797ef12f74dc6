import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.room.protocol.relays import (
    PUBLIC_RELAYS_VARIABLE,
    read_choice,
    read_relay,
    relays_in,
)
from engine.errors import InputError
from tests.room.mutation import mutated


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" NONE ", ()),
        ("[::1]:4001", ("[::1]:4001",)),
        ("tcp://Example.org:4001/", ("example.org:4001",)),
        ("ws://[::1]", ("ws://[::1]",)),
        ("WSS://Example.org:8443/Relay", ("wss://example.org:8443/Relay",)),
    ],
)
def test_a_relay_is_read_as_people_write_it(typed, read):
    assert read_choice([typed]) == read


@pytest.mark.parametrize(
    "typed",
    [
        ["example.org"],
        ["https://example.org:1"],
        ["ws://"],
        ["ws://a@b"],
        [""],
        ["a:1|b:1"],
        ["none", "public"],
    ],
)
def test_what_is_no_relay_is_refused(typed):
    with pytest.raises(InputError, match="relay"):
        read_choice(typed)


def test_there_are_two_public_relays_and_one_can_be_reached_on_port_443(monkeypatch):
    monkeypatch.delenv(PUBLIC_RELAYS_VARIABLE)  # Nothing is dialled here.
    first, second = relays_in(["public"])
    assert all(read_relay(way) == way for way in first.ways + second.ways)
    assert second.ways[1].startswith("wss://")


@given(st.text() | mutated("wss://example.org:443/a") | mutated("tcp:[::1]:4001"))
def test_any_text_gives_no_relay_or_one_that_reads_back(text):
    if relay := read_relay(text):
        assert read_relay(relay) == relay and relay.isascii()
