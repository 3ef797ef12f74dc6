"""A room's chat, at the table and in the waiting room."""

from functools import partial
from itertools import groupby, islice
from unicodedata import category

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QShowEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from caribbean_desk.play.seat import ChatLine, Reaction, Room, Seat, Undelivered
from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look, Menu
from caribbean_desk.ui.kit.labels import named
from caribbean_desk.ui.kit.layouts import column, row
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.shared.chat_field import ChatField
from caribbean_desk.ui.shared.commands import Commands, Do
from caribbean_desk.ui.text.language import isolated, tr

_MOST_MARKS = 3
_FEWEST_LINES, _MOST_LINES = 4, 500
_SELECTABLE = (
    Qt.TextInteractionFlag.TextSelectableByKeyboard | Qt.TextInteractionFlag.TextSelectableByMouse
)


def reaction_words(reaction: Reaction) -> str:
    return {
        Reaction.APPLAUSE: tr("Bravo!"),
        Reaction.LAUGH: tr("Ha ha!"),
        Reaction.WOW: tr("Wow!"),
        Reaction.OUCH: tr("Ouch!"),
        Reaction.LUCK: tr("Good luck!"),
    }[reaction]


def words_of(line: ChatLine) -> str:
    return reaction_words(line.reaction) if line.reaction else _without_stacked_accents(line.text)


def _without_stacked_accents(text: str) -> str:
    """Accents stacked without end would be drawn over the lines above."""
    runs = groupby(text, lambda sign: category(sign) in ("Mn", "Me"))
    return "".join("".join(islice(run, _MOST_MARKS if marks else None)) for marks, run in runs)


def muted_in(game_id: str) -> Setting[tuple[str, ...]]:
    """The names of those whose words the player does not want to see."""
    return Setting(f"muted:{game_id}", tuple[str, ...], ())


class _Log(QPlainTextEdit):
    """It follows the newest line, unless the player has scrolled back."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, maximumBlockCount=_MOST_LINES)
        self._lines: list[ChatLine] = []
        self._is_following = True
        self.setAccessibleName(tr("Chat"))
        self.setPlaceholderText(
            tr("What you type goes here. To play a key, type it alone and press Enter.")
        )
        self.setTextInteractionFlags(_SELECTABLE)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet(
            "QPlainTextEdit { background: transparent; padding: 0 }"
            "QPlainTextEdit:!focus { border-color: transparent }"
        )
        self.document().setDocumentMargin(0)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def minimumSizeHint(self) -> QSize:
        lines = _FEWEST_LINES * (self.fontMetrics().lineSpacing() + 2) + 2 * self.frameWidth()
        return QSize(0, lines)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def show_lines(self, lines: list[ChatLine]) -> None:
        """Only new lines are added, so that a selection and the player's place are kept."""
        before, self._lines = self._lines, lines
        common = (n for n in range(len(lines), 0, -1) if before[-n:] == lines[:n])
        if not (kept := next(common, 0)):
            self.clear()
        cursor, name = QTextCursor(self.document()), QTextCharFormat()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for line in lines[kept:]:
            name.setForeground(theme.colour(theme.player_colour(line.name)))
            cursor.insertText("\n" * (not cursor.atStart()) + f"{isolated(line.name)}  ", name)
            cursor.insertText(isolated(words_of(line)), QTextCharFormat())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def _follow(self) -> None:
        if self._is_following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _scrolled(self, place: int) -> None:
        """Qt moves the bar too, as it lays the lines out."""
        is_at_the_end = place == self.verticalScrollBar().maximum()
        if is_at_the_end or self.hasFocus() or self.underMouse():
            self._is_following = is_at_the_end
        self._follow()


class ChatBox(Panel):
    """It takes every printable key that is typed on its screen."""

    resized = Signal()
    """It wants another height."""

    def __init__(
        self, context: Context, seat: Seat, room: Room, screen: Screen, commands: Commands
    ) -> None:
        self._context, self._seat, self._room, self._commands = context, seat, room, commands
        self._muted: tuple[str, ...] = ()
        for key, reaction in zip(Do.REACT.keys, Reaction, strict=True):
            words = partial(reaction_words, reaction)
            commands.add(Do.REACT, partial(self.say, reaction), words=words, key=key)
        self.field = ChatField(screen, commands, f"chat:{seat.game_id}")
        self.log = _Log()
        self.react = named(Button("☺", self._offer_reactions, look=Look.QUIET), tr("React"))
        line = row(gap=2).add(self.field, stretch=1).add(self.react)
        body = column(gap=3, margin=(9, 6)).add(self.log, stretch=1).add(self.field.preview, line)
        super().__init__(body, None, theme.BRASS_DARK, theme.NIGHT, 0.82)
        self.field.said.connect(self.say)

    def refresh(self) -> None:
        mine = self._seat.view.seat
        if (muted := self._context.store.settings[muted_in(self._seat.game_id)]) != self._muted:
            self._muted = muted
            self.log.show_lines([])
        self.log.show_lines(
            [at for at in self._room.chat if at.seat == mine or at.name not in muted]
        )
        self.field.show_preview()

    def say(self, words: str | Reaction) -> None:
        async def send() -> None:
            try:
                await self._room.say(words)
            except Undelivered:
                if not (isinstance(words, Reaction) or self.field.text()):
                    self.field.setText(words)  # So that the player can send it again.
                raise

        self._context.tasks.spawn(send(), owner=self)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.resized.emit()
        return super().event(event)

    def _offer_reactions(self) -> None:
        self._commands.add_to(menu := Menu(self), Do.REACT)
        menu.open_at(self.react, above=True)
