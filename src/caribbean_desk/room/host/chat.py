"""A room's chat. The latest lines are kept in its record, for those who were there to hear them."""

from msgspec.structs import replace

from caribbean_desk.play.seat import LONGEST_CHAT, ChatLine, Reaction
from caribbean_desk.room.host.roster import Roster
from caribbean_desk.room.protocol.errors import NotPlayed, Trouble
from caribbean_desk.room.protocol.limits import RECENT_LINES, Rate, TokenBucket
from caribbean_desk.room.protocol.v2 import Say
from caribbean_desk.storage.records.rooms import SavedLine
from engine.names import tidy_name
from engine.session.policy import MOST_SEATS


class ChatLog:
    def __init__(self, roster: Roster, rate: Rate) -> None:
        self._roster = roster
        self._allowances = [TokenBucket(rate) for _ in range(MOST_SEATS)]

    def add(self, seat: int, say: Say) -> ChatLine | None:
        """Returns the line to pass on, or None if nothing in it would show."""
        record = self._roster.record
        name = record.occupants[seat].name
        if say.reaction not in (None, *Reaction):
            raise NotPlayed(Trouble.UNSUPPORTED)
        reaction = Reaction(say.reaction) if say.reaction else None
        text = "" if reaction else tidy_name(say.text)[:LONGEST_CHAT]
        if not (text or reaction):
            return None
        if not self._allowances[seat].take():
            raise NotPlayed(Trouble.CHAT_TOO_FAST)
        if text:
            chat = (*record.chat, SavedLine(record.lines_said, seat, name, text))[-RECENT_LINES:]
            self._roster.amend_even_if_unsaved(replace(record, chat=chat))
        return ChatLine(seat, name, text, reaction)

    def heard_by(self, seat: int) -> tuple[ChatLine, ...]:
        record = self._roster.record
        since = (line for line in record.chat if line.number >= record.occupants[seat].first_line)
        return tuple(ChatLine(line.seat, line.name, line.text) for line in since)
