"""What a screen is given. The shell provides it, so no feature needs to import another."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from caribbean_desk.play.open_rooms import OpenRooms
from caribbean_desk.play.seat import Seat
from caribbean_desk.play.solo import CompanionGame
from caribbean_desk.storage.data_folder.profiles import Profiles
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.art.deck import DeckArt
from caribbean_desk.ui.art.sounds import Sounds
from caribbean_desk.ui.kit.tasks import Tasks
from caribbean_desk.ui.kit.theme import Felt
from caribbean_desk.ui.kit.window import Window
from engine.session.view import View
from engine.tables.table import Table

if TYPE_CHECKING:  # Rooms are not loaded before the first frame.
    from caribbean_desk.ui.room_access import Rooms


class Destination(NamedTuple):
    """A screen that opens over any other, from the menu or by its key."""

    feature: str
    """Its folder, whose `screen.py` has the class `<Feature>Screen`."""
    key: str
    title: Callable[[], str]


class Venue(NamedTuple):
    """What the surroundings of a solo game change at the table."""

    feature: str = ""
    """The screen to go back to, and to resume at, in place of the first screen."""
    title: str = ""
    felt: Felt | None = None
    backdrop: Callable[[QPainter, QRectF], object] | None = None
    """Paints on the felt, under everything else."""
    finish: Callable[[View], QWidget] | None = None
    """Makes a strip for the top of a contest's finish."""


class Navigator(Protocol):
    """The ways between screens."""

    @property
    def destinations(self) -> Sequence[Destination]: ...

    def visit(self, feature: str, *arguments: object) -> None:
        """Open a destination over the screen in use. Going back from it returns there."""

    def push(self, feature: str, *arguments: object) -> None:
        """Open a feature's screen, with its own arguments, over everything that is open."""

    def show_start(self) -> None: ...

    def return_to(self, feature: str) -> None:
        """The first screen, with this feature's over it if one is named."""

    def rebuild(self) -> None:
        """Build the table that the player is at, or else the start screen, again."""

    def sit(self, seat: Seat, venue: Venue | None = None) -> None: ...

    def sit_alone(self, take_seat: Callable[[], Seat], venue: Venue | None = None) -> None:
        """Leave the table in use first. If the seat cannot be had, the first screen says why."""

    def play_with_companions(self, game: CompanionGame) -> None: ...

    def choose_companions(self, game: CompanionGame) -> None:
        """Ask which game, table and companions, with this game chosen to begin with."""

    def take_challenge(self, text: str) -> bool:
        """Play the challenge in a message, if it has one. A damaged one raises `InputError`."""

    def play_solo(self, table: Table) -> None: ...

    def play_any_solo(self) -> None:
        """At the last table or, if another window has that, at a free one."""

    def offer_to_host(self) -> None: ...

    def offer_to_join(
        self, invite: str = "", name: str | None = None, at_once: bool = False
    ) -> None:
        """Nothing is contacted before the player presses Join, unless `at_once`."""

    def show_invite(self) -> None: ...

    def walk_through(self, table: Table, then_play: bool = False) -> None:
        """One hand, step by step. `then_play` ends it at the table, and not back here."""

    def show_ranking(self, table: Table) -> None: ...

    def replay(self, ids: Sequence[int], place: int) -> None:
        """Show one of these past hands, from which the player can step to the others."""

    def export_hands(self) -> None: ...


class Context(Protocol):
    store: Store
    window: Window
    deck: DeckArt
    sounds: Sounds
    tasks: Tasks
    open_rooms: OpenRooms
    profiles: Profiles

    @property
    def navigator(self) -> Navigator: ...

    @property
    def rooms(self) -> "Rooms": ...

    def report(self, error: BaseException) -> None:
        """Tell the player what went wrong, and log it if it was not to be expected."""

    async def reopen(self, successor: Callable[[], Awaitable[Path]]) -> None:
        """Close the save file, run `successor`, and go on in the data folder that it returns."""

    def switch_profile(self, folder: Path) -> None: ...
