import json
import subprocess
import sys
from fractions import Fraction

import pytest

from caribbean_desk.cli.main import main
from engine.hands.cards import DECK, spell
from tests.dealing import vectors


@pytest.fixture
def advise(capsys):
    return lambda *words: (main(["advise", *words]), *capsys.readouterr())


@pytest.mark.parametrize("line", vectors("positions")[::4], ids=lambda line: line["cards"])
def test_json_has_the_published_values_as_numbers(advise, line):
    flags = [f"--{key}={line[key]}" for key in ("up", "table", "ante")] + ["--bonus"] * line[
        "bonus"
    ]
    status, out, _ = advise(line["cards"], *flags, "--json")
    answer = json.loads(out)
    chances = answer["exact"].pop("chances")
    assert status == 0
    assert sum(chances["raise"].values()) == pytest.approx(1)
    assert answer == line | {
        name: line[name] | {"ev": {k: float(Fraction(v)) for k, v in line[name]["ev"].items()}}
        for name in ("exact", "basic")
    }


@pytest.mark.parametrize("cards", [["as,", "KD,", "10c", "5H", "2s"], ["A♠ K♦ T♣", "5♥️2♠"]])
def test_cards_may_be_typed_as_people_do(advise, cards):
    assert advise(*cards, "--up", "q♥") == advise("As Kd Tc 5h 2s", "--up", "Qh")


def test_the_readable_answer_leads_with_the_best_play(advise):
    _, out, _ = advise("4s 7h 6c 5c Ks", "--up", "9d", "--ante", "38,10")
    lines = out.splitlines()
    assert lines[1] == "Best play: buy Ks. BASIC agrees."
    assert lines[4].split()[:4] == ["buy", "Ks", "-34.090", "-23.336"]


def test_a_disagreement_is_priced(advise):
    line = next(
        each
        for each in vectors("positions")
        if each["exact"]["best"] != each["basic"]["best"] and not each["bonus"]
    )
    _, out, _ = advise(line["cards"], *(f"--{key}={line[key]}" for key in ("up", "table", "ante")))
    values, sampled = line["exact"]["ev"], line["basic"]["best"]
    cost = Fraction(values[line["exact"]["best"]]) - Fraction(values[sampled])
    assert f"BASIC would {sampled}, which gives up {float(cost):.3f} chips." in out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("As Kd 9c 5h as --up Qh", "As is given twice"),
        ("As Kd 9c 5h 2s --up kd", "Kd is given twice"),
        ("As Kd 9c 5h 1x --up Qh", "unknown card '1x'"),
        ("As Kd 9c 5h --up Qh", "found 4"),
        ("As Kd 9c 5h 2s --up Qh --ante 1,000", "ambiguous"),
        ("As Kd 9c 5h 2s --up Qh --ante 0", "more than zero"),
        ("As Kd 9c 5h 2s --up Qh --table clasic", "did you mean classic?"),
    ],
)
def test_a_mistake_is_one_line_and_status_two(advise, words, message):
    status, out, err = advise(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_neither_qt_nor_numpy_is_loaded():
    program = """
import sys
from caribbean_desk.cli import edge, main
assert main.main(["advise", "As Kd 9c 5h 2s", "--up", "Qh"]) == 0
assert not {"PySide6", "numpy"} & set(sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 0


def test_seen_cards_change_exact_and_not_basic(capsys):
    words = ["advise", "4s 7h 6c 5c Ks", "--up", "9d", "--json"]
    assert main(words) == main([*words, "--seen", "3c,3d", "8h", "--seen", "8♠"]) == 0
    blind, seeing = map(json.loads, capsys.readouterr().out.splitlines())
    assert (blind["exact"]["best"], seeing["exact"]["best"]) == ("buy Ks", "fold")
    assert (seeing["basic"], seeing["seen"]) == (blind["basic"], "3c 3d 8h 8s")


@pytest.mark.parametrize(
    ("seen", "cause"),
    [("Qh", "Qh is given twice"), ("2c 2c", "2c is given twice"), (spell(DECK[:31]), "at most 30")],
)
def test_a_repeated_seen_card_or_too_many_is_refused_by_name(capsys, seen, cause):
    assert main(["advise", "As Ad Kc Kh Js", "--up", "Qh", "--seen", seen]) == 2
    assert cause in capsys.readouterr().err
