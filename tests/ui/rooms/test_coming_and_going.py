import pytest
from PySide6.QtCore import QPoint

from caribbean_desk.play.seat import Link
from caribbean_desk.ui.kit.theme import zoom
from engine import make_table
from engine.session.commands import Remove
from engine.tables.table import CHARRON, CLASSIC
from tests.ui.rooms.homes import hears, host_for, join
from tests.ui.seating import can_post, offline, open_room, seat_both


async def test_a_host_who_plays_solo_meanwhile_is_called_to_the_room(host, guest):
    invite = await open_room(host)
    await host.click("Play solo meanwhile")
    assert host.screen.seat.presence is None
    assert "Room open" in host.text
    guest.program.navigator.offer_to_join(invite, at_once=True)
    await guest.until(lambda: can_post(guest))
    await host.until_shown("Guest is here.")
    await host.press("F2")
    assert host.screen.seat.presence.others[0].name == "Guest"


async def test_a_guest_who_plays_solo_meanwhile_is_called_back(host, guest):
    await seat_both(host, guest)
    await guest.press("A", "Return")
    await guest.until_shown("Waiting for Host to bet.")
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
    await guest.until_shown("Waiting for Host to bet.")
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
    await guest.press("A", "Return")
    await host.until(lambda: host.screen.seat.view.is_awaited)
    await host.press("Esc")
    await host.click("Forget")
    assert "The room closes for good" in host.text
    assert "In the middle of a hand: Guest." in host.text
    await host.click("Forget")
    assert "With Guest" not in host.text
    await guest.until(lambda: guest.screen.seat.view.ending)
    await hears(guest, "Session over")
    await guest.until_shown("The host has closed the room. Your bet of 5 has come back.")
    await guest.click("Leave")
    assert "Other tables" in guest.text


async def test_quitting_warns_the_host_and_the_guest_is_told_what_to_do(host, guest, start_game):
    await seat_both(host, guest)
    leaving = host.program.tasks.spawn(host.program.rooms.may_quit())
    await host.until_shown("your friends will have to wait")
    await host.click("Stay")
    assert leaving.result() is False
    await host.quit()
    await guest.until_shown("The host has closed the game. Your seat is kept.")
    offline(start_game("host")).program.navigator.resume()
    await guest.until(lambda: can_post(guest))


async def test_a_fault_in_the_guests_window_is_logged_and_the_game_goes_on(host, guest, caplog):
    await seat_both(host, guest)
    faults = [ZeroDivisionError()]

    def fail_once():
        if faults:
            raise faults.pop()

    guest.screen.seat.changed.listen(fail_once)
    await host.press("A", "Return")
    await guest.until(lambda: not faults and guest.screen.seat.link is Link.ONLINE)
    await guest.press("A", "Return")
    await guest.until(lambda: guest.screen.seat.view.may_lock)
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_a_friend_at_another_table_is_shown_as_away(host, guest):
    await seat_both(host, guest)
    for one, other in ((guest, host), (host, guest)):
        one.program.rooms.play_solo_meanwhile()
        await hears(other, "At another screen")
        one.program.rooms.reopen(one.program.rooms.seat.key)
        await hears(other, "Betting…")


async def test_a_guest_is_still_away_when_the_host_comes_back(host, guest, start_game):
    await seat_both(host, guest)
    await guest.press("Esc")
    await host.quit()
    back = offline(start_game("host"))
    back.program.navigator.resume()
    await hears(back, "At another screen")


async def test_the_player_who_did_not_end_the_session_is_told_who_did(host, guest):
    await seat_both(host, guest)
    await guest.press("A", "Return")
    await guest.until_shown("Waiting for Host to bet.")
    await host.press("Q")
    await host.click("End session")
    await guest.until_shown("Host has ended the session. Your bet of 5 has come back.")
    assert "has ended the session" not in host.text


async def test_two_copies_on_one_file_can_both_play_solo_meanwhile(host, start_game):
    guest = offline(start_game("host"))
    await seat_both(host, guest)
    for game in (host, guest):
        game.program.rooms.play_solo_meanwhile()
    assert {game.screen.seat.view.table for game in (host, guest)} == {CHARRON, CLASSIC}


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
async def test_a_notice_at_the_table_covers_no_figure_card_or_button(host, size):
    table = await host.sit()
    await host.press("A", "Return")
    host.window.tell("It is your move in the room.", ("Go to the room", lambda: None))
    host.window.resize(*size)
    await host.until(lambda: (zoom.factor > 1) == (size[0] > 1024))
    parts = (table.header, table.action_bar, table.panel, *table.hotspots.cards)

    def covers(part):
        place = part.rect().translated(part.mapTo(host.window, QPoint()))
        return host.window.notice.geometry().intersects(place)

    await host.until(lambda: not any(map(covers, parts)))
    assert host.clipped() == []


async def test_a_guest_who_forgets_a_room_mid_hand_strands_nobody(host, guest):
    await seat_both(host, guest, CLASSIC)
    for game in (host, guest):
        await game.press("A", "Return")
    await guest.until(lambda: guest.screen.seat.view.may_lock)
    await guest.press("Esc")
    await guest.click("Forget")
    assert "a stand-in finishes your hand" in guest.text
    await guest.click("Forget")
    assert "With Host" not in guest.text
    await host.press("R")
    await host.until(lambda: host.screen.seat.view.last)
    assert host.screen.seat.view.last.others[0].stand_in


async def test_a_guest_who_is_removed_while_elsewhere_is_told_and_so_are_the_rest(ana, friend):
    seat = await host_for(ana, 3)
    ben = await join(friend("ben"), seat, "Ben")
    await ben.press("Esc")
    assert "With Ana" in ben.text
    cy = await join(friend("cy"), seat, "Cy")
    await seat.send(Remove(1))
    await cy.until_shown("Ben has been removed from the room.")
    await ben.until_shown("The host has removed you from the room.")
    assert "With Ana" not in ben.text


async def test_a_right_to_left_name_reorders_nothing(ana, friend):
    seat = await host_for(ana, 3, table=make_table("قهوه"))
    assert "\u2068قهوه\u2069 · " in ana.text
    await join(friend("dani"), seat, "דני")
    await ana.until_shown("\u2068דני\u2069 is here.")
    await join(friend("ben"), seat, "Ben")
    ana.program.navigator.show_start()
    await ana.until_shown("With \u2068דני\u2069, Ben\n\u2068قهوه\u2069 · You host")


async def test_a_long_name_is_shortened_in_a_notice(ana, friend):
    await join(friend("long"), await host_for(ana, 2), "W" * 40)
    await ana.until_shown(f"\n{'W' * 15}… is here.")
