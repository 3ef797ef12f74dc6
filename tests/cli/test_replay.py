import json
import select
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from caribbean_desk.cli.main import main
from caribbean_desk.play.transcript import Transcript
from engine.errors import InputError
from engine.tables.house_rules import make_table
from engine.tables.table import TABLES, Pays
from tests.dealing import VECTORS, vectors

HANDS = vectors("hands")
FIRST = {key: HANDS[0][key] for key in ("table", "deck", "seats")}


@pytest.fixture
def replay(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "hands.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["replay", str(path), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", ["hands", "six-seats", "casino", "pot"])
def test_every_published_hand_is_reproduced(replay, name):
    status, out, _ = replay((VECTORS / f"{name}.jsonl").read_bytes(), "--json")
    assert status == 0
    assert list(map(json.loads, out.splitlines())) == [hand["expect"] for hand in vectors(name)]


def test_the_readable_form_gives_the_net(replay):
    assert "(pair), win, net 28.00" in replay(json.dumps(FIRST))[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_and_typed_loosely_is_read(replay, encoding):
    seats = [{"ante": 10.0, "bonus": True, "action": " RAISE "}]
    line = json.dumps({"table": "Charron", "deck": FIRST["deck"].upper(), "seats": seats})
    status, out, _ = replay(f"\r\n{line}\r\n\r\n".encode(encoding), "--json")
    assert (status, json.loads(out)) == (0, HANDS[0]["expect"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"table": "reno"}, "unknown table 'reno'"),
        ({"deck": "As Kd"}, "expected 52 cards but found 2"),
        ({"seats": []}, "1 to 6 seats, not 0"),
        ({"seats": FIRST["seats"] * 7}, "1 to 6 seats, not 7"),
        ({"table": {"name": "charron", "raise_pays": {"pair": 9}}}, "a built-in table"),
        ({"table": {"raise_pays": {"pear": 9}}}, "did you mean pair?"),
        ({"table": {"raise_pays": {"pair": 1.5}}}, "whole number"),
        ({"seats": [{"ante": "1,000", "action": "raise"}]}, "ambiguous"),
        ({"seats": [{"ante": "0", "action": "raise"}]}, "more than zero"),
        ({"seats": [{"ante": "1", "action": "buy Ad"}]}, "not in the hand"),
        ({"seats": [{"ante": "1", "action": "call"}]}, "unknown action 'call'"),
        ({"seats": [{"ante": "1", "action": "fold", "jackpot": True}]}, "does not offer"),
        ({"seats": [{"ante": "1", "Ante": "2", "action": "fold"}]}, "ante is given twice"),
        ({"table": "vegas"}, "does not offer"),
        ({"table": "vegas", "seats": [{"ante": "4", "action": "fold"}]}, "under the table's min"),
        (
            {"table": "live", "seats": [{"ante": 1, "action": "fold", "five_plus_one": 2}]},
            "at most",
        ),
        ({"note": "x" * 70_000}, "at most 65536"),
    ],
)
def test_a_bad_line_gives_one_line_and_status_2(replay, change, cause):
    status, _, error = replay(f"{json.dumps(FIRST)}\n{json.dumps(FIRST | change)}")
    assert (status, error.count("\n")) == (2, 1)
    assert "line 2" in error
    assert cause in error


@pytest.mark.parametrize(
    "words",
    [
        ["replay", "no such file"],
        ["replay"],
        ["--colour"],
        ["deal"],
        ["--table", "classic", "replay", str(VECTORS / "hands.jsonl")],
    ],
)
def test_bad_arguments_give_one_line_and_status_2(words, capsys):
    assert (main(words), capsys.readouterr().err.count("\n")) == (2, 1)


def test_a_hand_under_house_rules_is_written_with_them():
    table = make_table("Ours", raise_pays=Pays(*[3] * 10))
    transcript = replace(Transcript.parse(json.dumps(FIRST)), table=table)
    assert Transcript.parse(str(transcript)).session_after().last.results[0].ledger.net == 6800


def test_known_keys_are_read_in_any_case(replay):
    seats = [{"ANTE": "10", "Bonus": True, "Action": "raise"}]
    line = json.dumps({"Table": "charron", "DECK": FIRST["deck"], "Seats": seats})
    assert json.loads(replay(line, "--json")[1]) == HANDS[0]["expect"]


@pytest.mark.parametrize(
    ("table", "key", "felt", "value"),
    [("classic", "bonus", "Side bet", True), ("live", "five_plus_one", "5+1", "5")],
)
def test_a_bet_may_be_named_as_on_the_felt(table, key, felt, value):
    def read(**bet):
        seats = [{"ante": "10", "action": "raise", **bet}]
        return Transcript.parse(json.dumps(FIRST | {"table": table, "seats": seats}))

    assert read(**{felt: value}) == read(**{key: value}) != read()


def test_a_windows_1252_file_keeps_its_accents(replay):
    line = json.dumps(FIRST | {"table": {"name": "Café"}}, ensure_ascii=False)
    assert "Hand 1 at Café." in replay(line.encode("cp1252"))[1]


def test_a_casino_hand_comes_back_whole_from_a_line():
    for hand in vectors("casino"):
        transcript = Transcript.parse(json.dumps(hand))
        assert Transcript.parse(str(transcript)) == transcript


@pytest.mark.parametrize("base", TABLES)
def test_house_rules_come_back_whole_from_a_line(base):
    table = make_table("Ours", base, buying=base == "classic", bonus_pays={"flush": 0})
    transcript = replace(Transcript.parse(json.dumps(FIRST)), table=table)
    assert Transcript.parse(str(transcript)) == transcript


