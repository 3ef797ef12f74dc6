"""What the host is told of somebody who was turned away, and the one click that would help."""

from caribbean_desk.play.seat import Player
from caribbean_desk.room.lobby import Knock, RoomSeat
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit.toast import Suggestion
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.poker import friend_name
from engine.session.commands import Remove

_LONGEST_NAME = 16


def short_name(name: str | None) -> str:
    """A notice widens to its longest word, and would then cover cards."""
    name = friend_name(name)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def knock_in_words(knock: Knock) -> str:
    friend = short_name(knock.name)
    match knock.reason:
        case Trouble.FULL:
            return tr("{friend} tried to join, but every seat is taken.", friend=friend)
        case Trouble.DOOR_CLOSED:
            return tr("{friend} tried to join, but the door is closed.", friend=friend)
        case Trouble.REMOVED:
            return tr("{friend}, who was removed, asks to come back.", friend=friend)
        case Trouble.NOT_A_MEMBER:
            return tr("{friend} asks to join the club.", friend=friend)
        case Trouble.SEAT_SOON:
            return tr("{friend} will take a companion's seat as soon as it is free.", friend=friend)
    return tr("{friend} tried to join, but their game is too old for this room.", friend=friend)


def remedy(context: Context, seat: RoomSeat, knock: Knock) -> Suggestion | None:
    spawn = context.tasks.spawn
    if knock.reason in (Trouble.REMOVED, Trouble.NOT_A_MEMBER):
        return tr("Let them in"), lambda: spawn(seat.let_in(knock.name))
    if knock.reason is Trouble.DOOR_CLOSED and seat.presence.door_closed:
        return tr("Open the door"), lambda: spawn(seat.set_door_closed(False))
    if knock.reason is Trouble.FULL and (absent := _absent(seat)):
        text = tr("Free {friend}'s seat", friend=short_name(absent.name))
        return text, lambda: spawn(_free(seat, absent))
    return None


def _absent(seat: RoomSeat) -> Player | None:
    """Somebody whose seat is needed and can be freed: they are gone, and have no bet down."""
    view = seat.view
    if len(seat.presence.players) < (view.next_policy or view.policy).seats:
        return None
    idle = {other.seat for other in view.others if not other.bet}
    gone = (at for at in seat.presence.others if at.seat in idle and not at.is_connected)
    return next(gone, None)


async def _free(seat: RoomSeat, absent: Player) -> None:
    if absent == _absent(seat):  # They may have come back since it was offered.
        await seat.send(Remove(absent.seat))
        await seat.let_in(absent.name)  # They have done nothing wrong.
