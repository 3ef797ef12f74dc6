import json
from contextlib import closing

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QTextDocumentFragment
from PySide6.QtWidgets import QFileDialog, QToolButton

from caribbean_desk.play.solo import CompanionGame
from caribbean_desk.play.transcript import Transcript
from caribbean_desk.storage.data_folder.recovery import back_up
from caribbean_desk.storage.data_folder.store import BACKUP_FILE, SAVE_FILE
from caribbean_desk.storage.database.files import connect
from caribbean_desk.storage.records.catalogue import Filter, SortKey
from caribbean_desk.storage.records.history import Names
from caribbean_desk.ui.history.model import COLUMNS, HistoryModel
from caribbean_desk.ui.kit.buttons import Tile
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.table.screen import TableScreen
from caribbean_desk.ui.text.language import speak
from engine.hands.cards import Card
from engine.tables.side_bets import SideKind, SideStake
from engine.tables.table import VEGAS
from tests.dealing import stacked
from tests.past import (
    FLUSH,
    RUBBISH,
    SIX,
    SIX_OPEN,
    WINNING_PAIR,
    Past,
    four_hands,
    room,
    six_seats,
    with_companions,
)

opens_a_dialog = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")


async def open_history(game):
    await game.sit()
    await game.press("F3")
    return game.screen.list


def listed(store):
    model = HistoryModel(store)
    model.show(Filter())
    return model


def shown(model, key):
    return [model.index(row, COLUMNS.index(key)).data() for row in range(model.rowCount())]


def test_the_model_keeps_qts_rules_through_sorting_and_filtering(game, qtmodeltester):
    four_hands(game.store)
    model = listed(game.store)
    qtmodeltester.check(model)
    for column in range(len(COLUMNS)):
        model.sort(column)
        assert sorted(model.ids) == [1, 2, 3, 4]
    model.show(Filter(mistakes_only=True))
    assert shown(model, SortKey.HAND)[0].startswith("Flush, ace high, ace of hearts")


def test_only_the_hands_on_show_are_read(game, monkeypatch):
    four_hands(game.store)
    game.store.database.write(
        "WITH RECURSIVE n(i) AS (VALUES (5) UNION ALL SELECT i + 1 FROM n WHERE i < 1000)"
        " INSERT INTO hands SELECT i, session, i, played_at, ante, move, outcome, dealt_strength,"
        " final_strength, dealer_strength, net, luck, skill, expected, cost, reveal, deck, balance"
        ", NULL, 0, NULL, NULL, NULL FROM hands, n WHERE id = 2"
    )
    read, fetch = [], game.store.history.fetch
    monkeypatch.setattr(game.store.history, "fetch", lambda ids: read.extend(ids) or fetch(ids))
    model = listed(game.store)
    assert model.index(999, COLUMNS.index(SortKey.NET)).data() == "+30.00"
    assert 0 < len(read) < 50


def test_a_hand_that_cannot_be_read_is_reported_and_left_blank(game):
    four_hands(game.store)
    game.store.database.write("UPDATE hands SET reveal = x'00'")
    model, failures = listed(game.store), []
    model.failed.connect(failures.append)
    assert shown(model, SortKey.NET) == [""] * 4
    assert ["damaged" in str(failure) for failure in failures] == [True]


def test_a_name_that_looks_like_markup_stays_text_in_a_tooltip(game):
    room(game.store, guest="<h1>Zoé</h1> &amp; <img src=x>")
    model = listed(game.store)
    tip = model.index(0, COLUMNS.index(SortKey.TABLE)).data(Qt.ItemDataRole.ToolTipRole)
    read = QTextDocumentFragment.fromHtml(tip).toPlainText().replace("\N{NO-BREAK SPACE}", " ")
    assert read == "Pierre Charron, with <h1>Zoé</h1> &amp; <img src=x>"


async def test_a_hand_that_ends_while_the_list_is_open_is_counted(game):
    past = four_hands(game.store)
    await open_history(game)
    past.play(WINNING_PAIR, "raise")
    await game.press("Del")
    assert "Hands to erase: 5" in game.text
    await game.press("Esc", "M")
    assert "1 of 5 hands" in game.text
    await game.press("M")
    assert "5 hands" in game.text.splitlines()


async def test_an_empty_history_says_so_and_offers_only_the_way_back(game):
    await open_history(game)
    assert "No hands yet" in game.text
    assert "Erase…" not in game.text
    await game.press("Return")
    assert isinstance(game.screen, TableScreen)


async def test_hands_are_filtered_by_keyboard(game):
    four_hands(game.store)
    screen = await open_history(game)
    assert shown(screen.hands, SortKey.NET) == ["−10.00", "−10.00", "−30.00", "+30.00"]
    await game.press("M")
    assert "1 of 4 hands" in game.text
    await game.press("Shift+Tab", "Shift+Tab")
    assert game.focused is game.screen.filters.outcome
    await game.press("Down", "Down")
    assert "No hands match" in game.text
    await game.press("A")
    assert (screen.hands.ids, game.focused) == ([4, 3, 2, 1], screen.view)


