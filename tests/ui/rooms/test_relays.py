"""The question before a relay is first used, and the setting. The relay is the real program."""

from PySide6.QtGui import QDesktopServices, QGuiApplication

from caribbean_desk.room.network.status import Reach
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.relays import PUBLIC
from caribbean_desk.storage.codec import decode
from caribbean_desk.storage.records.rooms import RELAYS, ROUTER_PORT, Hosted
from caribbean_desk.ui.shared.relay_setting import RelaySetting
from tests.ui.rooms.homes import host_for
from tests.ui.seating import can_post

QUESTION = "run by the Magic Wormhole project and Least Authority"


async def test_both_are_asked_once_and_then_the_code_is_enough(ana, friend, public_relay):
    ana.program.navigator.offer_to_host()
    await ana.press("Return", "Return")
    await ana.until_shown(QUESTION)
    assert ana.program.rooms.lobby.rooms() == []
    await ana.click("Yes")
    await ana.press("Return")
    await ana.until_shown("Friends can join from anywhere\nRead out the code")
    await ana.press("P")
    assert "Paste it in a message" in ana.text

    ben = friend("ben")
    ben.program.navigator.offer_to_join(QGuiApplication.clipboard().text())
    await ben.press("Return")
    await ben.until_shown(QUESTION)
    await ben.press("Return")
    await ben.until(lambda: can_post(ben))
    assert ana.store.settings[RELAYS] == ben.store.settings[RELAYS] == (PUBLIC,)
    assert (ana.network.asks_the_router, ben.store.settings[ROUTER_PORT]) == (True, False)
    ana.program.navigator.offer_to_host()
    await ana.press("Return", "Return")
    await ana.until_shown("Room code")


async def test_the_question_names_the_port_links_the_terms_and_takes_no(ana, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", (opened := []).append)
    ana.program.navigator.offer_to_host()
    await ana.press("Return", "Return")
    await ana.until_shown("also open a port on your router?")
    for label in "Magic Wormhole ↗", "Least Authority ↗", "No", "Continue":
        await ana.click(label)
    await ana.until_shown("Room code")
    assert (len(set(opened)), ana.network.asks_the_router) == (2, False)


async def test_whoever_agreed_only_to_relays_has_no_port_opened_even_for_an_old_room(ana):
    ana.store.settings[RELAYS] = (PUBLIC,)
    invitation = (await host_for(ana, 2)).invitation
    assert invitation.open_to_internet and not ana.network.asks_the_router
    old = b'{"game":"g","code":"c","keeper":"window","place":{"bind":null,"port":1},"occupants":[]'
    assert not decode(old + b',"elsewhere":true}', Hosted).asks_router
    ana.program.navigator.visit("settings")
    await ana.click("Profiles and rooms")
    await ana.click(ana.screen.findChild(RelaySetting).router.choice.buttons[True])
    assert ana.network.asks_the_router


async def test_backing_out_of_the_question_decides_and_opens_nothing(ana):
    ana.program.navigator.offer_to_host()
    await ana.press("Return", "Return")
    await ana.until_shown(QUESTION)
    await ana.press("Esc")
    ana.program.navigator.offer_to_join(str(RoomCode.random()))
    await ana.press("Return")
    await ana.until_shown(QUESTION)
    await ana.press("Esc")
    assert (ana.store.settings[RELAYS], ana.program.rooms.lobby.rooms()) == (None, [])
    assert "Looking" not in ana.text


async def test_this_network_only_uses_no_relay_until_each_thinks_again(ana, friend, public_relay):
    ana.program.navigator.offer_to_host()
    await ana.press("Return", "Return")
    await ana.click("This network only")
    await ana.until_shown("Only friends on this network can join")
    invitation = ana.program.rooms.seat.invitation
    assert (invitation.relays, ana.network.asks_the_router) == ({}, False)
    await ana.press("W")
    await ana.until_shown(QUESTION)
    await ana.press("Return")
    await ana.until_shown("Friends can join from anywhere")

    ben = friend("ben")
    ben.program.navigator.offer_to_join(str(invitation.invite.code))
    await ben.press("Return")
    await ben.click("This network only")
    await ben.until_shown("No room on this network answered.")
    await ben.click("Look beyond this network")
    await ben.click("Continue")
    await ben.until(lambda: can_post(ben))


async def test_a_given_relay_needs_no_asking_and_finds_a_cut_off_invite(ana, friend, relay):
    ben = friend("ben")
    for game in (ana, ben):
        game.program.rooms.given_relays = (relay.tcp,)
    ana.program.navigator.offer_to_host()
    await ana.press("Return", "Return")
    await ana.until_shown("Friends can join from anywhere\nSend the invite")
    ben.program.navigator.offer_to_join(str(ana.program.rooms.seat.invite)[:36])
    await ben.press("Return")
    await ben.until(lambda: can_post(ben))
    assert ana.store.settings[RELAYS] is ben.store.settings[RELAYS] is None


async def test_a_dead_relay_is_owned_up_to(ana):
    ana.store.settings[RELAYS] = ("127.0.0.1:1",)
    await host_for(ana, 2)
    await ana.until_shown("Only friends on this network can join")
    await ana.press("D")
    assert "The relay 127.0.0.1:1 does not answer." in ana.text


async def test_the_setting_reaches_an_open_room_and_survives_a_typo(ana, relay):
    seat = await host_for(ana, 2)
    ana.program.navigator.visit("settings")
    await ana.click("Profiles and rooms")
    assert "You will be asked first." in ana.text
    await ana.click("My own")
    field = ana.screen.findChild(RelaySetting).address
    await ana.click(field)
    await ana.type(f" tcp:{relay.tcp}, ")
    await ana.press("Return")
    await ana.until(lambda: seat.invitation.reach is Reach.ANYWHERE)
    await ana.type("nonsense")
    await ana.press("Return")
    assert "Write each relay as" in ana.text
    assert ana.store.settings[RELAYS] == seat.invite.relays == (relay.tcp,)
    await ana.click("None")
    assert (ana.store.settings[RELAYS], seat.invitation.relays) == ((), {})
