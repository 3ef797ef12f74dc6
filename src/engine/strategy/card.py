"""A table's strategy card: its rules, an example of each, and its exact cost."""

from collections.abc import Iterable

from msgspec import Struct

from engine.advice.counts import Gains, Report, gains_of, stored_by_gains, unwatched
from engine.advice.stored import CARDS
from engine.api import Amount, read_bet, read_cards
from engine.deal.actions import Action
from engine.hands.cards import Card, Cards, parse_cards
from engine.strategy.rules import Rule, first_to_apply
from engine.strategy.wording import sentence
from engine.tables.house_rules import as_table
from engine.tables.table import Table


class Line(Struct, frozen=True):
    rule: Rule
    share: float
    """Of all hands, those that this rule decides."""
    example: str
    """Five cards and then the upcard."""

    def position(self) -> tuple[Cards, Card]:
        *cards, upcard = parse_cards(self.example)
        return tuple(cards), upcard


class StrategyCard(Struct, frozen=True):
    """Follow the first rule that applies. The card ignores the bonus."""

    lines: tuple[Line, ...]
    cost_percent: float
    """What it gives up against perfect play, as a percentage of the ante, over every position."""
    beginner: "StrategyCard | None" = None
    """A shorter card for the same table."""

    @property
    def rules(self) -> list[str]:
        return [sentence(line.rule) for line in self.lines]

    @property
    def teaching_order(self) -> list[int]:
        """Places in `lines`, the commonest first. "Otherwise, fold" only makes sense last."""
        *plays, fold = range(len(self.lines))
        return [*sorted(plays, key=lambda at: -self.lines[at].share), fold]

    def play(self, cards: str | Iterable[Card | str], up: Card | str) -> str:
        """The option that the card chooses: `raise`, `fold`, `buy 2s` and so on."""
        return str(self.action(*read_cards(cards, up)))

    def deciding(self, cards: Cards, upcard: Card) -> int:
        """The place in `lines` of the rule that decides."""
        return first_to_apply([line.rule for line in self.lines], cards, upcard)

    def action(self, cards: Cards, upcard: Card) -> Action:
        return self.lines[self.deciding(cards, upcard)].rule.action(cards)


def strategy_card(
    table: Table | str = "charron", on_progress: Report | None = None, *, ante: Amount | None = None
) -> StrategyCard:
    """The card for this table: at once for a built-in one, and in several seconds for another.

    The ante matters only where a cap bites, and is the table's smallest unless given.
    `on_progress` is told the share that is done, from 0 to 1, and may raise to stop the work.

    >>> strategy_card("classic").play("As Kd 9h 5c 2d", up="9s")
    'raise'
    """
    table = as_table(table)
    gains = gains_of(table, read_bet(table, ante))
    return stored_card(gains) or fitted_card(gains, on_progress or unwatched)


def stored_card(gains: Gains) -> StrategyCard | None:
    return stored_by_gains(CARDS, StrategyCard).get(gains)


def fitted_card(gains: Gains, report: Report) -> StrategyCard:
    report(0.0)
    from engine.strategy.fitting import CardLimits, fit  # Loads numpy.
    from engine.strategy.scoring import Scorer

    def card(limits: CardLimits, beginner: StrategyCard | None = None) -> StrategyCard:
        rules = fit(scorer, limits)
        lines = tuple(Line(*each) for each in scorer.described(rules))
        return StrategyCard(lines, float(100 * scorer.cost(rules)), beginner)

    scorer = Scorer(gains, lambda done: report(0.7 * done))
    short = card(CardLimits(rules=4, upcard_clauses=0 if gains.buying else 1, clause_price=1e-5))
    report(0.8)
    full = card(CardLimits(12, 2, 3e-5) if gains.buying else CardLimits(6, 2, 1e-6), short)
    report(1.0)
    return full
