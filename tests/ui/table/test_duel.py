"""A duel in the window: against a companion, in a room, and by a challenge."""

import pytest
from PySide6.QtGui import QGuiApplication

from caribbean_desk.play.challenge import Challenge
from caribbean_desk.play.solo import CompanionGame, Lineup
from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.shared.cards.order import AS_IN_A_CASINO, as_held
from caribbean_desk.ui.table.duel.presenter import DuelStep
from caribbean_desk.ui.text.language import speak
from engine.advice.exact import exact
from engine.deal.actions import FOLD, RAISE, buy
from engine.hands.cards import DECK
from engine.hands.ranking import arranged
from engine.session.commands import Lock, Post, Rematch
from engine.session.policy import shared
from engine.tables.table import CHARRON, CLASSIC, Bet
from tools.local_room import NAMES, LocalRoom

READY = Post(Bet(0))


def choice(position, right):
    solution = exact(position)
    return solution.best if right else max(solution.values, key=solution.cost)


async def answer(game, right=True):
    position = game.screen.seat.view.position
    action = choice(position, right)
    swap = action.discard and str(arranged(position.cards).index(action.discard) + 1)
    await game.press(swap or action.move[0].upper())


async def play(game, marks):
    for right in marks:
        await game.press("Return")
        await answer(game, right)


async def against(game, companion, table=CLASSIC):
    game.store.settings[CompanionGame.DUEL.lineup] = Lineup(table.id, (companion,))
    game.program.navigator.play_with_companions(CompanionGame.DUEL)
    await game.settle()


async def in_a_room(game, names=NAMES[:3], table=CHARRON):
    room = LocalRoom(game.store, table, names, lambda: DECK, shared(len(names), duel=True))
    game.program.navigator.sit(room)
    await game.settle()
    return room


def play_round(room, *marks):
    for seat in room.view.awaited:
        room.play(seat, READY)
    for seat, right in enumerate(marks):
        room.play(seat, Lock(choice(room.view.position, right)))


def tiles(game):
    return [each.accessibleName() for each in game.screen.scoreboard.tiles if each.isVisible()]


async def test_the_first_screen_offers_a_gentle_opponent_and_the_next_once_it_is_beaten(game):
    game.program.navigator.show_start()
    await game.press("M")
    assert "Crab suits your level." in game.text
    await game.press("Return")
    assert "The same cards for everybody" in game.text
    await play(game, [True] * 12)
    await game.press("Return")
    assert {"You win!", "Against Crab: won 1, drew 0, lost 0."} <= {*game.text.splitlines()}
    await game.press("Esc", "M")
    assert "Crab suits" not in game.text
    await game.press("Return")
    view = game.screen.seat.view
    assert (view.hand, view.ending, view.others[0].companion == "crab") == (1, None, False)


async def test_matching_shark_is_honoured(game):
    await against(game, "shark")
    await play(game, [True] * 12)
    await game.press("Return")
    assert "You matched Shark!" in game.text and "Nobody can do better" in game.text


async def test_the_reveal_shows_the_choices_before_the_verdict_and_the_points(game):
    game.store.settings[SPEED] = Speed.SLOW
    room = await in_a_room(game, table=CLASSIC)
    for seat in range(3):
        room.play(seat, READY)
    right, wrong = (choice(room.view.position, mark).move.title() for mark in (True, False))
    room.play(1, Lock(choice(room.view.position, False)))
    assert tiles(game)[1:] == ["North, 0 points, Has answered", "East, 0 points, Thinking…"]
    for seat in (0, 2):
        room.play(seat, Lock(choice(room.view.position, True)))
    assert tiles(game)[:2] == [f"You, 0 points, {right}", f"North, 0 points, {wrong}"]
    assert "Right!" not in game.text
    game.screen.hurry()
    assert tiles(game)[:2] == [f"You, 1 point, ✓ {right}", f"North, 0 points, ✗ {wrong}"]
    assert "Right! +1" in game.text and "against 100 dealers" in " ".join(game.spoken)


@pytest.mark.parametrize(
    ("mine", "theirs", "needed"),
    [
        ("11111111", "00001111", "You lead North by 4. Get 3 more right and you win."),
        ("00001111", "11111111", "You are 4 behind North. You need 2 hands that they miss."),
        ("11111111", "11111111", "You are level with North."),
        ("111111111", "000000000", "Nobody can catch you now."),
        ("000000000", "111111111", "North is out of reach"),
    ],
)
async def test_before_the_last_hands_a_player_sees_what_they_need(game, mine, theirs, needed):
    room = await in_a_room(game, NAMES[:2], CLASSIC)
    for number, marks in enumerate(zip(mine, theirs, strict=True), start=1):
        play_round(room, *map(int, marks))
        assert ("The stakes rise" in game.text) is (number in (4, 8))
    assert needed in game.text