async def test_a_column_is_sorted_by_its_header_or_by_a_key(game):
    four_hands(game.store)
    screen = await open_history(game)
    header = screen.view.horizontalHeader()
    net = QPoint(header.sectionPosition(COLUMNS.index(SortKey.NET)) + 20, 10)
    game.qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=net)
    assert screen.hands.ids == [1, 4, 3, 2]
    await game.press("S")
    assert screen.hands.ids == [2, 4, 3, 1]
    await game.press("Right", "Right", "Right", "S")
    assert (screen.hands.key, screen.hands.ids[0]) == (SortKey.COST, 4)


async def test_a_replay_shows_the_advice_and_the_result_and_steps_through_the_list(game):
    four_hands(game.store)
    history = await open_history(game)
    await game.press("Return")
    assert "✗ That was a mistake" in game.text
    await game.click(game.screen.advice.more)
    assert game.screen.advice.options.accessibleName().count("EXACT") == 7
    await game.press("1")
    assert [place.card for place in game.screen.felt.dealer.places] == [None] * 4 + [
        Card.parse("2d")
    ]
    await game.press("Left", "Right", "Right", "Right", "Right")
    assert {"4 / 4", "✓ You played it right", "+30.00"} <= set(game.text.splitlines())
    await game.press("Esc")
    assert (game.focused, history.view.currentIndex().row()) == (history.view, 3)


async def test_a_solo_hand_is_copied_as_a_line_that_replays_the_same(game):
    Past(game.store).play(WINNING_PAIR, "buy 4s", bonus=True)
    await open_history(game)
    await game.press("Return", "C")
    assert "Swapped 4♠ for K♦" in game.text
    replayed = Transcript.parse(QGuiApplication.clipboard().text()).session_after().last
    assert replayed.results == (game.screen.hand.reveal.mine,)


async def test_a_room_hand_gives_away_neither_the_deck_nor_the_discard(game):
    room(game.store, guest="<b>Guest</b>")
    await open_history(game)
    QGuiApplication.clipboard().setText("untouched")
    await game.press("Return", "C")
    assert QGuiApplication.clipboard().text() == "untouched"
    assert "<b>Guest</b>" in game.text
    heard = " ".join(game.spoken).lower()
    assert "queen of spades" in heard
    assert "five of diamonds" not in heard
    assert "5♦" not in heard


async def test_erasing_needs_a_deliberate_yes_and_reaches_the_backup(game):
    def backed_up():
        with closing(connect(game.store.folder / BACKUP_FILE, "mode=ro")) as backup:
            return backup.execute("SELECT count(*) FROM hands").fetchone()[0]

    four_hands(game.store)
    back_up(game.store.folder)
    await open_history(game)
    await game.press("Del", "Return", "Del", "Esc")
    assert len(list(game.store.history.hands())) == 4
    await game.press("Del")
    await game.click("Erase every hand")
    assert "No hands yet" in game.text
    assert list(game.store.history.hands()) == []
    await game.until(lambda: not backed_up())


async def test_a_hand_erased_in_another_window_says_so(game, start_game):
    four_hands(game.store)
    await open_history(game)
    start_game().store.history.erase()
    game.window.activateWindow()
    await game.press("Return")
    assert "erased in another window" in game.text


async def export_to(game, kind, path):
    await game.press("E")
    await game.click(kind)
    await game.until(lambda: game.window.findChild(QFileDialog))
    dialog = game.window.findChild(QFileDialog)
    assert dialog.findChild(QToolButton, "backButton").text() == "←"
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.focusWidget().setText(str(path))
    dialog.accept()
    await game.until(lambda: str(path) in game.text)


@opens_a_dialog
async def test_hands_are_exported_in_either_format(game, tmp_path):
    four_hands(game.store)
    await open_history(game)
    await export_to(game, "As JSON", tmp_path / "hands.jsonl")
    lines = (tmp_path / "hands.jsonl").read_text().splitlines()
    assert [json.loads(line)["net"] for line in lines] == ["30.00", "-30.00", "-10.00", "-10.00"]
    await export_to(game, "For a spreadsheet", tmp_path / "hands.csv")
    assert (tmp_path / "hands.csv").read_bytes().count(b"\r\n") == 5


@opens_a_dialog
@pytest.mark.parametrize("name", [SAVE_FILE, SAVE_FILE.upper()])  # One file on a Mac.
async def test_an_export_never_overwrites_the_save_file(game, name):
    four_hands(game.store)
    await open_history(game)
    await export_to(game, "As JSON", game.store.folder / name)
    assert "could not be written" in game.text
    assert (game.store.folder / SAVE_FILE).read_bytes().startswith(b"SQLite")


@pytest.mark.parametrize("size", [(800, 440), (1024, 600), (3840, 2160)])
async def test_nothing_is_clipped_by_long_names_and_large_amounts(game, size):
    game.resize(*size)
    Past(game.store, balance=10**9).play(FLUSH, "raise", ante=10**8, bonus=True)
    room(game.store, "W" * 32, "M" * 32, ante=123_456_789, balance=10**9)
    await open_history(game)
    for key in ("Down", "Return", "Left", "1"):
        await game.press(key)
        assert game.clipped() == []


