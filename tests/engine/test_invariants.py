"""Any sequence of commands, right or wrong, at any table, with people coming and going."""

import random
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from caribbean_desk.storage.formats.values import read_session, read_view, write
from engine.advice.basic import basic
from engine.chips import CHIP, STARTING_BALANCE
from engine.deal.actions import FOLD, RAISE, buy, options
from engine.errors import Refused
from engine.hands.cards import DECK
from engine.session.commands import End, FreshChips, Leave, Lock, Post, Rematch, Remove, SitOut
from engine.session.policy import SOLO, shared
from engine.session.rules import admit, begin, go_on_without, step, time_out
from engine.session.view import view_for
from engine.tables.side_bets import SideKind, SideStake
from engine.tables.table import TABLES, Bet

SEATS = st.integers(0, 5)
SIDE_STAKES = st.lists(st.builds(SideStake, st.sampled_from(SideKind), st.integers(-1, 200)))
ANY_COMMAND = st.one_of(
    st.builds(Post, st.builds(Bet, st.integers(-5, 40_000), st.booleans(), SIDE_STAKES.map(tuple))),
    st.builds(Lock, st.sampled_from([FOLD, RAISE, *map(buy, DECK)])),
    st.builds(Remove, st.integers(-1, 6)),
    st.sampled_from([End(), Rematch(), SitOut(), SitOut(False), Leave(), FreshChips()]),
)


class Table(RuleBasedStateMachine):
    @initialize(
        table=st.sampled_from(list(TABLES.values())),
        seats=st.integers(1, 6),
        rules=st.sampled_from([{}, {"clock": 30, "deals": 10}]),
        seed=st.integers(),
    )
    def sit(self, table, seats, rules, seed):
        self.session = begin(table, shared(seats, **rules) if seats > 1 else SOLO, [""] * seats)
        self.shuffler = random.Random(seed)
        self.nets = {}

    def shuffle(self):
        return tuple(self.shuffler.sample(DECK, len(DECK)))

    def change(self, how, *arguments):
        before = self.session
        with suppress(Refused):
            self.session = how(before, *arguments)
        if self.session.number != before.number:
            self.nets = {}
        elif self.session.hand != before.hand:
            self.check_and_count_the_hand()

    @rule(seat=SEATS, command=ANY_COMMAND)
    def send(self, seat, command):
        self.change(step, seat % len(self.session.seats), command, self.shuffle)

    @rule()
    def someone_arrives(self):
        self.change(admit)

    @rule()
    def the_clock_runs_out(self):
        self.change(time_out, self.shuffle)

    @rule(seat=SEATS)
    def play_goes_on_without_a_seat(self, seat):
        self.change(go_on_without, [seat % len(self.session.seats)], self.shuffle)

    @rule(share=st.sampled_from([0.01, 0.3, 1]), sides=st.booleans(), raising=st.booleans())
    def everyone_posts(self, share, sides, raising):
        table = self.session.table
        for seat, state in enumerate(self.session.seats):
            bonus, unit = sides and table.has_bonus, table.ante_step(sides)
            steps = table.largest_ante(state.balance - CHIP * sides, bonus) // unit
            bet = Bet(max(int(steps * share) * unit, table.min_ante), bonus)
            for side in table.side_bets if sides else ():
                bet = bet.with_side_bet(side.kind, CHIP)
            self.send(seat, Post(bet))
        for seat in self.session.posted if raising else ():
            self.send(seat, Lock(RAISE))

    @rule(seat=SEATS, choice=st.none() | st.integers(0, 6))
    def lock_an_option_or_follow_basic(self, seat, choice):
        if position := view_for(self.session, seat % len(self.session.seats)).position:
            actions = options(position.table, position.cards)
            action = basic(position).best if choice is None else actions[choice % len(actions)]
            self.send(seat, Lock(action))

    def check_and_count_the_hand(self):
        hand = self.session.last
        for player, result in zip(hand.players, hand.results, strict=True):
            key = player.seat, player.occupant
            self.nets[key] = self.nets.get(key, 0) + result.ledger.net
            assert result.cost >= 0
            reveal = view_for(self.session, player.seat).last
            if reveal and result.action == basic(reveal.position(self.session.table)).best:
                assert result.skill == 0

    @invariant()
    def chips_are_conserved_and_never_owed(self):
        for number, seat in enumerate(self.session.seats):
            assert seat.balance >= 0
            held = seat.balance + seat.staked(self.session.table)
            won = self.nets.get((number, seat.occupant), 0)
            assert not seat.taken or held == STARTING_BALANCE + seat.extra_chips + won
        assert self.session.meter >= self.session.table.starting_meter

    @invariant()
    def the_table_can_always_move_on(self):
        """If those awaited act, and a free seat is filled, another hand gets played."""
        session = start = self.session
        if session.ending and not session.ending.allows_rematch:
            return
        for _ in range(6):
            while session.vacancies:
                session = admit(session)
            view = view_for(session, 0)
            command = Rematch() if view.ending else Lock(FOLD) if view.upcard else None
            views = (view_for(session, at) for at in range(len(session.seats)))
            able = [each.seat for each in views if each.may_post or each.ending]
            for seat in view.awaited or able[:1]:
                bet = Post(Bet(session.table.min_ante))
                session = step(session, seat, command or bet, self.shuffle)
            if session.last and session.last is not start.last:
                return
        raise AssertionError(f"stuck from {start}")

    @invariant()
    def the_save_file_loses_nothing(self):
        view = view_for(self.session, 0)
        assert read_session(write(self.session)) == self.session
        assert read_view(write(view)) == view


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=80, stateful_step_count=40)
