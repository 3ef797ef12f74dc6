from caribbean_desk.ui.text.strategy import rule_in_words
from engine.strategy.card import strategy_card


def test_a_rule_for_ace_king_leaves_pairs_out_on_screen_only():
    card = strategy_card("classic")
    assert rule_in_words(card.lines[1].rule, card).startswith("With ace-king high, ")
    assert card.rules[1].startswith("With A-K or better, raise")
