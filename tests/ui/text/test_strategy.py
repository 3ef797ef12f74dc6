from random import Random

import pytest

from caribbean_desk.study.course import by_the_boundary
from caribbean_desk.ui.text.strategy import rule_in_words, why_it_does_not_decide
from engine.hands.cards import parse_cards
from engine.strategy.card import strategy_card


@pytest.mark.parametrize(
    ("table", "place", "deal", "why"),
    [
        ("classic", 3, "As Kd Jc Tc 5c 6d", "You have less than A-K-Q."),
        ("classic", 3, "As Kd Qc 5h 3c 6d", "The upcard is not below your fourth-highest card."),
        ("classic", 1, "As Kd 9c 5h 3c 6d", "The upcard matches none of your cards."),
        ("charron", 1, "As 9s 7s 5h 3c 6d", "You do not have four to a flush."),
        ("charron", 1, "As 9s 7s 5s 9c Kd", "You have a pair of sixes or better. Another rule"),
        ("charron", 3, "5s 6d 7c 8h 8c Kd", "Another rule comes in: With a pair or better, raise."),
        ("classic", 4, "5s 6d 7c 8h 8c Kd", "Another rule comes in: With a pair or better, raise."),
    ],
)
def test_a_counter_example_names_the_clause_that_fails(table, place, deal, why):
    card, (*cards, upcard) = strategy_card(table), parse_cards(deal)
    assert why_it_does_not_decide(card.lines[place].rule, card, tuple(cards), upcard).startswith(
        why
    )


@pytest.mark.parametrize("table", ["charron", "classic"])
def test_no_counter_example_goes_unexplained(table):
    card, random = strategy_card(table), Random(1)
    for place, line in list(enumerate(card.lines[:-1])) * 3:
        assert why_it_does_not_decide(line.rule, card, *by_the_boundary(card, place, False, random))


def test_a_rule_for_ace_king_leaves_pairs_out_on_screen_only():
    card = strategy_card("classic")
    assert rule_in_words(card.lines[1].rule, card).startswith("With A-K or better but no pair, ")
    assert card.rules[1].startswith("With A-K or better, raise")
