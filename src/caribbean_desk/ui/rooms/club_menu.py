"""What a club's host can do to it. Each change is asked about first."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from caribbean_desk.room.lobby import ClubChange, RoomSeat
from caribbean_desk.storage.records.clubs import LONGEST_NAME
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.buttons import Menu
from caribbean_desk.ui.rooms.fields import text_field
from caribbean_desk.ui.text.language import isolated, tr


def open_club_menu(context: Context, seat: RoomSeat, button: QWidget) -> None:
    """In a room that is no club yet, it offers to found one."""

    def ask(change: ClubChange, name: str = "") -> None:
        question = ask_club_name if change is ClubChange.RENAME else _confirm
        context.tasks.spawn(question(context, seat, change, name))

    if not (board := seat.club):
        context.rooms.offer_to_found_a_club()
        return
    menu = Menu(button)
    closing = menu.addAction(tr("Close the season…"), partial(ask, ClubChange.CLOSE_SEASON))
    closing.setEnabled(board.has_begun)
    members = menu.addMenu(tr("Remove a member"))
    for name in (at.name for at in board.lines if at.is_member and at.name != board.reader):
        members.addAction(isolated(name).replace("&", "&&"), partial(ask, ClubChange.REMOVE, name))
    members.setEnabled(not members.isEmpty())
    menu.addAction(tr("Change the code…"), partial(ask, ClubChange.NEW_CODE))
    if seat.invitation:
        menu.addAction(tr("Rename the club…"), partial(ask, ClubChange.RENAME, board.name))
        menu.addAction(tr("Disband the club…"), partial(ask, ClubChange.DISBAND))
    menu.open_at(button)


async def ask_club_name(context: Context, seat: RoomSeat, change: ClubChange, name: str) -> None:
    usual = name or tr("{friend}'s club", friend="{}").format(seat.presence.name)
    field = text_field(tr("The club's name"), usual, "", LONGEST_NAME)
    field.selectAll()
    QTimer.singleShot(0, field, field.setFocus)
    title, text, yes = _question(change, name)
    if await context.window.ask(title, text, [yes, tr("Cancel")], field) == 0:
        await seat.change_club(change, field.text().strip() or usual[:LONGEST_NAME])


async def _confirm(context: Context, seat: RoomSeat, change: ClubChange, name: str) -> None:
    title, text, yes = _question(change, name)
    if await context.window.ask(title, text, [tr("Cancel"), yes]) == 1:
        await seat.change_club(change, name)
        if change is ClubChange.DISBAND:
            context.navigator.show_start()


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
