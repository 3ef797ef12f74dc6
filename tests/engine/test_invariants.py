"""Any sequence of commands, right or wrong, at either table and with one seat or two."""

import copy
import random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from engine.actions import FOLD, RAISE, buy, options
from engine.advice.basic import basic
from engine.cards import DECK
from engine.chips import STARTING_BALANCE
from engine.commands import End, Lock, Post, Rematch
from engine.errors import Refused
from engine.session import begin, reviewed, step
from engine.tables import TABLES, Bet
from engine.view import view_for

SEATS = st.integers(0, 1)
ANY_COMMAND = st.one_of(
    st.builds(Post, st.builds(Bet, st.integers(-5, 40_000), st.booleans())),
    st.builds(Lock, st.sampled_from([FOLD, RAISE, *map(buy, DECK)])),
    st.sampled_from([End(), Rematch()]),
)


class Table(RuleBasedStateMachine):
    @initialize(
        table=st.sampled_from(list(TABLES.values())), seats=st.integers(1, 2), seed=st.integers()
    )
    def sit(self, table, seats, seed):
        self.session = begin(table, seats)
        self.shuffler = random.Random(seed)
        self.nets = [0] * seats

    @rule(seat=SEATS, command=ANY_COMMAND)
    def send(self, seat, command):
        before, untouched = self.session, copy.deepcopy(self.session)
        deck = tuple(self.shuffler.sample(DECK, len(DECK)))
        try:
            self.session = reviewed(step(before, seat % len(self.nets), command, lambda: deck))
        except Refused:
            assert self.session == untouched
        assert before == untouched
        if self.session.number != before.number:
            self.nets = [0] * len(self.nets)
        elif self.session.hand != before.hand:
            self.check_and_count_the_hand()

    @rule(share=st.sampled_from([0.01, 0.3, 1]), bonus=st.booleans())
    def everyone_posts(self, share, bonus):
        table = self.session.table
        for seat, state in enumerate(self.session.seats):
            steps = table.largest_ante(state.balance, bonus) // table.ante_step(bonus)
            self.send(seat, Post(Bet(int(steps * share) * table.ante_step(bonus), bonus)))

    @rule(seat=SEATS, choice=st.none() | st.integers(0, 6))
    def lock_an_option_or_follow_basic(self, seat, choice):
        if position := view_for(self.session, seat % len(self.nets)).position:
            actions = options(position.table, position.cards)
            action = basic(position).best if choice is None else actions[choice % len(actions)]
            self.send(seat, Lock(action))

    def check_and_count_the_hand(self):
        for seat in range(len(self.nets)):
            reveal = view_for(self.session, seat).last
            self.nets[seat] += reveal.mine.ledger.net
            assert reveal.mine.cost >= 0
            if reveal.mine.action == basic(reveal.position(self.session.table)).best:
                assert reveal.mine.skill == 0

    @invariant()
    def chips_are_conserved_and_never_owed(self):
        for seat, net in zip(self.session.seats, self.nets, strict=True):
            assert seat.balance >= 0
            assert seat.balance + seat.staked(self.session.table) == STARTING_BALANCE + net


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=60, stateful_step_count=40)
