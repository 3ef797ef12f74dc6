"""What the lessons say: each rule, why it holds, and how to count open hands."""

from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.poker import card_sign
from caribbean_desk.ui.text.strategy import checklist, rule_in_words
from engine.advice.open_hands.counting import FEWEST_OUTS, Case, best_draw, case_of, matches
from engine.advice.position import Position
from engine.deal.actions import Move
from engine.hands.cards import KING
from engine.practice.themes import Theme
from engine.strategy.rules import ANY_PAIR, OTHERWISE_FOLD, Draw


def theme_in_words(theme: Theme) -> str:
    """On the card, the last rule leans on those above it. Here it has to stand alone."""
    if theme.rule == OTHERWISE_FOLD:
        return tr("When no other rule applies, fold.")
    return rule_in_words(theme.rule, theme.card)


def what_to_do(theme: Theme) -> str:
    """The head of a rule's checklist."""
    if theme.rule.move is Move.FOLD:
        return theme_in_words(theme)
    if theme.rule.draw is Draw.HIGHEST:
        return tr("Swap your lowest unpaired card when:")
    if len(checklist(theme.rule, theme.card)) == 1:
        return tr("Swap the odd card when:") if theme.rule.draw else tr("Raise when:")
    if theme.rule.draw:
        return tr("Swap the odd card when all of these are true:")
    return tr("Raise when all of these are true:")


def what_comes_first(theme: Theme) -> str:
    """The earlier rules with another move that may claim the same hand. Empty if there are none."""
    rule = theme.rule
    earlier = [
        line.rule
        for line in theme.card.lines[: theme.place]
        if line.rule.move is not rule.move
        and (rule.below is None or line.rule.at_least < rule.below)
        and (line.rule.below is None or rule.at_least < line.rule.below)
    ]
    if rule.move is Move.FOLD or not earlier:
        return ""
    if rule.move is Move.RAISE:
        return tr("A draw that is worth a swap comes first.")
    return tr("This comes first: {rule}", rule=rule_in_words(earlier[0], theme.card))


def what_comes_later(theme: Theme) -> str:
    """Of a swap that takes some hands from the rules for ace-king. Empty for any other rule."""
    later = (line.rule for line in theme.card.lines[theme.place + 1 :])
    if theme.rule.draw and any(at.move is Move.RAISE and at.at_least < ANY_PAIR for at in later):
        return tr("This swap comes before a raise with ace-king.")
    return ""


def how_a_swap_works() -> str:
    return tr(
        "Here you may swap one card for one from the deck. It costs one ante, and you must then "
        "raise. Keep the four that could make a flush or a straight: the fifth is the odd card."
    )


def why_it_holds(theme: Theme) -> str:
    rule = theme.rule
    if rule.move is Move.FOLD:
        return tr("Playing on risks more chips than this hand is likely to win back.")
    if rule.draw in (Draw.ROYAL_FLUSH, Draw.STRAIGHT_FLUSH):
        return tr("A straight flush pays so much that its draw is even worth breaking a pair for.")
    if rule.draw is Draw.FLUSH:
        return tr("Up to nine cards make your flush, and it pays enough to cover the fee.")
    if rule.draw is Draw.OPEN_STRAIGHT:
        return tr("Either end makes your straight: up to eight cards, where a gap has only four.")
    if rule.draw:
        return tr("Few cards make a straight, but a pair above the upcard often wins too.")
    if rule.at_least >= ANY_PAIR:
        return tr("Four dealers in ten do not qualify, and any pair beats enough of the rest.")
    if rule.upcard.matches:
        return tr("Holding the upcard's rank makes the dealer's pair less likely.")
    return tr("If the dealer has only ace-king too, so low an upcard leaves your cards the higher.")


def counting_rule(buying: bool) -> list[str]:
    """In order: the first that fits the hand decides."""
    swap = tr("A draw: swap if {outs} or more cards that complete it are unseen.", outs=FEWEST_OUTS)
    return [
        tr("A pair or better: raise. But at a count of 0, fold a pair lower than the upcard."),
        *[swap] * buying,
        tr("Ace-king: raise at a count of 2 or 3."),
        tr("Anything else: raise only at a count of 3, against a queen or lower."),
    ]


def what_the_count_says(position: Position) -> str:
    found, draw, case = matches(position), best_draw(position), case_of(position)
    if case in (Case.LIVE_DRAW, Case.DEAD_DRAW) and draw:
        outs = tr_n(
            "{n} unseen card completes your draw", "{n} unseen cards complete your draw", draw[0]
        )
        if case is Case.DEAD_DRAW:
            return tr("{outs}: too few to pay for a swap.", outs=outs)
        return tr("{outs}: enough to pay for a swap.", outs=outs)
    rank = card_sign(position.upcard)[:-1]
    counted = tr("Matches of the {rank} in sight: {found} of 3.", rank=rank, found=found)
    if case is Case.NOTHING and found == 3 and position.upcard.rank >= KING:
        return f"{counted} {tr('But a king or an ace can still qualify as ace-king.')}"
    so = {
        Case.UNMATCHED_PAIR: tr("The dealer is likely to pair it, and that beats your pair."),
        Case.MATCHED_PAIR: tr("With any in sight, your pair is worth its raise."),
        Case.ALL_MATCHED: tr("The dealer cannot pair it, and so qualifies less often."),
        Case.MATCHED_ACE_KING: tr("The dealer is unlikely to pair it, so ace-king is enough."),
        Case.UNMATCHED_ACE_KING: tr("Ace-king needs two."),
        Case.NOTHING: tr("With less than ace-king, you need all three."),
    }
    return f"{counted} {so.get(case, '')}".strip()
