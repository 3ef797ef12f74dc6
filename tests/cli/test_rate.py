import json

import pytest

from caribbean_desk.cli.main import main
from engine import advise
from engine.hands.cards import spell
from engine.practice.selection import duel_hands
from engine.tables.table import CLASSIC
from tests.past import RUBBISH, WINNING_PAIR, Past

ANSWER = '{"cards": "As Ad 9c 5h 2s", "up": "Qh", "action": "raise"}'


def printed(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def rated(capsys, path, answers, *flags):
    path.write_text("".join(f"{json.dumps(each)}\r\n\n" for each in answers))
    return printed(capsys, "rate", path, *flags)[0]


def test_a_seed_always_gives_the_same_forty_hands_in_a_form_that_advise_takes(capsys):
    first, again, other = (printed(capsys, "puzzles", "--seed", seed) for seed in (7, 7, 8))
    assert first == again != other and len(first) == 40
    assert main(["puzzles", "--seed", "7"]) == 0
    line = capsys.readouterr().out.splitlines()[0]
    assert printed(capsys, "advise", *line.split())[0]["cards"] == first[0]["cards"]


def test_a_duels_hands_come_with_their_points(capsys):
    lines = printed(capsys, "puzzles", "--duel", "--table", "classic", "--seed", 2**64)
    assert [line["points"] for line in lines] == [1] * 4 + [2] * 4 + [3] * 4
    assert [x["cards"] for x in lines] == [spell(x.cards) for x in duel_hands(CLASSIC, 2**64)]


def test_a_test_is_rated_at_the_table_that_dealt_it(capsys, tmp_path):
    hands = printed(capsys, "puzzles", "--table", "vegas", "--seed", 1)
    best = [x | {"action": advise(x["cards"], x["up"], "vegas").best.upper()} for x in hands]
    rating = rated(capsys, tmp_path / "a", best)
    assert (rating["level"], rating["answers"], rating["cost_percent"]) == ("Master", 40, 0)
    assert rating["house_edge_percent"] == 5.2243
    rating = rated(capsys, tmp_path / "a", [x | {"action": "raise"} for x in hands])
    assert rating["low_percent"] < 11.383 < rating["high_percent"] < 15
    assert [habit["played"] for habit in rating["habits"]] == ["raise"] * 3
    assert main(["rate", str(tmp_path / "a")]) == 0
    assert "where perfect play gives 5.22 %" in capsys.readouterr().out


def test_a_table_of_ones_own_is_rated_by_its_own_pays(capsys, tmp_path):
    table = tmp_path / "kind.toml"
    table.write_text('name = "Kind"\nbased_on = "classic"\nraise_pays.pair = 2')
    answers = [x | {"action": "fold"} for x in printed(capsys, "puzzles", "--table", table)]
    rating = rated(capsys, tmp_path / "a", answers, "--table", table)
    assert rating["best_play_edge_percent"] < 0 < 100 < rating["cost_percent"]
    assert main(["rate", str(tmp_path / "a")]) == 0
    assert "left out 40 at 'Kind'" in capsys.readouterr().err


def test_an_export_and_its_profile_agree_and_too_few_answers_say_so(capsys, tmp_path, store):
    past = Past(store)
    for advised in (False, True):
        past.play(WINNING_PAIR, "fold", advised=advised).play(RUBBISH, "fold", advised=advised)
    (rating,) = printed(capsys, "rate", "--data-dir", store.folder)
    exported = printed(capsys, "export", "--data-dir", store.folder)
    assert rated(capsys, tmp_path / "a", exported) == rating
    assert (rating["answers"], rating["level"], rating["cost_percent"]) == (2, None, None)
    assert rating["missing"][:2] == [
        "at least 18 more of any kind",
        "a small pair to raise",
    ]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("As Ad 9c 5h 2s Qh raise", "not an answer written as one line of JSON"),
        ("[]", "write an object"),
        (ANSWER.replace('"up"', '"down"'), "up is missing"),
        (ANSWER.replace("Qh", "As"), "the card As is given twice"),
        (ANSWER.replace("raise", "buy 3d"), "that card is not in the hand"),
        (ANSWER.replace('"raise"', "true"), "the action is fold, raise or buy"),
        (ANSWER.replace("{", '{"Up": "2c", '), "'up' is given twice"),
        ("[" * 60_000, "not an answer"),
        (" " * 70_000 + ANSWER, "at most 65536 characters"),
    ],
    ids=range(9),
)
def test_a_bad_line_is_named_by_its_number(capsys, tmp_path, line, problem):
    (tmp_path / "a").write_text(f"{ANSWER}\n\n{line}\n")
    assert main(["rate", str(tmp_path / "a")]) == 2
    error = capsys.readouterr().err
    assert "line 3: " in error and problem in error
