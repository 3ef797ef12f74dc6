"""A hand to answer, on the felt: the dealer's cards above, the player's below."""

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.shared.cards.two_hands import TwoHands
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import card_name
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.deal.actions import Action, buy
from engine.hands.cards import Cards


class Hands(TwoHands):
    def show_hand(
        self,
        position: Position,
        held: Cards,
        answer: Action | None,
        picked: Action | None,
        named: bool,
    ) -> None:
        """`held` has the cards in the order in which they lie."""
        self.lay(position.cards if named else (), position.upcard)
        self.lay_seen(position, marked=answer is not None)
        may_swap = position.table.buying and answer is None
        best = answer and exact(position).best
        for place, card in enumerate(held):
            name = tr("Your card {number}: {card}", number=place + 1, card=card_name(card))
            self.mine.places[place].lay(card, name, ringed=buy(card) in (best, picked))
            self.mine.places[place].setEnabled(may_swap)
            if buy(card) == best:
                self.tags[place].say(f"★ {tr('Best', 'the best card to swap')}", theme.BRASS_LIGHT)
            elif buy(card) in (answer, picked):
                self.tags[place].say(tr("Chosen", "the card chosen to swap"), theme.IVORY)
            else:
                self.tags[place].say(str(place + 1) if may_swap else "", theme.MUTED)
