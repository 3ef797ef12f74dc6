import pytest

from caribbean_desk.play.companions import first_companions
from caribbean_desk.ui.rooms.waiting_room import WaitingRoom
from engine.session.commands import End, Remove
from engine.session.policy import shared
from engine.tables.table import CLASSIC, VEGAS
from tests.ui.rooms.homes import hears, host_for, join
from tests.ui.seating import can_post


def is_waiting(game):
    return isinstance(game.screen, WaitingRoom)


async def test_all_wait_and_talk_until_the_host_starts_and_a_line_being_typed_goes_on(ana, friend):
    seat = await host_for(ana, 4, deals=10, clock=30)
    assert "Start" not in ana.text
    ben = await join(friend("ben"), seat, "Ben")
    assert "Classic · Match of 10 deals · 30 s to act" in ben.text
    assert "Waiting for Ana to start." in ben.text and "Change the game" not in ben.text
    await ben.type("hello")
    await ben.press("Return")
    await ben.type("a")
    await ana.until(lambda: ana.screen.chat.log.toPlainText() == "Ben  hello")
    await ana.press("Return")
    await ben.until(lambda: can_post(ben) and can_post(ana))
    await ben.type("ll in")
    await ben.press("Return")
    await ana.until(lambda: seat.chat[-1].text.lower() == "all in")
    assert not any(each.bet for each in seat.view.others)


async def test_between_contests_the_host_changes_the_game_under_the_same_code(ana, friend):
    seat = await host_for(ana, 2, deals=10)
    code, ben = seat.invite.code, await join(friend("ben"), seat, "Ben")
    await seat.send(End())
    await ana.until_shown("Change the game")
    await ana.press("I", "G")
    await ben.press("I")
    ana.screen.options.seats.choose(4)
    ana.screen.options.game.choose(25)
    ana.screen.options.clock.choose(60)
    await ana.press("3")
    await ben.until_shown("Vegas · Match of 25 deals · 60 s to act")
    await ben.press("Return")
    await hears(ana, "Ben, Ready")
    cy = await join(friend("cy"), seat, "Cy")
    assert is_waiting(cy) and "wins" not in cy.text
    await ana.press("Return")
    await ana.until(lambda: all(map(can_post, (ana, ben, cy))))
    view = cy.screen.seat.view
    assert (view.table, view.policy, seat.invite.code) == (
        VEGAS,
        shared(4, deals=25, clock=60),
        code,
    )


async def test_a_change_before_the_start_leaves_everybody_waiting_or_calls_them_back(ana, friend):
    seat = await host_for(ana, 3)
    ben = await join(friend("ben"), seat, "Ben")
    assert can_post(ben)
    await seat.change_rules(CLASSIC, shared(3, tournament=True))
    await ben.until_shown("Classic · Tournament")
    await seat.change_rules(VEGAS)
    await ben.until_shown("Vegas · Tournament")
    await ben.settle()
    assert is_waiting(ana) and ben.focused is ben.screen.chat.field


async def test_the_host_fills_the_empty_seats_with_companions_marked_as_such(ana, friend):
    seat = await host_for(ana, 4, tournament=True, companions=first_companions(1))
    ben = await join(friend("ben"), seat, "Ben")
    assert sum(name.endswith(", Computer") for name in ben.spoken) == 1
    await ana.press("F")
    await ben.until(lambda: not (is_waiting(ben) or is_waiting(ana)))
    assert seat.view.policy.companions == first_companions(2) and seat.view.may_post
    assert "is here" not in ben.text
    cy = friend("cy")
    cy.program.navigator.offer_to_join(str(seat.invite), "Cy", at_once=True)
    await cy.until_shown("Deal 1 of 12")
    assert cy.program.rooms.seat.view.may_post


async def test_free_play_with_companions_still_shows_the_code_first(ana):
    await host_for(ana, 3, companions=first_companions(1))
    assert "Room code" in ana.text
    await ana.press("Return")
    assert can_post(ana)


async def test_the_next_day_opens_on_who_is_here(ana, friend):
    seat = await host_for(ana, 2)
    ben = await join(friend("ben"), seat, "Ben")
    for key in "Return", "F":
        for game in ana, ben:
            await game.until(lambda game=game: game.screen.seat.view.seat in seat.view.awaited)
            await game.until(lambda game=game: game.screen.seat.view.phase is seat.view.phase)
            await game.press(key)
        await ben.until(lambda: ben.screen.seat.view.may_lock or ben.screen.seat.view.last)
    await ana.until(lambda: seat.view.last)
    await seat.send(End())
    for game in ben, ana:
        await game.quit()
    ana = friend("ana")
    ana.program.navigator.resume()
    await hears(ana, "Ben, Not here")
    await ana.click("Last result")
    assert "Session over" in ana.text


async def test_a_removed_player_stays_out_until_one_click_lets_them_in(ana, friend):
    seat = await host_for(ana, 3)
    ben = await join(friend("ben"), seat, "Ben")
    await seat.send(Remove(1))
    await ben.until_shown("removed you")
    ben.program.navigator.offer_to_join(str(seat.invite), "Ben", at_once=True)
    await ben.until_shown("Press Join again once the host has let you in.")
    await ana.until_shown("Ben, who was removed, asks to come back.")
    ana.window.drop_notice()
    await ana.click("Let them in")
    await ben.click("Join")
    await ben.until(lambda: can_post(ben))
    assert "asks to come back" not in ana.text


@pytest.mark.parametrize("seats", [2, 3])
async def test_an_absent_players_seat_is_freed_in_one_click_and_they_are_not_barred(
    ana, friend, seats
):
    seat = await host_for(ana, seats)
    others = [await join(friend(name), seat, name) for name in ("Ben", "Dee")[: seats - 1]]
    await others[0].quit()
    cy = friend("cy")
    cy.program.navigator.offer_to_join(str(seat.invite), "Cy", at_once=True)
    await cy.until_shown("The room is full")
    await ana.until_shown("Free Ben's seat")
    await ana.press("F2")
    await cy.click("Join")
    await ana.until_shown("Cy is here.")
    ben = friend("another")
    ben.program.navigator.offer_to_join(str(seat.invite), "Ben", at_once=True)
    await ben.until_shown("The room is full")
