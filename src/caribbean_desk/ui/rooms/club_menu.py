"""What a club's host can do to it. Each change is asked about first."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from caribbean_desk.room.lobby import LONGEST_NAME, ClubChange, RoomSeat
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.buttons import Menu
from caribbean_desk.ui.rooms.fields import Field
from caribbean_desk.ui.text.language import isolated, tr


class ClubMenu:
    def __init__(self, context: Context, seat: RoomSeat) -> None:
        self._context, self._seat = context, seat

    def open_at(self, button: QWidget) -> None:
        """In a room that is no club yet, it offers to found one."""
        board, ask = self._seat.club, self._ask
        if not board:
            ask(ClubChange.FOUND)
            return
        menu = Menu(button)
        begun = any(line.played for line in board.lines)
        menu.addAction(tr("Close the season…"), partial(ask, ClubChange.CLOSE_SEASON)).setEnabled(
            begun
        )
        members = menu.addMenu(tr("Remove a member"))
        for name in (at.name for at in board.lines if at.is_member and at.name != board.reader):
            text = isolated(name).replace("&", "&&")
            members.addAction(text, partial(ask, ClubChange.REMOVE, name))
        members.setEnabled(not members.isEmpty())
        menu.addAction(tr("Change the code…"), partial(ask, ClubChange.NEW_CODE))
        if self._seat.invitation:
            menu.addAction(tr("Rename the club…"), partial(ask, ClubChange.RENAME, board.name))
            menu.addAction(tr("Disband the club…"), partial(ask, ClubChange.DISBAND))
        menu.open_at(button)

    def _ask(self, change: ClubChange, name: str = "") -> None:
        named = change in (ClubChange.FOUND, ClubChange.RENAME)
        self._context.tasks.spawn((self._ask_name if named else self._confirm)(change, name))

    async def _ask_name(self, change: ClubChange, name: str) -> None:
        usual = name or tr("{friend}'s club", friend="{}").format(self._seat.presence.name)
        field = Field(tr("The club's name"), usual, "", LONGEST_NAME)
        field.selectAll()
        QTimer.singleShot(0, field, field.setFocus)
        title, text, yes = _question(change, name)
        if await self._context.window.ask(title, text, [yes, tr("Cancel")], field) == 0:
            await self._seat.change_club(change, field.text().strip() or usual[:LONGEST_NAME])

    async def _confirm(self, change: ClubChange, name: str) -> None:
        title, text, yes = _question(change, name)
        if await self._context.window.ask(title, text, [tr("Cancel"), yes]) == 1:
            await self._seat.change_club(change, name)
            if change is ClubChange.DISBAND:
                self._context.navigator.show_start()


def _question(change: ClubChange, name: str) -> tuple[str, str, str]:
    """Its title, its text and the answer that agrees."""
    return {
        ClubChange.FOUND: (
            tr("Keep this group as a club?"),
            tr(
                "Everybody here finds it on their first screen, next week or next year, with no "
                "new code. Your contests count for a season's table."
            ),
            tr("Found the club"),
        ),
        ClubChange.RENAME: (tr("Rename the club"), tr("Nothing else changes."), tr("Rename")),
        ClubChange.REMOVE: (
            tr("Remove {friend}?", friend=name),
            tr("They stay out unless you let them in again. Their results stay in the table."),
            tr("Remove"),
        ),
        ClubChange.NEW_CODE: (
            tr("Change the club's code?"),
            tr("The old code and its invites stop working. Members come back as before."),
            tr("Change the code"),
        ),
        ClubChange.CLOSE_SEASON: (
            tr("Close the season?"),
            tr("Whoever leads becomes the champion, and everybody starts again from no points."),
            tr("Close the season"),
        ),
        ClubChange.DISBAND: (
            tr("Disband the club?"),
            tr("Its table and its champions are gone for good. Everybody keeps their own hands."),
            tr("Disband"),
        ),
    }[change]
