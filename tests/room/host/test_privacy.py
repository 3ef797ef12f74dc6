"""No message before the reveal depends on another seat's secrets, at a table of six."""

import json
import logging
import random
import re

import pytest
from msgspec.structs import replace

from caribbean_desk.room.protocol.v2 import GoOnWithout, Nudge, Say
from engine.deal.actions import FOLD, RAISE, buy, options
from engine.hands.cards import DECK
from engine.practice import selection
from engine.session.commands import Leave, Lock, Post, SitOut, Start
from engine.tables.table import CHARRON, Bet
from tests.room.memory import CODE, new_room, seated, wait
from tests.room.world import POST

WATCHER = 5
PLAYERS = 5
UPCARD = 5 * (PLAYERS + 1) - 1


def deck_that_looks_the_same_from(places, chance):
    shown = {UPCARD, *(at for place in places for at in range(place, UPCARD, PLAYERS + 1))}
    rest = [card for at, card in enumerate(DECK) if at not in shown]
    chance.shuffle(rest)
    return tuple(DECK[at] if at in shown else rest.pop() for at in range(len(DECK)))


def heard_before_the_reveal(store, seat, chance):
    """Through others' locks, a departure, errors and a reconnection. Returns the room as well."""
    deck = deck_that_looks_the_same_from([seat] if seat < PLAYERS else [], chance)
    room = new_room(store, deck, 6, on_server=True, clock=30, deals=10)
    guests = [seated(room, f"Guest {at}") for at in range(6)]
    guests[WATCHER].order("out", SitOut())
    for guest in guests[:PLAYERS]:
        guest.order("post", POST)
    me = guests[seat]
    last, leaver, *lockers = (guest for guest in guests[:PLAYERS] if guest is not me)
    for guest in lockers:
        action = chance.choice(options(CHARRON, guest.view.cards))
        guest.order("lock", Lock(action, advised=chance.random() < 0.5))
    leaver.order("leave", Leave())
    wait(room, 5)
    me.order("again", POST)
    me.order("stale", Lock(FOLD), hand=2)
    me.order("probe", Lock(buy(DECK[-1])))
    me.order("lock", Lock(RAISE))
    for request in Nudge("nudge"), Say("say", "well?"), GoOnWithout("go", 0), "{":
        me.say(request)
    again = me.back()
    return (*me.heard, *again.heard), again, last


@pytest.mark.parametrize("seat", range(6))
def test_a_seat_or_a_watcher_is_sent_the_same_whatever_the_others_hold_or_choose(store, seat):
    chance = random.Random(seat)
    (heard,) = {heard_before_the_reveal(store, seat, chance)[0] for _ in range(4)}
    assert sum('"deciding"' in text for text in heard) >= 8


def heard_among_companions(store, rules, seat, chance):
    """Three people and two companions are dealt in, and the sixth seat comes late to watch."""
    order = [0, 1, 2, 4, 5]
    seen = [place for place, at in enumerate(order) if at == seat or rules.get("face_up")]
    deck = deck_that_looks_the_same_from(seen, chance)
    room = new_room(store, deck, 6, on_server=True, companions=("parrot", "shark"), **rules)
    guests = [seated(room, f"Guest {at}") for at in range(3)]
    guests[0].order("start", Start())
    for guest in guests:
        guest.order("post", POST)
    guests.append(seated(room, "Late"))
    me = guests[seat]
    _, *lockers = (guest for guest in guests[:3] if guest is not me)
    for guest in lockers:
        guest.order("lock", Lock(chance.choice(options(CHARRON, guest.view.cards))))
    me.order("lock", Lock(RAISE))
    again = me.back()
    assert again.view.upcard and all(other.locked for other in again.view.others if other.companion)
    return (*me.heard, *again.heard), len(again.view.seen)


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize(
    "rules",
    [{}, {"tournament": True}, {"face_up": True}, {"face_up": True, "deals": 10}],
    ids=["free play", "tournament", "open hands", "open match"],
)
def test_companions_the_pot_and_open_hands_give_nothing_hidden_away(store, rules, seat):
    chance = random.Random(seat)
    ((_, seen),) = {heard_among_companions(store, rules, seat, chance) for _ in range(6)}
    assert seen == (0 if "face_up" not in rules else 25 if seat == 3 else 20)


