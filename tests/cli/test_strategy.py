import json

from caribbean_desk.cli.main import main
from engine import strategy_card


def test_the_card_is_printed_with_examples_and_its_cost(capsys):
    assert main(["strategy", "--table", "vegas"]) == 0
    out = capsys.readouterr().out
    assert " 1. With a pair or better, raise." in out and "0.00022 % of the ante" in out


def test_json_has_both_cards_and_beginner_gives_the_short_one(capsys):
    assert main(["strategy", "--json"]) == main(["strategy", "--json", "--beginner"]) == 0
    full, short = map(json.loads, capsys.readouterr().out.splitlines())
    card = strategy_card("charron")
    assert (full["rules"], full["cost_percent"]) == (card.rules, card.cost_percent)
    assert short["rules"] == full["beginner"]["rules"] == card.beginner.rules
