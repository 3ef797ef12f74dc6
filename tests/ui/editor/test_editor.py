import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from caribbean_desk.storage.tables.file import parse_table, table_text
from caribbean_desk.ui.text.language import speak
from caribbean_desk.ui.text.numbers import chips
from engine.session.commands import Post
from engine.tables.house_rules import make_table, rules_of
from engine.tables.table import TABLES, Bet


async def editing(game, identity):
    game.resize(1280, 800)
    game.program.navigator.show_start()
    game.program.navigator.push("editor", identity)
    await game.settle()
    return game.screen


async def enter(game, key, text):
    form = game.screen.form
    box = form.boxes.get(key, form.name)
    box.setFocus()
    box.selectAll()
    await game.type(text)


async def test_an_edit_is_priced_exactly_beside_the_table_that_it_came_from(game):
    editor = await editing(game, "classic")
    await game.until_shown("5.2075")
    await enter(game, "raise_pays.royal_flush", "100")
    await game.until(lambda: editor.prices.headline.text().startswith("5.2243"), seconds=90)
    assert {"100:1", "200:1"} <= set(game.text.splitlines())


async def test_a_capped_table_has_a_chart_up_to_its_largest_ante(game):
    await editing(game, "vegas")
    await game.until(lambda: "At an ante of 500: 6.071" in game.text, seconds=90)
    assert "218,047" in game.text


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_the_form_gives_back_the_table_that_it_was_shown(game, language):
    speak(language)
    odd = make_table("Odd", min_ante="2.50", jackpot={"stake": "0.5", "reset": 9, "flush": "2,5%"})
    form = (await editing(game, "classic")).form
    for table in (*TABLES.values(), odd):
        form.show_table(table, "Copy")
        assert form.table().plays_like(table)
        assert parse_table(table_text(form.table()).encode(), "").plays_like(table)


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        ("min_ante", "600", "“Smallest ante”, 600, is above “Largest ante”, 500"),
        ("jackpot.contribution", "0.7", "“Share to the meter” is ambiguous"),
        ("raise_pays.flush", "1.000", "“Raise, Flush”: the amount '1.000' is ambiguous"),
        ("raise_pays.flush", "x", "is not an amount"),
        ("raise_pays.flush", "6 for 1", "is not an amount"),
        ("raise_pays.flush", "3:2", "is not an amount"),
        ("jackpot.flush", "50:1", "is not an amount"),
    ],
)
async def test_a_mistake_is_named_in_the_forms_words(game, key, text, message):
    await editing(game, "vegas")
    await enter(game, key, text)
    assert message in game.text
    assert not game.button("Save").isEnabled()


@pytest.mark.parametrize("text", ["6:1", "6 to 1", "6-1", "6/1", "6 pour 1", "6 : 1"])
async def test_odds_are_read_as_a_sign_writes_them(game, text):
    form = (await editing(game, "live")).form
    for key in ("raise_pays.flush", "five_plus_one.flush"):
        await enter(game, key, text)
    six = make_table("Six", TABLES["live"], raise_pays={"flush": 6}, five_plus_one={"flush": 6})
    assert form.table().plays_like(six)


async def test_a_copy_is_saved_played_renamed_and_removed(game):
    await editing(game, "live")
    await enter(game, "min_ante", "10")
    await game.click("Play here")
    table = game.screen.seat.view.table
    assert (table.name, table.min_ante) == ("My Live", 1000)
    await editing(game, table.id)
    await enter(game, "name", "Harbour")
    await game.press("Ctrl+S")
    assert game.store.tables.find(table.id).name == "Harbour"
    await game.click("Remove")
    await game.click("Remove")
    await game.press("Esc")
    await game.press("T")
    assert [tile.table for tile in game.screen.tables.tiles] == list(TABLES.values())


