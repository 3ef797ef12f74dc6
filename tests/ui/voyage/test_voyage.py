from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPointF, Qt

from caribbean_desk.cli.main import main
from caribbean_desk.study.voyage import Goal, Voyage
from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.preferences import CARD_BACK
from caribbean_desk.ui.table.summary.finish import awards
from caribbean_desk.ui.text.language import speak
from caribbean_desk.ui.voyage.backs import BackButton
from engine.deal.actions import FOLD, Move
from engine.hands.cards import spell
from engine.hands.ranking import arranged
from tests.dealing import stacked
from tests.study.test_voyage import HAVANA, NASSAU, PORTS, best_play, pass_lessons, play


async def sailed(game, ports):
    """With these ports behind the player, on the chart."""
    for port in ports:
        pass_lessons(game.store, port)
        play(game.store, port, best_play)
    game.program.navigator.show_start()
    await game.settle()
    await game.press("V")
    return game.screen


def keys_for(position):
    best = best_play(position)
    if best.discard:
        return str(arranged(position.cards).index(best.discard) + 1)
    return "R" if best.move is Move.RAISE else "F"


async def test_a_port_is_a_lesson_then_a_contest_and_opens_the_next(game):
    chart = await sailed(game, [NASSAU])
    assert chart.port == HAVANA
    assert "Ace-king, when you match a low upcard" in game.text
    await game.press("Return")
    lesson = game.screen
    while game.screen is lesson:
        asks = lesson.position and not lesson.answer
        await game.press(keys_for(lesson.position) if asks else "Return")
    await game.click("Play the contest")
    seat = game.screen.seat
    assert "Havana" in game.text
    while "Sail on" not in game.text:
        await game.press(keys_for(seat.view.position) if seat.view.may_lock else "Return")
    assert "You played by every rule that you have learnt." in game.text
    await game.click("Sail on")
    assert game.screen.port.id == "port_royal"
    await game.press("Escape")
    assert "Port Royal" in game.text


async def test_a_lesson_that_is_reopened_after_a_quit_leads_back_to_the_chart(start_game):
    game = start_game()
    await sailed(game, [NASSAU])
    await game.press("Return")
    lesson = game.screen.sitting.lesson
    await game.quit()
    game = start_game()
    game.program.navigator.resume()
    await game.settle()
    assert game.screen.sitting.lesson == lesson
    await game.press("Escape")
    assert game.screen.port == HAVANA


async def test_a_port_ahead_says_what_it_teaches_but_cannot_be_played(game):
    chart = await sailed(game, [])
    await game.click(chart.chart.buttons["san_juan"])
    assert "Swap a card to make a straight" in game.text
    await game.press("C", "R")
    assert game.screen is chart
    await game.press("Return")
    assert chart.port == NASSAU
    await game.press("Right")
    assert chart.port == HAVANA


async def test_a_contest_goes_on_with_the_same_cards_in_a_restored_copy(start_game, tmp_path):
    game = start_game()
    await sailed(game, [NASSAU])
    stars = Voyage(game.store).star_count
    await game.press("C", "Return")
    cards = game.screen.seat.view.cards
    await game.quit()
    copy = str(tmp_path / "copy.zip")
    assert main(["backup", copy, "--data-dir", str(tmp_path / "data")]) == 0
    assert main(["restore", copy, "--data-dir", str(tmp_path / "elsewhere")]) == 0
    game = start_game("elsewhere")
    game.program.navigator.resume()
    await game.settle()
    assert f"Stars: {stars} of {3 * len(PORTS)}" in game.text
    await game.click("Resume at deal 1")
    assert cards and game.screen.seat.view.cards == cards


async def test_the_voyage_ends_with_a_level_a_card_back_the_cards_and_shark(game, monkeypatch):
    await sailed(game, PORTS.values())
    played = []
    monkeypatch.setattr(game.program.sounds, "play", played.append)
    await game.press(str(len(PORTS)), "Return")
    await game.press(*["Return", "F", "Return"] * 10, "Return")
    await game.click("Sail on")
    await game.press("Return")
    screen = game.screen
    assert "You have crossed the sea" in game.text and played.count(Sound.JACKPOT) == 1
    assert "Casual → Master\nWith one rule, the house kept 5.35" in game.text
    usual = game.program.deck.picture(None, 50).toImage()
    screen.findChild(BackButton).setFocus()
    await game.press("Tab", "Tab", "Tab", "Space")
    assert game.store.settings[CARD_BACK] == "sunset"
    assert game.program.deck.picture(None, 50).toImage() != usual
    await game.click("Classic")
    assert "With a pair or better, raise." in game.text
    await game.press("Esc")
    await game.click("Duel with Shark")
    assert game.screen.seat.view.policy.companions == ("shark",)


