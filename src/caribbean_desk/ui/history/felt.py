"""A past hand laid out on a patch of felt, as it stood at the decision or at the showdown."""

from enum import Enum, auto

from caribbean_desk.storage.records.history import PastHand
from caribbean_desk.ui.history.words import player_name
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import Elided, Label, note
from caribbean_desk.ui.kit.layouts import Box, column, row
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.shared.cards.two_hands import TwoHands
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import gain
from caribbean_desk.ui.text.poker import card_sign, hand_name, move_made
from engine.advice.review import Result
from engine.hands.ranking import arranged


class Moment(Enum):
    DECISION = auto()
    SHOWDOWN = auto()


class PastFelt(TwoHands):
    def show_hand(self, hand: PastHand, moment: Moment) -> None:
        dealer, mine = hand.reveal.dealer, hand.reveal.mine
        self.lay_seen(hand.reveal.position(hand.table), marked=True)
        if moment is Moment.DECISION:
            self.lay(mine.cards, dealer[-1])
        else:
            self.lay(mine.final, dealer[-1], dealer, _play(mine))


def other_seats(hand: PastHand, small: SmallCards) -> Box:
    """What the reveal showed of each other seat that played."""
    seats = column(gap=3)
    for other in hand.reveal.others:
        name = Elided(player_name(hand.names.of(other.seat), other.companion), Type.STRONG)
        net = Label(gain(other.ledger.net), Type.STRONG, theme.tone(other.ledger.net))
        played = note(f"{hand_name(other.final)} · {move_made(other.move)}")
        cards = row(small.picture(arranged(other.final))).add(played, stretch=1)
        seats.add(row().add(name, stretch=1).add(net), cards)
    return seats


def _play(mine: Result) -> str:
    if mine.action.discard is None:
        return move_made(mine.action.move)
    (bought,) = set(mine.final) - set(mine.cards)
    return tr("Swapped {old} for {new}", old=card_sign(mine.action.discard), new=card_sign(bought))
