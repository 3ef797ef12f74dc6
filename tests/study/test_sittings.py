from datetime import date, timedelta
from functools import partial
from itertools import count

import pytest

from caribbean_desk.storage.records.answers import Answers
from caribbean_desk.study.sittings import daily, sitting
from caribbean_desk.study.sittings.daily import TodaysTen, streak
from caribbean_desk.study.sittings.mistakes import RETRY_GAP, OwnMistakes
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.reopening import reopen
from caribbean_desk.study.sittings.run import Run
from caribbean_desk.study.sittings.themes import Lesson, ThemeSitting
from engine import CHARRON, CLASSIC, make_table, strategy_card
from engine.advice.exact import exact
from engine.advice.open_hands.counting import counted_action
from engine.deal.actions import FOLD, RAISE, Move
from engine.hands.cards import spell
from engine.practice.close_calls import is_obvious, lead
from engine.practice.kinds import Holding
from engine.practice.rating import Habit
from engine.practice.themes import Theme
from engine.strategy.wording import conditions
from engine.tables.table import TABLES
from tests.study.answering import best, sit, worst
from tests.study.mistakes import ACES, play

DAY = date(2026, 3, 1)
FLUSH, HABIT = Theme.named("charron:2"), Habit(Holding.SMALL_PAIR, Move.FOLD, Move.RAISE)
KINDS = [
    *(Run, RatingTest, TodaysTen),
    *(partial(ThemeSitting, about=about) for about in (FLUSH, HABIT, None)),
    *(partial(Lesson, about=about) for about in (FLUSH, None)),
]


@pytest.fixture(autouse=True)
def today(monkeypatch):
    class Frozen(date):
        now = DAY
        today = classmethod(lambda cls: cls.now)

    monkeypatch.setattr(daily, "date", Frozen)
    monkeypatch.setattr(sitting, "new_seed", count(1).__next__)
    return Frozen


@pytest.mark.parametrize("kind", KINDS)
def test_any_sitting_goes_on_where_it_was_left(store, kind):
    first = sit(sit(kind(store, CHARRON), worst, 1), best, 2)
    second = reopen(store, first.activity, first.table.id, first.topic)
    assert (type(second), second.marks) == (type(first), [False, True, True])
    assert second.next() == first.next()
    assert [miss.position for miss in second.misses()] == [first.hand(0)]


def test_a_hand_takes_one_answer_even_from_two_windows(store):
    first, second = (TodaysTen(store, CLASSIC) for _ in range(2))
    assert sit(first, worst, 1).marks == sit(second, best, 1).marks == [False]
    assert sit(TodaysTen(store, CLASSIC)).finished_days() == {DAY: 9}
    assert TodaysTen(store, CHARRON).marks == []


def test_an_aided_answer_is_kept_but_not_rated(store):
    test = RatingTest(store, CLASSIC)
    test.answer(RAISE, aided=True)
    test.answer(RAISE)
    assert (len(test.marks), len(Answers(store.database).decisions())) == (2, 1)


@pytest.mark.parametrize("table", [CLASSIC, CHARRON], ids=["classic", "charron"])
def test_every_lesson_is_passed_by_the_card_and_by_no_single_move(store, table):
    card = strategy_card(table)
    for place in range(len(card.lines)):
        lesson = Lesson(store, table, Theme(card, place))
        inside, outside = (card.deciding(x.cards, x.upcard) for x in lesson.examples())
        assert inside == place != outside
        moves = [best(lesson.hand(number)).move for number in range(lesson.length)]
        assert max(map(moves.count, moves)) < lesson.pass_mark <= 7
        assert all(sit(lesson, lambda hand: card.action(hand.cards, hand.upcard)).marks)
        assert lesson.topic in Answers(store.database).passes()


@pytest.mark.parametrize("name", ["classic:2", "classic:3", "classic:4", "charron:2", "charron:5"])
def test_a_lesson_exercises_every_clause_of_its_rule(store, name):
    theme = Theme.named(name)
    lesson = Lesson(store, TABLES[name.partition(":")[0]], theme)
    hands = [lesson.hand(number) for number in range(lesson.length)]
    for text, part in conditions(theme.rule):
        assert {part.applies(hand.cards, hand.upcard) for hand in hands} == {True, False}, text


@pytest.mark.parametrize("table", [CLASSIC, CHARRON], ids=["classic", "charron"])
def test_the_count_passes_the_lesson_on_open_hands_and_the_card_does_not(store, table):
    card = strategy_card(table)
    assert not sit(Lesson(store, table, None), lambda x: card.action(x.cards, x.upcard)).passed
    assert all(sit(Lesson(store, table, None), counted_action).marks)


