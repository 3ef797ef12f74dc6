"""Why a play is best: what becomes of an option against a hundred dealers, by the exact chances."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from msgspec.structs import astuple
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Cached, Drawing
from caribbean_desk.ui.kit.labels import RIGHT, Fitted, note
from caribbean_desk.ui.kit.layouts import Box, column, row
from caribbean_desk.ui.kit.surfaces import Refilled
from caribbean_desk.ui.kit.theme import Type, colour, zoom
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import chips, gain
from caribbean_desk.ui.text.poker import action_name
from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.chips import Chips
from engine.deal.actions import Action, buy
from engine.deal.settlement import Outcome, ledger
from engine.hands.ranking import category_of, strength
from engine.practice.close_calls import Band
from engine.strategy.rules import Draw, discards

_DEALERS, _ROW_HEIGHT = 100, 13
_OUTCOMES = (Outcome.NO_QUALIFY, Outcome.WIN, Outcome.TIE, Outcome.LOSS)
"""In the order of `Chances`."""


class HundredDealers(Refilled):
    """A picture for each option. Its accessible name says the same in sentences."""

    _shown: tuple[Position, list[Action]] | None = None

    def show_answer(self, position: Position, chosen: Action | None = None) -> None:
        """The best option beside the one chosen or, if they are the same, its nearest rival."""
        solution = exact(position)
        best = chosen if chosen and not solution.cost(chosen) else solution.best
        rival = min((x for x in solution.values if x.move is not best.move), key=solution.cost)
        draws = discards(position.cards) if rival.discard else {}
        if odd_card := draws.get(Draw.FLUSH) or draws.get(Draw.STRAIGHT):
            rival = buy(odd_card)  # The tempting swap, even if another costs less.
        self.show_options(position, (best, rival if chosen in (best, None) else chosen))

    def show_options(self, position: Position, actions: Sequence[Action | None]) -> None:
        shown = [*dict.fromkeys(filter(None, actions))]
        if self._shown == (position, shown):
            return
        self._shown, solution = (position, shown), exact(position)
        caption = note(tr("Against 100 possible dealers:"))
        gap = max(map(solution.cost, shown), default=0) / position.bet.ante
        if Band.FINE.distance(Fraction(gap)) is None:
            caption.say(tr("A very close call. Against 100 possible dealers:"))
        options = column(gap=7)
        for action in shown:
            options.add(option := _option(solution, action))
            if any(x.discard for x in shown) and (stakes := _stakes(position, solution, action)):
                option.add(note(stakes))
        self.refill(column(caption, options, gap=2))
        self.setAccessibleName(" ".join(_sentence(solution, action) for action in shown))


def hundred(solution: Solution, action: Action) -> dict[Outcome, int]:
    """The chances as whole dealers. Those left over go to the largest remainders."""
    if action not in solution.chances:
        return {Outcome.FOLD: _DEALERS}
    shares: dict[Outcome, Fraction] = dict(
        zip(_OUTCOMES, astuple(solution.chances[action]), strict=True)
    )
    counts = {outcome: int(share * _DEALERS) for outcome, share in shares.items()}
    by_remainder = sorted(shares, key=lambda outcome: -(shares[outcome] * _DEALERS % 1))
    for outcome in by_remainder[: _DEALERS - sum(counts.values())]:
        counts[outcome] += 1
    return {outcome: dealers for outcome, dealers in counts.items() if dealers}


def _option(solution: Solution, action: Action) -> Box:
    counts, is_best = hundred(solution, action), not solution.cost(action)
    ink = theme.BRASS_LIGHT if is_best else theme.IVORY
    name = Fitted(f"{'★ ' * is_best}{action_name(action)}", Type.STRONG, ink)
    value = tr("{value} on average", value=gain(solution.values[action]))
    dealers = [outcome for outcome, number in counts.items() for _ in range(number)]
    legend, rows = row(gap=2), 4 if zoom.compact else 5
    for outcome, number in counts.items():
        sample = Drawing(partial(_paint_dealer, outcome), _ROW_HEIGHT - 1, _ROW_HEIGHT - 2)
        text = _in_words(outcome, number)  # Given room by its length, it wraps only if it must.
        legend.add(sample).add(note(text), stretch=len(text))
    title = row().add(name, stretch=1).add(Fitted(value, colour=ink, align=RIGHT))
    height = rows * (_ROW_HEIGHT + 3 * (rows - 4))
    return column(
        title, Drawing(Cached(partial(_paint_crowd, dealers, rows)), height), legend, gap=1
    )


def _stakes(position: Position, solution: Solution, action: Action) -> str:
    """The dealers alone would hide a swap's fee, and how much more its wins pay."""
    if not (chances := solution.chances.get(action)) or not chances.win:
        return ""

    def net(outcome: Outcome) -> Chips:
        dealt = category_of(strength(position.cards))
        return ledger(position.table, position.bet, action.move, outcome, dealt).net

    shares = dict(zip(_OUTCOMES, astuple(chances), strict=True))
    rest = sum(share * net(each) for each, share in shares.items() if each is not Outcome.WIN)
    won = round((solution.values[action] - rest) / chances.win, -2)
    nets = {"win": chips(won, signed=True), "loss": chips(net(Outcome.LOSS))}
    if action.discard:
        return tr("After the fee, a win is about {win}, and a loss {loss}.", **nets)
    return tr("A win brings about {win}, and a loss {loss}.", **nets)


