import pytest
from PySide6.QtWidgets import QComboBox

from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.ui.learn.walk import WalkScreen
from caribbean_desk.ui.preferences import HINTS, LAST_TABLE, PLAYER_NAME
from caribbean_desk.ui.rooms.host_screen import HostScreen
from caribbean_desk.ui.text.language import speak
from engine.actions import RAISE
from engine.commands import Lock, Post
from engine.house_rules import make_table
from engine.tables import Bet


async def test_a_first_launch_shows_every_edge_and_return_with_no_count(game):
    game.program.navigator.show_start()
    text = game.text.replace("\u00a0", " ")
    for figure in ("1.95 %", "5.21 %", "5.22 %", "3.70 %", "Side bet returns 29.8 %", "91.4 %"):
        assert figure in text
    assert not game.program.tasks


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("size", [(800, 440), (1280, 800)])
async def test_twenty_tables_with_long_names_push_nothing_out(game, language, size):
    speak(language)
    for number in range(16):
        game.store.tables.save(make_table("W" * 38 + str(number), "vegas"))
    game.resize(*size)
    navigator = game.program.navigator
    navigator.show_start()
    await game.settle()
    host = game.screen.host
    assert game.window.rect().contains(host.mapTo(game.window, host.rect().bottomRight()))
    assert game.clipped() == []
    for feature in ("editor", "settings", "help"):
        navigator.push(feature)
        for _ in range(1 if feature == "editor" else len(game.screen.tabs.pages)):
            await game.press("Right")
            assert game.clipped() == []
            assert game.screen.minimumSizeHint().width() <= size[0]
        await game.press("Esc")


async def test_a_table_file_that_has_gone_wrong_is_explained_in_french(game, tmp_path):
    speak("fr")
    (tmp_path / "club.toml").write_text("buying = false")
    game.store.tables.add(tmp_path / "club.toml")
    (tmp_path / "club.toml").write_text("[raise_pays]\npear = 2")
    game.program.navigator.show_start()
    said = game.text.replace("\u00a0", " ")
    assert "club.toml : clé inconnue 'pear' dans raise_pays : vouliez-vous dire pair ?" in said


async def test_tables_of_one_name_are_told_apart_wherever_they_are_listed(game):
    game.store.tables.save(make_table("Club", "classic", raise_pays={"pair": 2}))
    second = game.store.tables.save(make_table("Club", "live", raise_pays={"flush": 8}))
    seat = SoloSeat(game.store, second)
    for command in (Post(Bet(100)), Lock(RAISE)):
        await seat.send(command)
    seat.leave()
    navigator = game.program.navigator
    navigator.show_start()
    first, last = game.screen.tables.tiles[-2:]
    assert (first.label, last.label) == ("Club", "Club (2)")
    assert first.accessibleDescription().startswith("No limit · Pair 2:1.")
    assert last.accessibleDescription().startswith("Ante 1 to 1,000 · Flush 8:1.")
    for feature in ("editor", "learn", "calculator", "history", "statistics"):
        navigator.push(feature)
        await game.settle()
        boxes = game.screen.findChildren(QComboBox)
        assert any(box.findText("Club (2)") >= 0 for box in boxes), feature
        await game.press("Esc")


@pytest.mark.parametrize("size", [(800, 440), (1280, 800)])
async def test_the_table_that_enter_opens_is_in_view(game, size):
    for number in range(16):
        game.store.settings[LAST_TABLE] = game.store.tables.save(make_table(f"Club {number}")).id
    game.resize(*size)
    game.program.navigator.show_start()
    await game.settle()
    tile = game.screen.tables.usual
    assert tile.label == "Club 15"
    assert tile.visibleRegion().boundingRect().height() >= tile.height() - 2


async def test_enter_hosts_at_the_last_table_even_if_it_has_no_digit(game, monkeypatch):
    for number in range(6):
        game.store.settings[LAST_TABLE] = game.store.tables.save(make_table(f"Club {number}")).id
    game.store.settings[PLAYER_NAME] = "Ana"
    hosted = []
    monkeypatch.setattr(HostScreen, "_host", lambda _, table: hosted.append(table.name))
    game.program.navigator.offer_to_host()
    await game.press("Return")
    assert hosted == ["Club 5"]


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_the_smallest_window_offers_the_walk_too(game, language):
    speak(language)
    game.resize(800, 440)
    game.program.navigator.show_start()
    await game.settle()
    assert game.clipped() == []
    await game.press("W")
    await game.until(lambda: isinstance(game.screen, WalkScreen))


async def test_the_smallest_window_says_who_is_playing(game):
    game.program.profiles.create("Ana")
    game.store.settings[HINTS] = False
    game.resize(800, 440)
    game.program.navigator.show_start()
    await game.until_shown("Playing as Main")
