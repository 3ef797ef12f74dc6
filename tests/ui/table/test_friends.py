"""The table with friends round it, on a real game whose other seats the test plays."""

import time
from unittest.mock import AsyncMock

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from caribbean_desk.play.open_rooms import OpenRoom
from caribbean_desk.play.seat import Attendance, Link, Reaction
from caribbean_desk.ui.kit.charts import Chart
from caribbean_desk.ui.preferences import SPEED, TUTOR_PERCENT, Speed
from caribbean_desk.ui.text.language import speak
from engine.deal.actions import FOLD, RAISE
from engine.session.commands import End, Leave, Lock, Post, Rematch
from engine.session.policy import shared
from engine.session.rules import time_out
from engine.session.state import SeatState
from engine.tables.table import CHARRON, CLASSIC, VEGAS, Bet
from tests.dealing import stacked
from tools.local_room import NAMES, LocalRoom

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # Menus.

DECK = stacked("8c 8s Kc 6c 4s", "Qs Js Ts 9s 3d", "7c 7d 7h 2c 5s", dealer="Ad Kh 4d 3h 2d")


async def sit(game, names=NAMES[:3], table=CLASSIC, shuffle=lambda: DECK, vacancies=0, **rules):
    room = LocalRoom(game.store, table, names, shuffle, shared(len(names) + vacancies, **rules))
    game.program.navigator.sit(room)
    await game.settle()
    return room


def play_a_hand(room, *actions):
    for seat in range(len(actions)):
        room.play(seat, Post(Bet(1000)))
    for seat, action in enumerate(actions):
        room.play(seat, Lock(action))


def plates(game):
    stage = game.screen.presenter.stage
    return [stage.friend(seat).plate.value for seat in stage.seating.value]


async def choose(game, *path):
    """In the menu that is open."""
    menu = top = QApplication.activePopupWidget()
    for text in path:
        (action,) = (each for each in menu.actions() if each.text() == text)
        menu = action.menu()
    await game.send(lambda: (action.trigger(), top.close()))


async def test_the_prompt_and_the_plates_say_whom_the_table_waits_for(game):
    room = await sit(game)
    await game.press("A", "Return")
    assert "Waiting for North and East to bet." in game.text
    room.play(2, Post(Bet(2500)))
    assert [plate.awaited for plate in plates(game)] == [True, False]
    assert {"East, 975, Ready", "East's bet: 25"} <= set(game.spoken)
    room.play(1, Post(Bet(500)))
    for seat in (1, 2):
        room.play(seat, Lock(RAISE))
    assert "The table is waiting for you." in game.text
    assert "North's cards: " + ", ".join(["face down"] * 5) in game.spoken


async def test_hands_turn_in_seat_order_and_standings_wait_for_the_last(game):
    room = await sit(game)
    for seat in range(3):
        room.play(seat, Post(Bet(1000)))
    game.store.settings[SPEED] = Speed.FAST
    for seat, action in enumerate((RAISE, FOLD, RAISE)):
        room.play(seat, Lock(action))
    stage, seen = game.screen.presenter.stage, []

    def watch():
        seen.append((bool(stage.verdict.value.words), *(bool(at.hand) for at in plates(game))))
        assert ("1. East" in game.text) is not game.screen.presenter.moving
        return not game.screen.presenter.moving

    await game.until(watch)
    assert [sum(each) for each in dict.fromkeys(seen)] == [0, 1, 2, 3]
    assert (True, True, False) in seen
    assert "1. East\n+70\n2. You\n+30\n3. North\n−10" in game.text
    assert any(name.startswith("Three sevens, Raised · Won, +70.00, Luck") for name in game.spoken)


