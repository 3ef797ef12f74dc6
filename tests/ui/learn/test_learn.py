import re
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from caribbean_desk.study.course import Course
from caribbean_desk.ui.kit.tile import Tile
from caribbean_desk.ui.learn import printing
from caribbean_desk.ui.learn.ranking import _hands, _ties
from caribbean_desk.ui.learn.screen import Section
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import speak
from engine import parse_cards, strategy_card
from engine.deal.actions import Move
from engine.hands.ranking import CATEGORIES, arranged, category_of, strength
from engine.tables.table import CHARRON, CLASSIC, VEGAS


async def learn(game, section=Section.CARD, table=CLASSIC):
    await game.sit()
    await game.press("F5")
    screen = game.screen
    screen.tables.setCurrentIndex(screen.tables.findText(table.name, Qt.MatchFlag.MatchContains))
    await game.click(screen.tiles[section])
    return screen


async def answer_well(game):
    while question := game.screen.question:
        best, cards = question.solution.best, arranged(question.position.cards)
        key = str(cards.index(best.discard) + 1) if best.move is Move.BUY else best.move[0].upper()
        await game.press(key, "Return")


def is_passed(database, table, lesson):
    return Course(database, table, strategy_card(table)).standing(lesson).passed


async def retype(game, field, text):
    field.setFocus()
    field.selectAll()
    await game.type(text)


async def test_the_card_shows_every_rule_with_an_example_and_its_cost(game):
    await learn(game, table=CHARRON)
    card = strategy_card(CHARRON)
    assert all(rule in game.text.replace(" but no pair", "") for rule in card.rules)
    assert "A-K or better but no pair" in game.text and "0.032\u00a0% of the ante" in game.text
    assert sum(". Upcard: " in name for name in game.spoken) == len(card.rules)
    await game.press("2")
    assert card.beginner.rules[1] in game.text and card.rules[0] not in game.text


async def test_both_cards_are_saved_on_one_page(game, tmp_path, monkeypatch):
    async def choose(*_):
        return tmp_path / "card.pdf"

    monkeypatch.setattr(printing, "pick_new_file", choose)
    await learn(game, table=CHARRON)
    await game.press("S")
    await game.until_shown("The card is saved")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "card.pdf").read_bytes())) == 1
    sheet = printing.Sheet(SmallCards(game.program.deck), CLASSIC, strategy_card(CLASSIC))
    assert sheet.pdf().startswith(b"%PDF")


async def test_a_custom_table_gets_a_card_in_the_background_and_the_nearest_tables_ten(
    game, tmp_path
):
    (tmp_path / "t.toml").write_text(
        'name = "Kind"\nbased_on = "classic"\nraise_pays.high_card = 7'
    )
    screen = await learn(game, table=game.store.tables.add(tmp_path / "t.toml"))
    assert "Working out the strategy" in game.text
    await game.click(screen.tiles[Section.COURSE])
    await game.until_shown("When no other rule applies, fold.")
    await game.click(screen.tiles[Section.TODAY])
    await game.press("Return")
    assert "Classic · Ante 10" in game.text


async def test_the_course_leads_from_the_walk_to_the_first_rule(game):
    await learn(game, Section.COURSE)
    await game.press("Return", "Return", "Return", "F")
    assert "You folded and lost 10" in game.text and "pays 1 to 1, which is 20" in game.text
    await game.press("Return", "Return")
    assert "1 of 9 passed" in game.text
    await game.press("Return")
    assert "Five of one suit" in game.text and "200 to 1" in game.text
    await game.press("Return", "Return")
    assert "With a pair or better, raise." in game.text and "Classic · Ante 10" in game.text
    assert "the rule applies:\nRaise" in game.text
    await game.press("F", "Return")
    assert "it does not:\nFold" in game.text and game.screen.quiz.marks == []
    await game.press("Return", *["R", "Return"] * 8)
    assert "Not passed yet: 4 out of 8" in game.text
    await game.click("Try again")
    await game.press("Return", "Return")
    await answer_well(game)
    assert "Passed, with 8 out of 8" in game.text
    await game.click("Next lesson")
    assert "Lesson 2" in game.text and "upcard is 10 or lower" in game.text
    await game.press("Esc")
    assert "3 of 9 passed" in game.text


