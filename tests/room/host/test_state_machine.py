"""Players come, go, play and lose their links at random, and the host restarts."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from caribbean_desk.room.guest.view_validation import is_sound
from caribbean_desk.room.protocol.errors import RoomError
from caribbean_desk.room.protocol.limits import TokenBucket
from caribbean_desk.room.protocol.messages import ChangeTable, Missed, State
from caribbean_desk.room.protocol.v2 import Bye, Door, GoOnWithout
from engine.actions import FOLD, options
from engine.cards import DECK
from engine.chips import CHIP, STARTING_BALANCE
from engine.commands import End, FreshChips, Leave, Lock, Post, Rematch, Remove, SitOut
from engine.state import Setup
from engine.tables import TABLES, Bet
from tests.room.memory import new_room, restarted, seated, wait


class Evening:
    def __init__(self, store, seed):
        self.store, self.chance = store, random.Random(seed)
        self.seats, self.guests, self.arrivals = 2 + seed % 5, [], 0
        self.dealt_in, self.seen = {}, {}
        """By session, hand and name: the net as the host settled it, and as its player was told."""
        setup = Setup(self.chance.choice([None, 30]), self.chance.choice([None, 10]))
        table = self.chance.choice(list(TABLES.values()))
        self.room = new_room(store, self._shuffle, self.seats, setup, table, on_server=True)
        self._watch()

    @property
    def session(self):
        return self.room.game.session

    @property
    def connected(self):
        return [guest for guest in self.guests if not guest.hung_up]

    def step(self):
        roll, chance = self.chance.random(), self.chance
        if roll < 0.08 or not self.guests:
            self.arrive()
        elif roll < 0.16:
            self.come_back(chance.choice(self.guests))
        elif roll < 0.19:
            wait(self.room, chance.choice([5, 30, 120]))
        elif roll < 0.2:
            self.room.clear()
            self.room = restarted(self.store, self.room)
            self._watch()
            for guest in list(self.guests):
                self.come_back(guest)
        elif self.connected:
            guest = chance.choice(self.connected)
            (self._do_anything if roll < 0.4 else self._play_on)(guest)

    def arrive(self):
        self.arrivals += 1
        with suppress(RoomError):
            self.guests.append(seated(self.room, f"Guest {self.arrivals}"))

    def come_back(self, guest):
        self.guests.remove(guest)
        if not (again := guest.back(self.room)).hung_up:
            self.guests.append(again)
        self._read(guest)

    def check(self):
        session = self.session
        for guest in self.guests:
            self._read(guest)
        for guest in self.connected:
            assert guest.view == self.room.game.view(guest.view.seat)
        nets = Counter()
        for (number, _, name), net in self.dealt_in.items():
            nets[name] += net * (number == session.number)
        for seat, name in zip(session.seats, self.room.names, strict=True):
            if seat.taken:
                chips = seat.balance + seat.staked(session.table)
                assert chips == STARTING_BALANCE + seat.extra_chips + nets[name]

    def move_on(self):
        """Those who are here finish a hand, with no help from those who are not."""
        before = len(self.dealt_in)
        for _ in range(8):
            wait(self.room, 120)
            for guest in self.connected:
                guest.say(Door("door", False))
            if self.session.awaits_a_second_seat or not self.connected:
                self.arrive()
            if self.session.awaits_a_second_seat or not self.connected:
                self.come_back(self.guests[0])  # Only they can open their door, or fill a seat.
            for guest in self.connected:
                for player in guest.state.players:
                    if player.overdue:
                        guest.say(GoOnWithout("on", player.seat))
                self._play_on(guest, ante=0)
            # A room of two has the end of the session as its way out.
            if len(self.dealt_in) > before or (self.session.ending and self.seats == 2):
                return
        pytest.fail(f"stuck at {self.session}")

    def _play_on(self, guest, ante=None):
        view, chance = guest.view, self.chance
        if view.may_lock:
            guest.plays(Lock(chance.choice(options(view.table, view.cards))))
        elif view.may_post:
            wanted = chance.choice([5, 20, 500]) * CHIP if ante is None else ante
            most = view.table.largest_ante(view.me.balance, False)
            guest.plays(Post(Bet(max(min(wanted, most), view.table.min_ante))))
        elif view.may_take_fresh_chips:
            guest.plays(FreshChips())
        elif view.ending:
            guest.plays(Rematch())

    def _do_anything(self, guest):
        chance, seat = self.chance, self.chance.randrange(self.seats)
        commands = [Leave(), Remove(seat), SitOut(), SitOut(False), FreshChips(), Lock(FOLD)]
        commands += [End()] * (not self.session.awaits_a_second_seat)
        table = ChangeTable("table", chance.choice(list(TABLES.values())))
        requests = [Bye(), Door("door", chance.random() < 0.3), GoOnWithout("on", seat), table]
        match chance.choice([*commands, *requests, None]):
            case None:
                guest.drop()
            case request if request in requests:
                guest.say(request)
            case command:
                guest.plays(command)

    def _read(self, guest):
        for message in guest.unread():
            if isinstance(message, State | Missed):
                view = message.view
                assert is_sound(view)
                if view.last:
                    self.seen[view.session, view.last.hand, guest.name] = view.last.mine.ledger.net

    def _watch(self):
        def note_the_hand():
            nonlocal last
            if (hand := self.session.last) and hand is not last:
                for player, result in zip(hand.players, hand.results, strict=True):
                    key = self.session.number, self.session.hand - 1, self.room.names[player.seat]
                    assert key not in self.dealt_in
                    self.dealt_in[key] = result.ledger.net
            last = hand

        last = self.session.last
        self.room.game.changed.listen(note_the_hand)

    def _shuffle(self):
        return tuple(self.chance.sample(DECK, len(DECK)))


@pytest.mark.parametrize("seed", range(10))
def test_chips_are_conserved_no_hand_is_missed_and_the_table_can_move_on(store, seed, monkeypatch):
    monkeypatch.setattr(TokenBucket, "take", lambda bucket: True)
    store.database.rows("PRAGMA synchronous = OFF")
    evening = Evening(store, seed)
    for _ in range(6):
        for _ in range(50):
            evening.step()
            evening.check()
        evening.move_on()
    for guest in list(evening.guests):
        evening.come_back(guest)
    evening.check()
    still_here = {guest.name for guest in evening.guests}
    assert evening.seen.items() <= evening.dealt_in.items()
    assert not [key for key in evening.dealt_in.keys() - evening.seen if key[2] in still_here]