async def test_one_who_steps_away_watches_and_is_back_with_one_press(game):
    room = await sit(game)
    await game.press("Z")
    for seat in (1, 2):
        room.play(seat, Post(Bet(500)))
    assert "You are away. Nobody waits for you until you are back." in game.text
    for seat in (1, 2):
        room.play(seat, Lock(RAISE))
    assert all(plate.hand for plate in plates(game))
    await game.click("I'm back")
    await game.press("A", "Return")
    assert room.view.me.bet == Bet(500)


async def test_people_come_and_go_and_a_newcomer_inherits_no_hand(game):
    room = await sit(game, vacancies=1)
    play_a_hand(room, RAISE, RAISE, RAISE)
    room.play(1, Leave())
    assert [plate.name for plate in plates(game)] == ["East"]
    room.admit("Late")
    assert [(at.name, at.hand) for at in plates(game)] == [("Late", ""), ("East", "Three sevens")]


async def test_typing_a_line_presses_no_game_key_and_shows_it_as_plain_text(game):
    room = await sit(game)
    await game.type("<b>a 5 r q</b>")
    await game.press("Ctrl+N", "Return")
    assert game.screen.presenter.status.bet == Bet(0) and game.window.sheet is None
    assert game.screen.room.talk.log.toPlainText() == "Host  <b>a 5 r q</b>"
    await game.press("6", "A")
    assert room.chat[-1].reaction is Reaction.APPLAUSE
    assert game.screen.presenter.status.bet == Bet(500)


async def test_words_show_at_the_speakers_seat_unless_they_are_muted(game):
    room = await sit(game)
    stage, log = game.screen.presenter.stage, game.screen.room.talk.log
    room.speak(2, Reaction.OUCH)
    assert [stage.friend(seat).speech.value.words for seat in (1, 2)] == ["", "Ouch!"]
    await game.click(game.screen.hotspots.friends[1])
    await choose(game, "Mute")
    room.speak(2, "again")
    room.speak(1, "hello")
    assert (stage.friend(2).speech.value.words, log.toPlainText()) == ("", "North  hello")


async def test_the_clock_shows_only_while_it_runs(game):
    room = await sit(game)
    room.update(deadline=time.monotonic() + 64.9)
    assert "1:05" in game.text
    room.update(deadline=None)
    assert "1:05" not in game.text


async def test_a_stand_in_can_be_asked_to_play_a_friend_only_once_they_are_overdue(game):
    room = await sit(game)
    for seat in range(3):
        room.play(seat, Post(Bet(500)))
    room.play(1, Lock(RAISE))
    room.players[2] = replace(room.players[2], attendance=Attendance.LOST)
    await game.press("R", "G")
    assert game.window.sheet is None
    room.players[2] = replace(room.players[2], overdue=True)
    room.update()
    await game.press("G", "Return")
    assert plates(game)[1].played == "Raised · Won (stand-in)"


async def test_the_host_closes_the_door_and_removes_someone(game):
    room = await sit(game)
    await game.press("O")
    await choose(game, "Close the door to newcomers")
    assert room.presence.door_closed
    await game.press("O")
    await choose(game, "North", "Remove from the room…")
    await game.click("Remove")
    assert [player.name for player in room.presence.players] == ["Host", "East"]


async def test_hidden_advice_silences_the_panel_its_keys_and_the_tutor(game):
    game.store.settings[TUTOR_PERCENT] = 5
    room = await sit(game, advice=False)
    for seat in range(3):
        room.play(seat, Post(Bet(500)))
    await game.press("V", "X", "U")
    assert "Best:" not in game.text and game.screen.presenter.draft.selected is None
    await game.press("F")
    assert (room.view.me.action, room.view.me.advised) == (FOLD, False)


async def test_a_player_nearly_out_of_chips_takes_fresh_chips(game):
    room = await sit(game)
    room.game.apply(room.game.session.with_seat(0, SeatState(1400)))
    assert "You are nearly out of chips." in game.text
    await game.press("Ctrl+N", "Return")
    assert "Balance: 1,000" in game.spoken


