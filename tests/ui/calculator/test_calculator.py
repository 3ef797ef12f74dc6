import re
from fractions import Fraction

import pytest
from PySide6.QtCore import Qt

from caribbean_desk.ui.text.language import speak
from caribbean_desk.ui.text.numbers import chance, gain
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.hands.cards import parse_cards
from engine.tables.table import CHARRON, Bet

HAND = "As Kd 9c 5h 2s Qh"


async def calculate(game, text=""):
    await game.sit()
    await game.press("F6")
    await game.type(text)
    return game.screen


def values(screen):
    """EXACT's column, by option."""
    said = screen.analysis.advice.options.accessibleName()
    return dict(re.findall(r"\. ([^:.]+): EXACT (\S+),", said))


async def type_ante(game, text):
    game.screen.bet_form.ante.setFocus()
    game.screen.bet_form.ante.selectAll()
    await game.type(text)


async def test_typed_cards_show_every_value_and_chance(game):
    screen = await calculate(game, "as,KD 9c5h 2s qh")
    *cards, upcard = parse_cards(HAND)
    solution = exact(Position(CHARRON, Bet(1000), tuple(cards), upcard))
    await game.click("5 swaps that are no better ▾")
    assert sorted(values(screen).values()) == sorted(map(gain, solution.values.values()))
    raising = next(iter(solution.chances.values()))
    ends = {"No qualify": raising.no_qualify, "Win": raising.win, "Loss": raising.loss}
    assert {f"Raise, {end}: {chance(share)}" for end, share in ends.items()} <= set(game.spoken)
    assert sum(", Tie: " in name for name in game.spoken) == 6


async def test_cards_are_picked_and_taken_back_by_clicking(game):
    screen = await calculate(game)
    for card in parse_cards(HAND):
        assert "Best play" not in game.text
        await game.click(screen.deck_picker.cards[card])
    assert screen.typed.text() == HAND and "Best: Fold" in game.text
    await game.click(screen.places[2])
    assert "Pick your card 3 of 5." in game.text and "Best play" not in game.text
    await game.click(screen.deck_picker.cards[parse_cards("Ac")[0]])
    assert "Pair of aces" in game.text and "Best: Raise" in game.text


async def test_typing_fills_the_gap_that_a_click_has_left(game):
    screen = await calculate(game, HAND)
    await game.click(screen.places[1])
    await game.type("ac")
    assert screen.picks.text() == "As Ac 9c 5h 2s Qh"


async def test_the_deck_is_one_tab_stop_and_the_arrows_walk_it(game):
    screen = await calculate(game)
    await game.press("Shift+Tab", "Return", "Left", "Down", "Space", "Right", "Right", "Return")
    assert screen.typed.text() == "As Kh 2h"
    assert game.focused.accessibleName() == "two of hearts"
    await game.press("Tab")
    assert game.focused is screen.typed


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("As Kd as", "The card A♠ is there twice."),
        ("As <b>", "“<b>” is not a card."),
        (f"{HAND} 3c", "That is too many"),
    ],
)
async def test_a_typing_mistake_is_named_and_no_values_are_shown(game, text, problem):
    await calculate(game, text)
    assert problem in game.text and "Best play" not in game.text


async def test_a_half_typed_card_is_a_mistake_only_after_enter(game):
    await calculate(game, "As 10")
    assert "⚠" not in game.text
    await game.press("Return")
    assert "“10” is not a card." in game.text


async def test_the_ante_and_the_bonus_change_the_values(game):
    screen = await calculate(game, HAND)
    await type_ante(game, "12,50")
    assert values(screen)["Fold"] == "−12.50"
    await game.click("Bonus")
    assert values(screen)["Fold"] == "−15.00"


@pytest.mark.parametrize(
    ("ante", "problem"),
    [
        ("ten", "Ante: type an amount such as"),
        ("0", "more than zero"),
        ("9" * 30, "The largest ante"),
    ],
)
async def test_an_impossible_ante_is_explained(game, ante, problem):
    await calculate(game, HAND)
    await type_ante(game, ante)
    assert problem in game.text and "Best play" not in game.text


async def test_an_ambiguous_ante_is_asked_about(game):
    screen = await calculate(game, HAND)
    await type_ante(game, "1.000")
    assert "two ways" in game.text and "Best play" not in game.text
    await game.press("Return")
    await game.click("Ante of 1000")
    assert values(screen)["Fold"] == "−1,000.00"


async def test_table_files_are_offered_and_a_broken_one_is_named(game, tmp_path):
    for name in ("club.toml", "gone.toml"):
        (tmp_path / name).write_text('name = "Club"\nbased_on = "classic"\n')
        game.store.tables.add(tmp_path / name)
    (tmp_path / "gone.toml").write_text("buying = perhaps")
    screen = await calculate(game)
    assert "gone.toml" in game.text
    await game.type(HAND)
    game.qtbot.keyClick(screen.bet_form.tables, Qt.Key.Key_End)
    assert screen.bet_form.tables.value.name == "Club" and "Side bet" in game.text
    assert list(values(screen)) == ["Fold", "Raise"]
    await type_ante(game, "2.5")
    assert "whole chips only. Try 2." in game.text


async def test_a_chance_never_reads_as_impossible_or_certain_unless_it_is(game):
    shares = (0, Fraction(1, 10**6), Fraction(1, 4), 1 - Fraction(1, 10**6), 1)
    assert [chance(share)[:-2] for share in shares] == ["0.0", "<0.1", "25.0", ">99.9", "100.0"]


@pytest.mark.parametrize("size", [(800, 440), (3840, 2160)])
async def test_nothing_is_clipped_empty_or_after_a_random_deal(game, size):
    game.resize(*size)
    await calculate(game)
    for key, valued in (("Ctrl+R", True), ("Ctrl+N", False)):
        await game.press(key)
        assert ("Best: " in game.text, game.clipped()) == (valued, [])


@pytest.mark.parametrize(
    "text", ["As Rd Dc Vh 2s 9h", "asrddcvh2s9h", "As Kd Qc Jh 2s 9h", "Ap Rk Dt Vc 2p 9c"]
)
async def test_french_letters_are_read_in_french(game, text):
    speak("fr")
    assert (await calculate(game, text)).picks.text() == "As Kd Qc Jh 2s 9h"


async def test_a_table_with_limits_and_no_bonus_takes_over_the_form(game):
    screen = await calculate(game, HAND)
    await type_ante(game, "2")
    await game.click("Bonus")
    screen.bet_form.tables.setCurrentIndex(2)
    assert screen.bet_form.bet() == Bet(1000) and not screen.bet_form.bonus.isVisible()


async def test_the_bonus_is_offered_with_its_return(game):
    await calculate(game)
    assert "Bonus returns 69.1" in game.text


async def test_a_seen_card_can_still_be_read(game):
    screen = await calculate(game, "4s 7h 6c 5c Ks 9d + 3h 8h")
    three, eight = (
        screen.deck_picker.cards[card].grab().toImage() for card in parse_cards("3h 8h")
    )
    middle = three.rect().adjusted(8, 8, -8, -8)
    assert three.copy(middle) != eight.copy(middle)


async def test_cards_marked_as_seen_change_the_values(game):
    screen = await calculate(game, "4s 7h 6c 5c Ks 9d")
    assert "Best: Swap K♠" in game.text
    await game.click("Mark as seen")
    for card in parse_cards("3c 3d 8h 8s"):
        await game.click(screen.deck_picker.cards[card])
    assert screen.typed.text().endswith("9d + 3c 3d 8h 8s")
    assert "Best: Fold" in game.text and "three of clubs, seen" in game.spoken
