"""The options of a decision, best first, with both advisers' values."""

from fractions import Fraction

from PySide6.QtCore import Qt

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import RIGHT, Fitted, named
from caribbean_desk.ui.kit.layouts import Grid, column
from caribbean_desk.ui.kit.surfaces import Refilled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import gain
from caribbean_desk.ui.text.poker import action_name
from engine.advice.position import Advice
from engine.deal.actions import FOLD, RAISE, Action


def ranked(exact: Advice) -> list[Action]:
    return sorted(exact.values, key=lambda action: -exact.values[action])


def worth_showing(exact: Advice, basic: Advice, chosen: Action | None) -> list[Action]:
    """Leaves out a swap that equals one above it, or that is no better than keeping the cards."""
    keeping = max(exact.values[RAISE], exact.values[FOLD])
    swaps: dict[Fraction, Action] = {}
    for action in ranked(exact):
        if action.discard and exact.values[action] > keeping:
            swaps.setdefault(exact.values[action], action)
    wanted = {RAISE, FOLD, basic.best, chosen, *swaps.values()}
    return [action for action in ranked(exact) if action in wanted]


class OptionValues(Refilled):
    """A row for each option. Tab reaches it, and a screen reader then reads every row."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)

    def show_values(
        self, actions: list[Action], advisers: dict[str, Advice], chosen: Action | None
    ) -> None:
        if self._shown == (shown := (actions, advisers, chosen)):
            return  # The table asks again whenever anybody moves.
        self._shown = shown
        titles = (Fitted(name, Type.SMALL, theme.BRASS, RIGHT) for name in advisers)
        rows = [(Fitted(tr("Average", "a net"), Type.SMALL, theme.BRASS), *titles)]
        said = [tr("The value of each option")]
        for action in actions:
            mark, style = ("▸ ", Type.STRONG) if action == chosen else ("", Type.BODY)
            values = {name: _value(advice, action) for name, advice in advisers.items()}
            rows.append((Fitted(mark + action_name(action), style), *values.values()))
            spoken = (f"{name} {value.accessibleName()}" for name, value in values.items())
            said.append(f"{action_name(action)}: {', '.join(spoken)}")
        self.refill(column(Grid(*rows, gap=(10, 3)), margin=3))
        self.setAccessibleName(". ".join(said))


def _value(advice: Advice, action: Action) -> Fitted:
    value = gain(advice.values[action])
    if action != advice.best:
        return named(Fitted(value, align=RIGHT), value)
    pick = Fitted(f"★{value}", colour=theme.BRASS_LIGHT, align=RIGHT)
    return named(pick, tr("{value}, its pick", value=value))
