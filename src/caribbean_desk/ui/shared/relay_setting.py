"""Choosing relays: the question before their first use, and the setting afterwards."""

import re
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLineEdit, QWidget

from caribbean_desk.room.protocol.relays import (
    MOST_RELAYS,
    PUBLIC,
    RelayChoice,
    own_relays,
    read_choice,
)
from caribbean_desk.storage.records.rooms import RELAYS, ROUTER_PORT
from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.kit import announce, theme
from caribbean_desk.ui.kit.buttons import Button, Look
from caribbean_desk.ui.kit.choices import Choice
from caribbean_desk.ui.kit.labels import Label, note
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.surfaces import Holder
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.text.language import tr
from engine.errors import InputError

_LONGEST_TEXT = 1000
_TERMS = {
    "Magic Wormhole": "https://magic-wormhole.readthedocs.io/en/latest/welcome.html",
    "Least Authority": "https://winden.app/terms",
}


def about_public_relays() -> str:
    return tr(
        "To reach friends anywhere, the game uses free relays run by the Magic Wormhole project "
        "and Least Authority, which see your internet address and encrypted traffic, but no names "
        "or cards."
    )


async def ask_about_relays(window: Window, as_host: bool) -> tuple[RelayChoice, bool] | None:
    """The relays, and whether to ask the router for a port. None if the player backs out."""
    answers, extra = [tr("Continue"), tr("This network only")], column(_terms(), gap=4)
    router = _RouterChoice(False, lambda _: None)
    if as_host:
        extra.add(router)
    answer = await window.ask(
        tr("Play with friends anywhere"), about_public_relays(), answers, extra
    )
    return None if answer is None else (((PUBLIC,), router.choice.value), ((), False))[answer]


def _terms() -> QWidget:
    def link(operator: str, address: str) -> Button:
        button = Button(
            f"{operator} ↗", partial(QDesktopServices.openUrl, address), look=Look.QUIET
        )
        button.setAccessibleName(tr("Terms of use: {operator}", operator=operator))
        button.setToolTip(address)
        return button

    title = Label(tr("Their terms:"), colour=theme.MUTED)
    return Holder(row(title, *(link(*each) for each in _TERMS.items()), STRETCH, gap=2))


class _RouterChoice(Holder):
    def __init__(self, is_on: bool, chosen: Callable[[bool], object]) -> None:
        question = tr("When you host, also open a port on your router?")
        about = note(
            tr("Friends can then connect directly. It closes with the room, or when you quit.")
        )
        self.choice = Choice(question, {True: tr("Yes"), False: tr("No")}, is_on, chosen)
        words = column(Label(question, Type.STRONG, wrap=True), about, gap=0)
        super().__init__(row().add(words, stretch=1).add(self.choice))


class _Kind(Enum):
    PUBLIC = auto()
    OWN = auto()
    NONE = auto()


class RelaySetting(Holder):
    """No option is on until the player has chosen, here or when asked."""

    def __init__(self, settings: Settings, chosen: Callable[[RelayChoice, bool], object]) -> None:
        relays = settings[RELAYS] or ()
        saved = _Kind.OWN if own_relays(relays) else _Kind.PUBLIC if relays else _Kind.NONE
        kind = None if settings[RELAYS] is None else saved
        options: dict[_Kind | None, str] = {
            _Kind.PUBLIC: tr("Public", "relays"),
            _Kind.OWN: tr("My own", "relay"),
            _Kind.NONE: tr("None", "relay"),
        }
        self._chosen = chosen
        self.kind = Choice(tr("Relays for rooms"), options, kind, lambda _: self._apply())
        own = " ".join(relays) if kind is _Kind.OWN else ""
        self.address = QLineEdit(own, placeholderText="example.org:4001", maxLength=_LONGEST_TEXT)
        self.address.setAccessibleName(tr("Your relay's address"))
        self.address.editingFinished.connect(self._apply)
        self.about, self._terms = note(), _terms()
        self.router = _RouterChoice(settings[ROUTER_PORT], lambda _: self._apply())
        title = Label(self.kind.accessibleName(), Type.STRONG)
        super().__init__(
            column(title, self.kind, self.address, self.about, self._terms, self.router, gap=4)
        )
        self._describe()

    def _apply(self) -> None:
        self._describe()
        asks_router = self.router.choice.value
        if self.kind.value is not _Kind.OWN:
            self._chosen((PUBLIC,) if self.kind.value is _Kind.PUBLIC else (), asks_router)
            return
        try:
            self._chosen(read_choice(re.findall(r"[^\s,;]+", self.address.text())), asks_router)
        except InputError:
            problem = tr(
                "Write each relay as example.org:4001 or wss://example.org, {most} at most.",
                most=MOST_RELAYS,
            )
            self.about.say(problem, theme.LOSS)
            announce.announce(self, problem)

    def _describe(self) -> None:
        about = {
            None: f"{about_public_relays()} {tr('You will be asked first.')}",
            _Kind.PUBLIC: about_public_relays(),
            _Kind.OWN: tr("Your invites carry its address. The manual says how to run one.")
            if self.address.text().strip()
            else tr("Until you enter its address, no relay is used."),
            _Kind.NONE: tr("The code works only between computers on the same network."),
        }
        self.address.setVisible(self.kind.value is _Kind.OWN)
        self._terms.setVisible(self.kind.value in (None, _Kind.PUBLIC))
        self.router.setVisible(self.kind.value in (_Kind.PUBLIC, _Kind.OWN))
        self.about.say(about[self.kind.value], theme.MUTED)