async def test_a_match_ends_with_places_honours_a_copy_and_a_series(game):
    room = await sit(game, deals=10)
    for _ in range(10):
        play_a_hand(room, FOLD, RAISE, RAISE)
    assert "Deal 10 of 10" in game.text and not game.screen.summary
    assert game.screen.action_bar.prompt.text() == "East wins by 800."
    await game.press("Return", "C")
    assert "East wins by 800" in game.text
    assert "Everyone's net, deal by deal" in game.spoken
    lines = QGuiApplication.clipboard().text().splitlines()
    assert lines[:4] == [
        "Caribbean Desk · Classic · 10 deals",
        "1. East +700",
        "2. Host −100",
        "3. North −300",
    ]
    assert lines[4:6] == [
        "Best hand: East (Three sevens)",
        "Best decisions: East (not one mistake)",
    ]
    await game.press("Ctrl+N")
    for seat in (1, 2):
        room.play(seat, Rematch())
    for _ in range(10):
        play_a_hand(room, RAISE, FOLD, FOLD)
    await game.press("Return")
    series = [name for name in game.spoken if name.startswith("Series: ")]
    assert series == ["Series: 1 ★", "Series: –", "Series: 1 ★"]
    await game.press("C")
    assert QGuiApplication.clipboard().text().endswith("Series: Host 1 · East 1 · North 0")
    await room.change_rules(VEGAS)
    await game.settle()
    assert "Next time: Vegas · Match of 10 deals" in game.text
    for seat in range(3):
        room.play(seat, Rematch())
    await game.until(lambda: "Ante 5–500, Cap 5,000" in game.spoken)
    assert {"You  ★1", "East  ★1", "North"} <= set(game.text.splitlines())


async def test_an_open_room_shows_at_the_solo_table(game):
    await game.sit()
    assert "Room" not in game.text
    for names, awaited, sign in (
        ((), False, "● Room open"),
        (("North",), False, "● Room: North"),
        (("North", "East"), False, "● Room: 2 friends"),
        (("North",), True, "● Room: your move"),
    ):
        game.program.open_rooms.update((OpenRoom("key", CLASSIC, names, awaited),))
        assert sign in game.text


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("size", "table"), [((800, 440), CHARRON), ((1024, 600), VEGAS)])
async def test_nothing_is_clipped_with_six_long_names(game, language, size, table):
    async def look():
        await game.settle()
        assert game.clipped() == []
        assert game.screen.minimumSizeHint().width() <= size[0]

    speak(language)
    game.resize(*size)
    room = await sit(game, [f"{'W' * 31}{n}" for n in range(6)], table, deals=10)
    room.update(deadline=time.monotonic() + 30)
    await game.press("A", "B")
    await look()
    await game.press("Return")
    await look()
    for seat in range(1, 6):
        room.play(seat, Post(Bet(500)))
    await look()
    for seat in range(6):
        room.play(seat, Lock(FOLD))
    await look()
    for _ in range(9):
        play_a_hand(room, *[FOLD] * 6)
    for key in ("Return", "V"):
        await game.press(key)
        await look()


async def test_a_lock_that_the_host_has_not_answered_shows_that_it_waits(game):
    room = await sit(game, NAMES[:2], CHARRON)
    room.play(1, Post(Bet(1000)))
    await game.press("A", "Return", "R")
    room.update(unanswered=True)
    assert "Waiting for the host…" in game.text
    assert not game.button("Waiting…").isEnabled()
    room.update(unanswered=False)
    assert game.button("Lock").isEnabled()


async def test_a_friend_who_quit_is_not_said_to_have_lost_the_connection(game):
    room = await sit(game)
    for seat, attendance in ((1, Attendance.QUIT), (2, Attendance.LOST)):
        room.players[seat] = replace(room.players[seat], attendance=attendance)
    await game.press("A", "Return")
    assert [str(plate.status) for plate in plates(game)] == [
        "Has closed the game",
        "Connection lost",
    ]
    assert not game.button("Nudge").isEnabled()


