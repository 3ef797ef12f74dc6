"""What keeps players apart, in the player's language. Importing this registers the troubles."""

from caribbean_desk.room.protocol.errors import JoinFailed, RoomError, Trouble
from caribbean_desk.ui.text.language import tr, translated
from caribbean_desk.ui.text.problems import explain

__all__ = ["explain", "what_was_tried"]


@explain.register
def _room_error(error: RoomError) -> str:
    return explain(error.reason)


@explain.register
def _trouble(trouble: Trouble) -> str:
    return str(translated(trouble.value))


def what_was_tried(failure: JoinFailed) -> str:
    """Each address and what it did. It holds no secret, so it can be copied to anyone."""
    lines = [f"{where} — {explain(trouble)}" for where, trouble in failure.attempts.items()]
    has_met_nobody = Trouble.NOBODY_AT_RELAY in failure.attempts.values()
    if failure.reason is Trouble.UNREACHABLE and not has_met_nobody:
        lines.append(tr("If the host's game is open, their firewall may be blocking it."))
    return "\n".join(lines)
