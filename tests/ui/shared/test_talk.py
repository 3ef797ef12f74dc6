"""Wherever there is chat, an ordinary line reaches it whole and does nothing else."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from caribbean_desk.ui.preferences import CHOSEN_CHIP, SPEED, Speed
from caribbean_desk.ui.shared import chat_field
from caribbean_desk.ui.shared.chat import ChatBox
from caribbean_desk.ui.table.controls.rack import AnteField
from caribbean_desk.ui.text.language import speak
from engine.deal.actions import FOLD, RAISE, buy
from engine.hands.ranking import arranged
from engine.session.commands import End, Lock, Post, SitOut
from engine.session.policy import shared
from engine.tables.table import CHARRON, CLASSIC, VEGAS, Bet
from tests.ui.seating import offline, open_room
from tools.local_room import NAMES, LocalRoom

ENGLISH = """1 sec|raise it|fine by me|quick one|are u there|what luck for me|damn|hmm|at 200|4aa
brb|ok|no|yes|gg|lol|fold already|r u serious|f this|a pair again|i had kings|2 pair|3 kings, really
5 minutes|go on|sorry, phone|zzz|next|come on dealer|max bet|my turn?|back now|xoxo|use the hint
very close|pay up|let me think|keep going|just one more|don't swap|end it|one more?|0 luck
60 chips left|77|:)|well played|so unfair|hi all|bye|thanks|quit now|<b>bold</b>|a & b|100%"""
FRENCH = """1 seconde|relance|faut voir|à toi|ça va|où es-tu|désolé|j'arrive|oui|non|mdr|bien joué
encore une|quelle chance|zut|c'est parti|allez|2 paires|3 rois, sérieux|5 minutes|été comme hiver
être ou pas|pas de chance|tu bluffes|vas-y|merci|bonne nuit|salut|d'accord|r à voir|f comme fichu
attends|gagné|perdu|échange-la|je me couche|un instant|il est tard|la banque|ouf|hé hé|« bravo »
0 jeton|60 de mieux|xérès|kiwi|qui donne ?|moi aussi|nul|super|trop fort|bof|et voilà|œil de lynx"""
LINES = [
    spelt
    for line in f"{ENGLISH}\n{FRENCH}".replace("\n", "|").split("|")
    for spelt in (line, f"{line.capitalize()}!", line.upper())
]


def strike(game, key, text="", modifiers=Qt.KeyboardModifier.NoModifier):
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        QCoreApplication.sendEvent(game.focused, QKeyEvent(kind, key, modifiers, text))


def type_line(game, line):
    for sign in line:
        shift = Qt.KeyboardModifier.ShiftModifier if sign.isupper() else Qt.KeyboardModifier(0)
        strike(game, ord(sign.upper()[0]), sign, shift)
    strike(game, Qt.Key.Key_Return, "\r")


async def says_everything(game, seat):
    """The first lines are begun with the focus on each control that Tab can reach."""
    screen, before, said = game.screen, (seat.view, game.store.settings[CHOSEN_CHIP]), []
    field = screen.findChild(ChatBox).field
    field.said.disconnect()
    field.said.connect(said.append)
    controls = [
        each
        for each in screen.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        if not each.inherits("QLineEdit")
    ]
    for number, line in enumerate(LINES):
        if number < len(controls):
            controls[number].setFocus()
        type_line(game, line)
    await game.settle()
    assert said == LINES
    assert (seat.view, game.store.settings[CHOSEN_CHIP]) == before
    assert (game.screen, game.window.sheet, field.text()) == (screen, None, "")


POST = Post(Bet(1000))


def everybody(room, command, first=0):
    for seat in range(first, 3):
        room.play(seat, command)


PHASES = {
    "betting": lambda room: None,
    "posted": lambda room: room.play(0, POST),
    "deciding": lambda room: everybody(room, POST),
    "locked": lambda room: (everybody(room, POST), room.play(0, Lock(RAISE))),
    "result": lambda room: (everybody(room, POST), everybody(room, Lock(RAISE))),
    "watching": lambda room: (room.play(0, SitOut()), everybody(room, POST, first=1)),
    "over": lambda room: room.play(0, End()),
}


async def sit(game, table=CHARRON, **rules):
    room = LocalRoom(game.store, table, NAMES[:3], policy=shared(3, **rules))
    game.program.navigator.sit(room)
    await game.settle()
    return room


@pytest.mark.parametrize(
    ("table", "phase"),
    [*((CHARRON, phase) for phase in PHASES), (CLASSIC, "deciding"), (VEGAS, "betting")],
    ids=lambda value: getattr(value, "id", value),
)
async def test_at_the_table(game, table, phase):
    assert len(LINES) > 300
    speak("fr" if phase == "deciding" and table is CLASSIC else "en")
    room = await sit(game, table)
    PHASES[phase](room)
    await game.settle()
    await says_everything(game, room)
    assert (game.screen.status.bet, game.screen.status.selected) == (Bet(0), None)


async def test_before_a_tournaments_deal_and_while_the_cards_move(game):
    game.store.settings[SPEED] = Speed.SLOW
    room = await sit(game, tournament=True)
    await says_everything(game, room)
    everybody(room, POST)
    type_line(game, "fine by me")
    assert game.screen.presenter.moving and room.view.may_lock


@pytest.mark.parametrize("step", range(4))
async def test_in_a_duel(game, step):
    room = await sit(game, duel=True)
    for command in (Post(Bet(0)), Lock(FOLD))[:step]:
        everybody(room, command)
    if step == 3:
        room.play(0, End())
    await game.settle()
    await says_everything(game, room)


async def test_in_the_waiting_room(game):
    await open_room(offline(game))
    await game.until_shown("Fill with companions")
    await says_everything(game, game.program.rooms.seat)


@pytest.mark.parametrize("table", [CHARRON, CLASSIC], ids=lambda table: table.id)
@pytest.mark.parametrize("line", ["r", "R", " r "])
async def test_r_and_enter_raises_says_so_first_and_never_also_deals(game, table, line):
    room = await sit(game, table)
    everybody(room, POST)
    everybody(room, Lock(FOLD), first=1)
    type_line(game, "here goes")
    await game.type(line)
    assert "Enter: Raise 20" in game.text and room.view.may_lock
    await game.press("Return")
    assert (room.view.last.mine.action, room.view.me.bet) == (RAISE, None)
    assert [each.text for each in room.chat] == ["here goes"]


async def test_a_and_enter_lays_a_chip_and_posts_and_a_digit_swaps(game):
    room = await sit(game)
    await game.type("a")
    assert "Enter: Bet 5 & deal" in game.text
    await game.press("Return")
    assert room.view.me.bet == Bet(500)
    everybody(room, POST, first=1)
    await game.type("2")
    await game.press("Return")
    assert room.view.me.action == buy(arranged(room.view.cards)[1])


async def test_a_key_that_cannot_be_played_now_says_so_and_tells_nobody(game):
    room = await sit(game)
    await game.type("r")
    assert "Not now: Raise" in game.text
    await game.press("Return")
    assert (room.chat, room.view.me.bet, game.screen.room.talk.field.text()) == ((), None, "")


async def test_alt_plays_a_key_at_once_and_leaves_the_line_alone(game):
    room = await sit(game, CLASSIC)
    everybody(room, POST)
    await game.type("half a li")
    strike(game, Qt.Key.Key_R, "r", chat_field.AT_ONCE)
    await game.settle()
    assert (room.view.me.action, game.screen.room.talk.field.text()) == (RAISE, "half a li")


async def test_talk_begun_in_the_ante_box_reaches_the_chat_and_leaves_the_bet(game):
    room = await sit(game)
    game.screen.findChild(AnteField).begin_typing()
    await game.type("20")
    await game.type("who wants tea")
    await game.press("Return")
    assert [each.text for each in room.chat] == ["who wants tea"]
    assert (game.screen.status.bet, room.view.me.bet) == (Bet(2000), None)


async def test_altgr_types(game):
    await sit(game)
    altgr = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    strike(game, Qt.Key.Key_E, "€", altgr)
    assert (game.screen.room.talk.field.text(), game.screen.status.bet) == ("€", Bet(0))


async def test_a_second_enter_after_a_line_deals_nothing(game, monkeypatch):
    monkeypatch.setattr(chat_field, "PAUSE_SECONDS", 60)
    room = await sit(game)
    type_line(game, "hello")
    await game.press("Return")
    assert room.view.me.bet is None
