from collections import Counter
from itertools import combinations, pairwise

import pytest

from engine.hands.cards import parse_cards
from engine.hands.ranking import (
    CARD_KEYS,
    category_of,
    deciding_place,
    qualifies,
    strength,
    strength_of_key,
)


def strength_of(text):
    return strength(parse_cards(text))


def test_all_hands_fall_into_the_known_counts_and_7462_strengths():
    strengths = Counter(map(strength_of_key, map(sum, combinations(CARD_KEYS, 5))))
    categories = Counter()
    for hand, count in strengths.items():
        categories[category_of(hand)] += count
    assert len(strengths) == 7462
    assert categories == {
        "high_card": 1_302_540,
        "pair": 1_098_240,
        "two_pair": 123_552,
        "three_of_a_kind": 54_912,
        "straight": 10_200,
        "flush": 5_108,
        "full_house": 3_744,
        "four_of_a_kind": 624,
        "straight_flush": 36,
        "royal_flush": 4,
    }


def test_hands_rank_in_poker_order_with_every_kicker_counting():
    ascending = [
        *("7c 5d 4h 3s 2c", "Ac Qd Jh Ts 9c", "Kc Ad 2h 3s 4c", "Ac Kd Qh Js 9c"),
        *("2c 2d 5h 4s 3c", "8c 8d Kh 6s 3c", "8c 8d Kh 6s 4c", "9c 9d 4h 3s 2c"),
        *("3c 3d 2h 2s Ac", "4c 4d 2h 2s 3c", "2c 2d 2h 4s 3c", "Ac 2d 3h 4s 5c"),
        *("6c 2d 3h 4s 5c", "Ac Kd Qh Js Tc", "7c 5c 4c 3c 2c", "2c 2d 2h As Ac"),
        *("3c 3d 3h 2s 2c", "2c 2d 2h 2s 3c", "Ac 2c 3c 4c 5c", "Ac Kc Qc Jc Tc"),
    ]
    assert all(weaker < stronger for weaker, stronger in pairwise(map(strength_of, ascending)))


def test_suits_never_count():
    assert strength_of("Ac Kd 9h 5s 2c") == strength_of("As Kh 9d 5c 2s")


@pytest.mark.parametrize(
    ("hand", "expected"),
    [("Ac Kd 4h 3s 2c", True), ("Ac Qd Jh Ts 9c", False), ("2c 2d 5h 4s 3c", True)],
)
def test_the_dealer_qualifies_from_ace_king(hand, expected):
    assert qualifies(strength_of(hand)) is expected


def test_the_deciding_place_is_the_first_rank_that_differs():
    pair = strength_of("8c 8d Kh 6s 4c")
    assert deciding_place(pair, strength_of("8h 8s Kd 5s 4d")) == 3
    assert deciding_place(pair, pair) is None
    assert deciding_place(pair, strength_of("Ac Kd 4h 3s 2c")) is None