async def test_a_lesson_taken_alone_ends_where_it_was_opened(game):
    table = await game.sit()
    game.program.navigator.open_lesson(CLASSIC, 1)
    await game.press("Return", "Return")
    assert not is_passed(game.store.database, CLASSIC, 1)
    await answer_well(game)
    await game.press("Return")
    assert game.screen is table
    assert [is_passed(game.store.database, VEGAS, each) for each in (1, 2)] == [True, False]


def test_the_pictured_hands_are_what_they_are_said_to_be(game):
    assert [category_of(strength(parse_cards(cards))) for cards in _hands()] == [*CATEGORIES[::-1]]
    leads = [strength(parse_cards(one)) - strength(parse_cards(other)) for one, other, _ in _ties()]
    assert min(leads[:-1]) > 0 == leads[-1]


async def test_todays_ten_ends_in_a_streak_and_a_line_that_spoils_nothing(game):
    await learn(game, Section.TODAY)
    await game.press("Return")
    assert "EXACT" not in game.text
    await answer_well(game)
    await game.press("Return", "C")
    assert "1 day in a row" in game.text and "Start" not in game.text
    line = f"Caribbean Desk · Today's ten · Classic · {date.today()} · 10/10 {'🟩' * 10}"
    assert QGuiApplication.clipboard().text() == line


async def test_todays_misses_are_listed_and_practised_without_changing_the_score(game):
    screen = await learn(game, Section.TODAY)
    await game.press("Return", *["R", "Return"] * 10)
    missed = game.screen.quiz.missed()
    await game.click("Done")
    assert len(screen.content.findChildren(Tile)) == len(missed) > 0
    await game.press("Return")
    assert game.screen.question == missed[0]
    await answer_well(game)
    await game.press("Return")
    assert f"{10 - len(missed)} out of 10" in game.text


async def test_the_bankroll_follows_its_form_and_names_what_is_wrong(game):
    form = (await learn(game, Section.BANKROLL)).content.form
    await game.until_shown("31.6\u00a0%")
    assert "34.2\u00a0%" in game.text and "After hand 200: the median is 280." in game.text
    await retype(game, form.hands, "20000")
    await game.until_shown("from 1 to 10000")
    assert "31.6" not in game.text
    await retype(game, form.hands, "200")
    await game.click("Side bet")
    await game.until_shown("falling below 31,")


async def test_a_doubtful_bankroll_is_asked_about_by_its_own_name(game):
    form = (await learn(game, Section.BANKROLL)).content.form
    await retype(game, form.bankroll, "1.000")
    await game.press("Return")
    await game.click("Bankroll: 1")
    await game.until_shown("This bet needs a bankroll of at least 30.")
    assert "falling below" not in game.text


@pytest.mark.parametrize(("language", "size"), [("fr", (800, 440)), ("en", (3840, 2160))])
async def test_nothing_is_clipped(game, language, size):
    speak(language)
    game.resize(*size)
    screen = await learn(game, Section.COURSE, CHARRON)
    for key in ("Return",) * 3 + ("R", "Return", "Return", "Esc"):
        await game.press(key)
        assert game.clipped() == []
    for _ in range(4):
        await game.press("Down")
        assert game.clipped() == []
    for table in range(screen.tables.count()):
        screen.tables.setCurrentIndex(table)
        await game.settle()
        assert game.clipped() == []


async def test_a_failed_exam_names_every_rule_to_review(game):
    exam = Course(game.store.database, CHARRON, strategy_card(CHARRON)).exam()
    exam.marks = [False] * exam.length
    game.program.navigator.push("practice", exam)
    await game.until_shown(", ".join(f"Lesson {number}" for number in range(1, 9)))
