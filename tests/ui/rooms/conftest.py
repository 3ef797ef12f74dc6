from contextlib import closing

import pytest

from caribbean_desk.room.protocol.relays import PUBLIC_RELAYS_VARIABLE
from tests.ui.rooms.homes import DECK, at_home
from tests.ui.seating import offline
from tools.faults.relay import LoopbackRelay


@pytest.fixture
def host(start_game):
    return offline(start_game("host"), DECK)


@pytest.fixture
def guest(start_game):
    return offline(start_game("guest"))


@pytest.fixture
def ana(start_game):
    return at_home(start_game("ana"))


@pytest.fixture
def friend(start_game):
    return lambda name, **options: at_home(start_game(name), **options)


@pytest.fixture(scope="module")
def relay():
    with closing(LoopbackRelay()) as running:
        yield running


@pytest.fixture
def public_relay(relay, monkeypatch):
    monkeypatch.setenv(PUBLIC_RELAYS_VARIABLE, relay.tcp)
