import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.room.protocol.address import PublicHost
from engine.errors import InputError

TYPED = {
    "example.org": ("example.org", None),
    "\ufeff Example.ORG. \r\n": ("example.org", None),
    "example.org : 4000": ("example.org", 4000),
    "https://example.org:4000/": ("example.org", 4000),
    "bücher.example": ("xn--bcher-kva.example", None),
    "203.0.113.9:65535": ("203.0.113.9", 65535),
    "2001:DB8:0::1": ("2001:db8::1", None),
    "[2001:db8::1]": ("2001:db8::1", None),
    "[2001:db8::1]:4000": ("2001:db8::1", 4000),
}


@pytest.mark.parametrize("text", TYPED)
def test_a_public_name_is_read_as_people_type_it(text):
    assert PublicHost.parse(text) == PublicHost(*TYPED[text])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[
            (text, "not a name")
            for text in ["", "my registry", "a..b", "-a.org", "a.org/room", "a@b"]
        ],
        *[(text, "not a name") for text in ["1.2.3", "1.2.3.456", "0.0.0.0", "fe80::1%2", ":80"]],
        *[(f"a.org:{port}", "not a port") for port in ["", "0", "65536", "http", "-1"]],
        ("a" * 100_000, "at most 253"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_public_name_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        PublicHost.parse(text)


@given(st.sampled_from(["", *TYPED]), st.integers(0, 30), st.text() | st.text("[]:.0a%/ ０。"))
def test_any_text_is_refused_or_reads_back_the_same(text, place, damage):
    try:
        public = PublicHost.parse(text[:place] + damage + text[place:])
    except InputError:
        return
    assert PublicHost.parse(str(public)) == public
