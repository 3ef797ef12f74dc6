from collections import Counter
from random import Random

import pytest

from caribbean_desk.study.drills import Drill
from engine.hands.cards import ACE, KING, RANKS, Card, parse_cards
from engine.hands.ranking import Category, category_of, strength


@pytest.mark.parametrize(
    ("drill", "hand", "topic"),
    [
        (Drill.ACE_KING, "As Kd 9c 5h 2s", "Q"),
        (Drill.ACE_KING, "As Qd Jc 5h 2s", None),
        (Drill.ACE_KING, "As Kd Qc Jh Ts", None),
        (Drill.SMALL_PAIRS, "7s 7d Ac Kh 2s", "7"),
        (Drill.SMALL_PAIRS, "8s 8d Ac Kh 2s", None),
        (Drill.SMALL_PAIRS, "3s 3d 2c 2h As", None),
        (Drill.FLUSH_DRAWS, "2d 4s 7s 9s Js", "bare"),
        (Drill.FLUSH_DRAWS, "As Kd 7s 9s 2s", "with_ace_king"),
        (Drill.FLUSH_DRAWS, "4s 4d 7s 9s Js", "with_pair"),
        (Drill.FLUSH_DRAWS, "2s 4s 7s 9s Js", None),
        (Drill.STRAIGHT_DRAWS, "5c 6d 7h 8s Kc", "open"),
        (Drill.STRAIGHT_DRAWS, "2c 3d 4h 5s Kc", "open"),
        (Drill.STRAIGHT_DRAWS, "Ac 2d 3h 4s 9c", "inside"),
        (Drill.STRAIGHT_DRAWS, "5c 7d 8h 9s Jc", "inside"),
        (Drill.STRAIGHT_DRAWS, "Ac Kd Qs Js 3c", "with_ace_king"),
        (Drill.STRAIGHT_DRAWS, "5c 6d 7h 8s 8c", "with_pair"),
        (Drill.STRAIGHT_DRAWS, "Kc Ad 2h 3s 8c", None),
        (Drill.STRAIGHT_DRAWS, "5c 6c 7c 8c Kd", None),
    ],
)
def test_a_hand_belongs_to_the_topic_that_a_player_would_name(drill, hand, topic):
    assert drill.topic_of(parse_cards(hand), Card.parse("Qh")) == topic


@pytest.mark.parametrize("drill", Drill)
def test_every_topic_deals_six_different_cards_of_its_kind(drill):
    for topic in drill.topics:
        cards, upcard = drill.deal(topic, Random(topic))
        assert len({*cards, upcard}) == 6
        assert category_of(strength(cards)) in (Category.HIGH_CARD, Category.PAIR)
        ranks = Counter(card.rank for card in cards)
        if drill is Drill.ACE_KING:
            assert ranks[ACE] == ranks[KING] == 1 and RANKS[upcard.rank] == topic
        if drill is Drill.SMALL_PAIRS:
            assert ranks[RANKS.index(topic)] == 2
        if drill is Drill.FLUSH_DRAWS:
            assert sorted(Counter(card.suit for card in cards).values()) == [1, 4]


def test_a_topic_that_the_drill_lacks_is_refused_rather_than_dealt_for_ever():
    with pytest.raises(ValueError, match="no topic A"):
        Drill.SMALL_PAIRS.deal("A", Random(0))
