"""Tournaments and open hands, alone with companions."""

import pytest

from caribbean_desk.play.companions import first_companions
from caribbean_desk.play.solo import CompanionGame, Lineup, SoloSeat
from caribbean_desk.ui.preferences import HINTS, SPEED, Speed
from caribbean_desk.ui.shared.lineup import LineupForm
from caribbean_desk.ui.table.presenter.speech import MUTED_COMPANIONS
from caribbean_desk.ui.text.language import speak
from engine.hands.cards import spell
from engine.session.policy import shared
from engine.tables.table import CHARRON, CLASSIC, Bet
from tests.dealing import stacked

TOURNAMENT, OPEN_HANDS = CompanionGame.TOURNAMENT, CompanionGame.OPEN_HANDS
DEALER = "Ad Kh 4d 3h 2d"
NOBODY_HAS_JACKS = stacked("8c 8s Kc 6c 4s", "Qs Js Ts 9s 3d", dealer=DEALER)
PARROT_HAS_QUEENS = stacked("8c 8s Kc 6c 4s", "Qs Qd Ts 9s 3d", dealer=DEALER)


async def sit(game, *decks, table=CLASSIC, company=("parrot",), **rules):
    policy = shared(len(company) + 1, companions=company, **(rules or {"tournament": True}))
    seat = SoloSeat(
        game.store, table, lambda: decks[min(seat.view.hand, len(decks)) - 1], policy, "t"
    )
    game.program.navigator.sit(seat)
    await game.settle()
    return game.screen


@pytest.mark.parametrize("speed", [Speed.OFF, Speed.FAST])
async def test_the_pot_grows_until_somebody_takes_it(game, speed):
    game.store.settings[SPEED] = speed
    table = await sit(game, NOBODY_HAS_JACKS, PARROT_HAS_QUEENS)
    pots = []
    table.presenter.stage.pot.watch(lambda pot: pots.append(pot.amount))
    await game.press("Return", "R")
    await game.until_shown("Nobody was dealt a pair of jacks or better, so the pot grows.")
    assert "Pot: 4" in game.spoken
    await game.press("Return", "R")
    await game.until_shown("The pot of 8 goes to Parrot.")
    assert pots == [0, 400, 800, 0]
    assert "1. You\n+56\n2. Parrot (computer)\n+4" in game.text


async def test_a_tournament_takes_no_bet_and_gives_no_hint(game):
    table = await sit(game, NOBODY_HAS_JACKS)
    await game.press("A", "M", "B", "Return", "V", "X")
    assert (table.seat.view.me.bet, table.presenter.draft.selected) == (Bet(1000), None)
    assert "Best:" not in game.text and "Hint" not in game.text
    assert "Antes from this deal on: 10, 10, 10, 20, 20, 20, 30, 30, 30, 50, 50, 80" in game.spoken


async def test_the_last_deal_says_what_is_needed_and_the_finish_honours_both(game):
    table = await sit(game, NOBODY_HAS_JACKS)
    await game.press("Return", "F", *["Return", "R"] * 10)
    assert (
        "Last deal. You lead Parrot by 1,640. Winning with a pair pays 240. "
        "The best hand takes the pot, which comes to 144."
    ) in game.text
    await game.press("Return", "F")
    assert "The last deal is not judged" in game.text
    assert table.action_bar.prompt.text() == "You take the pot of 144. You win by 1,944."
    await game.press("Return")
    assert "Best decisions\nYou" in game.text and "mostly luck" in game.text
    await game.click("See 1 mistake")
    assert "1 of 11 was a mistake" in game.text
    await game.press("Ctrl+N")
    assert "Deal 1 of 12" in game.text


async def test_quitting_resumes_the_same_cards_and_leaves_the_solo_session_alone(start_game):
    game = start_game()
    game.program.navigator.play_solo(CLASSIC)
    await game.press("Return", "F")
    game.program.navigator.play_with_companions(TOURNAMENT)
    await game.press("Return", "R", "Return")
    before = game.screen.seat.view
    await game.quit()
    (game := start_game()).program.navigator.resume()
    after = game.screen.seat.view
    assert (after.hand, after.cards, after.pot) == (2, before.cards, before.pot)
    game.program.navigator.play_solo(CLASSIC)
    assert (game.screen.seat.view.hand, game.screen.seat.view.me.balance) == (2, 99_000)


async def test_another_lineup_starts_afresh_and_is_remembered(game):
    game.program.navigator.play_with_companions(TOURNAMENT)
    await game.press("Return", "R", "K")
    form = game.window.sheet.findChild(LineupForm)
    for name in ("parrot", "turtle", "octopus", "shark"):
        await game.click(form.portraits[name])
    await game.press("Return")
    view = game.screen.seat.view
    assert (view.hand, view.policy.companions) == (1, ("octopus", "shark"))
    await game.press("K")
    await game.click("Open hands")
    assert "With 6 hands, best play beats the house by about 3.9\xa0%." in game.text
    await game.press("Return")
    assert game.screen.seat.view.policy.face_up
    assert game.store.settings[TOURNAMENT.lineup] == Lineup("classic", ("octopus", "shark"))


async def test_a_companion_speaks_now_and_then_until_it_is_muted(game):
    table, said = await sit(game, PARROT_HAS_QUEENS), []
    for number in range(7):
        if number == 4:
            await game.click(table.hotspots.friends[0])
            assert "Parrot (computer)\nReckless" in game.text
            await game.click("Mute")
        await game.press("Return", "R")
        said.append(table.presenter.stage.friends[0].speech.value.words)
    assert said == ["Shiny! All mine!", "", "", "Shiny! All mine!", "", "", ""]
    assert game.store.settings[MUTED_COMPANIONS] == ("parrot",)


@pytest.mark.parametrize("speed", [Speed.OFF, Speed.FAST])
async def test_open_hands_are_read_aloud_and_their_key_cards_light_up(game, speed):
    game.store.settings[SPEED], game.store.settings[HINTS] = speed, False
    hands = "Qc 9c 7h 5s 3c", "As Ac Ks Kc 2c", "Ah Kd 2h 2s 8d"
    company = "parrot", "turtle"
    table = await sit(game, stacked(*hands, dealer="Jd Th 4d 3h 2d"), company=company, face_up=True)
    await game.press("Return")
    await game.until_shown("Key cards")
    said = "ace of spades, ace of clubs, king of spades, king of clubs, two of clubs"
    assert f"Turtle's cards: {said}" in game.spoken
    await game.press("L")
    lit = [
        card.face
        for friend in table.presenter.stage.friends
        for card in friend.hand.rows
        if card.lit
    ]
    assert spell(sorted(lit)) == "2c 2h 2s Kc Kd Ks Ac Ah As"
    assert "In the other hands: the dealer's rank ×3 · aces and kings ×6" in game.text
    await game.press("F")
    await game.until_shown("That was a mistake")
    assert "so the dealer qualifies" in game.text and "The open cards were worth +" in game.text
    assert "Us against the house\n+10" in game.text


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("kind", [TOURNAMENT, OPEN_HANDS])
async def test_nothing_is_clipped_in_the_smallest_window(game, language, kind):
    speak(language)
    game.resize(800, 440)
    game.store.settings[kind.lineup] = Lineup(CHARRON.id, first_companions(5))
    game.program.navigator.play_with_companions(kind)
    for key in ("K", "Esc", "Return", "L", "R", "Return", "Q", "Return", "V"):
        await game.press(key)
        assert game.clipped() == [], key