async def test_a_clicked_card_waits_for_lock_and_a_casino_names_no_hand(game):
    game.store.settings[AS_IN_A_CASINO] = True
    await against(game, "parrot", CHARRON)
    await game.press("Return")
    view = game.screen.seat.view
    assert "You · " not in game.text
    await game.click(game.screen.answering.hands.mine.places[1])
    assert game.screen.seat.view.may_lock
    await game.click("Lock")
    assert game.screen.seat.view.me.answers[0].action == buy(as_held(view.cards, True)[1])
    assert "You · " in game.text


async def test_the_calculator_makes_the_hand_an_aided_one(game):
    await against(game, "parrot")
    await game.press("Return", "F6")
    await game.click("Look anyway")
    await game.press("Esc", "F6", "Esc", "R", "Return", "R")  # It asks only once for a hand.
    assert game.screen.seat.view.me.aided == (1,)


@pytest.mark.parametrize("key", ["F5", "F6"])
async def test_a_slip_of_the_finger_does_not_make_a_hand_an_aided_one(game, key):
    await against(game, "parrot")
    await game.press("Return", key)
    assert "counts as played with help" in game.text
    await game.press("Return", "R")
    assert (len(game.screen.seat.view.answered), game.screen.seat.view.me.aided) == (1, ())


async def test_a_duel_resumes_on_the_same_hand(start_game):
    game = start_game()
    await against(game, "parrot")
    await play(game, [True, False])
    await game.press("Return")
    before = game.screen.seat.view
    await game.quit()
    again = start_game()
    again.program.navigator.resume()
    assert (again.screen.seat.view.position, tiles(again)[0]) == (
        before.position,
        "You, 1 point, Thinking…",
    )


async def test_a_challenge_goes_to_a_friend_and_its_result_comes_back(start_game):
    ana, ben = start_game("ana"), start_game("ben")
    await against(ana, "parrot")
    await play(ana, [False] + [True] * 11)
    await ana.press("Return", "C")
    await ana.type("<b>Ana")
    await ana.press("Return")
    message = QGuiApplication.clipboard().text()
    assert message.startswith("I scored 23 out of 24") and not {*"♠♥♦♣"} & {*message}

    ben.program.navigator.offer_to_join(message[:-3], "Ben")
    await ben.press("Return")
    assert "This challenge is mistyped or cut short" in ben.text
    ben.screen.invite.setText(message)
    await ben.press("Return")
    assert "<b>Ana challenges you" in ben.text
    await play(ben, [True] * 4)
    await ben.quit()
    ben = start_game("ben")
    ben.program.navigator.resume()
    assert tiles(ben)[1].startswith("<b>Ana, 3 points") and "End session" not in ben.text
    await play(ben, [True] * 8)
    await ben.press("Return", "C")
    assert "You win!" in ben.text and "Rematch" not in ben.text

    ana.program.navigator.offer_to_join(message, at_once=True)
    assert "This is your own challenge" in ana.text
    ana.program.navigator.offer_to_join(QGuiApplication.clipboard().text(), at_once=True)
    assert "Ben wins" in ana.text and "Ben has played the same hands" in ana.text


async def test_a_rooms_rematch_begins_afresh_and_keeps_the_series(game):
    room = await in_a_room(game, NAMES[:2], CLASSIC)
    for _ in range(12):
        play_round(room, False, True)
    await game.press("Return")
    assert "North wins" in game.text
    await game.press("Ctrl+N")
    room.play(1, Rematch())
    assert (game.screen.presenter.step, tiles(game)[1]) == (
        DuelStep.INTRODUCTION,
        "North, 0 points, ",
    )


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("size", [(800, 440), (1280, 760)])
async def test_nothing_is_clipped_with_six_long_names(game, language, size):
    speak(language)
    game.resize(*size)
    room = await in_a_room(game, [name * 5 for name in NAMES])
    for _ in range(12):
        for command, seats in (READY, range(6)), (Lock(RAISE), [0]), (Lock(FOLD), range(1, 6)):
            await game.settle()
            assert game.clipped() == []
            for seat in seats:
                room.play(seat, command)
    for _ in range(2):
        await game.press("Return")
        assert game.clipped() == []
    assert Challenge.of(room.view, "Host").answers == (2,) * 12
