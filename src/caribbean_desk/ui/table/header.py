"""The rail above the felt: the way back, the session's figures, and the menu."""

from PySide6.QtWidgets import QWidget

from caribbean_desk.play.seat import Link
from caribbean_desk.ui.destinations import menu_button
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Elided, Figure
from caribbean_desk.ui.kit.layouts import STRETCH, row
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.table.player import Player
from caribbean_desk.ui.words.language import tr
from caribbean_desk.ui.words.numbers import count, mean_luck, skill_per_hand
from caribbean_desk.ui.words.poker import table_title


class Header(QWidget):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        desk = player.desk
        self.back = Button(tr("‹ Tables"), desk.show_start, "Esc", Look.QUIET)
        self.title = Elided("", Type.HEADING, theme.BRASS)
        self.hands = Figure(tr("Hands"), Type.STRONG)
        self.luck = Figure(tr("Mean luck"), Type.STRONG)
        self.skill = Figure(tr("Skill per hand"), Type.STRONG)
        self.end = Button(tr("End session"), player.end_session, "Q", Look.QUIET)
        figures = row(self.hands, self.luck, self.skill, gap=20)
        layout = row(self.back, self.title, STRETCH, figures, STRETCH, margin=(12, 4))
        if player.seat.company and desk.rooms.can_invite:
            layout.add(Button(tr("Invite"), desk.rooms.show_invite, "I", Look.QUIET))
        self.setLayout(layout.add(self.end, menu_button(desk)))

    def refresh(self) -> None:
        view = self._player.view
        totals, company = view.me.totals, self._player.seat.company
        title = table_title(view.table.name)
        if company and company.friend:
            title += f" · {tr('with {friend}', friend=company.friend)}"
        self.title.say(title)
        self.hands.say(count(totals.hands))
        self.luck.say(mean_luck(totals))
        self.skill.say(skill_per_hand(totals))
        self.end.setEnabled(view.may_end and self._player.seat.link is Link.ONLINE)
