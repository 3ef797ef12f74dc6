"""How a room's session ended: places, everyone's chips, and who did what best."""

from collections.abc import Callable, Sequence
from itertools import accumulate, dropwhile
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from caribbean_desk.ui.art.pictures import portrait
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.charts import Chart, hand_ticks, line_pen, round_ticks
from caribbean_desk.ui.kit.drawing import Drawing, around, oval, write
from caribbean_desk.ui.kit.labels import CENTRE, RIGHT, Elided, Fitted, Label, named
from caribbean_desk.ui.kit.layouts import STRETCH, Grid, Item, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Scrolled
from caribbean_desk.ui.kit.theme import Type, px, zoom
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import isolated, listed, tr, tr_n
from caribbean_desk.ui.text.numbers import chips, count, mean_luck, percent
from caribbean_desk.ui.text.poker import hand_name, table_title
from engine.chips import CHIP, Chips
from engine.hands.ranking import strength
from engine.session.result import Exit, Standing
from engine.session.standings import standings
from engine.session.view import Reveal, View

_FOOT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
_WIDEST_NAME = 110
_MEDALS = {1: theme.BRASS, 2: "#C9D3D6", 3: "#D09562"}


class Award(NamedTuple):
    title: str
    names: str
    detail: str

    def __str__(self) -> str:
        return tr("{title}: {names} ({detail})", **self._asdict())


def awards(status: Status) -> list[Award]:
    played = [each for each in standings(status.view) if each.totals.hands and not each.exit]

    def best(among: Sequence[Standing], merit: Callable[[Standing], float]) -> tuple[str, Standing]:
        top = max(among, key=merit)
        level = (each for each in among if merit(each) == merit(top))
        return listed([status.name_in(each) for each in level]), top

    found = []
    if shown := [each for each in played if each.best_hand]:
        names, top = best(shown, lambda each: strength(each.best_hand))
        found.append(Award(tr("Best hand"), names, hand_name(top.best_hand)))
    if len(rated := [each for each in played if each.mean_cost is not None]) > 1:
        names, top = best(rated, lambda each: -float(each.mean_cost or 0))
        lost = tr("gave up {share} of the antes", share=_mean_cost(top))
        given_up = lost if top.cost else tr("not one mistake")
        found.append(Award(tr("Best decisions"), names, given_up))
    if played and not status.view.policy.is_contest:
        names, top = best(played, lambda each: each.totals.luck / each.totals.hands)
        luck = tr("{luck} out of 10", luck=mean_luck(top.totals))
        found.append(Award(tr("Dealt the best cards"), names, luck))
    return found


def _label(status: Status, standing: Standing, marked: bool = True) -> str:
    name = isolated(status.name_in(standing, marked))
    gone = {
        Exit.LEFT: tr("{name} (left)", name=name),
        Exit.REMOVED: tr("{name} (removed)", name=name),
    }
    return gone[standing.exit] if standing.exit else name


def _colour(status: Status, standing: Standing) -> str:
    return theme.player_colour(status.name_in(standing))


def _is_series(status: Status) -> bool:
    """Whether any of these players has won an earlier contest."""
    return any(each.wins > each.won for each in status.view.result)


def series(status: Status) -> str:
    if not _is_series(status):
        return ""
    found = sorted(standings(status.view), key=lambda each: -each.wins)
    scores = (f"{isolated(listed([status.name_in(each)]))} {count(each.wins)}" for each in found)
    return tr("Series: {scores}", scores=" · ".join(scores))


def as_text(status: Status) -> str:
    view = status.view
    deals = tr_n("{n} deal", "{n} deals", view.hand - 1)
    places = (
        f"{each.place}. {_label(status, each)} {chips(each.net, signed=True)}"
        for each in standings(view)
    )
    title = f"Caribbean Desk · {isolated(table_title(view.table.name))} · {deals}"
    return "\n".join(filter(None, (title, *places, *map(str, awards(status)), series(status))))


class Finish(QWidget):
    def __init__(self, status: Status, deals: Sequence[Reveal]) -> None:
        """Only a match keeps everyone's net deal by deal. Otherwise it is read from `deals`."""
        super().__init__()
        view, found = status.view, list(standings(status.view))
        if deals:
            found = [replace(each, net_by_deal=_net_by_deal(view, each, deals)) for each in found]
        words = column(_places(status, found))
        plaques = [_plaque(award) for award in awards(status)]
        places = Scrolled(words.add(STRETCH))
        places.setMinimumWidth(words.minimumSize().width() + px(10))  # The chart gives way.
        top = row(gap=12).add(places, stretch=6)
        if any(each.net_by_deal for each in found):
            top.add(_graph(status, found), stretch=5)
            below = row(gap=6).add(*plaques, stretch=1)
            self.setLayout(column(gap=4).add(top, stretch=1).add(below))
        else:
            self.setLayout(top.add(column(*plaques, STRETCH, gap=6), stretch=5))


