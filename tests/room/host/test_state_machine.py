"""Players come, go, idle, rejoin and lose their links at random, and the host restarts or goes back
to a backup. Each guest keeps a real history. Some of the rooms are clubs, which meet for months.
"""

import os
import random
from collections import Counter, defaultdict
from contextlib import closing, suppress
from copy import deepcopy

import pytest

from caribbean_desk.play.companions import companions
from caribbean_desk.room.guest.view_validation import is_sound
from caribbean_desk.room.protocol.errors import RoomError
from caribbean_desk.room.protocol.limits import DAY, TokenBucket
from caribbean_desk.room.protocol.messages import ChangeRules, Missed, State
from caribbean_desk.room.protocol.v2 import Bye, ChangeClub, Door, GoOnWithout, LetIn
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.history import Names
from engine.chips import CHIP, STARTING_BALANCE
from engine.deal.actions import FOLD, options
from engine.deal.settlement import Stake
from engine.hands.cards import DECK
from engine.session.commands import (
    End,
    FreshChips,
    Leave,
    Lock,
    Post,
    Rematch,
    Remove,
    SitOut,
    Start,
)
from engine.session.permissions import allows
from engine.session.policy import shared
from engine.session.rules import awaited
from engine.tables.table import TABLES, Bet
from tests.room.memory import new_room, restarted, seated, wait

ROOM_TABLES = ("games", "hosted_rooms", "owed_hands", "room_results")
KINDS = ({}, {"deals": 10}, {"tournament": True}, {"face_up": True}, {"duel": True})


