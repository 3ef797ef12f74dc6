import asyncio
import csv
import io
import json
import re
import shutil
import subprocess
import sys
from decimal import Decimal
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from caribbean_desk.cli.main import main
from caribbean_desk.play.solo import CompanionGame
from caribbean_desk.play.transcript import Transcript
from caribbean_desk.storage.data_folder.store import SAVE_FILE
from caribbean_desk.storage.records.history import Names
from caribbean_desk.study.export import csv_lines
from engine.tables.side_bets import SideKind, SideStake
from engine.tables.table import LIVE
from tests.dealing import vectors
from tests.past import FLUSH, SIX, SIX_OPEN, Past, four_hands, room, six_seats, with_companions
from tests.saves import play_hands, solo_game


@pytest.fixture
def export(capsysbinary):
    def run(folder, flag):
        assert main(["export", flag, "--data-dir", str(folder)]) == 0
        return capsysbinary.readouterr().out

    return run


def rows(text, separator=","):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), ""), delimiter=separator))


def test_json_spells_hands_as_the_published_examples_do(store, export):
    examples = [each for each in vectors("hands") if len(each["seats"]) == 1]
    for number, example in enumerate(examples):
        hand = Transcript.parse(json.dumps(example))
        ((bet, action),) = hand.seats
        past = Past(store, str(number), hand.table, balance=10**9)
        past.play(hand.deck, str(action), ante=bet.ante, bonus=bet.bonus)
    lines = map(json.loads, export(store.folder, "--json").splitlines())
    for line, example in zip(lines, examples, strict=True):
        wanted = example["seats"][0] | example["expect"]["seats"][0]
        del wanted["basic"]
        assert {name: line[name] for name in wanted} == wanted
        assert (line["table"], line["dealer"]) == (example["table"], example["expect"]["dealer"])
        assert line["cards"].split() == example["deck"].split()[:10:2]


def test_with_no_save_file_it_prints_no_hands_and_creates_nothing(tmp_path, export):
    assert export(tmp_path / "none", "--json") == b""
    assert export(tmp_path / "none", "--csv").count(b"\n") == 1
    assert not (tmp_path / "none").exists()


def test_a_mistaken_data_folder_is_named(store, tmp_path, capsys):
    assert main(["export", "--json", "--data-dir", str(tmp_path / "typo")]) == 0
    assert "there are no saved games in" in capsys.readouterr().err
    assert main(["export", "--json", "--data-dir", str(store.folder / SAVE_FILE)]) == 2
    assert "--data-dir takes its folder" in capsys.readouterr().err


def test_both_seats_of_a_room_are_listed_and_only_the_first_counts(store, export):
    room(store, both=True)
    host, guest = export(store.folder, "--json").splitlines()
    seats = [(each["seat"], each["counted"]) for each in map(json.loads, (host, guest))]
    assert seats == [(1, True), (2, False)]
    assert b"5d" in guest
    assert b"5d" not in host


def test_the_csv_is_what_a_spreadsheet_expects(store, export):
    room(store, host='Zoé, "Z"', guest="=1+1")
    four_hands(store)
    data = export(store.folder, "--csv")
    assert data.startswith(b"\xef\xbb\xbfplayed_at,")
    assert data.count(b"\r\n") == data.count(b"\n") == 6
    first, *others = rows(data.decode())
    assert (first["player"], first["friend"]) == ('Zoé, "Z"', "'=1+1")
    assert first["played_at"] == "2026-01-01 12:00:02"
    assert [row["net"] for row in others] == ["30.00", "-30.00", "-10.00", "-10.00"]


def test_with_a_decimal_comma_cells_are_parted_by_semicolons(store):
    room(store, guest="J. R.")
    (row,) = rows("".join(csv_lines(store.history.hands(), decimal_comma=True)), ";")
    assert (row["net"], row["cost"], row["friend"]) == ("30,00", "0,000000", "J. R.")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(name=st.text('=+-@,;\t\r\n" a1é'))
def test_no_name_can_begin_a_formula_whichever_separator_is_assumed(store, name):
    room(store)
    (hand,) = store.history.hands()
    hand = replace(hand, names=Names(name, name), table=replace(hand.table, name=name))
    text = "".join(csv_lines([hand]))
    (row,) = rows(text)
    assert {row[field].replace("'", "") for field in ("table", "player", "friend")} == {name}
    for separator in ",;\t":
        cells = [
            cell for row in csv.reader(io.StringIO(text, ""), delimiter=separator) for cell in row
        ]
        assert not [cell for cell in cells if re.match(r"\s*[-+=@]", cell)]


