"""The ways between screens. Only this module imports them, each on first use, so that none
delays the first frame.
"""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from caribbean_desk.play.seat import Seat
from caribbean_desk.play.solo import CHALLENGE, CompanionGame, SoloSeat, is_taken, saved_table
from caribbean_desk.storage.data_folder.claims import Claimed
from caribbean_desk.storage.errors import Unavailable
from caribbean_desk.ui.context import Context, Destination, Venue
from caribbean_desk.ui.kit.screen import Screen
from caribbean_desk.ui.preferences import (
    FIRST_SCREEN,
    LAST_GAME,
    LAST_ROOM,
    LAST_TABLE,
    OPEN_SITTING,
    PLAYER_NAME,
)
from caribbean_desk.ui.text.language import tr
from engine.tables.table import CHARRON, TABLES, Table

DESTINATIONS = (
    Destination("history", "F3", lambda: tr("History")),
    Destination("learn", "F5", lambda: tr("Learn")),
    Destination("calculator", "F6", lambda: tr("Calculator")),
    Destination("settings", "F7", lambda: tr("Settings")),
    Destination("help", "F1", lambda: tr("Help")),
)


class ScreenNavigator:
    """Implements `Navigator`, where its methods are described."""

    destinations = DESTINATIONS

    def __init__(self, context: Context) -> None:
        self._context, self._window, self._store = context, context.window, context.store
        self._table: Screen | None = None
        self._seat: Seat | None = None
        for place in DESTINATIONS:
            self._window.add_key(place.key, partial(self.visit, place.feature), place.title)
        results = partial(self.visit, "history", "results")
        self._window.add_key("F4", results, lambda: tr("Your results"))

    def resume(self) -> None:
        """Go back to wherever the player last sat."""
        settings = self._store.settings
        game = settings[LAST_GAME]
        if room := settings[LAST_ROOM]:
            self._context.rooms.return_to(room)
        elif any(settings[OPEN_SITTING]):
            self.return_to("practice")
        elif game in tuple(CompanionGame):
            self.play_with_companions(CompanionGame(game))
        elif game.startswith(CHALLENGE):
            self.take_challenge(game)
        elif settings[LAST_TABLE] and not game:
            self.play_last_solo()
        else:
            self.return_to(game)

    def visit(self, feature: str, *arguments: object) -> None:
        window = self._window
        if window.top and window.top.visited_as == (feature, arguments):
            window.top.revisited()
        elif _screen_of(feature).gives_advice and any(at.forbids_advice for at in window.screens):
            self._context.tasks.spawn(self._visit_if_meant(feature, arguments))
        else:
            self._visit(feature, arguments)

    async def _visit_if_meant(self, feature: str, arguments: tuple[object, ...]) -> None:
        text = tr("If you look, the hand in play counts as played with help.")
        answers = [tr("Keep playing"), tr("Look anyway")]
        if await self._window.ask(tr("This game has no hints"), text, answers) == 1:
            self._visit(feature, arguments)

    def _visit(self, feature: str, arguments: tuple[object, ...]) -> None:
        window, screen = self._window, self._build(feature, *arguments)
        while any(each.visited_as for each in window.screens):
            window.pop()
        screen.visited_as = feature, arguments
        window.push(screen)

    def push(self, feature: str, *arguments: object) -> None:
        self._window.push(self._build(feature, *arguments))

    def show_start(self) -> None:
        self._window.clear()  # First, so that this window's own seat is not listed as taken.
        self.push(FIRST_SCREEN)

    def rebuild(self) -> None:
        at_table = self._window.holds(self._table)
        self._window.clear()
        if at_table:
            self.resume()
        else:
            self.show_start()

    def return_to(self, feature: str) -> None:
        self.show_start()
        if feature not in ("", FIRST_SCREEN):
            self.push(feature)

    def sit(self, seat: Seat, venue: Venue | None = None) -> None:
        kind = "table.duel" if seat.view.policy.is_duel else "table"
        before, self._table = self._table, self._build(kind, seat, venue or Venue())
        if before and self._window.holds(before) and seat is self._seat:
            self._window.swap(before, self._table)  # New rules: what lies over the table stays.
        else:
            self._window.go(self._table)
            self._store.settings[OPEN_SITTING] = OPEN_SITTING.default
        self._seat = seat

    def sit_alone(self, take_seat: Callable[[], Seat], venue: Venue | None = None) -> None:
        self._window.clear()
        try:
            seat = take_seat()
        except (Claimed, Unavailable) as error:
            self.show_start()
            self._context.report(error)
            return
        settings, view = self._store.settings, seat.view

        def resume_here() -> None:
            settings[LAST_ROOM] = ""
            settings[LAST_GAME] = venue.feature if venue else _as_last_game(seat.game_id)

        if view.others:
            seat.changed.listen(resume_here)  # Not if the game is only looked at.
        else:
            resume_here()
            settings[LAST_TABLE] = view.table.id
        self.sit(seat, venue)
        if view.next_table and not view.ending:
            self._window.tell(
                tr("This session keeps its old rules. The new ones apply from the next session.")
            )

    def play_solo(self, table: Table) -> None:
        self.sit_alone(partial(SoloSeat, self._store, table))

    def play_with_companions(self, game: CompanionGame) -> None:
        self.sit_alone(partial(game.seat, self._store))

    def choose_companions(self, game: CompanionGame) -> None:
        from caribbean_desk.ui.shared.lineup import choose_companions

        self._context.tasks.spawn(choose_companions(self._context, game))

    def take_challenge(self, text: str) -> bool:
        from caribbean_desk.play.challenge import Challenge
        from caribbean_desk.play.challenge_seat import ChallengeSeat, refuse_if_own

        if challenge := Challenge.find(text):
            refuse_if_own(self._store, challenge, self._store.settings[PLAYER_NAME])
            self.sit_alone(partial(ChallengeSeat, self._store, challenge))
        return challenge is not None

    def play_last_solo(self) -> None:
        self.play_solo(self._last_solo_table())

    def play_any_solo(self) -> None:
        last = self._last_solo_table()
        free = (table for table in (last, *TABLES.values()) if not is_taken(self._store, table))
        self.play_solo(next(free, last))

    def offer_to_host(self) -> None:
        from caribbean_desk.ui.rooms.host_screen import HostScreen

        self._window.go(HostScreen(self._context))

    def offer_to_join(
        self, invite: str = "", name: str | None = None, at_once: bool = False
    ) -> None:
        from caribbean_desk.ui.rooms.join_screen import JoinScreen

        self._window.go(screen := JoinScreen(self._context, invite, name))
        if at_once:
            screen.join()

    def show_invite(self) -> None:
        from caribbean_desk.ui.rooms.waiting_room import open_waiting_room

        open_waiting_room(self._context)

    def walk_through(self, table: Table, then_play: bool = False) -> None:
        from caribbean_desk.ui.learn.walk import WalkScreen

        self._window.push(WalkScreen(self._context, table, then_play))

    def show_ranking(self, table: Table) -> None:
        from caribbean_desk.ui.learn.ranking import RankingScreen

        self._window.push(RankingScreen(self._context, table))

    def replay(self, ids: Sequence[int], place: int) -> None:
        from caribbean_desk.ui.history.replay import open_hand

        open_hand(self._context, ids, place)

    def export_hands(self) -> None:
        from caribbean_desk.ui.history.exporting import export_hands

        self._context.tasks.spawn(export_hands(self._window, self._store))

    def _build(self, feature: str, *arguments: object) -> Screen:
        build: Callable[..., Screen] = _screen_of(feature)
        return build(self._context, *arguments)

    def _last_solo_table(self) -> Table:
        return saved_table(self._store, self._store.settings[LAST_TABLE]) or CHARRON


def _screen_of(feature: str) -> type[Screen]:
    module = import_module(f"caribbean_desk.ui.{feature}.screen")
    screen: type[Screen] = getattr(module, f"{feature.rpartition('.')[2].title()}Screen")
    return screen


def _as_last_game(game_id: str) -> str:
    return game_id if game_id.startswith(CHALLENGE) else CompanionGame.with_id(game_id) or ""
