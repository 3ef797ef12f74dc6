"""A club's noticeboard: the season's table, the champions and the last evenings."""

from caribbean_desk.storage.records.clubs import Honour, Noticeboard, SeasonLine
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import RIGHT, Elided, Label, note
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Grid, Item, column, row
from caribbean_desk.ui.kit.surfaces import Panel, Refilled
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.text.clubs import day, points
from caribbean_desk.ui.text.language import isolated, listed, tr
from caribbean_desk.ui.text.numbers import count


class ClubPanel(Panel):
    def __init__(self) -> None:
        self._body = Refilled()
        self._shown: Noticeboard | None = None
        super().__init__(column(self._body, margin=(14, 8)), edge=theme.BRASS_DARK)

    def show_board(self, board: Noticeboard) -> None:
        if board != self._shown:
            self._shown = board
            sides = row(gap=22).add(_table(board), stretch=3).add(_past(board), stretch=2)
            self._body.refill(sides)


def _table(board: Noticeboard) -> Box:
    captions = tr("Points"), tr("Played", "contests"), tr("You – them")
    head = (
        _title(tr("Season {season}", season=count(board.season))),
        *(Label(each, Type.SMALL, theme.MUTED, RIGHT) for each in captions),
    )
    lines = Grid(head, *(_line(board, each) for each in board.lines), gap=(12, 1))
    rule = note(tr("A contest gives a point for each member placed below you, and ½ for a tie."))
    return column(lines, rule, STRETCH, gap=4)


def _line(board: Noticeboard, line: SeasonLine) -> tuple[Item, ...]:
    is_mine = line.name == board.reader
    ink = theme.BRASS_LIGHT if is_mine else theme.IVORY if line.is_member else theme.MUTED
    who = isolated(line.name) if line.is_member else tr("{friend} (left)", friend=line.name)
    name = Elided(f"{board.place_of(line)}. {who}" if line.played else who, Type.BODY, ink)
    score, played = points(line.half_points), count(line.played)
    spoken = tr(
        "{name}. Points: {score}. Played: {played}.", name=name.text(), score=score, played=played
    )
    record = ""
    if line.ahead or line.behind:
        record = f"{count(line.ahead)} – {count(line.behind)}"
        spoken += " " + tr(
            "You against them: {ahead} to {behind}.", ahead=line.ahead, behind=line.behind
        )
    name.setAccessibleName(spoken)
    return (
        name,
        Label(score, Type.STRONG, ink, RIGHT),
        Label(played, Type.BODY, theme.MUTED, RIGHT),
        Label(record, Type.BODY, theme.tone(line.ahead - line.behind), RIGHT),
    )


def _past(board: Noticeboard) -> Box:
    def honour(when: str, period: Honour, star: str = "") -> tuple[Item, ...]:
        names = Elided(star + listed(list(period.names)))
        names.setAccessibleName(f"{when}: {', '.join(period.names)}")
        return Label(when, Type.SMALL, theme.MUTED), names

    past = column(gap=2)
    if board.champions:
        seasons = (
            honour(tr("Season {season}", season=count(at.season)), at, "★ ")
            for at in board.champions
        )
        past.add(_title(tr("Champions")), Grid(*seasons, gap=(8, 1), wide=1))
    if board.evenings:
        evenings = (honour(day(at.ended_at), at) for at in board.evenings)
        past.add(_title(tr("Best of the evening")), Grid(*evenings, gap=(8, 1), wide=1))
    else:
        past.add(note(tr("Play a duel, a tournament or a match, and the season begins.")))
    return past.add(STRETCH)


def _title(text: str) -> Label:
    return Elided(text, Type.STRONG, theme.BRASS)
