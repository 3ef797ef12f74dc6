from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine import CLASSIC, Card, InputError, advise, house_edge, make_table, parse_cards

HAND = "4s 7h 6c 5c Ks"
CASINO_KEYS = ["min_ante", "max_ante", "max_payout", "jackpot", "five_plus_one"]
ANYTHING = st.recursive(
    st.none() | st.integers() | st.floats() | st.decimals() | st.fractions() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["flush", "x", 1]), inner),
    max_leaves=4,
)


def test_the_public_names_stay():
    assert set(engine.__all__) >= {
        *("CHARRON", "CLASSIC", "Card", "InputError"),
        *("advise", "house_edge", "make_table", "parse_cards"),
    }
    assert all(hasattr(engine, name) for name in engine.__all__)


@pytest.mark.parametrize("ante", ["38.10", "38,1", 38.1, Decimal("38.10"), Fraction(381, 10)])
@pytest.mark.parametrize("cards", [HAND, HAND.split(), parse_cards(HAND), "4♠,7H 6c5c ks"])
def test_advice_is_in_chips_however_the_position_is_written(cards, ante):
    advice = advise(cards, "9d", ante=ante)
    assert advice.best == advice.basic_best == "buy Ks"
    assert advice.values["buy Ks"] == Fraction(-64900683, 1903825)
    assert advice.basic_values["buy Ks"] == Fraction(-18669, 800)


@pytest.mark.parametrize("table", [CLASSIC, " Classic"])
def test_a_table_is_given_as_itself_or_by_name(table):
    assert list(advise(HAND, "9d", table).values) == ["raise", "fold"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"cards": "As Kd"}, "expected 5 cards but found 2"),
        ({"cards": ["As", "Kd", "9c", "5h", 2]}, "cards are text.* not 2$"),
        ({"up": "ks"}, "Ks is given twice"),
        ({"table": "charon"}, "did you mean charron"),
        ({"ante": 0}, "more than zero"),
        ({"ante": 10**5000}, "over the limit"),
        ({"ante": Decimal("1e-999999999")}, "two decimals"),
        ({"ante": 0.001}, "two decimals"),
        ({"ante": float("nan")}, "number of chips"),
        ({"ante": True}, "number of chips"),
        ({"ante": 2.5, "table": "classic"}, "at classic must be a multiple of 1.00, not 2.50"),
        ({"ante": "0.07", "bonus": True}, "with the bonus must be a multiple of 0.05"),
        ({"bonus": "no"}, "True or False"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_position_is_explained(change, message):
    with pytest.raises(InputError, match=message):
        advise(**{"cards": HAND, "up": "9d", **change})


@given(st.sampled_from(["cards", "up", "table", "ante", "bonus"]), ANYTHING)
def test_any_argument_gives_advice_or_an_input_error(name, value):
    with suppress(InputError):
        advice = advise(**{"cards": HAND, "up": "9d", name: value})
        assert advice.best in advice.values


@given(
    st.sampled_from(["name", "based_on", "buying", "raise_pays", "bonus_pays", *CASINO_KEYS]),
    ANYTHING,
)
def test_any_argument_gives_a_table_or_an_input_error(name, value):
    with suppress(InputError):
        assert make_table(**{"name": "Club", name: value}).name


def test_a_table_can_be_based_on_another_of_ones_own():
    first = make_table("First", "classic", buying=True, raise_pays={"flush": 8})
    second = make_table("Second", first, raise_pays={"Full house": 10})
    assert (second.buying, second.raise_pays.flush, second.raise_pays.full_house) == (True, 8, 10)


def test_the_edge_of_an_unknown_table_is_refused():
    with pytest.raises(InputError, match="choose from charron, classic"):
        house_edge("Monaco")


def test_an_ante_may_be_numpys_integer():
    assert advise(HAND, "9d", ante=np.int64(2)).values["fold"] == -2


def test_a_card_is_formatted_by_its_name():
    assert f"{Card.parse('As'):>4}" == "  As"


@pytest.mark.parametrize("number", [-1, 52, "As", 1.0])
def test_there_is_no_card_outside_the_deck(number):
    with pytest.raises(InputError, match="from its name"):
        Card(number)


@pytest.mark.parametrize("text", [None, ["As"], 5])
def test_only_text_is_parsed_as_cards(text):
    with pytest.raises(InputError, match="read from text"):
        parse_cards(text)


def test_pays_can_be_listed_and_handed_to_another_table():
    pays = CLASSIC.raise_pays
    assert dict(pays) == dict(pays.items()) == {hand: pays[hand] for hand in pays}
    assert ("pair" in pays, "keys" in pays) == (True, False)
    assert make_table("Mixed", raise_pays=pays).raise_pays["royal_flush"] == 200
    with pytest.raises(KeyError):
        pays["keys"]