async def test_a_removed_table_is_not_resumed_at_the_next_launch(game):
    table = game.store.tables.save(make_table("Harbour", "classic"))
    navigator = game.program.navigator
    navigator.play_solo(table)
    await game.screen.seat.send(Post(Bet(100)))
    await editing(game, table.id)
    await game.click("Remove")
    await game.click("Remove")
    navigator.resume()
    await game.until_shown("Other tables")


async def test_unsaved_changes_are_not_lost_without_a_question(game):
    editor = await editing(game, "live")
    await enter(game, "min_ante", "10")
    await game.press("Esc", "Return")
    assert (game.screen, editor.form.table().min_ante) == (editor, 1000)


async def drop(game, path, widget):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
    place = QPointF(widget.mapTo(game.window, widget.rect().center()))
    for event in (QDragEnterEvent(place, *how), QDropEvent(place, *how)):
        QCoreApplication.sendEvent(game.window.windowHandle(), event)
    await game.settle()


async def test_a_file_dropped_on_the_window_opens_in_the_editor(game, tmp_path):
    game.program.navigator.show_start()
    for text, shown in (("flush = 8", "belongs under"), ('name = "Sent"', "Table editor")):
        (tmp_path / "sent.toml").write_text(text)
        await drop(game, tmp_path / "sent.toml", game.window)
        await game.until_shown(shown)
    assert game.screen.form.name.text() == "Sent"


async def test_a_file_dropped_on_a_text_box_opens_too(game, tmp_path):
    first = await editing(game, "live")
    (tmp_path / "sent.toml").write_text('name = "Sent"')
    await drop(game, tmp_path / "sent.toml", first.form.name)
    assert (first.form.name.text(), game.screen.form.name.text()) == ("My Live", "Sent")


@pytest.mark.parametrize(
    ("answer", "closes", "flushes"),
    [("Keep editing", False, []), ("Discard the changes", True, []), ("Save", True, [9])],
)
async def test_closing_the_window_asks_about_an_edit(game, answer, closes, flushes):
    await editing(game, "classic")
    await enter(game, "raise_pays.flush", "9")
    await game.press("F1")
    closing = game.program.tasks.spawn(game.window.may_close())
    await game.until_shown("Your changes to “My Classic” are not saved.")
    await game.click(answer)
    assert await closing == closes
    assert [table.raise_pays.flush for table in game.store.tables.tables()[4:]] == flushes


async def test_an_edit_outlasts_a_way_out_that_cannot_ask(start_game):
    game = start_game()
    await editing(game, "classic")
    await enter(game, "raise_pays.flush", "9 to")
    await game.quit()
    game = start_game()
    assert (await editing(game, "classic")).form.boxes["raise_pays.flush"].text() == "9 to"
    await game.press("Esc")
    await game.click("Discard the changes")
    assert (await editing(game, "classic")).form.boxes["raise_pays.flush"].text() == "5"


async def test_the_last_tables_chart_is_not_shown_under_a_new_edge(game):
    prices = (await editing(game, "vegas")).prices
    await game.until(prices.chart.isVisible, seconds=90)
    before = prices.headline.text()
    await enter(game, "max_payout", "100")
    await game.until(lambda: prices.headline.text() != before, seconds=90)
    assert "At an ante of 500: 6.071" not in game.text


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_every_box_takes_an_amount_as_the_game_shows_it(game, language):
    speak(language)
    form = (await editing(game, "vegas")).form
    for key in ("max_payout", "jackpot.reset", "jackpot.flush", "raise_pays.royal_flush"):
        form.boxes[key].setText(chips(8_700_000))
    rules = rules_of(form.table())
    assert rules["max_payout"] == rules["jackpot"]["reset"] == rules["jackpot"]["flush"] == 87_000
    assert rules["raise_pays"]["royal_flush"] == 87_000


async def test_a_bonus_without_a_prize_is_refused(game):
    form = (await editing(game, "charron")).form
    for key in form.boxes:
        if key.startswith("bonus_pays"):
            await enter(game, key, "0")
    assert "“Bonus” pays nothing" in game.text