async def test_a_nudge_is_called_delivered_only_if_it_reached_somebody(game):
    room = await sit(game)
    await game.press("A", "Return", "N")
    assert "Your nudge has been delivered." in game.text
    room.nudge = AsyncMock(return_value=False)
    await game.press("N")
    assert "Nobody is there to get the nudge." in game.text


async def test_the_clock_says_what_it_is_for_and_what_it_did(game):
    room = await sit(game, clock=30)
    for seat in (1, 2):
        room.play(seat, Post(Bet(1000)))
    room.update(deadline=time.monotonic())
    assert "Bet in time, or you will sit this hand out." in game.text
    room.game.apply(time_out(room.game.session, room.game.shuffle))
    await game.until_shown("The table could not wait, so you are sitting out.")


@pytest.mark.parametrize(
    ("contest", "meanwhile"),
    [
        ("tournament", "You are away. A stand-in plays for you until you are back."),
        ("duel", "You are away, and score nothing until you are back."),
    ],
)
async def test_the_wait_is_counted_down_and_one_gone_on_without_is_back_in_one_press(
    game, contest, meanwhile
):
    room = await sit(game, **{contest: True})
    for seat in (1, 2):
        room.play(seat, Post(room.view.fixed_bet))
    room.update(overdue_at=time.monotonic() + 100)
    await game.until_shown("They can go on without you in 1:")
    await room.go_on_without(0)
    room.update(overdue_at=None)
    await game.until_shown(meanwhile)
    await game.click("I'm back")
    await game.until(lambda: not room.view.me.away)
    assert room.view.may_lock and "may go on" not in game.text


async def test_free_seats_and_muted_friends_are_shown(game):
    room = await sit(game, vacancies=2)
    assert "2 free seats\nInvite (I)" in game.text
    room.speak(1, "e" + "\N{COMBINING ACUTE ACCENT}" * 200)
    assert game.screen.room.talk.log.toPlainText().endswith("e" + "\N{COMBINING ACUTE ACCENT}" * 3)
    game.screen.room.toggle_mute(room.players[1])
    assert "North, 1,000, Betting…, muted" in game.spoken


async def test_a_line_being_typed_survives_a_change_of_table(game):
    room = await sit(game, NAMES[:2])
    room.play(0, End())
    await room.change_rules(VEGAS)
    room.play(0, Rematch())
    await game.type("one ")
    room.play(1, Rematch())
    await game.until(lambda: game.screen.scene.rules == VEGAS)
    await game.type("more")
    await game.press("Return")
    assert (room.chat[-1].text, room.view.me.bet) == ("one more", None)


async def test_a_player_who_is_cut_off_does_not_read_that_the_others_are(game):
    room = await sit(game)
    room.link = Link.LOST
    room.update()
    assert [(str(plate.status), plate.awaited) for plate in plates(game)] == [("", False)] * 2


async def test_a_session_of_no_set_length_ends_with_everyones_graph_too(game):
    room = await sit(game, NAMES[:2], vacancies=1)
    play_a_hand(room, FOLD, FOLD)
    room.admit("East")
    play_a_hand(room, FOLD, FOLD, RAISE)
    await game.press("Q")
    await game.click("End session")
    (chart,) = (each for each in game.screen.findChildren(Chart) if each.isVisible())
    said = []
    chart.read_out = said.append
    for deal in (1, 2):
        chart.pointed.emit(deal)
    assert said == ["1: Host −10, North −10", "2: East +70, Host −20, North −20"]


async def test_the_table_says_who_is_leaving_and_that_advice_is_hidden(game):
    room = await sit(game, advice=False)
    for seat in range(3):
        room.play(seat, Post(Bet(1000)))
    room.play(1, Leave())
    assert str(plates(game)[0].status) == "Leaving"
    assert "The host has turned hints off." in game.text
