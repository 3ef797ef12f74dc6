import asyncio
import socket

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QFileOpenEvent, QGuiApplication

from caribbean_desk.play.seat import Link
from caribbean_desk.room.network.status import Forwarding, Status
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.ui.kit.theme import zoom
from caribbean_desk.ui.rooms.reach_words import reach_lines
from caribbean_desk.ui.shell.app import InviteOpener
from caribbean_desk.ui.table.stage import Caption
from caribbean_desk.ui.text.troubles import explain
from engine import make_table
from engine.tables import CHARRON, CLASSIC
from tests.dealing import stacked
from tests.ui.seating import can_post, offline, open_room, seat_both

DECK = stacked("8c 8s Kc 6c 4s", "Qs Js Ts 9s 3d", dealer="Ad Kh 4d 3h 2d")


@pytest.fixture
def host(start_game):
    return offline(start_game("host"), DECK)


@pytest.fixture
def guest(start_game):
    return offline(start_game("guest"))


def friend_status(game):
    return game.screen.presenter.stage.captions[Caption.FRIEND].detail


def hears(game, name):
    return game.until(lambda: name in game.spoken)


async def test_a_friend_pastes_the_copied_invite_and_both_play_a_hand(host, guest):
    await open_room(host, CLASSIC, name="<b>Host</b>")
    await host.click("Copy invite")
    guest.program.navigator.show_start()
    await guest.press("J")
    await guest.type(f"join me! {QGuiApplication.clipboard().text().upper()} ok?")
    await guest.press("Return")
    await host.until_shown("Guest is here.")
    await hears(guest, "<b>Host</b>, 1,000, Betting…")
    await host.press("A", "Return")
    await hears(guest, "<b>Host</b>, 995, Posted")
    await guest.press("A", "A", "Return")
    await hears(host, "Your friend's cards: " + ", ".join(["face down"] * 5))
    await host.press("R")
    await hears(guest, "<b>Host</b>, 995, Locked")
    await guest.press("F")
    await hears(guest, "Raised · Won, +15.00, Luck 8.4 · Skill 0.00")
    await hears(host, "You win, +15.00")
    assert {"Queen high", "Pair of eights"} <= set(host.spoken) & set(guest.spoken)

    await guest.press("Q", "Return")
    await host.until_shown("You finish ahead by 25.")
    await host.press("Return")
    await guest.until_shown("Your friend wants a rematch.")
    await guest.click("Rematch")
    await hears(host, "Guest, 1,000, Betting…")


async def test_hosting_from_the_start_screen_asks_where_the_friend_is(host, monkeypatch):
    really_host = host.program.rooms.lobby.host

    async def on_loopback(table, name, elsewhere, bind, port):
        return await really_host(table, name, elsewhere, "127.0.0.1", port)

    monkeypatch.setattr(host.program.rooms.lobby, "host", on_loopback)
    host.program.navigator.show_start()
    await host.press("H")
    await host.type("Helene")
    await host.press("Return", "E", "2")
    await host.until_shown("Room code")
    seat = host.program.rooms.seat
    assert (seat.view.table, seat.invitation.elsewhere) == (CLASSIC, True)
    assert seat.presence.name == "Helene"
    assert str(seat.invitation.code) in host.text


async def test_a_host_who_plays_solo_meanwhile_is_called_to_the_room(host, guest):
    invite = await open_room(host)
    await host.press("S")
    assert host.screen.seat.presence is None
    guest.program.navigator.offer_to_join(invite, at_once=True)
    await host.until_shown("Go to the room")
    await host.press("F2")
    assert host.screen.seat.presence.others[0].name == "Guest"


async def test_a_guest_who_plays_solo_meanwhile_is_called_back(host, guest):
    await seat_both(host, guest)
    await guest.press("A", "Return")
    await guest.until_shown("Waiting for Host to post.")
    await guest.press("S")
    await host.press("A", "Return")
    await guest.until_shown("It is your move in the room.")
    await guest.click("Go to the room")
    assert guest.screen.seat.view.may_lock


async def test_leaving_keeps_the_seat_and_a_nudge_reaches_any_screen(host, guest):
    await seat_both(host, guest)
    await host.press("Esc")
    assert "With Guest" in host.text
    assert "expires" in host.text
    await guest.press("A", "Return")
    await guest.until_shown("Host is not at the table.")
    await guest.click("Nudge")
    await host.until_shown("Guest is waiting for you.")
    await host.press("R")
    assert can_post(host)


async def test_a_guest_who_has_left_the_table_can_still_be_nudged(host, guest):
    await seat_both(host, guest)
    await guest.press("Esc")
    await host.press("A", "Return")
    await guest.until_shown("It is your move in the room.")
    await host.click("Nudge")
    await guest.until_shown("Host is waiting for you.")
    await guest.press("F2")
    assert can_post(guest)
    assert guest.window.notice is None


async def test_a_forgotten_room_is_gone_and_the_friend_is_told(host, guest):
    await seat_both(host, guest)
    await host.press("Esc")
    await host.click("Forget")
    assert "The room closes for good" in host.text
    await host.click("Forget")
    assert "With Guest" not in host.text
    await guest.until(lambda: guest.screen.seat.view.ending)
    assert friend_status(guest) == "Session over"
    await guest.click("Back to the tables")
    assert "Play solo" in guest.text


async def test_a_guest_is_warned_before_forgetting_a_room_in_the_middle_of_a_hand(host, guest):
    await seat_both(host, guest)
    await guest.press("A", "Return")
    await guest.until_shown("Waiting for Host to post.")
    await guest.press("Esc")
    await guest.click("Forget")
    assert "You have a hand to finish." in guest.text
    await guest.press("Return")
    assert "With Host" in guest.text


