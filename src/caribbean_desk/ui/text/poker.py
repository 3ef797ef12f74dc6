"""The names of cards, hands, actions and tables."""

from fractions import Fraction

from caribbean_desk.storage.data_folder.profiles import FIRST_NAME
from caribbean_desk.ui.text.language import cached_per_language, tr, translated
from caribbean_desk.ui.text.numbers import cost
from engine.advice.position import Position
from engine.deal.actions import Action, Move
from engine.deal.settlement import Outcome
from engine.hands.cards import ACE, JACK, KING, Card, Cards
from engine.hands.ranking import Category, arranged, category_of, ranks_of, strength
from engine.tables.side_bets import SideKind
from engine.tables.table import CHARRON, CLASSIC, LIVE, VEGAS, BonusKind, Table

SUIT_SIGNS = "♣♦♥♠"


@cached_per_language
def rank_name(rank: int) -> str:
    return (
        *(tr("two"), tr("three"), tr("four"), tr("five"), tr("six"), tr("seven"), tr("eight")),
        *(tr("nine"), tr("ten"), tr("jack"), tr("queen"), tr("king"), tr("ace")),
    )[rank]


class _Ranks(str):
    """A rank in the plural. A translation may write `{ranks.of}` for its form after "of"."""

    of: str


@cached_per_language
def ranks_name(rank: int) -> _Ranks:
    plain, after_of = (
        *((tr("twos"), tr("of twos")), (tr("threes"), tr("of threes"))),
        *((tr("fours"), tr("of fours")), (tr("fives"), tr("of fives"))),
        *((tr("sixes"), tr("of sixes")), (tr("sevens"), tr("of sevens"))),
        *((tr("eights"), tr("of eights")), (tr("nines"), tr("of nines"))),
        *((tr("tens"), tr("of tens")), (tr("jacks"), tr("of jacks"))),
        *((tr("queens"), tr("of queens")), (tr("kings"), tr("of kings"))),
        (tr("aces"), tr("of aces")),
    )[rank]
    name = _Ranks(plain)
    name.of = after_of
    return name


@cached_per_language
def card_name(card: Card) -> str:
    suit = (tr("clubs"), tr("diamonds"), tr("hearts"), tr("spades"))[card.suit]
    return tr("{rank} of {suit}", rank=rank_name(card.rank), suit=suit)


def card_names(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))


def card_sign(card: Card) -> str:
    """As in the card's corner: 10♥."""
    rank = "JQKA"[card.rank - JACK] if card.rank >= JACK else card.rank + 2
    return f"{rank}{SUIT_SIGNS[card.suit]}"


def category_name(category: Category) -> str:
    return {
        Category.HIGH_CARD: tr("High card"),
        Category.PAIR: tr("Pair"),
        Category.TWO_PAIR: tr("Two pair"),
        Category.THREE_OF_A_KIND: tr("Three of a kind"),
        Category.STRAIGHT: tr("Straight"),
        Category.FLUSH: tr("Flush"),
        Category.FULL_HOUSE: tr("Full house"),
        Category.FOUR_OF_A_KIND: tr("Four of a kind"),
        Category.STRAIGHT_FLUSH: tr("Straight flush"),
        Category.ROYAL_FLUSH: tr("Royal flush"),
    }[category]


def hand_name(cards: Cards) -> str:
    hand = strength(cards)
    ranks = ranks_of(hand)
    top, tops, lows = rank_name(ranks[0]), ranks_name(ranks[0]), ranks_name(ranks[3])
    match category_of(hand):
        case Category.HIGH_CARD if ranks[:2] == (ACE, KING):
            return tr("Ace-king high")
        case Category.HIGH_CARD:
            return tr("{rank} high", rank=top).capitalize()
        case Category.PAIR:
            return tr("Pair of {ranks}", ranks=tops)
        case Category.TWO_PAIR:
            return tr("Two pair, {high} and {low}", high=tops, low=lows)
        case Category.THREE_OF_A_KIND:
            return tr("Three {ranks}", ranks=tops)
        case Category.STRAIGHT:
            return tr("Straight, {rank} high", rank=top)
        case Category.FLUSH:
            return tr("Flush, {rank} high", rank=top)
        case Category.FULL_HOUSE:
            return tr("Full house, {high} over {low}", high=tops, low=lows)
        case Category.FOUR_OF_A_KIND:
            return tr("Four {ranks}", ranks=tops)
        case Category.STRAIGHT_FLUSH:
            return tr("Straight flush, {rank} high", rank=top)
        case Category.ROYAL_FLUSH:
            return tr("Royal flush")


def position_aloud(position: Position, unsorted: Cards = ()) -> str:
    """With `unsorted`, the cards are read in that order, and the hand is not named."""
    if unsorted:
        return tr(
            "Your cards: {cards}. The dealer shows the {upcard}.",
            cards=card_names(unsorted),
            upcard=card_name(position.upcard),
        )
    return tr(
        "Your cards: {cards}. {hand}. The dealer shows the {upcard}.",
        cards=card_names(arranged(position.cards)),
        hand=hand_name(position.cards),
        upcard=card_name(position.upcard),
    )


def action_name(action: Action) -> str:
    if action.discard:
        return tr("Swap {card}", card=card_sign(action.discard))
    return tr("Raise") if action.move is Move.RAISE else tr("Fold")


def your_choice(action: Action, given_up: Fraction) -> str:
    played = action_name(action)
    if not given_up:
        return tr("You chose: {played}. Nothing does better on average.", played=played)
    return tr(
        "You chose: {played}. That costs {cost} on average.", played=played, cost=cost(given_up)
    )


def pay_line_name(category: Category) -> str:
    """No lower hand than ace-king can beat a dealer who qualifies."""
    return tr("Ace-king") if category is Category.HIGH_CARD else category_name(category)


def move_made(move: Move) -> str:
    return {Move.FOLD: tr("Folded"), Move.RAISE: tr("Raised"), Move.BUY: tr("Swapped a card")}[move]


def outcome_name(outcome: Outcome) -> str:
    return {
        Outcome.FOLD: tr("Folded"),
        Outcome.NO_QUALIFY: tr("Dealer did not qualify"),
        Outcome.WIN: tr("Won"),
        Outcome.TIE: tr("Tie"),
        Outcome.LOSS: tr("Lost"),
    }[outcome]


def friend_name(name: str | None) -> str:
    return name or tr("Your friend")


def profile_title(name: str) -> str:
    return tr("Main", "the first profile") if name == FIRST_NAME else name


def table_title(name: str) -> str:
    titles = {
        CHARRON.name: tr("Pierre Charron"),
        CLASSIC.name: tr("Classic"),
        VEGAS.name: tr("Vegas"),
        LIVE.name: tr("Live"),
    }
    return titles.get(name, name)


def bonus_name(table: Table) -> str:
    return tr("Bonus") if table.bonus_kind is BonusKind.FIFTH else tr("Side bet")


def side_bet_name(kind: SideKind) -> str:
    return str(translated(kind.rules.name))


def side_bet_about(kind: SideKind | BonusKind) -> str:
    """For a player who meets the bet for the first time."""
    if isinstance(kind, SideKind):
        return str(translated(kind.rules.about))
    if kind is BonusKind.FIFTH:
        return tr("The bonus costs a fifth of the ante, and pays for a flush or better.")
    return tr("The side bet costs one chip, and pays for a flush or better.")
