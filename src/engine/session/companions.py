"""Computer players. Each is given only its seat's view, and leaves nothing to chance."""

from msgspec import Struct

from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.deal.actions import RAISE, Action, Move
from engine.session.commands import Command, FreshChips, Lock, Post, Rematch
from engine.session.permissions import allows
from engine.session.view import View
from engine.strategy.card import strategy_card
from engine.strategy.rules import Rule
from engine.tables.table import CHARRON, CLASSIC, Bet


class Style(Struct, frozen=True):
    habits: tuple[Rule, ...] = ()
    """The first that applies decides. Otherwise it plays soundly."""
    buys: bool = True
    perfect: bool = False
    """Whether sound play is EXACT's best, or the strategy card of a built-in table."""

    def action(self, position: Position) -> Action:
        cards, upcard, buys = position.cards, position.upcard, self.buys and position.table.buying
        for habit in self.habits:
            if habit.applies(cards, upcard):
                return habit.action(cards) if buys or habit.move is not Move.BUY else RAISE
        if self.perfect:
            return both_advisers(position)[0].best
        return strategy_card(CHARRON if buys else CLASSIC).action(cards, upcard)


def decide(view: View, style: Style) -> Command | None:
    """The companion's next command, if it has one now. It never acts before a person has."""
    people = [other for other in view.others if other.taken and not other.companion]
    if view.may_lock and view.position:
        return Lock(style.action(view.position), advised=False)
    if view.ending:
        asked = any(person.wants_rematch for person in people)
        return Rematch() if asked and not view.me.wants_rematch else None
    if view.upcard or not any(person.bet for person in people):
        return None
    table = view.table
    usual = Bet(table.usual_ante)
    if table.objection(usual, view.me.balance) and allows(view, FreshChips()):
        return FreshChips()
    if not view.may_post:
        return None
    affordable = table.largest_ante(view.me.balance, bonus=False)
    return Post(view.fixed_bet or Bet(min(usual.ante, affordable)))
