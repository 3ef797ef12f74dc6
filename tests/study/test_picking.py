import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.study.picking import PLACES, UPCARD, Fault, Letters, Picks, Typo
from engine.errors import InputError
from engine.hands.cards import DECK, Card, parse_cards


def typed(text):
    picks = Picks()
    return picks, picks.type(text)


@pytest.mark.parametrize(
    "text", ["As Kd 10c 5h 2s Qh", " as,KD, tc;5H 2s / qh\n", "A♠️K♦10♣5♥2♠Q♥", "askdtc5h2sqh"]
)
def test_cards_are_read_as_people_type_them(text):
    picks, typo = typed(text)
    assert (picks.text(), typo) == ("As Kd 10c 5h 2s Qh", None)


@pytest.mark.parametrize(
    ("text", "typo"),
    [
        ("As K", Typo(Fault.UNFINISHED, "K")),
        ("As 1", Typo(Fault.UNFINISHED, "1")),
        ("As10", Typo(Fault.UNFINISHED, "As10")),
        ("As K ", Typo(Fault.UNKNOWN, "K")),
        ("As 9x 2c", Typo(Fault.UNKNOWN, "9x")),
        ("ace of spades", Typo(Fault.UNKNOWN, "ace")),
        ("10h th", Typo(Fault.REPEATED, "Th")),
        ("2c2c", Typo(Fault.REPEATED, "2c")),
        ("2c 3c 4c 5c 6c 7c 8c", Typo(Fault.TOO_MANY)),
        (" " * 5000 + "As", Typo(Fault.TOO_MANY)),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_wrong_is_named(text, typo):
    assert typed(text)[1] == typo


def test_picking_fills_the_hand_and_then_keeps_changing_the_upcard():
    picks = Picks()
    for card in DECK[:8]:
        picks.pick(card)
    assert (picks.places, picks.cursor) == ([*DECK[:5], DECK[7]], UPCARD)


def test_a_card_picked_again_leaves_a_gap_that_the_next_fills():
    picks, _ = typed("As Kd 9c 5h 2s Qh")
    picks.pick(Card.parse("9c"))
    assert picks.text() == "As Kd ? 5h 2s Qh"
    picks.pick(Card.parse("2c"))
    assert picks.text() == "As Kd 2c 5h 2s Qh"


@given(st.permutations([*DECK[:3], *DECK[32:35], None, None, None]))
def test_the_text_lays_the_same_places_again(cards):
    picks = Picks()
    picks.lay(cards[:PLACES])
    again, typo = typed(picks.text())
    assert (again.places, typo) == (picks.places, None)


@given(st.text(max_size=30) | st.lists(st.sampled_from([*"AkT2sh♠ ,-x", "10", "As"])).map("".join))
def test_any_text_is_read_as_the_command_line_reads_it_or_has_a_typo(text):
    text = text.replace("?", "").replace("+", "")[:80]
    picks, typo = typed(text)
    try:
        cards = parse_cards(text)
    except InputError:
        assert typo
    else:
        assert tuple(filter(None, picks.places)) == cards[:PLACES]
        assert bool(typo) == (len(cards) > PLACES)


FRENCH = Letters("VDR", "tkcp")


@pytest.mark.parametrize(
    "text",
    ["Ap Rk 10t 5c 2p Dc", "apKktt5c2pdc", "As-Rd-10c-5h-2s-Dh", "A♠ R♦ 10t 5h 2p D♥"],
)
def test_french_suits_are_read_and_tell_what_c_means(text):
    picks = Picks()
    assert (picks.type(text, FRENCH), picks.text()) == (None, "As Kd 10c 5h 2s Qh")
    assert (picks.type(picks.text(FRENCH), FRENCH), picks.text()) == (None, "As Kd 10c 5h 2s Qh")


@pytest.mark.parametrize("text", ["10c", "10c9c", "A♠ 10c", "Ap 2s10c"])
def test_in_french_c_is_ambiguous_if_no_other_suit_tells(text):
    assert Picks().type(text, FRENCH) == Typo(Fault.AMBIGUOUS, "10c")


def test_seen_cards_are_typed_after_a_plus_or_picked():
    picks, typo = typed("As Kd 9c 5h 2s Qh+Qs qd")
    assert (picks.seen, typo) == (list(parse_cards("Qs Qd")), None)
    for card in parse_cards("Qc Qs"):
        picks.pick(card, as_seen=True)
    assert picks.text() == "As Kd 9c 5h 2s Qh + Qd Qc"
    assert typed("As + As")[1] == Typo(Fault.REPEATED, "As")
    picks, typo = typed(f"+ {' '.join(map(str, DECK[:31]))}")
    assert typo == picks.pick(DECK[40], as_seen=True) == Typo(Fault.TOO_MANY_SEEN)
