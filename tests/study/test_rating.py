import pytest

from caribbean_desk.study.edges import known_card
from caribbean_desk.study.rating import Assessment, Direction, Level, Rating, is_obvious
from engine import CHARRON, CLASSIC, parse_cards
from engine.deal.actions import FOLD, RAISE
from tests.study.mistakes import ACES, RUBBISH, play


@pytest.mark.parametrize(
    ("cards", "at_classic", "at_charron"),
    [
        (ACES, True, True),
        (RUBBISH, True, True),
        ("As Kd 9c 5h 2s", False, False),
        ("Ks 9s 6s 3s 3d", True, False),
        ("Ks 9s 6s 3s 2s", True, True),
    ],
)
def test_only_ace_king_and_draws_that_can_be_bought_are_close(cards, at_classic, at_charron):
    assert [is_obvious(t, parse_cards(cards)) for t in (CLASSIC, CHARRON)] == [
        at_classic,
        at_charron,
    ]


def test_an_obvious_hand_is_rated_only_if_misplayed_and_its_rule_is_blamed(store):
    for hand, action in ((ACES, RAISE), (RUBBISH, FOLD), ("As Kd 9c 5h 2s", FOLD), (ACES, FOLD)):
        play(store, hand, action, CLASSIC)
    hands, assessment = list(store.history.hands()), Assessment(known_card)
    for hand in hands:
        assessment.rate(hand)
    assessment.blame(hands[-1])
    cost = float(hands[-1].reveal.mine.cost / 1000)
    assert assessment.rating.costs == [0, cost]
    assert [(rule.place, rule.misses, rule.cost) for rule in assessment.costliest_rules] == [
        (0, 1, cost)
    ]


def test_a_short_flawless_run_is_not_certain_and_a_long_one_is():
    assert Rating([0] * 19).level is None
    assert Rating([0] * 20).likely_levels == (Level.INTERMEDIATE, Level.MASTER)
    assert Rating([0] * 500).likely_levels == (Level.MASTER, Level.MASTER)
    assert Rating([0.2, 0] * 50).level is Level.BEGINNER


@pytest.mark.parametrize("decisions", [1, 19, 21, 1000])
def test_stretches_cover_every_decision_once(decisions):
    stretches = Rating([0.5] * decisions).stretches
    covered = [at for each in stretches for at in range(each.first, each.last + 1)]
    assert covered == list(range(1, decisions + 1))
    assert len({each.last - each.first for each in stretches[:-1]}) <= 1
    assert {each.cost for each in stretches} == {0.5}


@pytest.mark.parametrize(
    ("costs", "direction"),
    [
        ([0.4, 0] * 25 + [0] * 50, Direction.FALLING),
        ([0] * 50 + [0.4, 0] * 25, Direction.RISING),
        ([9] + [0] * 99, Direction.UNCLEAR),
        ([0] * 100, Direction.UNCLEAR),
    ],
)
def test_a_trend_is_named_only_when_it_is_more_than_noise(costs, direction):
    assert Rating(costs).trend.direction is direction
    assert Rating(costs[:59]).trend is None
