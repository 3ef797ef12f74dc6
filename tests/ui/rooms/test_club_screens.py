"""A club, from the waiting room and the first screen."""

import pytest
from PySide6.QtWidgets import QApplication

from caribbean_desk.play.solo import CompanionGame
from caribbean_desk.room.lobby import ClubChange
from caribbean_desk.room.protocol.limits import LIFETIME
from caribbean_desk.storage.records.clubs import ContestResult, Results
from caribbean_desk.ui.preferences import LAST_ROOM
from caribbean_desk.ui.rooms.waiting_room import WaitingRoom
from caribbean_desk.ui.start.screen import StartScreen
from caribbean_desk.ui.text.language import speak
from engine.advice.review import both_advisers
from engine.deal.actions import FOLD
from engine.session.commands import End, Lock, Post
from engine.session.policy import shared
from engine.tables.table import CLASSIC, Bet
from tests.ui.rooms.homes import hears, host_for, join
from tests.ui.seating import can_post


async def club_of(ana, *guests):
    """With a season closed, and two evenings of the next."""
    seat = await host_for(ana, 6, tournament=True)
    names = ["Ben", "W" * 32, "<b>Cy</b>"][: len(guests)]
    for guest, name in zip(guests, names, strict=True):
        await join(guest, seat, name)
    results = Results(ana.store.database, seat.invite.code.room)
    for number, season in enumerate((1, 2, 2)):
        places = {name: place for place, name in enumerate([*names, "Ana"], 1)}
        results.add(-9 + number, ContestResult(season, 1e9 + number * LIFETIME, places))
    await seat.change_club(ClubChange.FOUND, "Tuesdays")
    await seat.change_club(ClubChange.CLOSE_SEASON)
    await ana.settle()
    return seat


async def test_the_host_founds_a_club_by_name_and_says_yes_to_a_newcomer(ana, friend):
    seat, ben = await host_for(ana, 3, tournament=True), friend("ben")
    await ana.click("Keep as a club")
    await ana.until(lambda: ana.focused.accessibleName() == "The club's name")
    await ana.type("Tuesdays")
    await ana.press("Return")
    await ana.until_shown("Tuesdays")
    ben.program.navigator.offer_to_join(str(seat.invite), "Ben", at_once=True)
    await ben.until_shown("Waiting for its host to let you in")
    await ana.until_shown("Ben asks to join the club.")
    await ana.press("F2")
    await ben.until_shown("Season 1")


async def test_a_member_sees_the_table_while_the_club_is_closed_and_comes_in_later(ana, friend):
    ben = friend("ben")
    await club_of(ana, ben)
    await ben.until_shown("The title goes to Ben!")
    await hears(ben, "Season 1: Ben")
    await ana.click("Close for today")
    await ana.click(ana.window.sheet.buttons[1])
    await ana.until_shown("Your club is closed")
    await ben.until_shown("The club is closed")
    await ben.click("‹ Back")
    await ben.until_shown("Season 2, led by Ben")
    assert not ben.program.rooms.lobby.seats
    await ben.click("Come in")
    await hears(ben, "2. Ana. Points: 0. Played: 2. You against them: 2 to 0.")
    await ana.click("Open")
    await ben.until_shown("Waiting for Ana to start.")


async def test_a_member_who_is_given_another_seat_plays_from_it(ana, friend):
    ben, other = friend("ben"), friend("other")
    seat = await club_of(ana, ben, other)
    ben.program.rooms.seat.leave()
    ana.program.navigator.show_start()
    ana.program.rooms.forget(seat.key)
    await other.until_shown("The club is closed")
    await ana.click("Open")
    await other.until_shown("Waiting for Ana to start.")
    await ana.click("Start")
    await other.until_shown("Deal 1")
    assert other.screen.presenter.view.seat == 1


async def test_quitting_closes_a_club_so_that_the_next_launch_contacts_nothing(ana):
    seat = await host_for(ana, 2)
    await seat.change_club(ClubChange.FOUND, "Tuesdays")
    assert ana.store.settings[LAST_ROOM] == seat.key
    await ana.program.rooms.close()
    assert ana.store.settings[LAST_ROOM] == ""


