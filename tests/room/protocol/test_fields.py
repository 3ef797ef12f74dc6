"""The wire drops no field: adding one to the engine, or renaming one, fails here."""

from typing import get_args

import pytest
from msgspec.structs import replace

from caribbean_desk.play.game import Order
from caribbean_desk.room.protocol import values
from caribbean_desk.room.protocol.messages import ChangeRules
from caribbean_desk.room.protocol.v2_converter import read_view, write_view
from caribbean_desk.room.protocol.wire import read_from_guest, write
from caribbean_desk.storage.codec import decode, encode
from engine.deal.actions import Move
from engine.deal.settlement import Entry, Ledger, main_entries
from engine.session.commands import Command
from engine.session.policy import Policy, Seating
from engine.session.view import View
from engine.tables.table import Bet, BonusKind, Table
from tests.specimens import TURNS, specimen

IN_A_ROOM = {"clock": 60, "seating": Seating.OPEN}


@pytest.mark.parametrize("turn", TURNS)
def test_every_field_of_a_view_reaches_the_guest(turn):
    # The wire sends the nets of the main stakes, and the guest works those out from the bet.
    table, move = replace(specimen(Table, turn), bonus_kind=BonusKind.COIN), list(Move)[turn % 3]
    bet = specimen(Bet, turn)
    ledger = Ledger((*main_entries(table, bet, move, (6, 7, 8, 9)), specimen(Entry, turn)))
    fixed = IN_A_ROOM | {"table": table, "bet": bet, "move": move, "ledger": ledger}
    view = specimen(View, turn, fixed)
    assert read_view(decode(encode(write_view(view)), values.View)) == view


@pytest.mark.parametrize("kind", get_args(Command))
def test_every_field_of_a_command_reaches_the_host(kind):
    for turn in TURNS:
        message = Order("id", 1, 2, specimen(kind, turn))
        assert read_from_guest(write(message).encode()) == message


def test_every_field_of_new_rules_reaches_the_host():
    for turn in TURNS:
        message = ChangeRules("id", specimen(Table, turn), specimen(Policy, turn, IN_A_ROOM))
        assert read_from_guest(write(message).encode()) == message
