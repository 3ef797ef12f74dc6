import socket

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from caribbean_desk.play.companions import first_companions
from caribbean_desk.room.guest import handshake
from caribbean_desk.room.network.status import Forwarding, NetworkStatus
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.storage.records.rooms import RELAYS
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.rooms.reach_words import details
from caribbean_desk.ui.text.language import speak
from caribbean_desk.ui.text.troubles import explain
from engine import make_table
from engine.session.commands import SitOut
from engine.session.policy import shared
from engine.tables.table import CHARRON, CLASSIC, VEGAS
from tests.ui.rooms.homes import HOME, hears, host_for, join, move_to
from tests.ui.seating import can_post


async def test_one_press_hosts_a_room_of_two_with_no_clock(ana):
    ana.store.settings[RELAYS] = ()
    ana.program.navigator.show_start()
    await ana.press("H")
    await ana.type("Helene 2")
    await ana.press("Return", "2")
    await ana.until_shown("Room code")
    seat = ana.program.rooms.seat
    assert (seat.view.table, len(seat.view.others), seat.view.policy) == (CLASSIC, 1, shared(2))
    assert seat.presence.name == "Helene 2"
    assert f"Room code: {' '.join(str(seat.invite.code))}" in ana.spoken


async def test_every_option_of_a_room_is_chosen_by_keyboard_and_remembered(ana):
    ana.store.settings[RELAYS] = ()
    ana.program.navigator.offer_to_host()
    await ana.press("Tab", *["Down"] * 3, *["Tab"] * 4, "Space", "Tab", "Tab", "Down")
    await ana.press("Tab", "Down", "Down", "Tab", "Down", "Tab", "Down")
    assert "With 5 hands, best play beats the house by about 1.7\xa0%." in ana.text
    await ana.click(ana.screen.tables.tiles[1])
    await ana.until_shown("Classic · Match of 10 deals · Open hands · 60 s to act · Advice hidden")
    chosen = shared(
        5, clock=60, deals=10, advice=False, face_up=True, companions=first_companions(1)
    )
    assert ana.program.rooms.seat.view.policy == chosen
    ana.program.navigator.offer_to_host()
    assert (ana.screen.options.choices.policy, ana.screen.tables.usual.table) == (chosen, CLASSIC)


async def test_choices_that_do_not_go_together_give_way(ana):
    ana.program.navigator.offer_to_host()
    options = ana.screen.options
    options.open_hands.choose(True)
    options.companions.choose(3)
    options.game.setCurrentIndex(1)
    assert options.choices.policy == shared(5, duel=True, companions=first_companions(3))
    options.game.setCurrentIndex(2)
    assert options.choices.policy == shared(5, tournament=True, companions=first_companions(3))
    options.seats.choose(3)
    options.game.setCurrentIndex(0)
    assert options.choices.policy == shared(3, companions=first_companions(1))


async def test_the_waiting_room_shows_who_has_come_and_gives_way_when_full(ana, friend):
    seat = await host_for(ana, 3)
    assert ana.spoken.count("Free seat") == 2
    ben = await join(friend("ben"), seat, "Ben")
    await ana.until_shown("Ben is here.")
    assert ("Ben" in ana.spoken, ana.spoken.count("Free seat")) == (True, 1)
    await ben.program.rooms.seat.say("<b>hello</b>")
    await ana.until(lambda: ana.screen.chat.log.toPlainText() == "Ben  <b>hello</b>")
    await ben.press("A", "Return")
    await ana.until_shown("The table is waiting for you.")
    await ben.quit()
    await hears(ana, "Ben, Not here")
    await join(friend("cy"), seat, "Cy")
    await ana.until(lambda: can_post(ana))


async def test_a_running_clock_calls_the_host_to_the_table(ana, friend):
    ben = await join(friend("ben"), await host_for(ana, 4, clock=30), "Ben")
    assert "30 s to act" in ben.text
    await ana.until_shown("Go to the table")
    await ben.press("A", "Return")
    await ana.until(lambda: can_post(ana))


async def test_the_code_stays_at_the_table_for_a_latecomer(ana, friend):
    seat = await host_for(ana, 3)
    ben = await join(friend("ben"), seat, "Ben")
    await ana.press("Return")
    assert can_post(ana)
    await ana.press("I")
    assert str(seat.invite.code) in ana.text
    ben.program.navigator.show_invite()
    await ben.until_shown(str(seat.invite.code))
    await ben.press("C")
    await friend("cy").program.rooms.join(QGuiApplication.clipboard().text(), "Cy", "")
    await ben.until_shown("Cy is here.")
    await ben.until_shown("Every seat is taken")
    await ana.until(lambda: can_post(ana))
    await ana.press("I", "C")
    assert "only those who have a seat" in ana.text
    await ana.press("Esc")
    assert can_post(ana)


