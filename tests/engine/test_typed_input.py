from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.chips import AmbiguousAmount, parse_chips, spell_chips
from engine.deal.actions import Action
from engine.errors import InputError
from engine.hands.cards import DECK, parse_cards, spell


@pytest.mark.parametrize(
    "text", ["As Th 2c", "as,10H, 2C", "A♠ 10♥️ 2♣", "AsTh2c", ' "As Th 2c"\r\n', "[As;Th;2c]"]
)
def test_cards_are_read_as_people_type_them(text):
    assert spell(parse_cards(text)) == "As Th 2c"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("As 1h", "unknown card '1h'"), ("As as", "As is given twice"), ("As " * 400, "at most 1000")],
)
def test_a_bad_card_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_cards(text)


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        *(("12", 1200), ("12,5", 1250), ("12.50", 1250), (".05", 5), ("7.", 700), (" +3 ", 300)),
        *(("1 000", 100_000), ("1\u202f000,50", 100_050), ("1.234,56", 123_456)),
        *(("1,234,567", 123_456_700), ("1'000", 100_000)),
    ],
)
def test_amounts_are_read_as_people_type_them(text, amount):
    assert parse_chips(text) == amount


@pytest.mark.parametrize("text", ["1,000", "1.000"])
def test_a_thousand_or_one_is_called_ambiguous(text):
    with pytest.raises(AmbiguousAmount) as doubt:
        parse_chips(text)
    assert doubt.value.readings == (100_000, 100)


@pytest.mark.parametrize(
    "text", ["", ".", "-5", "1e3", "ten", "0.005", "1,2,3", "1.000.50", "1 0", "٣", "9" * 40]
)
def test_anything_else_is_not_an_amount(text):
    with pytest.raises(InputError):
        parse_chips(text)


@given(st.integers(0, 10**14), st.permutations(DECK))
def test_what_is_spelt_reads_back(amount, deck):
    assert parse_chips(spell_chips(amount)) == amount
    assert list(parse_cards(spell(deck))) == deck


@pytest.mark.parametrize(
    ("parse", "kind"), [(parse_cards, tuple), (parse_chips, int), (Action.parse, Action)]
)
@given(text=st.text() | st.text("0123456789.,' +-tTaAkKsShHſK♠buy\n\x00"))
def test_any_text_gives_a_value_or_a_typed_error(parse, kind, text):
    with suppress(InputError):
        assert isinstance(parse(text), kind)
