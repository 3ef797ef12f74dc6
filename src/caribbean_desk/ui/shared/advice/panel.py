"""The best play and its reason, the hundred dealers, and each option's value by both advisers."""

from PySide6.QtWidgets import (
    QWidget,
)

from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import heading, note, paragraph
from caribbean_desk.ui.kit.layouts import column
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.preferences import SHOWS_NUMBERS
from caribbean_desk.ui.shared.advice.dealers import HundredDealers
from caribbean_desk.ui.shared.advice.options import (
    OptionValues,
    ranked,
    worth_showing,
)
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import cost
from caribbean_desk.ui.text.poker import action_name
from caribbean_desk.ui.text.reasons import why_it_is_best, why_open_cards_change_it
from caribbean_desk.ui.text.strategy import rule_feedback
from engine.advice.basic import WORLDS
from engine.advice.position import Advice, Position
from engine.advice.review import both_advisers
from engine.deal.actions import Action


class AdvicePanel(QWidget):
    def __init__(self, settings: Settings | None = None, with_basic: bool = True) -> None:
        """With `settings`, the values are in a fold, which stays as it was left.

        A contest has one verdict, and leaves BASIC's estimate out.
        """
        super().__init__()
        self._settings, self._with_basic = settings, with_basic
        self.options = OptionValues()
        self.best, self.reason, self.dealers = heading(), paragraph(), HundredDealers()
        self.chances, self.disagreement = note(), note()
        self.more = Button("", self._toggle_swaps, look=Look.QUIET)
        self._shown: tuple[Position, Action | None] | None = None
        self._all_swaps = False
        method = note(tr("BASIC is an estimate, from {worlds} samples.", worlds=WORLDS))
        lead = column(self.best, self.reason, gap=1)
        ranking = column(self.options, self.more, gap=0)
        self._numbers = Holder(
            column(self.dealers, ranking, self.chances, self.disagreement, method, gap=4)
        )
        method.setHidden(not with_basic)
        self.fold = Button("", self._toggle_numbers, look=Look.QUIET)
        self.setLayout(column(lead, self.fold, self._numbers, gap=2))
        self._show_fold()

    def show_position(self, position: Position, chosen: Action | None = None) -> None:
        """`chosen` is marked: the action selected, or the one that was played."""
        if self._shown and self._shown[0] != position:
            self._all_swaps = False
        self._shown = position, chosen
        solution, _ = both_advisers(position)
        self.best.say(tr("Best: {action}", action=action_name(solution.best)))
        rule = why_open_cards_change_it(position) or rule_feedback(position, solution)
        chances = why_it_is_best(solution)
        self.reason.say(rule or chances)
        self.chances.say_or_hide(chances if rule else "")
        self._show_fold()

    def _show_numbers(self, position: Position, chosen: Action | None) -> None:
        solution, estimate = both_advisers(position)
        self.dealers.show_answer(position, chosen)
        few = worth_showing(solution, estimate if self._with_basic else solution, chosen)
        advisers: dict[str, Advice] = {"EXACT": solution}
        if self._with_basic:
            advisers["BASIC"] = estimate
        self.options.show_values(ranked(solution) if self._all_swaps else few, advisers, chosen)
        folded = len(solution.values) - len(few)
        more = tr_n("{n} swap that is no better ▾", "{n} swaps that are no better ▾", folded)
        self.more.say(tr("Fewer swaps ▴") if self._all_swaps else more)
        self.more.setVisible(folded > 0)
        shortfall = solution.cost(estimate.best)
        self.disagreement.setVisible(self._with_basic and shortfall > 0)
        self.disagreement.say(
            tr(
                "BASIC's estimate prefers “{action}”, which is really worth {cost} less.",
                action=action_name(estimate.best),
                cost=cost(shortfall),
            )
        )

    def _toggle_numbers(self) -> None:
        if self._settings:
            self._settings[SHOWS_NUMBERS] = not self._settings[SHOWS_NUMBERS]
        self._show_fold()

    def _show_fold(self) -> None:
        is_open = not self._settings or self._settings[SHOWS_NUMBERS]
        if is_open and self._shown:
            self._show_numbers(*self._shown)
        self._numbers.setVisible(is_open)
        self.fold.setVisible(self._settings is not None)
        self.fold.say(f"{tr('The numbers')} {'▴' if is_open else '▾'}")

    def _toggle_swaps(self) -> None:
        self._all_swaps = not self._all_swaps
        self._show_fold()