def _in_words(outcome: Outcome, dealers: int) -> str:
    return {
        Outcome.FOLD: tr("All 100 take your ante"),
        Outcome.NO_QUALIFY: tr_n("{n} does not qualify", "{n} do not qualify", dealers),
        Outcome.WIN: tr("you beat {dealers}", dealers=dealers),
        Outcome.TIE: tr_n("{n} ties", "{n} tie", dealers),
        Outcome.LOSS: tr_n("{n} beats you", "{n} beat you", dealers),
    }[outcome]


def _sentence(solution: Solution, action: Action) -> str:
    return tr(
        "{action}, against 100 dealers: {outcomes}. That comes to {value} on average.",
        action=action_name(action),
        outcomes=", ".join(_in_words(*each) for each in hundred(solution, action).items()),
        value=gain(solution.values[action]),
    )


def _paint_crowd(dealers: list[Outcome], rows: int, painter: QPainter, where: QRectF) -> None:
    """Column by column, so that each outcome is a block as wide as its chance."""
    width, height = where.width() * rows / _DEALERS, where.height() / rows
    stamps = {outcome: Cached(partial(_paint_dealer, outcome)) for outcome in set(dealers)}
    for at, outcome in enumerate(dealers):
        across, down = divmod(at, rows)
        stamps[outcome](painter, QRectF(across * width, down * height, width, height))


def _paint_dealer(outcome: Outcome, painter: QPainter, cell: QRectF) -> None:
    """Shape tells them apart without colour: hollow, upside down, or solid."""
    size = min(cell.width(), cell.height() * 0.92)
    figure = QPainterPath()
    figure.addEllipse(QPointF(0, -0.24), 0.2, 0.2)
    figure.moveTo(-0.38, 0.46)
    figure.arcTo(QRectF(-0.38, 0.04, 0.76, 0.84), 180, -180)
    figure.closeSubpath()
    ink = {Outcome.WIN: theme.GAIN, Outcome.LOSS: theme.CORAL, Outcome.FOLD: theme.LINE}
    painter.save()
    painter.translate(cell.center())
    painter.scale(size, size)
    painter.rotate({Outcome.WIN: 180, Outcome.TIE: 90}.get(outcome, 0))
    if outcome is Outcome.NO_QUALIFY:
        painter.strokePath(figure, QPen(colour(theme.MUTED), 0.085))
    else:
        painter.fillPath(figure, colour(ink.get(outcome, theme.IVORY)))
    painter.restore()