async def test_the_launch_after_a_club_shows_the_club_and_not_an_older_game(ana):
    ana.program.navigator.play_with_companions(CompanionGame.DUEL)
    await ana.press("F")
    ana.program.navigator.show_start()
    seat = await host_for(ana, 2)
    await seat.change_club(ClubChange.FOUND, "Tuesdays")
    await ana.program.rooms.close()
    ana.program.navigator.resume()
    assert isinstance(ana.window.top, StartScreen)


async def test_start_takes_every_member_from_the_club_to_free_play(ana, friend):
    ben = friend("ben")
    seat = await host_for(ana, 2, deals=10)
    await join(ben, seat, "Ben")
    await seat.change_club(ClubChange.FOUND, "Tuesdays")
    await seat.send(End())
    await seat.change_rules(CLASSIC, shared(3))
    await ben.until(lambda: ben.program.rooms.seat.view.next_policy)
    for game in (ana, ben):
        game.program.navigator.show_invite()
    await ben.until_shown("Waiting for Ana to start.")
    await ana.click("Start")
    await ben.until(lambda: not isinstance(ben.window.top, WaitingRoom))
    assert ben.screen.seat.view.may_post


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_a_club_and_an_expired_room_fit_the_smallest_window(ana, friend, language):
    guests = [friend(name) for name in ("ben", "long", "cy")]
    speak(language)
    ana.resize(800, 440)
    expired = await host_for(ana, 2)
    room = ana.program.rooms.lobby._registry.rooms[expired.invite.code.room]
    room.life._clock = lambda: 1e12
    room.life.expire_if_due()
    await club_of(ana, *guests)
    for show in (ana.window.drop_notice, ana.program.navigator.show_start):
        show()
        await ana.settle()
        await ana.settle()
        assert ana.clipped() == []


async def test_the_host_says_no_to_a_newcomer_who_may_ask_again(ana, friend):
    seat, ben = await host_for(ana, 3, tournament=True), friend("ben")
    await seat.change_club(ClubChange.FOUND, "Tuesdays")
    ben.program.navigator.offer_to_join(str(seat.invite), "Ben", at_once=True)
    await ana.until_shown("Ben asks to join the club.")
    await ana.press("N", "Return")
    await ben.until_shown("The club's host has said no.")
    assert "Ben asks" not in ana.text
    assert [line.name for line in seat.club.lines] == ["Ana"]
    await ben.click("Join")
    await ana.until_shown("Ben asks to join the club.")


@pytest.mark.qt_log_ignore("This plugin does not support")
async def test_the_tables_room_menu_offers_only_the_host_to_found_a_club(ana, friend):
    async def offers(game):
        await game.press("O", "Return")
        menu = QApplication.activePopupWidget()
        found = [each for each in menu.actions() if each.text() == "Keep as a club…"]
        for action in found:
            action.trigger()
        menu.close()
        return bool(found)

    seat = await host_for(ana, 2)
    ben = await join(friend("ben"), seat, "Ben")
    await ana.until(lambda: can_post(ana))
    assert not await offers(ben)
    assert await offers(ana)
    await ana.until(lambda: ana.focused.accessibleName() == "The club's name")
    await ana.press("Return")
    await ana.until(lambda: seat.club)
    assert seat.club.name == "Ana's club"
    await ana.until(lambda: not ana.window.sheet)
    assert not await offers(ana)


@pytest.mark.parametrize("is_club", [True, False])
async def test_a_club_duels_finish_says_the_points_won(ana, friend, is_club):
    host = await host_for(ana, 2, duel=True)
    ben = await join(friend("ben"), host, "Ben")
    guest = ben.program.rooms.seat
    if is_club:
        await host.change_club(ClubChange.FOUND, "Tuesdays")
    while not host.view.ending:
        for seat in (host, guest):
            await ana.until(lambda seat=seat: seat.view.may_post)
            await seat.send(Post(Bet(0)))
        await ana.until(lambda: host.view.may_lock and guest.view.may_lock)
        await host.send(Lock(both_advisers(host.view.position)[0].best))
        await guest.send(Lock(FOLD))
    for game, won in ((ana, 1), (ben, 0)):
        await game.until(lambda game=game: game.screen.presenter.view.ending)
        if "See the hands" not in game.text:
            await game.press("Return")
        await game.until_shown("See the hands")
        assert (f"Club points won: {won}." in game.text) is is_club
