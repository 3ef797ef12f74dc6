"""Who is here, what will be played, and the code: before a contest, between two, or on request."""

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect

from caribbean_desk.play.seat import ChatLine, Link
from caribbean_desk.room.lobby import ClubChange, Knock, RoomSeat
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, column, row
from caribbean_desk.ui.kit.screen import Page
from caribbean_desk.ui.kit.surfaces import Centred, Panel, Refilled, Snug
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.kit.toast import Suggestion
from caribbean_desk.ui.rooms.club_menu import open_club_menu
from caribbean_desk.ui.rooms.club_panel import ClubPanel
from caribbean_desk.ui.rooms.fields import Fold
from caribbean_desk.ui.rooms.host_screen import ChangeScreen
from caribbean_desk.ui.rooms.invite_panel import InvitePanel
from caribbean_desk.ui.rooms.knocks import knock_in_words, remedy, short_name
from caribbean_desk.ui.rooms.reach_details import ReachDetails
from caribbean_desk.ui.rooms.room_options import Choices
from caribbean_desk.ui.rooms.seat_row import SeatRow
from caribbean_desk.ui.shared.chat import ChatBox, muted_in, words_of
from caribbean_desk.ui.shared.commands import Commands
from caribbean_desk.ui.text.language import isolated, tr
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.policies import policy_in_words
from caribbean_desk.ui.text.troubles import explain
from engine.session.commands import Rematch, Start
from engine.session.permissions import allows
from engine.session.view import Phase, View


def open_waiting_room(context: Context) -> None:
    is_open = any(map(context.window.holds, context.window.findChildren(WaitingRoom)))
    if (seat := context.rooms.seat) and not is_open:
        context.window.push(WaitingRoom(context, seat))


def is_gathering(seat: RoomSeat) -> bool:
    """Whether the player belongs in the waiting room, and not yet at the table."""
    view = seat.view
    if seat.club and seat.link is Link.CONNECTING and (view.ending or not seat.has_connected):
        return True
    if _is_between_sessions(view):
        return seat.link is not Link.LOST
    # Free play can begin with two, but its host stays with the code while seats are free.
    is_filling = len(seat.presence.players) < view.policy.seats and not seat.presence.deadline
    is_unplayed = view.phase is Phase.BETTING and view.hand == 1 and not view.me.bet
    lingers = seat.club or (seat.invitation and is_filling)
    return bool(lingers) and is_unplayed and not view.policy.is_contest


def _is_between_sessions(view: View) -> bool:
    return view.phase is Phase.WAITING or bool(view.ending and view.ending.allows_rematch)


