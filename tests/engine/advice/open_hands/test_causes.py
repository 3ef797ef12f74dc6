import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

from msgspec.structs import replace

from engine.advice.exact import exact
from engine.advice.open_hands.causes import Chance, Group, cards_that_matter, cause_of_change
from engine.advice.position import Position
from engine.api import read_position
from engine.hands.cards import DECK, spell
from engine.hands.ranking import qualifies, strength
from engine.tables.table import CHARRON, CLASSIC, Bet


def test_the_upcards_rank_aces_and_kings_and_outs_matter():
    def matter(table):
        position = read_position("4s 7h 6c 5c Ks", "9d", table, 10, False, "9c Ah 8d 3s 4d Qc Kd")
        return [spell(cards) for cards in cards_that_matter(position).values()]

    assert matter("charron") == ["9c", "Ah Kd", "8d 3s"]
    assert matter("classic") == ["9c", "Ah Kd", ""]


def test_every_cause_is_true_and_points_towards_the_best_play():
    kinds = Counter()
    for seed in range(500):
        deck = tuple(random.Random(seed).sample(DECK, 52))
        table = CLASSIC if seed % 4 == 0 else CHARRON
        position = Position(table, Bet(1000), deck[:5], deck[5], deck[6:31])
        solution, left = exact(position), deck[31:]
        blind = exact(Position(table, Bet(1000), deck[:5], deck[5])).best
        cause = cause_of_change(position)
        assert bool(cause) == bool(solution.cost(blind))
        if not cause:
            continue
        kinds[cause.chance, cause.group] += 1
        assert (cause.best, cause.blind) == (solution.best, blind)
        if cause.chance is Chance.QUALIFY:
            dealers = [qualifies(strength((deck[5], *four))) for four in combinations(left, 4)]
            assert cause.now == Fraction(sum(dealers), len(dealers))
        else:
            assert (cause.now > cause.usual) == (cause.action == cause.best)
        if cause.cards:
            in_the_deck = Fraction(sum(card in left for card in cause.cards), len(left))
            if cause.chance is not Chance.WIN or cause.group is Group.BELOW_THE_PAIR:
                assert (in_the_deck > Fraction(len(cause.cards), 46)) == (cause.now > cause.usual)
            assert cause.group is not Group.OUTS or cause.now == in_the_deck
    assert {chance for chance, _ in kinds} == set(Chance)
    assert {group for _, group in kinds} >= set(Group)


def test_putting_the_named_cards_back_to_their_usual_count_undoes_much_of_the_change():
    chooser, undone = random.Random(1), []
    for _ in range(400):
        deck = tuple(chooser.sample(DECK, 52))
        position = Position(CHARRON, Bet(1000), deck[:5], deck[5], deck[6:31])
        if not ((cause := cause_of_change(position)) and cause.group):
            continue
        usual = round(len(cause.cards) * 25 / 46)
        seen = [card for card in deck[6:] if card in cause.cards][:usual]
        seen += [card for card in deck[6:] if card not in cause.cards][: 25 - usual]
        gaps = [
            each.values[cause.best] - each.values[cause.blind]
            for each in (exact(position), exact(replace(position, seen=tuple(seen))))
        ]
        if set(seen) != set(position.seen):
            undone.append(gaps[1] < gaps[0])
    assert len(undone) > 50
    assert sum(undone) > 0.9 * len(undone)


def test_the_chance_that_has_moved_further_is_the_one_named():
    """Here the dealer qualifies one point less often, and is beaten eight points more often."""
    seen = "5s 6d 3s Qs Qh 6c 7d 7s Jc 5d 5c 7c Jd 6s 9h 3h 6h 4c 4s 8d 8c Qc 3d 4h 2s"
    cause = cause_of_change(read_position("Ah Ts Ks 2c 5h", "4d", "charron", 10, False, seen))
    assert (cause.chance, cause.group) == (Chance.WIN, Group.UPCARD_RANK)