async def test_each_side_bet_and_the_upcard_are_listed_and_a_jackpot_replays_the_same(game):
    straight_flush = stacked("9h 8h 7h 6h 5h", dealer="Qd Qs 4d 3c 2d")
    past = Past(game.store, table=VEGAS)
    past.session = replace(past.session, meter=1_234_567)
    past.play(straight_flush, "raise", sides=(SideStake(SideKind.JACKPOT, 100),))
    screen = await open_history(game)
    assert shown(screen.hands, SortKey.SIDE_BETS) == ["Jackpot: +1,233.63"]
    assert shown(screen.hands, SortKey.DEALER)[0].endswith("Upcard: two of diamonds")
    await game.press("Return", "C")
    line = Transcript.parse(QGuiApplication.clipboard().text())
    assert (line.meter + 70) // 10 == 123_463


async def test_a_replay_names_all_five_other_seats(game):
    six_seats(game.store)
    await open_history(game)
    await game.press("Return")
    assert set(SIX[1:]) <= set(game.text.splitlines())


async def test_a_narrow_list_drops_columns_and_never_scrolls_sideways(game):
    speak("fr")
    game.resize(800, 440)
    Past(game.store).play(RUBBISH, "raise", bonus=True)
    view = (await open_history(game)).view
    assert view.horizontalScrollBar().maximum() == 0
    assert view.isColumnHidden(COLUMNS.index(SortKey.SKILL))
    assert not view.isColumnHidden(COLUMNS.index(SortKey.NET))


async def test_stacked_accents_stay_in_their_own_row(game):
    pictures = []
    for name in ("Zed", "Z" + "\u0303\u0330" * 15 + "ed"):
        game.store.history.erase()
        Past(game.store, f"before {name}").play(RUBBISH, "fold")
        Past(game.store, name, names={0: Names("Me", name)}).play(RUBBISH, "fold")
        Past(game.store, f"after {name}").play(RUBBISH, "fold")
        game.resize(1280, 800)
        view = (await open_history(game)).view
        column = COLUMNS.index(SortKey.TABLE)
        cells = [view.visualRect(view.model().index(row, column)) for row in (0, 2)]
        pictures.append([view.viewport().grab().toImage().copy(cell) for cell in cells])
    assert pictures[0] == pictures[1]


async def test_the_mistakes_are_listed_costliest_first_and_marked_once_corrected(game):
    Past(game.store).play(FLUSH, "fold", ante=100).play(WINNING_PAIR, "fold", ante=9000)
    await game.sit()
    game.program.navigator.push("history", "mistakes")
    hands = game.screen.list.hands
    assert hands.ids == [1, 2]
    await game.press("P", "R", "Esc")
    assert [cell[0] for cell in shown(hands, SortKey.COST)] == ["✓", "⚠"]


async def test_a_tournament_is_kept_with_its_pot_its_places_and_its_computer_players(game):
    view = await with_companions(game.store, CompanionGame.TOURNAMENT, 12)
    hands = (await open_history(game)).hands
    assert all(cell.startswith("Pot: ") for cell in shown(hands, SortKey.SIDE_BETS))
    assert shown(hands, SortKey.TABLE)[0] == "Classic, Tournament"
    assert shown(hands, SortKey.COST)[0] == "–"
    await game.press("Return")
    assert game.text.count("(computer)") == 3
    await game.press("Esc", "2")
    await game.until_shown("You played 11 of 11 hands without a hint")
    await game.press("3")
    (place,) = (each.place for each in view.result if each.seat == 0)
    tile = game.screen.findChild(Tile)
    assert tile.accessibleName().startswith(f"Tournament: place {place} of 4")
    await game.click(tile)
    assert game.screen.list.isVisible() and game.screen.filters.wanted.session == 1


async def test_open_hands_keep_their_seen_cards_in_replay_and_practice_and_are_not_rated(game):
    Past(game.store, seats=6, face_up=True).play(SIX_OPEN, *["fold"] * 6, advised=False)
    await open_history(game)
    await game.press("Return")
    (seen,) = (name for name in game.spoken if name.startswith("Open cards: "))
    assert seen.count(" of ") == 25
    await game.press("Esc", "2")
    await game.until_shown("1 open hand is not rated")
    assert "You have given 0 answers" in game.text and "open hand is not rated" in game.text
    await game.press("M", "P")
    assert seen in game.spoken and len(game.screen.position.seen) == 25


async def test_large_french_text_leaves_the_cost_in_view(game, monkeypatch):
    four_hands(game.store).play(FLUSH, "raise", bonus=True)
    speak("fr")
    monkeypatch.setattr(zoom, "text_size", 2)
    game.resize(1024, 600)
    await game.sit()
    await game.press("F3")
    assert game.screen.list.view.horizontalScrollBar().maximum() == 0
