from datetime import date, datetime, timedelta
from unittest.mock import Mock

import pytest
from PySide6.QtWidgets import QComboBox, QMenu

from caribbean_desk.play.solo import CompanionGame, SoloSeat
from caribbean_desk.storage.records.answers import Answers
from caribbean_desk.study.sittings import daily
from caribbean_desk.study.voyage import Voyage
from caribbean_desk.ui.kit import tasks
from caribbean_desk.ui.kit.labels import Fitted
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.learn.walk import Step, WalkScreen
from caribbean_desk.ui.preferences import LAST_TABLE, PLAYER_NAME
from caribbean_desk.ui.rooms.host_screen import HostScreen
from caribbean_desk.ui.start.entries import StartTile
from caribbean_desk.ui.text.language import speak
from engine.deal.actions import RAISE
from engine.session.commands import Lock, Post
from engine.tables.house_rules import make_table
from engine.tables.table import Bet
from tests.past import with_companions


async def test_every_edge_and_return_is_one_press_from_the_first_screen(game):
    game.program.navigator.show_start()
    await game.settle()
    assert "%" not in game.text
    await game.click("Other tables")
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
    await game.press("T")
    assert game.clipped() == []
    for feature in ("editor", "settings", "help"):
        navigator.push(feature)
        for _ in range(1 if feature == "editor" else len(game.screen.pages)):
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
    await game.press("T")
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
    await game.press("T")
    first, last = game.screen.tables.tiles[-2:]
    assert (first.accessibleName(), last.accessibleName()) == ("Sit down: Club", "Resume: Club (2)")
    assert first.accessibleDescription().startswith("No limit · Pair 2:1.")
    assert last.accessibleDescription().startswith("Ante 1–1,000 · Flush 8:1.")
    for feature in ("editor", "learn", "calculator", "history"):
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
    assert "Club 15" in game.screen.play.accessibleDescription()
    await game.press("T")
    tile = game.screen.tables.usual
    assert tile.accessibleName() == "Sit down: Club 15"
    assert tile.visibleRegion().boundingRect().height() >= tile.height() - 2


async def test_enter_hosts_at_the_last_table_even_if_it_has_no_digit(game, monkeypatch):
    for number in range(6):
        game.store.settings[LAST_TABLE] = game.store.tables.save(make_table(f"Club {number}")).id
    game.store.settings[PLAYER_NAME] = "Ana"
    hosted = []
    monkeypatch.setattr(HostScreen, "_send", lambda _, table: hosted.append(table.name))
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
    await game.press("Return", "Return", "Return", "R")
    assert game.screen.step is Step.DECISION  # It waits for Lock, as this table does.
    await game.press("Return", "Return", "Return")
    assert game.screen.seat.view.may_post


@pytest.mark.qt_log_ignore("This plugin does not support")
async def test_the_profile_is_named_and_a_click_on_it_switches(game):
    ana = game.program.profiles.create("Ana")
    game.resize(800, 440)
    game.program.navigator.show_start()
    await game.settle()
    assert "Playing as Main" in game.spoken
    await game.click(game.screen.profile)
    menu = game.screen.findChild(QMenu)
    menu.actions()[0].trigger()
    menu.close()
    await game.until(lambda: game.program.successor)
    assert await game.program.successor() == ana.folder


async def test_play_becomes_continue_and_a_digit_still_picks_a_table(game):
    game.program.navigator.show_start()
    await game.press("2", "A", "Return", "R", "Esc")
    await game.until_shown("Continue")
    assert "Walk through" in game.text and "Table: Classic" in game.text
    await game.click("Continue")
    assert (game.screen.seat.view.table.id, game.screen.seat.view.hand) == ("classic", 2)


async def test_the_arrows_and_tab_go_through_the_entries_as_they_lie(game):
    game.program.navigator.show_start()
    await game.settle()
    for keys, name in (
        (["Down"], "Other tables"),
        (["Down", "Down", "Right"], "Join a room"),
        (["Tab"], "Today's ten"),
        (["Up", "Up", "Up", "Up", "Tab"], "Other tables"),
        (["Return", "Down", "Right"], "Sit down: Bet on six cards"),
    ):
        await game.press(*keys)
        assert (game.focused.accessibleName() or game.focused.label) == name


async def test_a_first_screen_left_open_offers_the_new_days_ten(game, monkeypatch):
    monkeypatch.setattr(tasks, "_LOOK_EVERY_MS", 10)
    game.program.navigator.show_start()
    await game.press("D", *["R", "Return"] * 10, "Esc")
    assert "ten are done" in game.text and "1 day in a row" in game.text
    tomorrow = datetime.now() + timedelta(1)
    monkeypatch.setattr(daily, "date", Mock(wraps=date, today=tomorrow.date))
    monkeypatch.setattr(tasks, "date", Mock(today=tomorrow.date))
    await game.until_shown("new every day")
    await game.press("D")
    assert (game.screen.sitting.day, game.screen.sitting.marks) == (tomorrow.date(), [])


async def test_a_tournament_is_started_beside_the_duel_and_one_click_resumes_it(game):
    game.program.navigator.show_start()
    await game.press("M", "T", "Return")
    seat = game.screen.seat
    for command in (Post(seat.view.fixed_bet), Lock(RAISE)):
        await seat.send(command)
    game.program.navigator.show_start()
    await game.until_shown("Continue at deal 2 of 12")
    await game.click(
        next(e for e in game.screen.findChildren(StartTile) if e.key.toString() == "M")
    )
    assert game.screen.seat.view.hand == 2


async def test_open_hands_are_among_the_tables(game):
    game.program.navigator.show_start()
    await game.press("T", "C")
    assert game.screen.seat.view.policy.face_up


async def test_after_a_finished_tournament_start_begins_another(game):
    await with_companions(game.store, CompanionGame.TOURNAMENT, 12)
    game.program.navigator.show_start()
    await game.press("M", "T", "Return")
    await game.until_shown("Deal 1 of 12")
    assert game.screen.seat.view.may_post


async def test_the_walk_is_offered_until_it_has_been_taken(game):
    Answers(game.store.database).record_pass("walk")
    game.program.navigator.show_start()
    await game.until_shown("Profile: Main")
    assert "Walk through" not in game.text


async def test_the_first_profile_is_not_called_a_hand_in_french(game):
    speak("fr")
    game.program.navigator.show_start()
    await game.until_shown("Profil\u00a0: Principal")


async def test_a_status_leaves_the_title_its_room_in_large_text(game, monkeypatch):
    Answers(game.store.database).record_pass("walk")
    monkeypatch.setattr(Voyage, "star_count", 3)
    monkeypatch.setattr(zoom, "text_size", 2)
    speak("fr")
    game.resize(800, 440)
    game.program.navigator.show_start()
    await game.until_shown("★ 3/24")
    title = next(each for each in game.screen.findChildren(Fitted) if each.text() == "La Traversée")
    assert title.width() > 120
