import io
import json
import signal
import sys
from functools import partial

from caribbean_desk.cli import edge
from caribbean_desk.cli.main import main


def test_json_has_whole_totals_and_a_pipe_gets_no_progress(capsys):
    assert main(["edge", "--table", "classic", "--json"]) == 0
    out, err = capsys.readouterr()
    answer = json.loads(out)
    assert (answer["combinations"], answer["net_antes"]) == (19_933_230_517_200, -1_038_020_964_372)
    assert round(answer["house_edge_percent"], 6) == 5.207490
    assert answer["wins"]["royal_flush"] == 16_759_740
    assert err == ""


def test_a_table_that_favours_the_player_is_called_so(tmp_path, capsys):
    path = tmp_path / "kind.toml"
    path.write_text('based_on = "classic"\nraise_pays.pair = 2\nbonus_pays.flush = 500')
    assert main(["edge", "--table", str(path)]) == 0
    out = capsys.readouterr().out
    assert out.startswith("House edge at kind, under best play: -")
    assert "This table favours the player." in out
    assert "of its stake, so it favours the player" in out
    assert "Buy" not in out


def test_a_terminal_sees_progress_and_ctrl_c_cancels(capsys, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

        def write(self, text):
            super().write(text)
            if " 7%" in text:
                signal.default_int_handler(signal.SIGINT, None)

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert main(["edge", "--table", "classic"]) == 130
    *shown, wiped, _ = terminal.getvalue().split("\r")
    assert "Counting every deal: 0%" in "".join(shown)
    assert wiped.isspace()
    assert capsys.readouterr().out == ""


def test_the_ante_and_the_meter_price_a_casino_table(capsys):
    assert main(["edge", "--table", "vegas", "--ante", "100", "--meter", "250 000", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["net_antes"], answer["bonus_return_percent"]) == (-1_051_733_359_372, None)
    assert round(answer["jackpot_return_percent"], 4) == round(284_180_000 / 2_598_960, 4)
    assert round(answer["jackpot_break_even"], 2) == 218_047.37
    assert answer["five_plus_one_return_percent"] is None
    assert main(["edge", "--table", "live", "--meter", "5"]) == 2
    assert "live has no jackpot" in capsys.readouterr().err


def test_open_hands_are_estimated_and_it_says_so(capsys, monkeypatch):
    monkeypatch.setattr(edge, "sample_gain", partial(edge.sample_gain, samples=400))
    words = ["edge", "--table", "vegas", "--open-hands", "6"]
    assert main([*words, "--json"]) == main(words) == 0
    line, text = capsys.readouterr().out.split("\n", 1)
    answer = json.loads(line)
    assert abs(answer["house_edge_percent"] - 0.4) < 3 * answer["standard_error_percent"] < 3
    assert f"{answer['house_edge_percent']:.2f} % of the ante" in text and "an estimate" in text
    assert main(["edge", "--open-hands", "7"]) == 2