@pytest.mark.parametrize(("pays", "net"), [({"flush": 8}, "28.00"), ({"Pair": 2}, "48.00")])
def test_rules_in_a_line_are_read_as_a_table_file_is(replay, pays, net):
    _, out, _ = replay(json.dumps(FIRST | {"table": {"raise_pays": pays}}), "--json")
    assert json.loads(out)["seats"][0]["net"] == net


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and a shell")
@pytest.mark.parametrize(
    ("redirection", "cause"), [(">/dev/full", "No space left"), ("<&-", "cannot read -")]
)
def test_a_stream_that_fails_gives_one_line_and_status_2(redirection, cause):
    command = ["sh", "-c", f'"$0" -m caribbean_desk replay - {redirection}', sys.executable]
    done = subprocess.run(command, input=json.dumps(FIRST), text=True, capture_output=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


def test_a_program_that_feeds_one_hand_at_a_time_gets_each_answer():
    command = [sys.executable, "-u", "-m", "caribbean_desk", "replay", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as fed:
        print(json.dumps(FIRST), file=fed.stdin, flush=True)
        assert select.select([fed.stdout], [], [], 30)[0]
        assert json.loads(fed.stdout.readline())["seats"][0]["net"] == "28.00"


def test_replay_imports_no_qt():
    program = "import sys; from caribbean_desk.cli.main import main; main(sys.argv[1:])"
    check = "; sys.exit('PySide6' in sys.modules)"
    command = [sys.executable, "-c", program + check, "replay", "-"]
    done = subprocess.run(command, input=json.dumps(FIRST), text=True, capture_output=True)
    assert (done.returncode, "28.00" in done.stdout) == (0, True)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
LINE = json.dumps(FIRST)
MUTATED = st.one_of(
    st.text(),
    st.builds(
        lambda at, cut, text: LINE[:at] + text + LINE[at + cut :],
        *(st.integers(0, len(LINE)), st.integers(0, 5), st.text(max_size=4)),
    ),
    st.builds(lambda key, value: json.dumps(FIRST | {key: value}), st.sampled_from([*FIRST]), JSON),
    st.builds(
        lambda key, value: json.dumps(FIRST | {"seats": [FIRST["seats"][0] | {key: value}]}),
        *(st.sampled_from(["ante", "bonus", "action"]), JSON),
    ),
)


@given(MUTATED)
def test_any_line_is_played_or_gives_a_typed_error(line):
    with suppress(InputError):
        assert Transcript.parse(line).session_after().last.results


def with_keys(hand=None, seat=None):
    seats = [{"ante": "10", "action": "raise", **(seat or {})}]
    return Transcript.parse(json.dumps(FIRST | {"table": "live", "seats": seats, **(hand or {})}))


@pytest.mark.parametrize("key", ["5 + 1", "Five plus one", "fivePlusOne", "five-plus-one:"])
def test_a_key_is_read_whatever_its_spaces_and_punctuation(key):
    assert with_keys(seat={key: "5"}) == with_keys(seat={"five_plus_one": "5"}) != with_keys()


@pytest.mark.parametrize(
    ("hand", "seat", "cause"),
    [
        ({}, {"bonsu": True}, "'bonsu': did you mean bonus"),
        ({}, {"bonus_bet": True}, "did you mean bonus"),
        ({}, {"jakpot": True}, "did you mean jackpot"),
        ({}, {"bonus": False, "side bet": True}, "bonus is given twice"),
        ({}, {"meter": 5}, "'meter' belongs beside the seats"),
        ({"metre": "20000"}, {}, "'metre': did you mean meter"),
        ({"raise_pays": {"pair": 2}}, {}, "'raise_pays' belongs inside the table"),
        ({"raise_pay": {"pair": 2}}, {}, "did you mean raise_pays, inside the table"),
        ({"Flush": 8}, {}, "'Flush' belongs inside the table"),
        ({"bonus": True}, {}, "'bonus' belongs in a seat"),
    ],
)
def test_a_key_that_is_misspelt_or_misplaced_is_refused_by_name(hand, seat, cause):
    with pytest.raises(InputError, match=cause):
        with_keys(hand, seat)


def test_unrelated_keys_are_ignored():
    notes = dict.fromkeys(["name", "expect", "note", "date", "id", "seat", "net", "comment"], 1)
    assert with_keys(notes, notes) == with_keys()


def test_valid_utf_8_is_read_as_utf_8(replay):
    line = json.dumps(FIRST | {"table": {"name": "Casino €5"}}, ensure_ascii=False)
    assert "Hand 1 at Casino €5." in replay(line)[1]


@pytest.mark.parametrize("key", ["progressive", "Progressive jackpot"])
def test_the_jackpot_goes_by_its_casino_name_too(replay, key):
    hand = next(each for each in vectors("casino") if each["seats"][0].get("jackpot"))
    line = json.dumps(hand | {"expect": None}).replace('"jackpot": true', f'"{key}": true')
    assert key in line and json.loads(replay(line, "--json")[1]) == hand["expect"]


@pytest.mark.parametrize("key", ["ante", "table"])
def test_a_repeated_key_is_refused(replay, key):
    status, _, error = replay(json.dumps(FIRST).replace(f'"{key}":', f'"{key}": "5", "{key}":'))
    assert (status, key in error, "is given twice" in error) == (2, True, True)