async def test_quitting_warns_the_host_and_the_guest_is_told_what_to_do(host, guest, start_game):
    await seat_both(host, guest)
    leaving = host.program.tasks.spawn(host.program.rooms.may_quit())
    await host.until_shown("your friend will have to wait")
    await host.click("Stay")
    assert leaving.result() is False
    await host.quit()
    await guest.until_shown("Ask them to open the game. Reconnecting…")
    offline(start_game("host")).program.navigator.resume()
    await guest.until(lambda: can_post(guest))


async def test_a_clicked_invite_asks_before_connecting(host, guest):
    invite = await open_room(host)
    opener = InviteOpener()
    opener.eventFilter(guest.window, QFileOpenEvent(QUrl(invite)))
    guest.program.tasks.spawn(opener.open_at(guest.program))
    await guest.until_shown("Join this room?")
    assert host.program.rooms.seat.presence.others == ()
    await guest.press("Return")
    await guest.until(lambda: can_post(guest))


async def test_a_table_whose_name_has_a_joined_emoji_can_be_joined(host, guest):
    await seat_both(host, guest, make_table("Cove 🏴\u200d☠️"))
    assert guest.screen.seat.view.table == host.screen.seat.view.table


async def test_a_fault_in_the_guests_window_is_reported_and_the_game_goes_on(host, guest):
    await seat_both(host, guest)
    reported, faults = [], [ZeroDivisionError()]
    asyncio.get_running_loop().set_exception_handler(lambda _, what: reported.append(what))

    def fail_once():
        if faults:
            raise faults.pop()

    guest.screen.seat.changed.listen(fail_once)
    await host.press("A", "Return")
    await guest.until(lambda: reported and guest.screen.seat.link is Link.ONLINE)
    await guest.press("A", "Return")
    await guest.until(lambda: guest.screen.seat.view.may_lock)
    assert isinstance(reported[0]["exception"], ZeroDivisionError)


async def test_a_typo_is_caught_before_any_connection(guest):
    code = str(RoomCode.random())
    guest.program.navigator.offer_to_join(
        code[:-1] + ("2" if code[-1] != "2" else "3"), at_once=True
    )
    await guest.until_shown("The code is mistyped.")


async def test_a_failed_join_says_what_was_tried_and_copies_without_the_secret(guest):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        invite = Invite(RoomCode.random(), (unused.getsockname(),))
        guest.program.navigator.offer_to_join(str(invite), at_once=True)
        await guest.until_shown("Nothing is listening there.")
    await guest.click("Copy the details")
    copied = QGuiApplication.clipboard().text()
    assert f"127.0.0.1:{invite.addresses[0][1]}" in copied
    assert "firewall" in copied
    assert str(invite.code)[5:] not in copied


async def test_a_port_in_use_has_its_own_sentence(host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        hosting = host.program.rooms.host(CHARRON, "Host", False, *taken.getsockname())
        host.program.tasks.spawn(hosting)
        await host.until_shown("Another program is using that port.")


def test_every_trouble_and_every_answer_of_a_router_has_its_own_sentence(start_game):
    assert len({explain(RoomError(trouble)) for trouble in Trouble}) == len(Trouble)
    statuses = [Status(1, local=("192.168.1.2",), forwarding=each) for each in Forwarding]
    assert len({tuple(reach_lines(status, True)) for status in statuses}) == len(Forwarding)


async def test_a_friend_at_another_table_is_shown_as_away(host, guest):
    await seat_both(host, guest)
    for one, other in ((guest, host), (host, guest)):
        one.program.rooms.step_away()
        await other.until(lambda other=other: friend_status(other) == "Away from the table")
        one.program.rooms.reopen(one.program.rooms.seat.key)
        await other.until(lambda other=other: friend_status(other) == "Betting…")


async def test_a_guest_is_still_away_when_the_host_comes_back(host, guest, start_game):
    await seat_both(host, guest)
    await guest.press("Esc")
    await host.quit()
    back = offline(start_game("host"))
    back.program.navigator.resume()
    await back.until(lambda: friend_status(back) == "Away from the table")


async def test_the_player_who_did_not_end_the_session_is_told_who_did(host, guest):
    await seat_both(host, guest)
    await guest.press("A", "Return")
    await guest.until_shown("Waiting for Host to post.")
    await host.press("Q", "Return")
    await guest.until_shown("Host has ended the session. Your bet of 5 has come back.")
    assert "has ended the session" not in host.text


async def test_two_copies_on_one_file_can_both_play_solo_meanwhile(host, start_game):
    guest = offline(start_game("host"))
    await seat_both(host, guest)
    for game in (host, guest):
        game.program.rooms.step_away()
    assert {game.screen.seat.view.table for game in (host, guest)} == {CHARRON, CLASSIC}


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
async def test_a_notice_at_the_table_covers_no_figure_card_or_button(host, size):
    table = await host.sit()
    await host.press("A", "Return")
    host.window.tell("It is your move in the room.", ("Go to the room", lambda: None))
    host.window.resize(*size)
    await host.until(lambda: (zoom.factor > 1) == (size[0] > 1024))
    notice = host.window.notice.geometry()
    for part in (table.header, table.action_bar, table.panel, *table.hotspots.cards):
        assert not notice.intersects(part.rect().translated(part.mapTo(host.window, QPoint())))
    assert host.clipped() == []
