"""A room with no network: a real `Game`, whose other seats a script plays.

It lets tests, pictures and benchmarks fill a table in one window.
"""

import time
from collections.abc import Sequence
from itertools import chain
from uuid import uuid4

from msgspec.structs import replace

from caribbean_desk.play.game import Game, Order, Shuffle, shuffled_deck, unplayed
from caribbean_desk.play.seat import ChatLine, Link, Player, Presence, Reaction
from caribbean_desk.play.signal import Signal
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.history import Names
from engine.hands.cards import DECK, Cards, parse_cards
from engine.session import rules
from engine.session.commands import Command
from engine.session.policy import Policy, shared
from engine.session.view import View
from engine.tables.table import Table

NAMES = ("Host", "North", "East", "South", "West", "Guest")


def stacked(*hands: str, then: str = "") -> Cards:
    """A deck that deals these hands, the dealer's last."""
    top = (*chain.from_iterable(zip(*map(parse_cards, hands), strict=True)), *parse_cards(then))
    return (*top, *(card for card in DECK if card not in top))


class LocalRoom:
    """The host's `Seat`, which is its own `Room`."""

    link, trouble, is_host = Link.ONLINE, None, True

    def __init__(
        self,
        store: Store,
        table: Table,
        names: Sequence[str] = NAMES,
        shuffle: Shuffle = shuffled_deck,
        policy: Policy | None = None,
    ) -> None:
        self.game_id = f"local:{uuid4()}"
        begun = rules.begin(table, policy or shared(len(names)), names)
        self.game = Game(store, self.game_id, unplayed(begun, time.time()), shuffle=shuffle)
        self.game.local_seats[0] = Names(names[0], names[1])
        self.changed, self.heard = self.game.changed, Signal[[ChatLine]]()
        self.room = self
        self.chat: tuple[ChatLine, ...] = ()
        self.players = {
            seat: Player(seat, name, is_host=not seat) for seat, name in enumerate(names)
        }
        self._presence = Presence(0, ())

    @property
    def view(self) -> View:
        return self.game.view(0)

    @property
    def presence(self) -> Presence:
        seats = self.game.session.seats
        taken = ((at, seat.companion) for at, seat in enumerate(seats) if seat.taken)
        players = tuple(Player(at, name) if name else self.players[at] for at, name in taken)
        return replace(self._presence, players=players)

    def play(self, seat: int, command: Command) -> None:
        self.game.submit(seat, Order.on(self.game.view(seat), command))

    def admit(self, name: str) -> None:
        seat = rules.next_free_seat(rules.make_room(self.game.session))
        self.players[seat] = Player(seat, name)
        self.game.apply(rules.admit(self.game.session, name))

    def speak(self, seat: int, words: str | Reaction) -> None:
        line = ChatLine(seat, self.players[seat].name)
        line = replace(line, **{"reaction" if isinstance(words, Reaction) else "text": words})
        self.chat = (*self.chat, line)
        self.heard.emit(line)

    def update(self, **presence: object) -> None:
        self._presence = replace(self._presence, **presence)
        self.changed.emit()

    async def send(self, command: Command) -> None:
        self.play(0, command)

    async def say(self, words: str | Reaction) -> None:
        self.speak(0, words)

    async def nudge(self) -> bool:
        return any(self.players[seat].is_connected for seat in self.view.awaited if seat)

    async def go_on_without(self, seat: int) -> None:
        self.game.apply(rules.go_on_without(self.game.session, [seat], self.game.shuffle))

    async def set_door_closed(self, closed: bool) -> None:
        self.update(door_closed=closed)

    async def change_rules(self, table: Table, policy: Policy | None = None) -> None:
        now = self.game.session
        self.game.apply(rules.change_rules(now, table, policy or now.policy))

    def leave(self) -> None:
        """There is nothing to release."""