def _net_by_deal(view: View, standing: Standing, deals: Sequence[Reveal]) -> tuple[Chips, ...]:
    """From the player's first deal. Whoever had the seat before is left out."""
    if standing.seat == view.seat:
        return tuple(accumulate(deal.mine.ledger.net for deal in deals))
    (who,) = ((other.seat, other.occupant) for other in view.others if other.seat == standing.seat)
    hands = (
        [at.ledger.net for at in deal.others if (at.seat, at.occupant) == who] for deal in deals
    )
    return tuple(accumulate(map(sum, dropwhile(lambda nets: not nets, hands))))


def _plaque(award: Award) -> QWidget:
    lines = (
        Fitted(award.title, Type.SMALL, theme.BRASS, CENTRE),
        Elided(award.names, Type.STRONG if zoom.compact else Type.HEADING, align=CENTRE),
        Fitted(award.detail, Type.SMALL, theme.MUTED, CENTRE),
    )
    return Panel(column(*lines, gap=0, margin=(6, 2 if zoom.compact else 8)), fill=theme.RAISED)


def _medal(place: int, has_winner: bool) -> QWidget:
    metal = _MEDALS.get(place) if has_winner else None

    def draw(painter: QPainter, where: QRectF) -> None:
        disc = around(where.center(), where.height() - 2, where.height() - 2)
        oval(painter, disc, metal or theme.RAISED)
        ink = theme.INK if metal else theme.IVORY
        write(painter, disc, count(place), Type.STRONG, round(disc.height() * 0.58), ink)

    size = (21 if zoom.compact else 30) + (place == 1) * (3 if zoom.compact else 10)
    return named(Drawing(draw, size, 24 if zoom.compact else 40), count(place))


def _mean_cost(standing: Standing) -> str:
    return "–" if standing.mean_cost is None else percent(standing.mean_cost, 1)


def _places(status: Status, found: list[Standing]) -> QLayout:
    details: dict[str, Callable[[Standing], str]] = {}
    if not status.view.policy.is_contest:
        details[tr("Luck")] = lambda at: mean_luck(at.totals)
    if status.view.result:
        details[tr("Cost of\nmistakes")] = _mean_cost
    if _is_series(status):
        details[tr("Series")] = lambda at: f"{count(at.wins)} ★" if at.wins else "–"
    titles = ("", "", tr("Net"), *details)
    rows: list[tuple[Item, ...]] = [
        tuple(Label(title, Type.SMALL, theme.MUTED, _FOOT) for title in titles)
    ]
    has_winner = any(each.won for each in found)
    first, rest = (Type.HEADING, Type.STRONG) if zoom.compact else (Type.TITLE, Type.HEADING)
    for each in found:
        style = first if each.place == 1 else rest
        called = _label(status, each, marked=not zoom.compact)
        is_me = status.presence and status.is_mine(each) and not zoom.compact
        called = tr("{name} (you)", name=called) if is_me else called
        name = Elided(called, style, _colour(status, each))
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        name.setMinimumWidth(min(name.sizeHint().width(), px(_WIDEST_NAME)))
        net = Fitted(chips(each.net, signed=True), style, theme.tone(each.net), RIGHT)
        small = [Label(spell(each), Type.SMALL, theme.MUTED, RIGHT) for spell in details.values()]
        for title, label in zip(details, small, strict=True):
            label.setAccessibleName(f"{title}: {label.text()}")
        face = [portrait(each.companion, 20 if zoom.compact else 28)] if each.companion else []
        rows.append((_medal(each.place, has_winner), row(*face, name, gap=4), net, *small))
    return Grid(*rows, gap=(6, 1) if zoom.compact else (10, 5), wide=1)


def _graph(status: Status, found: list[Standing]) -> Chart:
    deals = status.view.hand - 1
    nets = [0, *(net for each in found for net in each.net_by_deal)]
    chart = Chart(tr("Everyone's net, deal by deal"))
    up = round_ticks(min(nets), max(nets), CHIP, lambda net: chips(net, signed=True))
    chart.frame(range(deals + 1), hand_ticks(deals), up, (0, deals))
    for each in reversed(found):
        first = 0 if status.view.result else deals - len(each.net_by_deal)
        across = range(first, first + len(each.net_by_deal) + 1)
        pen = line_pen(_colour(status, each), 2.6 if each.place == 1 else 1.5)
        chart.add_line((0, *each.net_by_deal), pen, across=across)

    def read_out(deal: int) -> None:
        index = deal - 1 if status.view.result else deal - deals - 1  # Contests start together.
        there = (at for at in found if deal and -len(at.net_by_deal) <= index < len(at.net_by_deal))
        nets = (f"{status.name_in(at)} {chips(at.net_by_deal[index], signed=True)}" for at in there)
        chart.read_out(f"{count(deal)}: {', '.join(nets)}")

    chart.pointed.connect(read_out)
    return chart
