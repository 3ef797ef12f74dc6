"""A club's figures, in words."""

from PySide6.QtCore import QDateTime, QLocale

from caribbean_desk.storage.records.clubs import Noticeboard
from caribbean_desk.ui.text.language import listed, tr
from caribbean_desk.ui.text.numbers import count


def points(half_points: int) -> str:
    whole, half = divmod(half_points, 2)
    return count(whole) * bool(whole or not half) + "½" * half


def day(seconds: float) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(seconds)).date(), "d MMM yyyy")


def who_leads(board: Noticeboard) -> str:
    leaders = [at.name for at in board.lines if at.played and board.place_of(at) == 1]
    if not leaders:
        return tr("Season {season}: no contest yet", season=count(board.season))
    return tr("Season {season}, led by {names}", season=count(board.season), names=listed(leaders))
