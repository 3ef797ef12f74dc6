import pytest

from caribbean_desk.play.seat import LONGEST_CHAT, ChatLine, Reaction
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.limits import LIFETIME, LIMITS, RECENT_LINES, TokenBucket
from caribbean_desk.room.protocol.messages import Chat, Reply
from caribbean_desk.room.protocol.v2 import Say
from engine.hands.cards import DECK
from tests.room.memory import new_room, restarted, seated


@pytest.fixture
def room(store):
    return new_room(store, DECK, seats=3)


def test_everybody_hears_a_line_as_plain_text_on_one_line(room):
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    assert ben.say(Say("a", " <b>100%</b>\n\u202eolé ")) == Reply("a")
    assert cy.messages[-1] == ben.messages[-2] == ChatLine(1, "Ben", "<b>100%</b> olé")


def test_a_reaction_is_heard_and_not_kept_and_a_blank_line_is_neither(room):
    ben = seated(room, "Ben")
    room.carry_out(0, Say("a", reaction="wow"))
    room.carry_out(0, Say("a", " \u200d "))
    assert (ben.messages[-1], room.record.chat) == (ChatLine(0, "Ana", "", Reaction.WOW), ())


def test_a_line_has_at_most_five_hundred_characters(room):
    ben = seated(room, "Ben")
    assert ben.say(Say("a", "é" * 500)) == Reply("a")
    assert ben.say(Say("b", "é" * 501)).reason is Trouble.MALFORMED
    assert len(room.record.chat) == 1


def test_one_who_talks_too_fast_is_told_and_silences_nobody_else(room):
    ben, cy = seated(room, "Ben"), seated(room, "Cy")
    troubles = [ben.say(Say("a", "hello")).trouble for _ in range(LIMITS.chat.burst + 1)]
    assert troubles == [None] * 5 + [Trouble.CHAT_TOO_FAST]
    assert (cy.say(Say("b", "hush")), ben.hung_up) == (Reply("b"), False)


def test_whoever_reconnects_gets_the_recent_lines_even_at_their_largest(room, monkeypatch):
    monkeypatch.setattr(TokenBucket, "take", lambda bucket: True)
    ben = seated(room, "Ben")
    lines = [chr(0x1F600 + number) * LONGEST_CHAT for number in range(RECENT_LINES + 5)]
    for line in lines:
        room.carry_out(0, Say("a", line))
    assert ben.back().messages[-1] == Chat(tuple(ChatLine(0, "Ana", each) for each in lines[5:]))


def test_talk_outlasts_a_restart_and_does_not_extend_the_rooms_life(store):
    now = 0
    room = new_room(store, DECK, now=lambda: now)
    ben = seated(room, "Ben")
    now = LIFETIME - 5
    ben.say(Say("a", "still here"))
    assert room.life.left == 5
    again = restarted(store, room)
    assert ben.back(again).messages[-1] == Chat((ChatLine(1, "Ben", "still here"),))


def test_a_newcomer_reads_nothing_that_was_said_before(room):
    room.carry_out(0, Say("a", "Shall we ask Ben?"))
    ben = seated(room, "Ben")
    assert not any(isinstance(each, Chat) for each in ben.messages)
    room.carry_out(0, Say("a", "Hello"))
    assert ben.back().messages[-1] == Chat((ChatLine(0, "Ana", "Hello"),))
