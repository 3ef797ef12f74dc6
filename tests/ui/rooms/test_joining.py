import socket

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent, QGuiApplication

from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.ui.shell.app import InviteOpener
from engine import make_table
from engine.tables.table import CLASSIC
from tests.ui.rooms.homes import hears
from tests.ui.seating import can_post, open_room, seat_both


async def test_a_friend_pastes_the_copied_invite_and_both_play_a_hand(host, guest):
    await open_room(host, CLASSIC, name="<b>Host</b>")
    await host.click("Copy invite")
    guest.program.navigator.show_start()
    await guest.press("J")
    await guest.press("Ctrl+V")
    await guest.type(" ok?")
    await guest.press("Return", "Return")
    await host.until_shown("Guest is here.")
    await hears(guest, "<b>Host</b>, 1,000, Betting…")
    await host.press("A", "Return")
    await hears(guest, "<b>Host</b>, 995, Ready")
    await guest.press("A", "A", "Return")
    await hears(host, "Guest, 990, Deciding")
    await host.press("R")
    await hears(guest, "<b>Host</b>, 995, Has decided")
    await guest.press("F")
    await hears(host, "+15")
    await hears(guest, "Pair of eights")

    await guest.press("Q")
    await guest.click("End session")
    await host.until_shown("Session over")
    await host.click("Rematch")
    await guest.until_shown("Ready for a rematch: <b>Host</b>.")
    await guest.click("Rematch")
    await hears(host, "Guest, 1,000, Betting…")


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


async def test_a_typo_is_caught_before_any_connection(guest):
    code = str(RoomCode.random())
    guest.program.navigator.offer_to_join(
        code[:-1] + ("2" if code[-1] != "2" else "3"), at_once=True
    )
    await guest.until_shown("The code is mistyped.")
    await guest.press("End", "Backspace")
    assert "mistyped" not in guest.text


async def test_a_failed_join_says_what_was_tried_and_copies_without_the_secret(guest):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        invite = Invite(RoomCode.random(), (unused.getsockname(),))
        guest.program.navigator.offer_to_join(str(invite), at_once=True)
        await guest.until_shown("The host cannot be reached.")
    await guest.click("▸ Details")
    assert "Nothing is listening there." in guest.text
    await guest.click("Copy the details")
    copied = QGuiApplication.clipboard().text()
    assert f"127.0.0.1:{invite.addresses[0][1]}" in copied
    assert "firewall" in copied
    assert str(invite.code)[5:] not in copied


async def test_enter_after_the_code_asks_once_for_a_name(host, guest):
    invite = await open_room(host)
    guest.program.navigator.offer_to_join()
    await guest.type(invite)
    await guest.press("Return")
    await guest.type("Ben")
    await guest.press("Return")
    await host.until_shown("Ben is here.")


async def test_a_join_can_be_cancelled(friend, relay):
    ben = friend("ben")
    ben.program.rooms.given_relays = (relay.tcp,)
    ben.program.navigator.offer_to_join(str(RoomCode.random()), at_once=True)
    await ben.until_shown("Looking for the host…")
    await ben.click("Cancel")
    assert "Looking" not in ben.text
    assert ben.button("Join").isEnabled()


@pytest.mark.parametrize(("form", "cut_short"), [("{}", False), ("caribbean-desk://{}/0h", True)])
async def test_an_unanswered_code_may_be_closed_or_wrong(friend, relay, form, cut_short):
    ben = friend("ben", patience=1.5)
    ben.program.rooms.given_relays = (relay.tcp,)
    ben.program.navigator.offer_to_join(form.format(RoomCode.random()), at_once=True)
    await ben.until_shown("It may be closed, or the code may be wrong.")
    assert ("cut short" in ben.text) == cut_short