class Evening:
    def __init__(self, store, guests_store, seed, club):
        self.store, self.history, self.chance = store, guests_store.history, random.Random(seed)
        self.guests, self.idle, self.arrivals = {}, set(), 0
        self.played = defaultdict(list)
        """By name: each hand that the host has settled for that person."""
        self.nets, self.pot_nets, self.results = Counter(), Counter(), {}
        self.seasons, self.now = defaultdict(Counter), 0
        """By season: each member's half points, counted here as each contest ends."""
        self.answered, self.heard = set(), set()
        """Each answer in a duel, as the host scored it and as its player was told."""
        seats = 2 + seed // 5 % 5
        rules = self._rules(seats, KINDS[seed % 5]) | {"on_server": True, "club": club}
        self.room = new_room(store, self._shuffle, seats, self._table(), self._clock, **rules)
        self._watch()
        self.backup = None

    @property
    def session(self):
        return self.room.game.session

    @property
    def connected(self):
        return [guest for guest in self.guests.values() if not guest.hung_up]

    def step(self):
        roll, chance = self.chance.random(), self.chance
        if roll < 0.06 or not self.guests:
            self.arrive()
        elif roll < 0.08:
            self.arrive(chance.choice(list(self.guests)))
        elif roll < 0.15:
            self.come_back(chance.choice(list(self.guests)))
        elif roll < 0.17:
            self.idle ^= {chance.choice(list(self.guests))}
        elif roll < 0.22:
            wait(self.room, chance.choice([5, 30, 120]))
        elif roll < 0.23:
            self.restart()
        elif roll < 0.24:
            self.back_up_or_go_back()
        elif roll < 0.245 and self.room.record.club:
            self.meet_again(chance.choice([1, 7, 30]))
        elif active := [guest for guest in self.connected if guest.name not in self.idle]:
            (self._do_anything if roll < 0.36 else self._play_on)(chance.choice(active))

    def arrive(self, name=None):
        self.arrivals += 1
        name = name or f"Guest {self.arrivals}"
        self._read_all()
        for _ in range(2):
            with suppress(RoomError):
                self.guests[name] = seated(self.room, name)
                return
            for guest in self.connected if self.room.record.club else ():
                guest.say(LetIn("in", name))

    def meet_again(self, days):
        for guest in self.connected:
            guest.say(Bye())
        self.now += days * DAY
        self.restart()
        self.room.life.expire_if_due()

    def come_back(self, name):
        self._read_all()
        self.guests[name] = self.guests[name].back(self.room)

    def everyone_comes_back(self):
        for name in self.guests:
            self.come_back(name)
        self._read_all()

    def restart(self):
        self.room.disconnect_all()
        self.room = restarted(self.store, self.room, self._clock)
        self._watch()

    def back_up_or_go_back(self):
        """A hand that reached nobody before the host lost it is gone, so all are told first."""
        database = self.store.database
        if not self.backup:
            rows = {table: database.rows(f"SELECT * FROM {table}") for table in ROOM_TABLES}
            self.backup = rows, *deepcopy((self.nets, self.pot_nets, self.results, self.seasons))
            return
        self.everyone_comes_back()
        self.room.disconnect_all()
        (rows, self.nets, self.pot_nets, self.results, self.seasons), self.backup = (
            self.backup,
            None,
        )
        for table in ROOM_TABLES:
            database.write(f"DELETE FROM {table}")
            for row in rows[table]:
                database.write(f"INSERT INTO {table} VALUES (?{', ?' * (len(row) - 1)})", row)
        self.restart()

    def check(self):
        session = self.session
        self._read_all()
        for guest in self.connected:
            assert guest.view == self.room.game.view(guest.view.seat)
        for at, seat in enumerate(session.seats):
            if seat.taken:
                won = self.nets[session.number, at, seat.occupant]
                chips = seat.balance + seat.staked(session.table)
                assert chips == STARTING_BALANCE + seat.extra_chips + won
        paid_in = sum(seat.pot_stake for seat in session.seats)
        assert session.pot == paid_in - self.pot_nets[session.number]
        assert not any(session.seats[at].away for at in awaited(session))
        assert not session.deck or awaited(session), "a hand waits for nobody"
        if session.result:
            assert self.results[session.number] == session.result
            assert all(each.has_played and not each.exit for each in session.result if each.won)
            watchers = {(at, s.occupant) for at, s in enumerate(session.seats) if s.latecomer}
            assert not watchers & {(each.seat, each.occupant) for each in session.result}
        for guest in self.connected if self.room.record.club else ():
            self._check_noticeboard(guest.state.club)

    def _check_noticeboard(self, board):
        points = Counter({line.name: line.half_points for line in board.lines})
        assert +points == +self.seasons[board.season]
        for champion in board.champions:
            scored = self.seasons[champion.season]
            assert set(champion.names) == {n for n in scored if scored[n] == max(scored.values())}

    def move_on(self):
        """Those who are here finish a hand, with no help from the absent or from one who idles."""
        before = self.settled
        self.idle = {guest.name for guest in self.connected[2:3]}
        for _ in range(12):
            wait(self.room, 120)
            if len(self.connected) < 2:
                self.arrive()
                self.everyone_comes_back()
            session = self.session
            if session.is_gathering or not any(each.view.may_post for each in self._active):
                # Only the host starts a contest, or ends one that all its players have left idle.
                self.idle -= {self.room.roster.names[session.host]}
            for guest in self._active:
                guest.say(Door("door", False))
                for player in guest.state.players:
                    if player.overdue:
                        guest.say(GoOnWithout("on", player.seat))
                self._play_on(guest, ante=0)
                if all(each.view.me.latecomer for each in self._active):
                    guest.plays(End())
            # A pair has the end of the session as its way out.
            if self.settled > before or (self.session.ending and not session.policy.is_open):
                return
        pytest.fail(f"stuck at {self.session}")

    settled = 0

    @property
    def _active(self):
        return [guest for guest in self.connected if guest.name not in self.idle]

    def _play_on(self, guest, ante=None):
        view, chance = guest.view, self.chance
        if view.may_lock:
            guest.plays(Lock(chance.choice(options(view.table, view.cards))))
        elif view.may_post:
            wanted = chance.choice([5, 20, 500]) * CHIP if ante is None else ante
            most = view.table.largest_ante(view.me.balance, False)
            guest.plays(Post(view.fixed_bet or Bet(max(min(wanted, most), view.table.min_ante))))
        elif allows(view, FreshChips()):
            guest.plays(FreshChips())
        elif view.ending:
            guest.plays(Rematch())
        elif allows(view, Start()):
            guest.plays(Start())

    def _do_anything(self, guest):
        chance, seat = self.chance, self.chance.randrange(len(self.session.seats))
        commands = [
            Leave(),
            Remove(seat),
            SitOut(),
            SitOut(),
            SitOut(False),
            FreshChips(),
            Lock(FOLD),
        ]
        commands += [End()] * (not self.session.is_alone)
        seats = chance.randint(2, 6)
        policy = shared(seats, **self._rules(seats, chance.choice(KINDS)))
        requests = [Bye(), Door("door", chance.random() < 0.3), GoOnWithout("on", seat)]
        requests += [ChangeRules("rules", self._table(), policy)]
        requests += [LetIn("in", chance.choice(list(self.guests)))]
        change = chance.choice(["close_season", "close_season", "remove", "new_code"])
        requests += [ChangeClub("club", change, chance.choice(list(self.guests)))]
        match chance.choice([*commands, *requests, None]):
            case None:
                guest.drop()
            case request if request in requests:
                guest.say(request)
            case command:
                guest.plays(command)

    def _read_all(self):
        for guest in self.guests.values():
            for message in guest.unread():
                if isinstance(message, State | Missed):
                    assert is_sound(message.view)
                    self.history.record(guest.name, message.view, Names(guest.name), 0)
                    view = message.view
                    answers = enumerate(view.me.answers, 1)
                    self.heard |= {
                        (guest.name, view.answered[0], n) for n, a in answers if a.action
                    }

    def _watch(self):
        def note_the_hand():
            nonlocal last, answered
            session = self.session
            if session.result and session.number not in self.results:
                self.results[session.number] = session.result
                self._score(session.result)
            if session.answered and session.answered != answered:
                self.settled += 1
                for seat in session.seats:
                    if seat.name in self.guests and len(seat.answers) == len(session.answered):
                        answer = seat.answers[-1].action
                        place = session.answered[0], len(seat.answers)
                        self.answered |= {(seat.name, *place)} if answer else set()
            answered = session.answered
            if (hand := session.last) and hand is not last:
                self.settled += 1
                for player, result in zip(hand.players, hand.results, strict=True):
                    self.nets[session.number, player.seat, player.occupant] += result.ledger.net
                    self.pot_nets[session.number] += result.ledger.on(Stake.POT)
                    if not player.companion:
                        name = self.room.record.occupants[player.seat].name
                        self.played[name].append(result)
            last = hand

        last, answered = self.session.last, self.session.answered
        self.room.game.changed.listen(note_the_hand)

    def _score(self, result):
        club, people = self.room.record.club, [each for each in result if not each.companion]
        if club and any(each.won for each in result):
            for one in people:
                below = sum(other.place > one.place for other in people)
                level = sum(other.place == one.place for other in people) - 1
                self.seasons[club.season][one.name] += 2 * below + level

    def _clock(self):
        return self.now

    def _rules(self, seats, kind):
        company = self.chance.sample(list(companions()), self.chance.choice([0, 0, seats - 2]))
        return kind | {"clock": self.chance.choice([None, 30]), "companions": tuple(company)}

    def _table(self):
        return self.chance.choice(list(TABLES.values()))

    def _shuffle(self):
        return tuple(self.chance.sample(DECK, len(DECK)))


def as_played(name, result):
    """A hand that is played again from a backup, and goes the same way, is the same hand."""
    return name, result.cards, result.action, result.final, result.ledger.net


@pytest.mark.parametrize("club", ["", "Club"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", "10"))))
def test_chips_and_results_hold_play_can_go_on_and_each_hand_arrives_once(
    store, tmp_path, seed, club, monkeypatch
):
    monkeypatch.setattr(TokenBucket, "take", lambda bucket: True)
    with closing(Store(tmp_path / "guests")) as guests_store:
        for each in store, guests_store:
            each.database.rows("PRAGMA synchronous = OFF")
        evening = Evening(store, guests_store, seed, club)
        for _ in range(6):
            for _ in range(50):
                evening.step()
                evening.check()
            evening.move_on()
        evening.everyone_comes_back()
        evening.check()
        hands = guests_store.history.hands()
        kept = Counter(as_played(hand.names.player, hand.reveal.mine) for hand in hands)
    settled = {as_played(name, hand) for name, hands in evening.played.items() for hand in hands}
    assert evening.settled and kept == Counter(settled)
    assert evening.answered == evening.heard