@pytest.mark.parametrize("seat", [0, 3, WATCHER])
def test_the_reveal_shows_no_discard_burn_or_advice_of_another(store, seat):
    _, me, last = heard_before_the_reveal(store, seat, random.Random(seat))
    last.plays(Lock(buy(last.view.cards[0]), advised=True))
    text, showdown, hand = me.heard[-1], me.view.showdown, me.room.game.session.last
    shown = {*showdown.dealer, *(card for result in hand.results for card in result.final)}
    assert {card for card in DECK if f'"{card}"' in text} == shown
    view = json.loads(text)["view"]
    fields = {key for other in (view["last"] or view["watched"])["others"] for key in other}
    assert fields == {
        "seat",
        "bet",
        "move",
        "final",
        "outcome",
        "ledger",
        "luck",
        "skill",
        "by_basic",
    }
    assert not {"cost", "best_hand", "advised"} & {key for other in view["others"] for key in other}


def test_the_log_has_no_secret_or_card_even_when_an_error_quotes_them(store, caplog, monkeypatch):
    def fail(*_):
        raise KeyError(room.game.session.deck, CODE.characters, last.credential)

    caplog.set_level(logging.DEBUG)
    _, me, last = heard_before_the_reveal(store, 0, random.Random(0))
    room = me.room
    monkeypatch.setattr(room, "carry_out", fail)
    last.plays(Lock(RAISE))
    assert "raised KeyError" in caplog.text and "in fail" in caplog.text
    assert not {str(card) for card in DECK} & set(re.findall(r"\w+", caplog.text))
    assert CODE.characters[4:] not in caplog.text and last.credential.decode() not in caplog.text


def heard_in_a_duel(store, seat, seed, chance):
    """Up to the last answer to the third hand. Returns what the seat heard, and the room."""
    room = new_room(store, DECK, 4, on_server=True, duel=True, companions=("parrot",))
    guests = [seated(room, f"Guest {at}") for at in range(3)]
    room.game.apply(replace(room.game.session, seed=seed))
    for hand in (1, 2, 3):
        for guest in guests:
            guest.order(f"ready {hand}", Post(Bet(0)), hand)
        slow = guests[seat - 1]
        for guest in (each for each in guests if hand < 3 or each is not slow):
            is_secret = hand == 3 and guest is not guests[seat]
            action = chance.choice(options(CHARRON, guest.view.cards)) if is_secret else RAISE
            advised = guest is not guests[seat] and chance.random() < 0.5
            guest.order(f"lock {hand}", Lock(action, advised), hand)
    again = guests[seat].back()
    assert [other.locked for other in again.view.others].count(True) == 2
    return (*guests[seat].heard, *again.heard), room


@pytest.mark.parametrize("seat", range(3))
def test_a_duel_hides_each_answer_until_the_reveal(store, seat):
    chance = random.Random(seat)
    assert len({heard_in_a_duel(store, seat, 7, chance)[0] for _ in range(6)}) == 1


def test_a_duel_sends_nothing_that_depends_on_its_seed_or_a_later_hand(store, monkeypatch):
    def same_first_hands(table, seed, themes, number, real=selection.duel_hand):
        return real(table, 7 if number < 3 else seed, themes, number)

    monkeypatch.setattr(selection, "duel_hand", same_first_hands)
    heard = {heard_in_a_duel(store, 0, seed, random.Random(0))[0] for seed in (7, 8, 2**47)}
    assert len(heard) == 1