async def test_whoever_is_turned_away_is_told_why_and_so_is_the_host(ana, friend):
    seat = await host_for(ana, 2)
    await seat.set_door_closed(True)
    await ana.until_shown("The door is closed")
    cy = friend("cy")
    cy.program.navigator.offer_to_join(str(seat.invite), "Cy", at_once=True)
    await cy.until_shown("The host has closed the door")
    await ana.until_shown("Cy tried to join, but the door is closed.")
    await ana.press("F2")
    await join(friend("ben"), seat, "Ben")
    await cy.click("Join")
    await cy.until_shown("The room is full")
    await ana.until_shown("Cy tried to join, but every seat is taken.")
    assert "Details" not in cy.text


async def test_a_game_that_lacks_a_rule_of_the_room_is_told_to_update(ana, friend, monkeypatch):
    monkeypatch.setattr(handshake, "FEATURES", ())
    seat, cy = await host_for(ana, 2, table=VEGAS), friend("cy")
    cy.program.navigator.offer_to_join(str(seat.invite), "Cy", at_once=True)
    await cy.until_shown("Update the older one.")
    await ana.until_shown("Cy tried to join, but their game is too old for this room.")


async def test_the_status_follows_the_network_and_copying_promises_no_more(ana, monkeypatch):
    said = []
    monkeypatch.setattr(announce, "announce", lambda _, text: said.append(text))
    await host_for(ana, 2)
    assert "Only friends on this network can join" in ana.spoken
    await ana.press("C")
    assert "works only for friends on this network" in ana.text
    assert "my Wi-Fi" in QGuiApplication.clipboard().text()
    await move_to(ana, NetworkStatus(1))
    assert said[-1].startswith("This computer is offline. Connect it")
    await ana.press("C")
    assert "no friend can join" in ana.text
    await move_to(ana, replace(HOME, forwarding=Forwarding.BLOCKED))
    assert "Privacy & Security › Local Network" in ana.text
    await move_to(ana, replace(HOME, forwarding=Forwarding.OPEN))
    assert "Friends elsewhere may be able to join\nSend the invite" in ana.text


async def test_words_of_networking_stay_behind_the_fold(ana):
    (await host_for(ana, 2)).invitation.set_asks_router(True)
    await move_to(ana, replace(HOME, forwarding=Forwarding.NO_ANSWER))
    assert not any(word in ana.text for word in ("UPnP", "port", "router", "firewall"))
    await ana.press("D")
    assert "forward TCP port 27183" in ana.text
    assert "Hide the details" in ana.spoken


async def test_a_room_that_nobody_has_joined_is_closed_after_a_question(ana):
    await host_for(ana, 4)
    await ana.press("Q")
    await ana.click("Close the room")
    await ana.until_shown("Other tables")
    assert ana.program.rooms.lobby.rooms() == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("size", [(800, 440), (1280, 800), (3840, 2160)])
async def test_every_screen_of_rooms_fits(ana, friend, language, size):
    seat = await host_for(ana, 6, make_table("W" * 32), clock=120, deals=50, advice=False)
    await join(friend("ben"), seat, "W" * 40)
    ana.window.drop_notice()
    speak(language)
    ana.resize(*size)
    navigator = ana.program.navigator
    for show in (
        navigator.show_invite,
        lambda: ana.screen.press("D"),
        lambda: ana.screen.press("G"),
        navigator.show_start,
        navigator.offer_to_host,
        lambda: navigator.offer_to_join("AAAA", at_once=True),
    ):
        show()
        await ana.settle()
        await ana.settle()
        assert ana.clipped() == []


async def test_a_port_in_use_has_its_own_sentence(host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        hosting = host.program.rooms.host(CHARRON, "Host", *taken.getsockname())
        host.program.tasks.spawn(hosting)
        await host.until_shown("The port is in use by another program.")


def test_every_trouble_and_every_answer_of_a_router_has_its_own_sentence(start_game):
    assert len({explain(RoomError(trouble)) for trouble in Trouble}) == len(Trouble)
    statuses = [NetworkStatus(1, local=("192.168.1.2",), forwarding=each) for each in Forwarding]
    assert len({tuple(details(status, {}, True)) for status in statuses}) == len(Forwarding)


async def test_the_call_to_the_table_ends_when_the_host_is_no_longer_awaited(ana, friend):
    seat = await host_for(ana, 3)
    ben = await join(friend("ben"), seat, "Ben")
    await ben.press("A", "Return")
    await ana.until_shown("The table is waiting for you.")
    await seat.send(SitOut())
    await ana.until(lambda: "waiting for you" not in ana.text)
