"""What a player can do at a table. This one list feeds buttons, menus, keys and Help."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.text.language import translated
from engine.errors import Phrase

BETTING, DECIDING = Phrase("Betting"), Phrase("Deciding")
IN_A_ROOM, AROUND = Phrase("In a room"), Phrase("Getting around")

Act = Callable[[], object]


class Do(Enum):
    """Each has its part of Help, its name and its keys, as Qt spells them."""

    CHOOSE_CHIP = BETTING, Phrase("Pick a chip"), *"12345"
    ADD_CHIP = BETTING, Phrase("Add the chip to the ante"), "A"
    TAKE_CHIP = BETTING, Phrase("Take a chip off (or right-click)"), "Shift+A", "Backspace"
    SIDE_BET = BETTING, Phrase("The first side bet, such as the bonus"), "B"
    TYPE_ANTE = BETTING, Phrase("Type an exact ante"), "T"
    BET_MOST = BETTING, Phrase("Max"), "M"
    CLEAR = BETTING, Phrase("Clear"), "C"
    UNDO = BETTING, Phrase("Undo"), "Ctrl+Z"
    REBET = BETTING, Phrase("Rebet"), "E"
    DEAL = BETTING, Phrase("Deal"), "Return"

    RAISE = DECIDING, Phrase("Raise"), "R"
    FOLD = DECIDING, Phrase("Fold"), "F"
    SWAP = DECIDING, Phrase("The card to swap"), *"12345"
    LOCK = DECIDING, Phrase("Lock"), "Return"
    HINT = DECIDING, Phrase("Hint"), "V"
    USE_BEST = DECIDING, Phrase("Use the best play"), "X"
    USE_BASIC = DECIDING, Phrase("Use BASIC"), "U"
    KEY_CARDS = DECIDING, Phrase("Key cards"), "L"
    PAY_TABLE = DECIDING, Phrase("The pay table"), "P"
    SKIP = DECIDING, Phrase("Skip"), "Space"

    REACT = IN_A_ROOM, Phrase("A reaction"), *"67890"
    STEP_AWAY = IN_A_ROOM, Phrase("Step away, or come back"), "Z"
    NUDGE = IN_A_ROOM, Phrase("Nudge"), "N"
    PLAY_SOLO = IN_A_ROOM, Phrase("Play solo meanwhile"), "S"
    GO_ON = IN_A_ROOM, Phrase("Go on without an absent friend"), "G"
    INVITE = IN_A_ROOM, Phrase("Invite and waiting room"), "I"
    ROOM = IN_A_ROOM, Phrase("Room"), "O"

    START = AROUND, Phrase("Start"), "Return"
    RESULTS = AROUND, Phrase("Results"), "Return"
    LEAVE = AROUND, Phrase("Leave"), "Return"
    END = AROUND, Phrase("End session"), "Q"
    # Never Enter, which a player presses from habit and would lose the summary to.
    REMATCH = AROUND, Phrase("Rematch"), "Ctrl+N"
    FRESH_CHIPS = AROUND, Phrase("Fresh chips"), "Ctrl+N"
    COMPANIONS = AROUND, Phrase("Companions"), "K"
    BACK = AROUND, Phrase("Back. Your seat is kept"), "Esc"
    MENU = AROUND, Phrase("Menu"), "F10"

    def __init__(self, group: Phrase, title: Phrase, *keys: str) -> None:
        self.group, self._title, self.keys = group, title, keys

    @property
    def title(self) -> str:
        return str(translated(self._title))


class Typed(NamedTuple):
    """What a key does when it is typed as a line of chat, if that is more than its own act."""

    words: Callable[[], str]
    act: Act


class Binding(QAction):
    """A command on one screen. Its state is worked out whenever it is shown or used."""

    def __init__(
        self,
        do: Do,
        act: Act,
        enabled: Callable[[], object],
        words: Callable[[], str] | None,
        keys: tuple[str, ...],
        typed: Typed | None,
    ) -> None:
        super().__init__()
        self.do, self.keys, self.words = do, keys, words or (lambda: do.title)
        self.typed, self._enabled = typed or Typed(self.words, self.trigger), enabled
        self.setShortcut(QKeySequence(keys[0]))
        self.triggered.connect(lambda: act())

    def refreshed(self) -> "Binding":
        self.setEnabled(bool(self._enabled()))
        return self


class Commands(QObject):
    def __init__(self, parent: QObject, hurry: Act = lambda: None) -> None:
        """`hurry` finishes any animation, so that a command acts on what the seat has reached."""
        super().__init__(parent)
        self.hurry = hurry
        self._bindings: list[Binding] = []

    def add(
        self,
        do: Do,
        act: Act,
        enabled: Callable[[], object] = lambda: True,
        words: Callable[[], str] | None = None,
        key: str | None = None,
        typed: Typed | None = None,
    ) -> None:
        """`words` say more than its name, and `key` picks one of its keys."""
        binding = Binding(do, act, enabled, words, (key,) if key else do.keys, typed)
        binding.setParent(self)
        self._bindings.append(binding)

    def __getitem__(self, do: Do) -> Binding:
        return next(each for each in self._bindings if each.do is do).refreshed()

    def remove(self, *unwanted: Do) -> None:
        self._bindings = [each for each in self._bindings if each.do not in unwanted]

    def __contains__(self, do: Do) -> bool:
        return any(each.do is do for each in self._bindings)

    def bearing(self, key: str) -> Binding | None:
        """The command with this key, and of several the latest that is enabled."""
        found = [each.refreshed() for each in self._bindings[::-1] if key in each.keys]
        return max(found, key=Binding.isEnabled, default=None)

    def add_to(self, menu: QMenu, *listed: Do) -> None:
        for binding in (each for do in listed for each in self._bindings if each.do is do):
            binding.refreshed().setText(binding.words().replace("&", "&&"))
            menu.addAction(binding)


class CommandButton(Button):
    """Where it stands and when it is shown is for its owner to say. The rest is the command's."""

    def __init__(self, commands: Commands, do: Do, look: Look = Look.PLAIN) -> None:
        super().__init__("", lambda: commands[self.do].trigger(), look=look)
        self._commands, self.do = commands, do

    def refresh(self, shown: object = True, do: Do | None = None) -> None:
        self.do = do or self.do
        if shown:
            binding = self._commands[self.do]
            self.setEnabled(binding.isEnabled())
            self.say(binding.words())
            if self.key != binding.shortcut():
                self.key = binding.shortcut()
                self.setAccessibleDescription(self.key.toString())
                self.updateGeometry()
        self.setVisible(bool(shown))
