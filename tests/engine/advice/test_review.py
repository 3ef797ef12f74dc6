from fractions import Fraction

import pytest

from engine.advice.review import review
from engine.deal.actions import Action
from engine.deal.settlement import play_out
from engine.tables.table import CHARRON, Bet
from tests.dealing import stacked

BEST = Fraction(-64900683, 1903825) * 100


@pytest.mark.parametrize(
    ("action", "cost"),
    [("buy Ks", 0), ("fold", BEST + 3810), ("raise", BEST + Fraction(25371933, 543950) * 100)],
)
@pytest.mark.parametrize("dealer", ["Ac Ad Ah As 9d", "2c 3d Jh Qs 9d"])
def test_the_cost_is_what_the_action_gave_up_whatever_the_dealer_held(action, cost, dealer):
    deck = stacked("4s 7h 6c 5c Ks", dealer=dealer)
    result = review(
        CHARRON, deck, [play_out(CHARRON, deck, 0, Bet(3810), [Action.parse(action)])], 0, False
    )
    assert (result.expected, result.cost) == (BEST, cost)
