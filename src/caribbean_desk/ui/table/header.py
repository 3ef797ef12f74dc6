"""The rail above the felt: the way back, the session's figures, and the menu."""

from PySide6.QtWidgets import QWidget

from caribbean_desk.play.seat import Link
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.labels import Elided, Figure
from caribbean_desk.ui.kit.layouts import STRETCH, row
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.menu import menu_button
from caribbean_desk.ui.table.controller import Controller
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count, mean_luck, skill_per_hand
from caribbean_desk.ui.text.poker import table_title


class Header(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        context = controller.context
        self.back = Button(tr("‹ Tables"), context.navigator.show_start, "Esc", Look.QUIET)
        self.title = Elided("", Type.HEADING, theme.BRASS)
        self.hands = Figure(tr("Hands"), Type.STRONG)
        self.luck = Figure(tr("Mean luck"), Type.STRONG)
        self.skill = Figure(tr("Skill per hand"), Type.STRONG)
        self.end = Button(tr("End session"), controller.end_session, "Q", Look.QUIET)
        figures = row(self.hands, self.luck, self.skill, gap=20)
        layout = row(self.back, self.title, STRETCH, figures, STRETCH, margin=(12, 4))
        if controller.seat.presence and context.rooms.can_invite:
            layout.add(Button(tr("Invite"), context.navigator.show_invite, "I", Look.QUIET))
        self.setLayout(layout.add(self.end, menu_button(context.navigator, context.window)))

    def refresh(self) -> None:
        view = self._controller.view
        totals, presence = view.me.totals, self._controller.seat.presence
        title = table_title(view.table.name)
        if presence and presence.friend:
            title += f" · {tr('with {friend}', friend=presence.friend)}"
        self.title.say(title)
        self.hands.say(count(totals.hands))
        self.luck.say(mean_luck(totals))
        self.skill.say(skill_per_hand(totals))
        self.end.setEnabled(view.may_end and self._controller.seat.link is Link.ONLINE)
