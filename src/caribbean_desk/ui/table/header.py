"""The rail above the felt: the way back, the session's figures, and the menu."""

from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.labels import Elided, Figure
from caribbean_desk.ui.kit.layouts import STRETCH, row
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.table.status import Status
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count, mean_luck, skill_per_hand
from caribbean_desk.ui.text.poker import table_title


class Header(QWidget):
    def __init__(self, back: QWidget, *tools: QWidget) -> None:
        super().__init__()
        self.title = Elided("", Type.HEADING, theme.BRASS)
        self.hands = Figure(tr("Hands"), Type.STRONG)
        self.luck = Figure(tr("Mean luck"), Type.STRONG)
        self.skill = Figure(tr("Skill per hand"), Type.STRONG)
        figures = row(self.hands, self.luck, self.skill, gap=20)
        self.setLayout(row(back, self.title, STRETCH, figures, STRETCH, *tools, margin=(12, 4)))

    def refresh(self, status: Status) -> None:
        view, presence, totals = status.view, status.presence, status.view.me.totals
        title = table_title(view.table.name)
        if presence and presence.friend:
            title += f" · {tr('with {friend}', friend=presence.friend)}"
        self.title.say(title)
        self.hands.say(count(totals.hands))
        self.luck.say(mean_luck(totals))
        self.skill.say(skill_per_hand(totals))
