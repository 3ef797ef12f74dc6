import random
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from engine import CHARRON, CLASSIC, InputError, advise, make_table
from engine.advice.counts import gains_of
from engine.deal.actions import Move
from engine.hands.cards import ACE, DECK, JACK, KING, Card, parse_cards
from engine.hands.ranking import Category
from engine.strategy.card import fitted_card, strategy_card
from engine.strategy.rules import ANY_PAIR, OTHERWISE_FOLD, Draw, Rule, Upcard, discards, weakest
from engine.strategy.scoring import Scorer
from engine.strategy.wording import reason
from engine.tables.table import TABLES, Bet

COMBINATIONS, BEST_PLAY = 19_933_230_517_200, 1_041_372_912_372
QUEEN = JACK + 1


@cache
def classic_scores():
    return Scorer(gains_of(CLASSIC, Bet(100)), lambda _: None)


def raising(*kickers, **upcard):
    at_least = weakest(Category.HIGH_CARD, ACE, KING, *kickers)
    return Rule(Move.RAISE, at_least=at_least, upcard=Upcard(**upcard))


@pytest.mark.parametrize(
    ("rules", "antes_lost"),
    [
        (
            [
                Rule(Move.RAISE, at_least=ANY_PAIR),
                raising(highest=QUEEN, matches=True),
                raising(JACK, lowest=KING),
                raising(QUEEN, higher=4),
            ],
            1_041_417_758_724,
        ),
        ([raising(JACK, 6, 1)], 1_059_715_400_580),
        ([Rule(Move.RAISE, at_least=ANY_PAIR)], 1_090_272_101_460),
        ([raising()], 1_132_600_203_540),
        ([Rule(Move.RAISE)], 3_310_360_338_060),
    ],
)
def test_the_published_rules_of_thumb_cost_what_was_published(rules, antes_lost):
    cost = classic_scores().cost([*rules, OTHERWISE_FOLD])
    assert cost == Fraction(antes_lost - BEST_PLAY, COMBINATIONS)


@pytest.mark.parametrize(
    ("table", "most_rules", "most_cost"), [(CLASSIC, 6, 0.001), (CHARRON, 12, 0.05)]
)
def test_the_stored_cards_are_what_fitting_gives(table, most_rules, most_cost):
    shares = []
    card = fitted_card(gains_of(table, Bet(100)), shares.append)
    assert card == strategy_card(table)
    assert len(card.rules) <= most_rules and 0 < card.cost_percent <= most_cost
    assert len(card.beginner.rules) in (3, 4) and card.beginner.cost_percent > card.cost_percent
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)


@pytest.mark.parametrize("table", TABLES)
def test_every_built_in_card_is_stored_and_its_examples_are_best_plays(table):
    full = strategy_card(table, pytest.fail)
    for card in (full, full.beginner):
        for at, line in enumerate(card.lines):
            cards, upcard = line.position()
            assert card.deciding(cards, upcard) == at
            assert card.play(cards, upcard) == advise(cards, upcard, table).best


def test_real_deals_meet_each_rule_as_often_as_counted_and_seldom_an_exception():
    card, chance, deals = strategy_card(CHARRON), random.Random(1), 4000
    met, lost = Counter(), 0
    for deal in range(deals):
        upcard, *cards = chance.sample(DECK, 6)
        met[card.deciding(tuple(cards), upcard)] += 1
        if deal < 1000:
            values = advise(cards, upcard, ante=1).values
            lost += max(values.values()) - values[card.play(cards, upcard)]
    for at, line in enumerate(card.lines):
        assert abs(met[at] - deals * line.share) < 4 * (deals * line.share) ** 0.5
    assert lost / 1000 < 0.002


def test_another_table_gets_a_card_of_its_own():
    table = make_table("Kind", "classic", raise_pays={"high_card": 10})
    card = strategy_card(table)
    assert (
        card.play("As Kd 9h 5c 2d", "3s") == advise("As Kd 9h 5c 2d", "3s", table).best == "raise"
    )
    assert strategy_card("classic").play("As Kd 9h 5c 2d", "3s") == "fold"
    assert card.cost_percent < 0.05


@pytest.mark.parametrize(
    ("cards", "draws"),
    [
        ("Ah Kh Qh Jh 2c", dict.fromkeys(set(Draw) - {Draw.OPEN_STRAIGHT}, "2c")),
        ("3c 5d 6h 7s 8c", dict.fromkeys([Draw.OPEN_STRAIGHT, Draw.STRAIGHT, Draw.HIGHEST], "3c")),
        ("As 2d 3h 4s Kc", {Draw.STRAIGHT: "Kc", Draw.HIGHEST: "2d"}),
        ("9c 9h 2h 5h Kh", {Draw.FLUSH: "9c", Draw.HIGHEST: "2h"}),
        ("9c 9h 9d 5h 5s", {}),
    ],
)
def test_each_draw_knows_its_odd_card(cards, draws):
    assert {draw: str(card) for draw, card in discards(parse_cards(cards)).items()} == draws


@pytest.mark.parametrize(
    ("table", "cards", "up", "said"),
    [
        ("classic", "As Kd Jh 5c 2d", "9s", "The upcard matches none of your cards, so fold."),
        ("classic", "As Qd Jh 5c 2d", "9s", "You have less than A-K, so fold."),
        ("classic", "2s 2d Jh 5c 3d", "As", "With a pair or better, raise."),
        (
            "charron",
            "As Qd 8h 5c 2d",
            "9s",
            "You have less than A-K and no draw worth a swap, so fold.",
        ),
        (
            "classic",
            "Ac Kd 8s 7d 6d",
            "Kh",
            "You have less than A-K-J and the upcard is a jack or higher, so fold.",
        ),
        (
            "charron",
            "9d 8d 7d 6d 4d",
            "3d",
            "With a pair or better, raise. "
            "This draw is worth a swap only with less than a straight.",
        ),
    ],
)
def test_a_reason_names_the_rule_or_what_kept_it_from_applying(table, cards, up, said):
    rules = [line.rule for line in strategy_card(table).lines]
    assert reason(rules, parse_cards(cards), Card.parse(up)) == said


def test_play_refuses_what_is_not_a_position():
    with pytest.raises(InputError, match="given twice"):
        strategy_card("classic").play("As Kd Jh 5c 2d", "As")