def test_after_a_mistake_the_third_star_goes_with_the_award_for_the_best_decisions(store):
    port, earned = NASSAU, set()
    low_pair = stacked(
        "3s 3h 9d 7c 2d", "As Ah 8d 6c 4d", "Qs Qh Td 8c 5d", dealer="Kc Jd 8h 4s 9c"
    )
    for seed in range(12):
        store.database.write("DELETE FROM ports")
        play(store, port, lambda _: FOLD, deals=1, deck=low_pair)
        view = play(store, port, best_play, seed)
        assert Voyage(store).record(port).mistakes == (1,)
        status = SimpleNamespace(view=view, name_in=lambda each: each.companion or "You")
        best = next(each for each in awards(status) if each.title == "Best decisions")
        earned.add(star := Voyage(store).stars(port)[Goal.WIN])
        assert star == ("You" in best.names)
    assert earned == {True, False}


@pytest.mark.parametrize(("language", "said"), [("en", "costs no star"), ("fr", "aucune étoile")])
async def test_the_finish_says_why_a_mistake_has_cost_no_star(game, language, said):
    speak(language)
    game.resize(800, 440)
    deck = stacked("Ac Kd Th 4c 2d", "As Ah 8d 6c 3d", "Qs Qh 9d 8c 5d", dealer="Kc Jd 8h 7s 4s")
    play(game.store, NASSAU, lambda _: FOLD, deals=1, deck=deck)
    play(game.store, NASSAU, best_play, deals=4)
    await sailed(game, [])
    await game.press("Return")
    seat = game.screen.seat
    while not game.screen.summary:
        await game.press(keys_for(seat.view.position) if seat.view.may_lock else "Return")
    assert said in game.text and game.clipped() == []


@pytest.mark.parametrize("from_the_chart", [False, True])
async def test_the_calculator_makes_the_hand_in_play_an_aided_one(game, from_the_chart):
    await sailed(game, [NASSAU])
    await game.press("C")
    if not game.screen.seat.view.may_lock:
        await game.press("Return")
    hand = game.screen.seat.view.position
    await game.press(*["Esc"] * from_the_chart, "F6")
    if not from_the_chart:
        await game.click("Look anyway")
    await game.type(spell((*hand.cards, hand.upcard)))
    await game.press("Esc", *["Return"] * from_the_chart, keys_for(hand))
    assert game.screen.seat.view.me.aided == (1,)
    assert Voyage(game.store).record(HAVANA).mistakes == (1,)
    seat = game.screen.seat
    while "To the chart" not in game.text:
        await game.press(keys_for(seat.view.position) if seat.view.may_lock else "Return")
    assert "you had help on hand 1." in game.text and "A perfect duel" not in game.text


async def test_a_card_back_cannot_be_had_without_its_stars(game):
    await sailed(game, [])
    await game.click(game.screen.findChildren(BackButton)[1])
    assert not game.store.settings[CARD_BACK]
    assert "Card back: Lagoon, 4 stars" in game.spoken


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_everything_fits_the_smallest_window(game, language):
    speak(language)
    game.resize(800, 440)
    chart = (await sailed(game, list(PORTS.values())[:6])).chart
    for number in range(1, len(PORTS) + 2):
        await game.press(str(number))
        assert game.clipped() == []
    plaques = [button.geometry() for button in chart.buttons.values()]
    assert all(chart.rect().contains(plaque) for plaque in plaques)
    assert not any(a.intersects(b) for a in plaques for b in plaques if a is not b)
    await sailed(game, list(PORTS.values())[6:])
    await game.press("9")
    assert "→" in game.text and game.clipped() == []


async def test_a_contest_played_before_the_lesson_says_what_is_still_needed(game):
    await sailed(game, [])
    await game.press("C", *["Return", "F"] * 6, "Return")
    assert "Pass the lesson to sail on." in game.text


async def test_a_click_on_a_ports_dot_chooses_it(game):
    screen = await sailed(game, [])
    dot = screen.chart._projection().map(QPointF(HAVANA.at[0], -HAVANA.at[1])).toPoint()
    await game.send(game.qtbot.mouseClick, screen.chart, Qt.MouseButton.LeftButton, pos=dot)
    assert screen.port == HAVANA


async def test_one_lesson_leads_to_the_ports_next_unless_it_is_left(game):
    chart = await sailed(game, [])
    await game.press("Return", "Return")
    await game.until_shown("One hand, step by step")
    await game.press("Esc")
    assert game.screen is chart and "Pass 2 more lessons" in game.text