def test_an_answer_given_beside_its_rule_counts_in_no_rating(store):
    for kind in (Lesson, ThemeSitting):
        sit(kind(store, CLASSIC, Theme.named("classic:2")), best)
    assert Answers(store.database).decisions() == []
    sit(ThemeSitting(store, CLASSIC, HABIT), best, 2)
    assert len(Answers(store.database).decisions()) == 2


def test_half_of_a_habits_hands_call_for_the_move_that_it_misses(store):
    assert sum(sit(ThemeSitting(store, CLASSIC, HABIT), lambda _: RAISE).marks) == 6


def test_a_theme_keeps_its_score_and_its_streak_at_every_table(store):
    pair = Theme.named("classic:1")
    sit(sit(ThemeSitting(store, CLASSIC, pair), worst, 1), best, 2)
    sit(ThemeSitting(store, TABLES["live"], pair), best, 1)
    (score,) = Answers(store.database).theme_scores().values()
    assert (score.answers, score.right, score.streak) == (4, 3, 3)


def test_a_run_gets_harder_ends_at_the_third_mistake_and_keeps_its_best(store):
    run = sit(Run(store, CHARRON), best, 32)
    hands = [run.hand(number) for number in range(32)]
    leads = [lead(hand, exact(hand)) for hand in hands]
    assert all(is_obvious(CHARRON, hand.cards) for hand in hands[:3])
    assert min(leads[3:8]) > max(leads[8:14]) and min(leads[8:14]) > max(leads[14:20])
    assert [len(hand.seen) for hand in hands] == [0] * 20 + [25] * 12
    assert len(sit(run, worst).marks) == 35
    later = sit(sit(run.again(), best, 4), worst)
    assert (later.score, later.to_beat, later.again().to_beat) == (4, 32, 32)
    assert Run(store, CLASSIC).to_beat == 0


def test_the_test_is_passed_by_the_card_at_every_table_that_shares_it(store):
    card = strategy_card(CLASSIC)
    assert not sit(RatingTest(store, CLASSIC), lambda _: FOLD).passed
    assert sit(RatingTest(store, CLASSIC), lambda x: card.action(x.cards, x.upcard)).passed
    assert [RatingTest(store, at).was_ever_passed for at in TABLES.values()] == [False, *[True] * 3]


@pytest.mark.parametrize("kind", [Run, RatingTest])
def test_an_absurd_table_still_gets_its_hands(store, kind):
    table = make_table("Absurd", raise_pays={"high_card": 100_000, "pair": 100_000})
    assert all(sit(kind(store, table), best, 22).marks)


@pytest.mark.parametrize("chosen", [False, True])
def test_a_missed_mistake_comes_back_after_a_few_others(store, chosen):
    for _ in range(RETRY_GAP + 3):
        play(store, ACES)
    mistakes, asked = OwnMistakes.among(store, range(1, RETRY_GAP + 4) if chosen else ()), []
    mistakes.answer(FOLD)
    missed = mistakes.last.hand
    while mistakes.next():
        mistakes.answer(RAISE)
        asked.append(mistakes.last.hand)
    assert len(set(asked)) == len(asked) == RETRY_GAP + 3
    assert asked.index(missed) == RETRY_GAP
    assert OwnMistakes(store).left == 0
    assert Answers(store.database).decisions() == []


@pytest.mark.parametrize(
    ("table", "hands"),
    [
        ("charron", ["Kc 3h Jh 2d Ah 3s", "3d Ah Kc 8s 2c 4c"]),
        ("classic", ["Jh Ks 7d Ad 6s Kd", "Ah 4c 7d Jd Kc 5c"]),
        ("vegas", ["Ks 4c 3c Ac 9c 6s", "Kc Jd As 4c 2d Tc"]),
        ("live", ["Ad Ks 7s Qd 4s 3d", "2s Th 3c Ac Kh 3s"]),
    ],
)
def test_what_a_date_gives_never_changes(store, table, hands):
    positions = map(TodaysTen(store, TABLES[table]).hand, (0, 9))
    assert [spell((*each.cards, each.upcard)) for each in positions] == hands


def test_ten_that_are_left_open_overnight_keep_every_answer(store, today):
    ten = sit(TodaysTen(store, CLASSIC), best, 3)
    today.now += timedelta(1)
    assert sit(ten).finished_days() == {DAY: 10}
    assert TodaysTen(store, CLASSIC).marks == []


def test_there_is_one_streak_whichever_tables_dealt_the_ten(store, today):
    for table in (CLASSIC, make_table("Club", "vegas"), TABLES["live"]):
        today.now += timedelta(1)
        ten = sit(TodaysTen(store, table))
    assert streak(ten.finished_days(), ten.day) == 3
    assert TodaysTen.under_way(store, CHARRON).table == TABLES["live"]


@pytest.mark.parametrize(
    ("ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, days):
    assert streak({DAY - timedelta(each) for each in ago}, DAY) == days
