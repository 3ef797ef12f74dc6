"""A hand in a list, with a few words beside it."""

from collections.abc import Callable

from caribbean_desk.storage.records.history import PastHand
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Tile
from caribbean_desk.ui.kit.labels import Label, note
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.cards.small import SmallCards, position_in_words
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import action_name, your_choice
from caribbean_desk.ui.text.reasons import why_open_cards_change_it
from caribbean_desk.ui.text.strategy import rule_feedback
from engine.advice.review import both_advisers
from engine.hands.cards import Card, Cards
from engine.hands.ranking import arranged


def hand_tile(
    small: SmallCards, cards: Cards, upcard: Card, title: str, text: str, act: Callable[[], object]
) -> Tile:
    words = column(STRETCH, Label(title, Type.STRONG, theme.BRASS, wrap=True), gap=0)
    words.add(*[note(text)] if text else [], STRETCH)
    content = row(small.picture(arranged(cards), upcard), margin=(8, 5)).add(words, stretch=1)
    tile = Tile(f"{title}: {text}" if text else title, content, act)
    tile.setAccessibleDescription(position_in_words(arranged(cards), upcard))
    return tile


def mistake_tile(small: SmallCards, hand: PastHand, act: Callable[[], object]) -> Tile:
    mine, position = hand.reveal.mine, hand.reveal.position(hand.table)
    solution, _ = both_advisers(position)
    best = tr("Best: {action}", action=action_name(solution.best))
    chosen = your_choice(mine.action, mine.cost)
    why = why_open_cards_change_it(position) or rule_feedback(position, solution)
    return hand_tile(small, mine.cards, position.upcard, best, f"{chosen} {why}".strip(), act)
