from caribbean_desk.ui.text.lessons import what_comes_later
from caribbean_desk.ui.text.strategy import follows_the_card, rule_in_words
from engine.api import read_position
from engine.deal.actions import FOLD, RAISE
from engine.practice.themes import Theme
from engine.strategy.card import strategy_card


def test_a_rule_for_ace_king_leaves_pairs_out_on_screen_only():
    card = strategy_card("classic")
    assert rule_in_words(card.lines[1].rule, card).startswith("With ace-king high, ")
    assert card.rules[1].startswith("With A-K or better, raise")


def test_with_open_hands_the_count_stands_in_for_the_card():
    position = read_position("Js 9h 6c 4c 2d", "Qd", "classic", 10, False, "Qc Qh Qs")
    assert [follows_the_card(position, action) for action in (RAISE, FOLD)] == [True, False]


def test_a_swaps_lesson_says_that_it_comes_before_ace_king():
    assert "before a raise with ace-king" in what_comes_later(Theme.named("charron:5"))
    assert not what_comes_later(Theme.named("classic:2"))
