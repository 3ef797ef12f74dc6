from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.room.protocol.address import DEFAULT_PORT, read_address, spell_address
from caribbean_desk.room.protocol.code import ALPHABET, RoomCode, _check
from caribbean_desk.room.protocol.errors import Trouble, Unreadable
from caribbean_desk.room.protocol.invite import Invite
from tests.room.mutation import mutated

codes = st.text(ALPHABET, min_size=11, max_size=11).map(lambda body: RoomCode(body + _check(body)))
hosts = st.ip_addresses().map(str) | st.sampled_from(["localhost", "a-b.example.org"])
addresses = st.tuples(hosts, st.integers(1, 65535))
relays = st.sampled_from([(), ("example.org:4001",), ("wss://example.org/r", "[::1]:1")])
invites = st.builds(Invite, codes, st.lists(addresses, max_size=6, unique=True).map(tuple), relays)

CODE = RoomCode("K7MX4PWAC9D" + _check("K7MX4PWAC9D"))
INVITE = Invite(CODE, (("192.168.1.20", 27183), ("2001:db8::1", 4000), ("example.org", 80)))


def trouble_with(text, address=""):
    with pytest.raises(Unreadable) as caught:
        Invite.parse(text, address)
    return caught.value.reason


def test_an_invite_of_this_version_is_read_for_good():
    line = (
        "caribbean-desk://K7MX-4PWA-C9DH/"
        "0k0ag08md8qgc8011pw00000000000000000008fm00gpsbrc5pq0v355sqq4sr0a00ay2p4"
    )
    assert Invite.parse(line) == INVITE


@given(invites, st.integers(1, 40), st.sampled_from([str.upper, str.lower]), st.data())
def test_an_invite_survives_a_chat_program(invite, width, case, data):
    gap = data.draw(st.sampled_from([" ", "\r\n", "\n> ", "\u200b", "\u00ad", "\u00a0"]))
    line = case(str(invite)).replace("-", data.draw(st.sampled_from("-–—‑")))
    wrapped = gap.join(line[at : at + width] for at in range(0, len(line), width))
    assert Invite.parse(f"\ufeffJoin me: <{wrapped}> see ya at 8") == invite


@given(
    codes, st.sampled_from(["-", " – ", "", "-\n", " "]), st.sampled_from([str.upper, str.lower])
)
def test_a_code_survives_a_chat_program(code, dash, case):
    assert Invite.parse(f"Join now: {case(str(code)).replace('-', dash)}, ok?") == Invite(code)


def test_words_that_could_be_groups_of_a_code_do_not_hide_it():
    assert Invite.parse(f"here then {CODE} take care".lower()).code == CODE


@given(codes)
def test_any_one_slip_or_swap_in_a_code_is_caught(code):
    text = code.characters
    slips = {text[:at] + wrong + text[at + 1 :] for at in range(12) for wrong in "AX70O"}
    swaps = {text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in range(11)}
    assert {trouble_with(typo) for typo in (slips | swaps) - {text}} == {Trouble.MISTYPED}


def test_a_slip_or_a_cut_in_the_addresses_leaves_only_the_code():
    line = str(INVITE)
    for at in range(line.rindex("/") + 1, len(line) - 1):
        slip = line[:at] + ("x" if line[at] != "x" else "y") + line[at + 1 :]
        assert Invite.parse(slip) == Invite.parse(line[:at]) == Invite(CODE, damaged=True)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.20", ("192.168.1.20", DEFAULT_PORT)),
        ("192.168.1.20:4000", ("192.168.1.20", 4000)),
        ("[2001:DB8::1]:4000", ("2001:db8::1", 4000)),
        ("2001:db8::1", ("2001:db8::1", DEFAULT_PORT)),
        ("Example.org", ("example.org", DEFAULT_PORT)),
        ("desk2:4000", ("desk2", 4000)),
        ("localhost", ("localhost", DEFAULT_PORT)),
        ("https://example.org:4000/", ("example.org", 4000)),
    ],
)
def test_an_address_may_come_after_the_code_before_it_or_apart(typed, address):
    texts = (f"{CODE} {typed}", f"{typed}\n{CODE}", f"{CODE}@{typed}")
    found = {*map(Invite.parse, texts), Invite.parse(str(CODE), f" {typed} ")}
    assert found == {Invite(CODE, (address,))}


def test_a_sentence_is_not_dialled():
    assert Invite.parse(f"See you at 8:30.Bring chips {CODE} bye.now").addresses == ()


@pytest.mark.parametrize("typed", ["192.168.1.300", "1.2.3", "a.org:0", "a.org:99999", "[::1"])
def test_a_mistyped_address_is_caught(typed):
    assert trouble_with(str(CODE), typed) is Trouble.BAD_ADDRESS


def test_no_code_two_codes_and_too_much_text_are_told_apart_from_a_typo():
    assert trouble_with("hello") is trouble_with("x" * (Invite.LONGEST_TEXT + 1)) is Trouble.NO_CODE
    assert trouble_with(f"{CODE} or {RoomCode.random()}") is Trouble.SEVERAL_CODES


def test_printing_an_invite_for_a_log_shows_no_secret():
    assert "4PWA" not in repr(INVITE)


@given(st.text() | mutated(str(INVITE)) | mutated(f"{CODE} [::1]:80"), st.text(max_size=9))
def test_any_text_gives_an_invite_or_a_typed_error(text, address):
    for typed in ("", address):
        with suppress(Unreadable):
            invite = Invite.parse(text, typed)
            assert Invite.parse(str(invite)).code == invite.code


@given(st.text() | mutated("example.org:4000") | mutated("[fe80::1%eth0]:80"))
def test_any_text_gives_no_address_or_one_that_reads_back(text):
    if address := read_address(text):
        assert read_address(spell_address(address)) == address
