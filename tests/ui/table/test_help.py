"""What the table says unasked, and when it stops."""

import pytest

from caribbean_desk.ui.kit.choices import Dropdown
from caribbean_desk.ui.preferences import ADVICE, HINTS, TUTOR_PERCENT, AdviceMode
from caribbean_desk.ui.table.presenter.stage import Tier
from engine.tables.table import CHARRON, CLASSIC, LIVE, VEGAS
from tests.dealing import stacked

QUALIFYING, UNOPPOSED = "Ad Kh 4d 3h 2d", "Ad Qh 4d 3h 2d"
PAIR = stacked("4s 8c Kc 6c 8s", dealer=QUALIFYING)
TWO_PAIR = stacked("6s 8c Kc 6c 8s", dealer=QUALIFYING)
BETTER_TWO_PAIR = stacked("9s 8c Kc 9c 8s", dealer=QUALIFYING)


async def test_hints_come_unasked_for_three_hands_and_then_the_player_decides(game):
    table, seen = await game.sit(*[PAIR] * 6, table=CLASSIC), []
    for _ in range(5):
        await game.press("Return")
        seen.append(("Best: Raise" in game.text, table.panel.isVisible()))
        await game.press("R")
        assert "You played it right" in game.text
    assert seen == [(True, True)] * 3 + [(False, True), (False, False)]
    assert [hand.reveal.mine.advised for hand in game.store.history.hands()][2:4] == [True, False]
    await game.press("Return")
    await game.click("Hint")
    assert "Best: Raise" in game.text


async def test_the_fold_of_numbers_stays_as_it_was_left(start_game):
    game = start_game()
    table = await game.sit(PAIR, table=CLASSIC)
    await game.press("Return")
    assert "160 samples" not in game.text
    await game.click(table.panel.advice.fold)
    await game.quit()
    await (game := start_game()).sit(table=CLASSIC)
    await game.until_shown("160 samples")


@pytest.mark.parametrize("saved", [(AdviceMode.ALWAYS, 0), (AdviceMode.AFTER_HAND, 25)])
async def test_help_is_one_setting_that_keeps_what_was_chosen_before(game, saved):
    settings = game.store.settings
    settings[ADVICE], settings[TUTOR_PERCENT] = saved
    game.program.navigator.visit("settings")
    (picker,) = (at for at in game.screen.findChildren(Dropdown) if at.accessibleName() == "Help")
    assert picker.value == saved
    picker.setCurrentText("A hint when I ask")
    assert (settings[ADVICE], settings[TUTOR_PERCENT]) == (AdviceMode.ON_REQUEST, 0)


@pytest.mark.parametrize(
    ("rules", "keys", "words"),
    [
        (CHARRON, "AB", "The bonus costs a fifth"),
        (CLASSIC, "AB", "The side bet costs one chip"),
        (VEGAS, "AB", "The jackpot bet pays"),
        (LIVE, "AB", "The 5+1 bet pays"),
        (CHARRON, ("A", "Return"), "commits you to the raise"),
    ],
)
async def test_a_side_bet_or_the_swap_explains_itself_once(game, rules, keys, words):
    game.store.settings[HINTS] = False
    table = await game.sit(table=rules)
    await game.press(*keys)
    assert words in game.text
    await game.press(*["Return"] * table.seat.view.may_post, "F", *["Return"] * rules.buying, *keys)
    assert words not in game.text


@pytest.mark.parametrize(
    ("cards", "dealer", "said", "tier"),
    [
        ("4s 8c Kc 6c 8s", UNOPPOSED, "You win, +10.00", Tier.SMALL),
        ("6s 8c Kc 6c 8s", UNOPPOSED, "Two pair! You win, +10.00", Tier.GOOD),
        ("8d 8c Kc 6c 8s", QUALIFYING, "Three of a kind! You win, +70.00", Tier.GOOD),
    ],
)
async def test_a_win_reads_as_a_win(game, cards, dealer, said, tier):
    table = await game.sit(stacked(cards, dealer=dealer), table=CLASSIC)
    await game.press("Return", "R")
    assert said in game.spoken and table.presenter.stage.verdict.value.tier is tier


async def test_a_first_and_a_record_are_announced_once_even_after_erasing(game):
    hands = PAIR, TWO_PAIR, TWO_PAIR, BETTER_TWO_PAIR, PAIR, TWO_PAIR
    table, feats = await game.sit(*hands, table=CLASSIC), []
    for number in range(6):
        if number == 5:
            game.store.history.erase()
        await game.press("Return", "R")
        await game.settle()
        feats.append(table.panel.feat)
    first, run = "A first for you: two pair", "A new record: 5 wins in a row"
    assert feats == ["", first, "", "Your best hand yet", run, first]
    assert f"★ {first}" in game.text
