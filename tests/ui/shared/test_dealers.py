from PySide6.QtWidgets import QLabel

from caribbean_desk.ui.shared.advice.dealers import HundredDealers, hundred
from engine import CHARRON
from engine.advice.exact import exact
from engine.api import read_position
from engine.deal.actions import RAISE
from engine.practice.close_calls import Band
from engine.practice.selection import chosen_hand

DRAW = read_position("4s 7h 6c 5c Ks", "9d", CHARRON, "10", False, ())


def test_the_dealers_always_come_to_a_hundred():
    for hand in (chosen_hand(CHARRON, 1, Band.CLEAR, number) for number in range(20)):
        solution = exact(hand)
        assert all(sum(hundred(solution, x).values()) == 100 for x in solution.values)


async def test_a_screen_reader_hears_the_best_option_and_the_one_chosen(game):
    dealers = HundredDealers()
    dealers.show_answer(DRAW, RAISE)
    assert dealers.accessibleName() == (
        "Swap K♠, against 100 dealers: 44 do not qualify, you beat 13, 43 beat you. "
        "That comes to −8.95 on average. "
        "Raise, against 100 dealers: 44 do not qualify, 56 beat you. "
        "That comes to −12.24 on average."
    )
    dealers.show_answer(DRAW, exact(DRAW).best)
    assert "Fold, against 100 dealers: All 100 take your ante." in dealers.accessibleName()
    assert not dealers.grab().isNull()


async def test_the_legend_wraps_where_it_lacks_room(game):
    dealers = HundredDealers()
    dealers.show_answer(DRAW, RAISE)
    entry = next(x for x in dealers.findChildren(QLabel) if x.text() == "44 do not qualify")
    assert entry.heightForWidth(50) > entry.heightForWidth(500)