class WaitingRoom(Page):
    """It lies over the table, and gives way to it when play begins."""

    def __init__(self, context: Context, seat: RoomSeat) -> None:
        self._context, self._seat = context, seat
        self._solo = Button(
            tr("Play solo meanwhile"), context.rooms.play_solo_meanwhile, "S", Look.QUIET
        )
        self._close = Button(tr("Close the room"), self._close_room, "Q", Look.QUIET)
        self._club: Button = Button(
            "", lambda: open_club_menu(context, seat, self._club), "B", Look.QUIET
        )
        super().__init__(tr("Waiting room"), self._go_back, self._solo, self._club, self._close)
        self._was_gathering = self._had_ended = False
        self._form: Page | None = None
        self._details: Fold | None = None
        self.invite, self.seats, self._knocks = InvitePanel(context, seat), SeatRow(), Refilled()
        self._knocks_shown: object = None
        self._commands = Commands(self)
        self.chat = ChatBox(context, seat, seat, self, self._commands)
        self._game = Fitted(style=Type.STRONG, colour=theme.BRASS_LIGHT, align=CENTRE)
        self._change = Button(tr("Change the game"), self._change_game, "G", Look.QUIET)
        self._fill = Button(tr("Fill with companions"), self._fill_seats, "F", Look.QUIET)
        self._news = paragraph()
        self._result = Button(tr("Last result"), context.window.pop, "L")
        self._main = Button("", lambda: context.tasks.spawn(self._go_on()), "Return", Look.MAIN)
        tools = row(STRETCH, self._change, self._fill, STRETCH)
        company = column(self._game, self.seats, self._knocks, tools, gap=4, margin=(12, 8))
        self._company, self.board = Panel(company), ClubPanel()
        shows_board = not seat.club or len(seat.club.lines) > 1
        sides = {True: tr("Club"), False: tr("Invite")}
        self._side = Choice(tr("Show"), sides, shows_board, lambda _: self._refresh())
        panels = column(self._company, self.board, self.invite, gap=6)
        foot = row(self._side).add(self._news, stretch=1).add(self._result, self._main)
        self._listening = [seat.changed.listen(self._refresh), seat.heard.listen(self._heard)]
        if seat.invitation:
            details = ReachDetails(seat.invitation, context.window.tell)
            panels.add(details)
            self._details = Fold(details, "D")
            foot.insertWidget(1, self._details)
            details.refresh()
            for refresh in (self.invite.refresh, details.refresh):
                self._listening.append(seat.invitation.changed.listen(refresh))
        beside = row().add(Snug(panels), stretch=7).add(self.chat, stretch=3)
        self.fill(Centred(column(STRETCH, beside, foot, STRETCH, margin=(10, 6)), 900))
        self._refresh()

    def closed(self) -> None:
        for stop in self._listening:
            stop()

    def notice_column(self) -> QRect:
        """At the foot, where a notice covers no button and no line of chat."""
        left = self._news.mapTo(self, QPoint()).x()
        return QRect(left, 0, self._news.width(), self.height() - theme.px(4))

    def press(self, key: str) -> bool:
        if command := self._commands.bearing(key):
            command.trigger()
        return bool(command) or super().press(key)

    def _refresh(self) -> None:
        seat, view = self._seat, self._seat.view
        was_gathering, self._was_gathering = self._was_gathering, is_gathering(seat)
        had_ended, self._had_ended = self._had_ended, bool(view.ending)
        has_restarted = had_ended and not _is_between_sessions(view)
        if was_gathering and (has_restarted or not self._was_gathering):
            self._give_way()
            return
        policy, table = view.next_policy or view.policy, view.next_table or view.table
        words = [*[tr("Free play")] * (not policy.is_contest), *policy_in_words(policy)]
        self._game.say(" · ".join([isolated(table_title(table.name)), *words]))
        is_online, is_alone, action = seat.link is Link.ONLINE, view.people == 1, self._action()
        may_change = seat.is_host and is_online and self._was_gathering and not view.is_awaited
        has_space = view.people + len(policy.companions) < policy.seats
        club = seat.club
        shows_board = club and (self._side.value or not is_online)
        for part, shown in (
            (self._solo, self._was_gathering and (is_online or not club)),
            (self._result, view.ending and view.hand > 1 and (is_online or not club)),
            (self._close, seat.invitation and (club or (is_alone and not view.me.bet))),
            (self._club, (seat.invitation or club) and seat.is_host and is_online),
            *((self._change, may_change), (self._fill, may_change and has_space)),
            *((self._company, is_online or not club), (self._side, club and is_online)),
            *((self.board, shows_board), (self.invite, not shows_board)),
            *((self._details, not shows_board), (self._main, action)),
        ):
            if part:
                part.setVisible(bool(shown))
        self.title.say(isolated(club.name) if club else tr("Waiting room"))
        self._club.say(tr("Manage ▾") if club else tr("Keep as a club"))
        self._close.say(tr("Close for today") if club else tr("Close the room"))
        if club:
            self.board.show_board(club)
        self._main.say(action)
        self._main.setEnabled(is_online or not _is_between_sessions(view))
        self.invite.copy.set_look(Look.MAIN if is_alone and not action else Look.PLAIN)
        ink = theme.BRASS_LIGHT if view.is_awaited else theme.IVORY
        self._news.say(self._what_is_awaited(), ink)
        self.seats.refresh(view, seat.presence)
        self.invite.refresh()
        self.chat.refresh()
        self._show_knocks()

    @property
    def _is_outside_club(self) -> bool:
        return bool(self._seat.club) and self._seat.link is not Link.ONLINE

    def _action(self) -> str:
        view = self._seat.view
        if self._is_outside_club:
            return ""
        if not _is_between_sessions(view):
            return tr("Go to the table")
        if allows(view, Start()):
            return tr("Start")
        may_agree = view.ending and not (view.me.wants_rematch or self._seat.is_host)
        return tr("Ready") if may_agree else ""

    def _what_is_awaited(self) -> str:
        view = self._seat.view
        if self._is_outside_club:
            why = explain(self._seat.trouble) if self._seat.trouble else tr("Looking for the host…")
            return f"{why} {tr('Stay here, and you come in as soon as you can.')}"
        if not _is_between_sessions(view):
            return tr("The table is waiting for you.") if view.is_awaited else ""
        if view.seat != view.host and (host := self._seat.presence.player(view.host)):
            return tr("Waiting for {friend} to start.", friend=short_name(host.name))
        if allows(view, Start()) and not view.ending:
            return tr("Start when everybody is here. A full room starts by itself.")
        return "" if allows(view, Start()) else tr("Waiting for friends")

    def _show_knocks(self) -> None:
        offers = [(each, remedy(self._context, self._seat, each)) for each in self._seat.knocks]
        helped = [
            (knock, offer)
            for knock, offer in offers
            if offer and knock.reason != Trouble.DOOR_CLOSED
        ]
        if (shown := [(knock, offer[0]) for knock, offer in helped]) != self._knocks_shown:
            if self._knocks_shown and not shown:
                self._context.window.drop_notice()  # It offers what has just been done here.
            self._knocks_shown = shown
            self._knocks.refill(column(*(self._knock_row(*each) for each in helped), gap=3))

    def _knock_row(self, knock: Knock, offer: Suggestion) -> Box:
        def decline() -> None:
            self._context.tasks.spawn(self._seat.change_club(ClubChange.DECLINE, knock.name))

        line = row().add(paragraph(knock_in_words(knock)), stretch=1).add(Button(*offer))
        if knock.reason is Trouble.NOT_A_MEMBER:
            line.add(Button(tr("Say no"), decline, "N", Look.QUIET))
        return line

    def _heard(self, line: ChatLine) -> None:
        """The table beneath plays the sound, but a reaction there is only a bubble."""
        self.chat.refresh()
        muted = self._context.store.settings[muted_in(self._seat.game_id)]
        if line.reaction and line.name not in muted and self.isVisible():
            self._context.window.tell(
                tr("{friend}: {words}", friend=line.name, words=words_of(line))
            )

    def _give_way(self) -> None:
        window = self._context.window
        for screen in (self._form, self):
            if screen and window.holds(screen):
                window.drop(screen)

    def _go_back(self) -> None:
        if self._seat.view.phase is Phase.WAITING or self._is_outside_club:
            self._context.navigator.show_start()
        else:
            self._context.window.pop()

    async def _go_on(self) -> None:
        view = self._seat.view
        if _is_between_sessions(view):
            await self._seat.send(Start() if allows(view, Start()) else Rematch())
        if not _is_between_sessions(self._seat.view) and self._context.window.holds(self):
            self._give_way()

    def _change_game(self) -> None:
        self._form = ChangeScreen(self._context, self._seat)
        self._context.window.push(self._form)

    def _fill_seats(self) -> None:
        view = self._seat.view
        policy = view.next_policy or view.policy
        filled = replace(Choices.of(policy), companions=policy.seats - view.people)
        table = view.next_table or view.table
        self._context.tasks.spawn(self._seat.change_rules(table, filled.policy))

    def _close_room(self) -> None:
        async def ask() -> None:
            title, answers = tr("Close this room?"), [tr("Keep waiting"), self._close.label]
            text = tr("Its code and its invite will admit nobody.")
            if self._seat.club:
                title, answers[0] = tr("Close the club until next time?"), tr("Stay")
                text = tr("The evening ends for everybody. An unfinished contest does not count.")
            if await context.window.ask(title, text, answers) == 1:
                context.navigator.show_start()
                context.rooms.forget(key)

        context, key = self._context, self._seat.key
        context.tasks.spawn(ask())
