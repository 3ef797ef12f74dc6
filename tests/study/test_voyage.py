"""Every port is played here with seeded decks, through the seat that the window uses."""

from contextlib import closing, suppress
from itertools import takewhile
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from caribbean_desk.play.companions import companions
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.answers import Answers
from caribbean_desk.storage.records.voyage import PortRecord, save_port
from caribbean_desk.study import voyage as module
from caribbean_desk.study.voyage import Goal, PortSeat, Voyage, itinerary
from engine.advice.exact import exact
from engine.advice.open_hands.counting import counted_action
from engine.advice.review import both_advisers, is_mistake
from engine.deal.actions import FOLD, RAISE
from engine.errors import Refused
from engine.hands.cards import DECK
from engine.practice import DUEL_POINTS
from engine.practice.close_calls import position_of
from engine.practice.dice import Dice
from engine.practice.selection import duel_hands
from engine.session.commands import End, Lock, Post
from engine.strategy.card import strategy_card
from engine.strategy.rules import OTHERWISE_FOLD, first_to_apply
from engine.tables.table import Bet
from tests.dealing import stacked

PORTS = {port.id: port for port in itinerary().ports}
NASSAU, HAVANA, *_ = PORTS.values()
DUELS = {name: port for name, port in PORTS.items() if not port.antes}
every_duel = pytest.mark.parametrize("port", DUELS.values(), ids=DUELS)
every_port = pytest.mark.parametrize("port", PORTS.values(), ids=PORTS)


def best_play(position):
    return both_advisers(position)[0].best


def always_raise(position):
    return RAISE


def send(seat, command):
    """A solo seat never waits, so this needs no loop, and may be called inside one."""
    with suppress(StopIteration):
        seat.send(command).send(None)


def play(store, port, strategy, seed=0, deals=None, deck=None, advised=False):
    """To the end of the contest, or for so many deals."""
    random = Random(seed)
    seat = PortSeat(store, port, lambda: deck or tuple(random.sample(DECK, len(DECK))))
    try:
        for _ in range(deals or port.policy.deals - seat.view.hand + 1):
            send(seat, Post(seat.view.fixed_bet))
            send(seat, Lock(strategy(seat.view.position), advised=advised))
        return seat.view
    finally:
        seat.leave()


def pass_lessons(store, port):
    for lesson in port.lessons:
        Answers(store.database).record_pass(port.pass_name(lesson))


def by_rules(themes):
    """A player who knows only these rules, and keeps them in the order of the cards."""
    pair = NASSAU.rules[0]
    # Charron's first two rules come before the pair, and its other draws before ace-king.
    ordered = sorted(themes, key=lambda x: x.place if x.rule.draw else 2 if x == pair else 9)
    rules = [theme.rule for theme in ordered] + [OTHERWISE_FOLD]
    return lambda x: rules[first_to_apply(rules, x.cards, x.upcard)].action(x.cards)


def points(strategy, hands):
    costs = (exact(hand).cost(strategy(hand)) for hand in hands)
    return sum(x for x, cost in zip(DUEL_POINTS, costs, strict=True) if not is_mistake(cost, 1000))


@every_port
def test_best_play_earns_every_star_at_once(store, port):
    pass_lessons(store, port)
    play(store, port, best_play)
    assert Voyage(store).stars(port) == dict.fromkeys(Goal, True)


@every_duel
def test_what_was_taught_wins_a_duel_and_ignoring_the_ports_rule_loses_the_second_star(port):
    so_far = list(PORTS.values())[: list(PORTS).index(port.id) + 1]
    known = [theme for each in so_far for theme in each.rules]
    # The last duel is on the whole card, so there it is the latest rules that are ignored.
    ignored = port.rules or so_far[-2].rules
    taught, ignoring = by_rules(known), by_rules([x for x in known if x not in ignored])
    duels = [duel_hands(port.table, seed, port.themes) for seed in range(20)]
    theirs = [[points(companions()[x].style.action, h) for x in port.companions] for h in duels]
    ours = [points(taught, hands) for hands in duels]
    assert sum(mine > max(others) for mine, others in zip(ours, theirs, strict=True)) >= 18
    assert ours.count(sum(DUEL_POINTS)) >= 18
    assert sum(points(ignoring, hands) < sum(DUEL_POINTS) for hands in duels) >= 18


@pytest.mark.parametrize("name", ["nassau", "oranjestad"])
def test_where_chips_are_played_for_the_stars_go_by_decisions_and_not_by_chips(store, name):
    port, lost = PORTS[name], 0
    strategy = counted_action if name == "oranjestad" else by_rules(port.rules)
    for seed in range(4):
        store.database.write("DELETE FROM ports")
        play(store, port, strategy, seed)
        assert (Voyage(store).record(port).place, Voyage(store).record(port).flawless) == (1, True)
        store.database.write("DELETE FROM ports")
        view = play(store, port, best_play, seed)
        lost += not next(each for each in view.result if not each.companion).won
        assert (Voyage(store).record(port).place, Voyage(store).record(port).flawless) == (1, True)
    assert lost


def test_with_chips_an_aided_hand_costs_the_third_star_too(store):
    play(store, NASSAU, best_play, deals=1, advised=True)
    play(store, NASSAU, best_play)
    assert Voyage(store).record(NASSAU).place == 3


def test_a_contest_can_be_finished_after_the_history_is_erased(store):
    play(store, NASSAU, best_play, deals=5, advised=True)
    store.history.erase()
    play(store, NASSAU, best_play)
    assert Voyage(store).record(NASSAU).place and not Voyage(store).record(NASSAU).flawless


