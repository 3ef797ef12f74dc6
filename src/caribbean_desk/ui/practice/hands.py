"""A question's cards on the felt: the dealer's above, the player's below."""

from caribbean_desk.study.practice import Question
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.shared.cards.two_hands import TwoHands
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import card_name
from engine.deal.actions import Action, buy
from engine.hands.ranking import arranged


class Hands(TwoHands):
    def show_question(
        self, question: Question, answer: Action | None, picked: Action | None
    ) -> None:
        position = question.position
        self.lay(position.cards, position.upcard)
        self.lay_seen(position, marked=answer is not None)
        may_swap = position.table.buying and answer is None
        for place, card in enumerate(arranged(position.cards)):
            name = tr("Your card {number}: {card}", number=place + 1, card=card_name(card))
            best = answer is not None and question.solution.best == buy(card)
            self.mine.places[place].lay(card, name, ringed=best or picked == buy(card))
            self.mine.places[place].setEnabled(may_swap)
            if best:
                self.tags[place].say(f"★ {tr('Best', 'the best card to swap')}", theme.BRASS_LIGHT)
            elif buy(card) in (answer, picked):
                self.tags[place].say(tr("Chosen", "the card chosen to swap"), theme.IVORY)
            else:
                self.tags[place].say(str(place + 1) if may_swap else "", theme.MUTED)
