"""How a session went, with the two seats side by side in a room."""

from caribbean_desk.play.seat import Presence
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import CENTRE, RIGHT, Elided, Fitted, Label, note
from caribbean_desk.ui.kit.layouts import Grid, column
from caribbean_desk.ui.kit.surfaces import Panel, Rule
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import chips, count, gain, mean_luck, skill_per_hand
from caribbean_desk.ui.text.poker import friend_name
from caribbean_desk.ui.text.reasons import how_it_ended
from engine.chips import STARTING_BALANCE
from engine.state import SeatState
from engine.view import OtherSeat, View


class SummaryPanel(Panel):
    def __init__(self, view: View, presence: Presence | None) -> None:
        friend = friend_name(presence.friend if presence else None)
        columns = [_captions(), _figures(tr("You") if view.other else "", view.me)]
        if view.other:
            columns.append(_figures(friend, view.other))
        figures = Grid(*zip(*columns, strict=True), gap=(20, 7))
        self.text = f"{how_it_ended(view)} {_comparison(view, friend)}".strip()
        body = column(
            Label(tr("Session over"), Type.TITLE, theme.BRASS, CENTRE),
            Label(self.text, align=CENTRE, wrap=True),
            Rule(),
            figures,
            Rule(),
            note(tr("Luck runs from 1 to 10. Skill is in chips per hand, against BASIC.")),
            gap=10,
            margin=22,
        )
        super().__init__(body, 464, theme.BRASS_DARK)


def _captions() -> list[Label]:
    captions = (tr("Final balance"), tr("Net"), tr("Hands"), tr("Mean luck"), tr("Skill per hand"))
    return [Label(caption, colour=theme.MUTED) for caption in ("", *captions)]


def _figures(name: str, seat: SeatState | OtherSeat) -> list[Label]:
    net, totals = seat.balance - STARTING_BALANCE, seat.totals
    title = Elided(name, Type.STRONG, theme.BRASS, RIGHT)
    title.setMaximumWidth(theme.px(130))
    return [
        title,
        Fitted(chips(seat.balance), Type.HEADING, align=RIGHT),
        Fitted(gain(net), Type.STRONG, theme.tone(net), RIGHT),
        Label(count(totals.hands), align=RIGHT),
        Label(mean_luck(totals), align=RIGHT),
        Fitted(skill_per_hand(totals), align=RIGHT),
    ]


def _comparison(view: View, friend: str) -> str:
    if not view.other or not view.me.totals.hands:
        return ""
    lead = view.me.balance - view.other.balance
    if lead > 0:
        return tr("You finish ahead by {lead}.", lead=chips(lead))
    if lead < 0:
        return tr("{friend} finishes ahead by {lead}.", friend=friend, lead=chips(-lead))
    return tr("You finish level.")