def test_the_test_earns_its_star_but_blocks_no_port(store):
    *before, last = PORTS.values()
    for port in before:
        if "test" not in port.lessons:
            pass_lessons(store, port)
        save_port(store.database, port.id, PortRecord(place=2))
    voyage = Voyage(store)
    assert voyage.next_port == last and not voyage.stars(before[-1])[Goal.LESSON]


@pytest.mark.parametrize("port", [NASSAU, HAVANA], ids=["tournament", "duel"])
def test_an_aided_hand_costs_the_second_star(store, port):
    play(store, port, best_play, deals=1, advised=True)
    play(store, port, best_play)
    assert (Voyage(store).record(port).mistakes, Voyage(store).record(port).flawless) == (
        (1,),
        False,
    )


def test_a_tournament_that_was_begun_where_there_is_now_a_duel_is_played_out(store):
    play(store, replace(HAVANA, antes=(10,) * 12), best_play, deals=3)
    assert play(store, HAVANA, best_play, deals=9).policy.is_tournament
    assert Voyage(store).record(HAVANA).place == 1
    assert play(store, HAVANA, best_play).policy.is_duel


def test_the_stored_cost_of_knowing_one_rule_is_true():
    dice, strategy = Dice("one rule"), by_rules(NASSAU.rules)
    hands = [position_of(itinerary().ports[-1].table, dice.deal()) for _ in range(5000)]
    cost = fmean(exact(hand).cost(strategy(hand)) / hand.bet.ante for hand in hands)
    assert cost == pytest.approx(itinerary().first_rule_cost, rel=0.15)


@every_port
def test_always_raising_does_not_earn_the_second_star(store, port):
    for seed in range(3):
        play(store, port, always_raise, seed)
    assert Voyage(store).record(port).place
    assert not Voyage(store).stars(port)[Goal.FLAWLESS]


@every_port
def test_a_port_is_complete_and_takes_only_its_own_ante(store, port):
    assert port.teaches.keys() == {"en", "fr"}
    assert [each.felt for each in PORTS.values()].count(port.felt) == 1
    seat = PortSeat(store, port)
    with pytest.raises(Refused):
        send(seat, Post(Bet(seat.view.fixed_bet.ante + 100)))
    assert not seat.view.policy.advice
    seat.leave()


def test_the_ports_teach_every_rule_before_the_exam(store):
    teaching = takewhile(lambda port: "test" not in port.lessons, PORTS.values())
    taught = {theme.rule for port in teaching for theme in port.rules}
    for table in {port.table for port in PORTS.values()}:
        assert taught >= {line.rule for line in strategy_card(table).lines[:-1]}


@pytest.mark.parametrize(
    ("port", "cards", "up", "action", "counts"),
    [
        ("nassau", "3c 3d 9h Jc Qs", "Ah", FOLD, True),
        ("nassau", "3c 4d 9h Jc Qs", "2h", RAISE, True),
        ("nassau", "As Kd 9h 5c 2d", "9s", FOLD, False),
        ("nassau", "As Kd 7h 5c 2d", "Qs", RAISE, False),
    ],
)
def test_only_what_has_been_taught_can_be_a_mistake(store, port, cards, up, action, counts):
    port = PORTS[port]
    rest = [str(card) for card in DECK if str(card) not in (*cards.split(), up)]
    *others, dealer = (" ".join(rest[at : at + 5]) for at in range(0, 5 * port.policy.seats, 5))
    deck = stacked(cards, *others, dealer=f"{dealer[:-3]} {up}")
    play(store, port, lambda _: action, deals=1, deck=deck)
    assert Voyage(store).record(port).mistakes == (1,) * counts


def test_a_lesson_and_a_lost_contest_open_the_next_port_and_neither_does_alone(store):
    view = play(store, NASSAU, lambda _: FOLD, seed=2)
    assert not next(each for each in view.result if not each.companion).won
    assert not Voyage(store).is_open(HAVANA)
    pass_lessons(store, NASSAU)
    pass_lessons(store, HAVANA)
    voyage = Voyage(store)
    assert [voyage.is_open(port) for port in voyage.ports[:3]] == [True, True, False]
    assert (voyage.next_port, voyage.star_count) == (HAVANA, 2)


def test_a_contest_that_is_given_up_counts_for_nothing_and_the_next_starts_afresh(store):
    play(store, NASSAU, always_raise, deals=5)
    assert Voyage(store).record(NASSAU).mistakes
    seat = PortSeat(store, NASSAU)
    send(seat, End())
    seat.leave()
    assert Voyage(store).record(NASSAU).place is None
    assert play(store, NASSAU, best_play).me.totals.hands == 6
    assert Voyage(store).stars(NASSAU)[Goal.FLAWLESS]


def test_stars_outlast_a_worse_contest_and_an_erased_history(store):
    play(store, NASSAU, best_play)
    before = Voyage(store).record(NASSAU)
    play(store, NASSAU, lambda _: FOLD)
    store.history.erase()
    after = Voyage(store).record(NASSAU)
    assert (after.place, after.flawless, after.best_hand) == (before.place, True, before.best_hand)


def test_the_last_hand_and_its_stars_are_saved_together_or_not_at_all(store, monkeypatch):
    def stop(*_):
        raise SystemExit

    play(store, NASSAU, best_play, deals=5)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(module, "save_port", stop)
        play(store, NASSAU, best_play)
    with closing(Store(store.folder)) as reopened:
        assert Voyage(reopened).under_way(NASSAU).hand == 6
        seat = PortSeat(reopened, NASSAU)
        send(seat, Lock(RAISE))
        seat.leave()
        assert Voyage(reopened).stars(NASSAU)[Goal.FLAWLESS]


def test_a_damaged_record_is_reported_as_such(store):
    store.database.write("INSERT INTO ports VALUES ('nassau', 1, 1, '[\"Zz\"]', '[]')")
    with pytest.raises(StorageError):
        Voyage(store)
