"""One finished hand: what was won and why, then whether the decision was right."""

from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import RIGHT, Fitted, Label, note, paragraph
from caribbean_desk.ui.kit.layouts import Grid, column, row
from caribbean_desk.ui.kit.surfaces import Divider
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.shared.tables.stakes import Spot, spot_name
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, cost, gain, luck
from caribbean_desk.ui.text.poker import action_name, category_name
from caribbean_desk.ui.text.reasons import (
    cost_headline,
    verdict,
    what_open_cards_offered,
    why_it_ended,
    why_open_cards_change_it,
)
from caribbean_desk.ui.text.strategy import follows_the_card, rule_feedback
from engine.advice.review import Result, both_advisers
from engine.deal.settlement import Entry, Stake
from engine.session.view import Reveal
from engine.tables.table import Table


class ResultPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.outcome = Fitted(style=Type.HEADING, colour=theme.BRASS)
        self.net = Fitted(style=Type.HEADING, align=RIGHT)
        self.why = paragraph()
        self.lines = {
            kind: (note(), Label(style=Type.SMALL, align=RIGHT)) for kind in (*Spot, Stake.POT)
        }
        self.headline, self.decision = Label(style=Type.STRONG, wrap=True), paragraph()
        self.figures = note()
        self.meaning = note(
            tr(
                "Luck rates your five cards, from 1 to 10. Estimated EV is what the BASIC adviser "
                "expected them to win. Skill is how this one hand went against BASIC's play: it is "
                "not expertise, and even a mistake can score well."
            )
        )
        self.meaning.hide()
        self.explain = Button("?", self._toggle_meaning, look=Look.QUIET)
        self.explain.setAccessibleName(tr("What these figures mean"))
        self.setLayout(
            column(
                column(row().add(self.outcome, stretch=1).add(self.net), self.why, gap=1),
                Grid(*self.lines.values(), gap=(8, 0)),
                Divider(),
                column(self.headline, self.decision, gap=1),
                row(gap=0).add(self.figures, stretch=1).add(self.explain),
                self.meaning,
                gap=5,
            )
        )

    def show_hand(self, table: Table, reveal: Reveal, with_basic: bool = True) -> None:
        """A contest has one verdict, and leaves out BASIC's figures."""
        mine, position = reveal.mine, reveal.position(table)
        solution, estimate = both_advisers(position)
        self.outcome.say(verdict(mine))
        self.net.say(gain(mine.ledger.net), theme.tone(mine.ledger.net))
        self.why.say(why_it_ended(mine.outcome, mine.final, reveal.dealer))
        self._itemise(table, mine)
        wrong, by_card = mine.is_mistake, follows_the_card(position, mine.action)
        mark, ink = ("✗ ", theme.LOSS) if wrong else ("✓ ", theme.GAIN)
        if not mine.is_judged or (wrong and by_card):
            mark, ink = "", theme.IVORY
        self.headline.say(mark + cost_headline(mine, by_card), ink)
        better = tr(
            "“{best}” was better than “{played}”, by {cost} on average.",
            played=action_name(mine.action),
            best=action_name(solution.best),
            cost=cost(mine.cost),
        )
        reason = why_open_cards_change_it(position) or rule_feedback(position, solution)
        said = [better] * wrong + [reason] * (wrong or bool(mine.offered))
        if mine.last_deal:
            said = [tr("Your place may have called for a gamble.")]
        if mine.offered and mine.took is not None:
            said.append(what_open_cards_offered(mine.offered, mine.took))
        self.decision.say_or_hide(" ".join(filter(None, said)))
        figures = tr(
            "Luck {luck} · Estimated EV {estimate}\nSkill (how it went vs BASIC) {skill}",
            luck=luck(mine.luck),
            estimate=gain(estimate.best_value),
            skill=gain(mine.skill),
        )
        self.figures.say(figures, theme.FAINT)
        for part in (self.figures, self.explain):
            part.setVisible(with_basic)

    def _toggle_meaning(self) -> None:
        self.meaning.setVisible(self.meaning.isHidden())

    def _itemise(self, table: Table, mine: Result) -> None:
        entries = {entry.kind: entry for entry in mine.ledger.entries}
        is_obvious = len(entries) == 1 or (zoom.compact and not mine.ledger.extras)
        for kind, (name, net) in self.lines.items():
            entry = entries.get(kind)
            for label in (name, net):
                label.setVisible(entry is not None and not is_obvious)
            if entry:
                title = tr("Pot") if kind is Stake.POT else spot_name(table, Spot(kind))
                name.say(f"{title} ({chips(entry.stake)}){_remark(table, entry)}")
                net.say(gain(entry.net), theme.tone(entry.net))


def _remark(table: Table, entry: Entry) -> str:
    if entry.kind == Stake.POT and entry.net > 0:
        return f" · {tr('you take {pot}', pot=chips(entry.stake + entry.net))}"
    if entry.kind == Stake.RAISE and entry.net == table.max_payout:
        return f" · {tr('at the cap')}"
    return f" · {category_name(entry.hand)}" if entry.hand and entry.net > 0 else ""
