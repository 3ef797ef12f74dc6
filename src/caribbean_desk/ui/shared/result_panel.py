"""One finished hand: what the decision cost, why it ended so, and the itemised net."""

from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import RIGHT, Figure, Fitted, Label, heading, note, paragraph
from caribbean_desk.ui.kit.layouts import Grid, column, row
from caribbean_desk.ui.kit.surfaces import Rule
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.stakes import Spot, nets_of, spot_name, spots_at, stakes_of
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import NOTHING_YET, chips, gain, luck
from caribbean_desk.ui.text.poker import action_name, hand_name
from caribbean_desk.ui.text.reasons import cost_headline, why_it_ended
from engine.advice.review import Result, both_advisers
from engine.tables import Table
from engine.view import Reveal


class ResultPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline, self.decision = heading(), note()
        self.hands, self.why = Label(style=Type.STRONG, wrap=True), paragraph()
        self.lines = {spot: (Label(colour=theme.MUTED), Label(align=RIGHT)) for spot in Spot}
        self.net = Fitted(style=Type.HEADING, align=RIGHT)
        self.luck = Figure(tr("Luck"), Type.STRONG)
        self.estimate = Figure(tr("Estimated EV"), Type.STRONG)
        self.skill = Figure(tr("Skill"), Type.STRONG)
        caveat = note(
            tr(
                "Skill is against BASIC on this one deal. It measures one decision, not "
                "expertise: even the best play can score badly."
            )
        )
        self.setLayout(
            column(
                column(self.headline, self.decision, gap=0),
                Rule(),
                column(self.hands, self.why, gap=3),
                Rule(),
                Grid(*self.lines.values(), (Label(tr("Net"), Type.STRONG), self.net), gap=(8, 2)),
                Rule(),
                row(self.luck, self.estimate, self.skill, gap=4),
                caveat,
                gap=6,
            )
        )

    def show_hand(self, table: Table, reveal: Reveal) -> None:
        mine = reveal.mine
        solution, estimate = both_advisers(reveal.position(table))
        played, best = action_name(mine.action), action_name(solution.best)
        self.headline.say(cost_headline(mine), theme.LOSS if mine.cost else theme.GAIN)
        self.decision.say(
            tr("You chose: {played}. Best on average: {best}.", played=played, best=best)
            if mine.cost
            else tr("You chose: {played}. Nothing does better on average.", played=played)
        )
        self.hands.say(
            tr(
                "You: {mine}\nDealer: {dealer}",
                mine=hand_name(mine.final),
                dealer=hand_name(reveal.dealer),
            )
        )
        self.why.say(why_it_ended(mine.outcome, mine.final, reveal.dealer))
        self._itemise(table, mine)
        self.luck.say(luck(mine.luck))
        self.estimate.say(gain(estimate.best_value))
        self.skill.say(gain(mine.skill), theme.tone(mine.skill))

    def _itemise(self, table: Table, mine: Result) -> None:
        stakes, nets = stakes_of(table, mine.bet, mine.action.move), nets_of(mine.ledger)
        for spot, (name, net) in self.lines.items():
            staked = stakes[spot]
            name.say(f"{spot_name(table, spot)}  {chips(staked) if staked else ''}".strip())
            net.say(gain(nets[spot]) if staked else NOTHING_YET, theme.tone(nets[spot]))
            for label in (name, net):
                label.setVisible(spot in spots_at(table))
        self.net.say(gain(mine.ledger.net), theme.tone(mine.ledger.net))
