import pytest
from PySide6.QtCore import Qt

from caribbean_desk.storage.errors import Obstacle, Unavailable
from caribbean_desk.storage.records.answers import Answers
from caribbean_desk.study.sittings.mistakes import OwnMistakes
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.themes import Lesson
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.shared.cards.order import AS_IN_A_CASINO
from engine.deal.actions import FOLD, buy
from engine.hands.cards import Card
from engine.tables.table import CLASSIC
from tests.study.mistakes import ACES, play
from tests.ui.practice.keys import answer

FLUSH_DRAW = "Ks 9s 6s 3s 2d"


async def practise(game, *mistakes, **how):
    for hand in mistakes:
        play(game.store, hand, **how)
    await game.sit()
    game.program.navigator.push("practice", OwnMistakes(game.store))
    await game.settle()
    return game.screen


async def test_a_mistake_hides_its_answer_and_comes_back_until_it_is_right(game):
    await practise(game, ACES)
    assert "Pair of aces" in game.text and "To correct: 1" in game.spoken
    assert not any(hint in game.text + " ".join(game.spoken) for hint in ("EXACT", "you chose"))
    await game.press("Return", "F", "R")
    assert "✗ That was a mistake" in game.text and "★ Raise" in game.text
    assert "With a pair or better, raise." in game.text and "This hand will come back" in game.text
    await game.press("Return")
    assert "Pair of aces" in game.text and "EXACT" not in game.text
    await game.press("R")
    assert "✓ You played it right" in game.text and "The first time you chose: Fold." in game.text
    await game.press("Return")
    assert "Every mistake is corrected" in game.text


@pytest.mark.parametrize("how", ["digit", "azerty", "click"])
async def test_a_card_is_swapped_by_its_key_or_a_click(game, how):
    screen = await practise(game, FLUSH_DRAW)
    if how == "click":
        for place in (0, 0, 1, 4):
            await game.click(screen.hands.mine.places[place])
        assert screen.answer is None and "Confirm the swap" in game.text
        await game.click("Swap 2♦")
    else:
        game.qtbot.keyClick(screen, Qt.Key.Key_5 if how == "digit" else Qt.Key.Key_ParenLeft)
    assert screen.answer == buy(Card.parse("2d"))
    assert "You played it right" in game.text and "★ Best" in game.text


async def test_a_table_without_buying_takes_no_swap(game):
    screen = await practise(game, ACES, table=CLASSIC)
    await game.press("1")
    assert screen.answer is None and "Classic · Ante 10" in game.text


async def test_the_next_start_goes_on_with_the_hand_that_was_open_until_it_is_left(start_game):
    game = start_game()
    await game.sit()
    game.program.navigator.push("practice", RatingTest(game.store, CLASSIC))
    await answer(game, hands=3)
    open_hand = game.screen.position
    await game.quit()
    game = start_game()
    game.program.navigator.resume()
    await game.settle()
    assert (game.screen.position, game.screen.sitting.marks) == (open_hand, [True] * 3)
    await game.press("Esc")
    game.program.navigator.resume()
    assert game.screen.accessibleName() != "The test"


async def test_a_look_at_the_calculator_keeps_only_that_answer_out_of_the_rating(game):
    await game.sit()
    game.program.navigator.push("practice", RatingTest(game.store, CLASSIC))
    await game.press("F6", "Esc", "R", "C", "Esc", "Return", "R")
    assert len(Answers(game.store.database).decisions()) == 1


async def test_after_answering_with_a_focused_button_enter_goes_on(game):
    screen = await practise(game, ACES)
    game.button("Fold").setFocus()
    await game.press("Return")
    assert screen.answer == FOLD
    await game.press("Return")
    assert game.screen is screen and screen.position and screen.answer is None


async def test_a_full_disk_is_reported_and_the_hand_stays_open(game, monkeypatch):
    def refuse(*_):
        raise Unavailable(game.store.folder, Obstacle.FULL)

    await practise(game, ACES)
    monkeypatch.setattr(game.store.database, "write", refuse)
    await game.press("R")
    assert "The disk is full" in game.text and game.screen.answer is None


async def test_the_question_and_the_answer_are_read_aloud(game, monkeypatch):
    said = []
    monkeypatch.setattr(announce, "announce", lambda _, text: said.append(text))
    await practise(game, ACES)
    assert "Pair of aces. The dealer shows the queen of hearts." in said[-1]
    await game.press("F")
    assert "That was a mistake" in said[-1] and "With a pair or better, raise." in said[-1]
    assert "Raise, against 100 dealers: " in said[-1]


async def test_an_answered_hand_opens_in_the_calculator_and_escape_returns(game):
    screen = await practise(game, ACES, table=CLASSIC, ante=700)
    await game.press("R", "C")
    terms = game.screen.bet_form
    assert game.screen.typed.text() == "As Ad 9c 5h 2s Qh"
    assert (terms.tables.value, terms.ante.text()) == (CLASSIC, "7")
    await game.press("Esc")
    assert game.screen is screen


@pytest.mark.parametrize("size", [(800, 440), (3840, 2160)])
async def test_nothing_is_clipped(game, size):
    game.resize(*size)
    await practise(game, FLUSH_DRAW)
    for key in ("1", "Return", "5", "Return"):
        await game.press(key)
        assert game.clipped() == []


async def test_the_lesson_on_open_hands_gives_the_count_as_its_reason(game):
    game.resize(800, 440)
    await game.sit()
    game.program.navigator.push("practice", Lesson(game.store, CLASSIC, None))
    await game.until_shown("in sight: 3 of 3. The dealer cannot pair it")
    await game.press("Return")
    assert "in sight: 0 of 3." in game.text and game.clipped() == []
    await game.press("Return")
    assert any(name.startswith("Open cards: ") for name in game.spoken)
    await game.press(*["F", "Return"] * 6)
    assert "3 out of 6" in game.text and "Go again" in game.text


async def test_as_in_a_casino_the_cards_are_mixed_and_unnamed_until_the_answer(game):
    game.store.settings[AS_IN_A_CASINO] = True
    screen = await practise(game, FLUSH_DRAW)
    held = [place.card for place in screen.hands.mine.places]
    assert held != sorted(held, reverse=True) and "King high" not in game.text
    await game.press(str(held.index(Card.parse("2d")) + 1))
    assert "King high" in game.text and "You played it right" in game.text