def test_a_damaged_file_is_one_line_and_status_two(tmp_path, capsys):
    (tmp_path / SAVE_FILE).write_text("not a database, though long enough to be taken for one")
    assert main(["export", "--json", "--data-dir", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "damaged" in line


def test_it_never_imports_qt(store):
    four_hands(store)
    command = [sys.executable, "-X", "importtime", "-m", "caribbean_desk", "export", "--json"]
    done = subprocess.run([*command, "--data-dir", store.folder], capture_output=True, check=True)
    assert len(done.stdout.splitlines()) == 4
    assert b"PySide6" not in done.stderr


def test_the_released_columns_come_first_and_each_bet_and_seat_follows(store, export):
    six_seats(store)
    Past(store, table=LIVE).play(FLUSH, "fold", sides=(SideStake(SideKind.FIVE_PLUS_ONE, 200),))
    large, live = map(json.loads, export(store.folder, "--json").splitlines())
    released = (
        "played_at session hand table seat counted player friend cards dealer ante bonus action "
        "final category outcome net luck skill expected cost"
    )
    assert " ".join(live).startswith(released)
    assert [(each["seat"], each["player"]) for each in large["others"]] == [*enumerate(SIX, 1)][1:]
    nets = [live[name] for name in ("five_plus_one", "five_plus_one_net", "jackpot_net", "net")]
    assert nets == ["2.00", "30.00", None, "20.00"]
    first, second = rows(export(store.folder, "--csv").decode())
    assert first["others"].startswith("seat 2 Bo ") and first["others"].count(" | ") == 4
    assert (second["others"], second["jackpot"]) == ("", "")


def test_a_tournament_has_its_pot_its_place_and_its_computer_players(store, export):
    view = asyncio.run(with_companions(store, CompanionGame.TOURNAMENT, 12))
    lines = [json.loads(line) for line in export(store.folder, "--json").splitlines()]
    (mine,) = (each for each in view.result if each.seat == 0)
    assert {line["place"] for line in lines} == {mine.place}
    assert sum(Decimal(line["net"]) for line in lines) * 100 == mine.net
    assert [line["last_deal"] for line in lines] == [False] * 11 + [True]
    assert (lines[0]["pot"], lines[-1]["pot"]) == ("2.00", "16.00")
    assert [other["computer"] for other in lines[0]["others"]] == [True] * 3
    assert rows(export(store.folder, "--csv").decode())[0]["others"].count(" computer") == 3


def test_open_hands_keep_their_seen_cards(store, export):
    Past(store, seats=6, face_up=True).play(SIX_OPEN, *["fold"] * 6)
    line = json.loads(export(store.folder, "--json"))
    assert len(set(line["seen"].split()) - set(line["cards"].split())) == 25
    assert Decimal(line["took"]) == Decimal(line["offered"]) - Decimal(line["cost"]) < 0


@pytest.mark.skipif(not shutil.which("soffice"), reason="it needs LibreOffice")
@pytest.mark.parametrize(("decimal_comma", "language"), [(True, 1036), (False, 1033)])
def test_libreoffice_puts_each_figure_in_its_column(store, tmp_path, decimal_comma, language):
    """As its import dialog does by default: splitting on comma, semicolon and tab at once."""
    game = solo_game(store)
    game.local_seats[0] = Names(player='Zoé; "la" chance, =1+1')
    play_hands(game, 3)
    hands = list(store.history.hands())
    (tmp_path / "hands.csv").write_bytes("".join(csv_lines(hands, decimal_comma)).encode())
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    reading = f"--infilter=CSV:44/59/9,34,76,1,,{language}"
    converting = ["soffice", profile, "--headless", reading, "--convert-to", "fods", "hands.csv"]
    subprocess.run(converting, cwd=tmp_path, check=True, capture_output=True)
    table, office = (
        f"{{urn:oasis:names:tc:opendocument:xmlns:{ns}:1.0}}" for ns in ("table", "office")
    )
    titles, *rows = (
        [
            cell.get(f"{office}value") or "".join(cell.itertext()).strip()
            for cell in line
            for _ in range(int(cell.get(f"{table}number-columns-repeated", 1)))
        ]
        for line in ElementTree.parse(tmp_path / "hands.fods").iter(f"{table}table-row")
    )
    for hand, cells in zip(hands, rows, strict=True):
        found, mine = dict(zip(titles, cells, strict=True)), hand.reveal.mine
        assert found["player"].startswith('Zoé; "la" chance,')
        assert (float(found["net"]), float(found["luck"])) == (
            mine.ledger.net / 100,
            mine.luck / 10,
        )
        assert found["upcard"] == str(hand.reveal.dealer[-1])
