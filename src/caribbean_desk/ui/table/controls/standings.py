"""The places, beside the felt."""

from PySide6.QtWidgets import QSizePolicy

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import RIGHT, Elided, Fitted
from caribbean_desk.ui.kit.layouts import Grid, column, row
from caribbean_desk.ui.kit.surfaces import Holder, Panel
from caribbean_desk.ui.kit.theme import Type, zoom
from caribbean_desk.ui.table.presenter.stage import Text
from caribbean_desk.ui.table.presenter.status import Status
from caribbean_desk.ui.text.language import isolated, tr, tr_n
from caribbean_desk.ui.text.numbers import chips
from engine.chips import Chips
from engine.session.policy import MOST_SEATS
from engine.session.standings import standings, table_net


class _Line(Holder):
    def __init__(self, style: Type) -> None:
        self.name, self.figure = Elided("", style), Fitted("", style, align=RIGHT)
        super().__init__(row(gap=3).add(self.name, stretch=1).add(self.figure))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def say(self, name: Text, figure: Text, spoken: str = "") -> None:
        self.name.say(name.words, name.colour)
        self.name.setAccessibleName(spoken)
        self.figure.say(figure.words, figure.colour)


class Standings(Panel):
    """One to a line or, in a small window, two."""

    def __init__(self) -> None:
        self._lines = [_Line(Type.SMALL) for _ in range(MOST_SEATS)]
        self._together, self._grid = _Line(Type.STRONG), Grid(gap=(12, 1))
        body = column(self._together, self._grid, gap=1, margin=(10, 5))
        super().__init__(body, None, theme.BRASS_DARK, theme.NIGHT, 0.82)
        self.setAccessibleName(tr("Standings"))
        zoom.watch(self._arrange)

    def refresh(self, status: Status) -> None:
        view, found, lines = status.view, standings(status.view), []
        for each in found:
            who = tr("You") if status.is_mine(each) else status.name_in(each, not zoom.compact)
            place = f"{each.place}. " if view.hand > 1 else ""
            wins = status.stars_of(each)
            name = Text(f"{place}{isolated(who)}{wins}", theme.player_colour(status.name_in(each)))
            spoken = f"{place}{status.name_in(each, True)}" if each.companion else ""
            lines.append((name, _net(each.net), spoken))
        if status.presence and (free := view.policy.seats - len(status.presence.players)) > 0:
            way_in = tr("Door closed") if status.presence.door_closed else tr("Invite (I)")
            vacancy = Text(tr_n("{n} free seat", "{n} free seats", free), theme.FAINT)
            lines.append((vacancy, Text("" if zoom.compact else way_in, theme.FAINT), ""))
        for number, line in enumerate(self._lines):
            line.setVisible(number < len(lines))
        for line, texts in zip(self._lines, lines, strict=False):
            line.say(*texts)
        self._together.setVisible(view.policy.face_up)
        self._together.say(Text(tr("Us against the house")), _net(table_net(view)))

    def _arrange(self) -> None:
        across = 2 if zoom.compact else 1
        for number, line in enumerate(self._lines):
            self._grid.addWidget(line, *divmod(number, across))
        self._grid.setColumnStretch(1, across - 1)


def _net(amount: Chips) -> Text:
    return Text(chips(amount, signed=True), theme.tone(amount))
