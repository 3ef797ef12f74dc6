import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from engine import CHARRON, CLASSIC, VEGAS, InputError, make_table, strategy_card
from engine.advice.exact import exact
from engine.deal.actions import Move
from engine.hands.cards import spell
from engine.hands.ranking import Category, category_of, has_draw, strength
from engine.practice.close_calls import Band, is_obvious, lead
from engine.practice.dice import Dice
from engine.practice.selection import DUEL_POINTS, chosen_hand, duel_hands
from engine.practice.themes import Theme
from engine.strategy.rules import Draw, discards

FIXTURE = Path(__file__).parents[2] / "fixtures" / "chosen-hands.txt"
THEMES = [
    (table, f"{table.id}:{number}")
    for table in (CHARRON, CLASSIC)
    for number in range(1, len(strategy_card(table).lines) + 1)
]
LEADS = {1: (0.15, 0.6), 2: (0.05, 0.15), 3: (0.01, 0.05)}


def frozen_lines():
    duels = [(table, ()) for table in (CHARRON, CLASSIC, VEGAS)]
    for table, themes in duels + [(table, (name,)) for table, name in THEMES]:
        hands = duel_hands(table, 2**63 + 7, themes)
        yield " ".join([table.id, *themes, *(f"| {spell((*x.cards, x.upcard))}" for x in hands)])


def test_what_a_seed_gives_never_changes():
    assert list(frozen_lines()) == FIXTURE.read_text().splitlines()


@pytest.mark.parametrize("table", [CHARRON, CLASSIC])
def test_a_duel_is_four_clear_hands_four_close_and_four_fine(table):
    for seed in range(3):
        hands = duel_hands(table, seed)
        assert len({(*sorted(c.rank for c in x.cards), x.upcard.rank) for x in hands}) == 12
        for hand, points in zip(hands, DUEL_POINTS, strict=True):
            low, high = LEADS[points]
            assert low < lead(hand, exact(hand)) <= high
            assert not is_obvious(table, hand.cards)
            assert hand.bet.ante == 1000


def test_no_one_key_does_well():
    hands = (chosen_hand(CHARRON, 1, Band.CLOSE, number) for number in range(90))
    moves = Counter(exact(hand).best.move for hand in hands)
    assert all(20 <= moves[move] <= 40 for move in Move)


@pytest.mark.parametrize(("table", "name"), THEMES)
def test_half_of_a_themes_hands_need_another_move_and_the_card_plays_them_all(table, name):
    theme = Theme.named(name)
    hands = [chosen_hand(table, 5, theme, number) for number in range(12)]
    for hand in hands:
        solution = exact(hand)
        assert not solution.cost(theme.card.action(hand.cards, hand.upcard))
        assert lead(hand, solution) > 0.01
    assert sum(exact(hand).best.move is theme.rule.move for hand in hands) == 6


def test_a_duel_on_a_theme_has_its_rule_and_its_near_misses_at_every_stake():
    hands = duel_hands(CHARRON, 3, ("charron:2",))
    swaps = [exact(hand).best.move is Move.BUY for hand in hands]
    assert len(set(hands)) == 12
    assert [sum(swaps[at : at + 4]) for at in (0, 4, 8)] == [2, 2, 2]


@pytest.mark.parametrize("name", ["", "charron", "charron:0", "charron:9", "live:1", "classic:٢"])
def test_an_unknown_theme_is_refused(name):
    with pytest.raises(InputError, match="unknown theme"):
        duel_hands(CHARRON, 1, (name,))


def test_an_absurd_table_still_gets_twelve_hands():
    table = make_table(name="Absurd", based_on="charron", raise_pays={"high_card": 100_000})
    assert len(set(duel_hands(table, 1))) == 12
    assert len(duel_hands(CLASSIC, 1, ("charron:2",))) == 12


def test_the_quick_test_for_a_draw_agrees_with_the_cards():
    dice = Dice("draws")
    for cards, _ in (dice.deal() for _ in range(3000)):
        assert has_draw(cards) == bool(discards(cards).keys() & {Draw.FLUSH, Draw.STRAIGHT})


def test_dealing_a_duel_loads_no_numpy():
    program = (
        "import sys, engine; from engine.practice.selection import duel_hands;"
        "duel_hands(engine.CHARRON, 1, ('charron:2',)); sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def dealt_on(name):
    theme = Theme.named(name)
    hands = (chosen_hand(CHARRON, 0, theme, number) for number in range(40))
    return Counter((category_of(strength(at.cards)), exact(at).best.move) for at in hands)


def test_the_flush_draw_often_calls_for_breaking_a_pair():
    dealt = dealt_on("charron:2")
    assert min(dealt[Category.PAIR, Move.BUY], dealt[Category.HIGH_CARD, Move.BUY]) >= 5


@pytest.mark.parametrize("name", ["charron:4", "charron:5"])
def test_a_made_straight_is_no_near_miss_of_a_straight_draw(name):
    assert {category for category, _ in dealt_on(name)} == {Category.HIGH_CARD, Category.PAIR}
