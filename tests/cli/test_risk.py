import json

import pytest

from caribbean_desk.cli.main import main

EVENING = ["risk", "--table", "classic", "--ante", "10", "--bankroll", "400", "--hands", "200"]


def test_the_example_in_the_rules(capsys):
    assert main([*EVENING, "--json"]) == main(EVENING) == 0
    line, text = capsys.readouterr().out.split("\n", 1)
    answer = json.loads(line)
    assert (round(answer["ruin"], 6), round(answer["ahead"], 6)) == (0.315858, 0.341654)
    assert "Ruin (falling below 30.00): 31.5858 %" in text and "Nothing is sampled" in text


def test_a_side_bet_counts_in_the_reserve_and_the_mean(capsys):
    words = "risk --table live --ante 10 --five-plus-one 5 --bankroll 100 --hands 1 --json"
    assert main(words.split()) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["reserve"] == "35.00"
    assert answer["mean"] == pytest.approx(100 - 0.3703678 - 5 * 1_742_976 / 20_358_520)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--hands", "1e9"], "from 1 to 10000"),
        (["--hands", "10,001"], "from 1 to 10000"),
        (["--bankroll", "29"], "from 30.00, this bet's reserve"),
        (["--risk", "0.05"], "ambiguous"),
        (["--risk", "0%"], "above 0 %"),
        (["--jackpot"], "side bet"),
    ],
)
def test_what_cannot_be_answered_is_refused_with_its_cause(capsys, flags, cause):
    assert main([*EVENING, *flags]) == 2
    assert cause in capsys.readouterr().err
