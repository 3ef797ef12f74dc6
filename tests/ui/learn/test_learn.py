import re
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from caribbean_desk.ui.kit.buttons import Tile
from caribbean_desk.ui.learn import printing
from caribbean_desk.ui.learn.ranking import _hands, _ties
from caribbean_desk.ui.learn.screen import Section
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import speak
from engine import parse_cards, strategy_card
from engine.hands.ranking import CATEGORIES, category_of, strength
from engine.tables.table import CHARRON, CLASSIC
from tests.study.answering import best, worst
from tests.ui.practice.keys import answer


async def learn(game, section=Section.CARD, table=CLASSIC):
    await game.sit()
    await game.press("F5")
    screen = game.screen
    screen.tables.setCurrentIndex(screen.tables.findText(table.name, Qt.MatchFlag.MatchContains))
    await game.click(screen.tiles[section])
    return screen


async def retype(game, field, text):
    field.setFocus()
    field.selectAll()
    await game.type(text)


async def test_the_card_shows_every_rule_with_an_example_and_its_cost(game):
    await learn(game, table=CHARRON)
    card = strategy_card(CHARRON)
    assert all(rule in game.text for rule in card.rules if "A-K" not in rule)
    assert (
        "With ace-king high and a jack or a queen, raise" in game.text
        and "0.032\u00a0% of the ante" in game.text
    )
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
    sheet = printing.PrintedCard(SmallCards(game.program.deck), CLASSIC, strategy_card(CLASSIC))
    assert sheet.pdf().startswith(b"%PDF")


async def test_a_custom_table_gets_a_card_in_the_background_and_the_nearest_tables_ten(
    game, tmp_path
):
    (tmp_path / "t.toml").write_text(
        'name = "Kind"\nbased_on = "classic"\nraise_pays.high_card = 7'
    )
    screen = await learn(game, table=game.store.tables.add(tmp_path / "t.toml"))
    assert "Working out the strategy" in game.text
    await game.click(screen.tiles[Section.THEMES])
    await game.until_shown("When no other rule applies, fold.")
    await game.click(screen.tiles[Section.TODAY])
    await game.press("Return")
    assert "Classic · Ante 10" in game.text


async def test_a_rule_on_the_card_opens_its_lesson_which_ends_where_it_began(game):
    screen = await learn(game)
    await game.click(screen.content.findChildren(Tile)[1])
    assert "Example: Raise" in game.text and "✓ The upcard is 10 or lower" in game.text
    assert "Holding the upcard's rank makes the dealer's pair less likely." in game.text
    await game.press("F", "Return")
    assert "Example: Fold" in game.text and "✗ The upcard is 10 or lower" in game.text
    await game.press("Return", *["R", "Return"] * 6)
    assert " out of 6\nNot passed yet: it takes 5." in game.text
    await game.press("Return", "Return", "Return")
    await answer(game)
    assert "Passed!" in game.text and "BASIC" not in game.text
    await game.press("Return")
    await game.click(screen.tiles[Section.THEMES])
    assert re.search(r"✓ (9 out of 12|8 out of 12)", game.text) and " to correct" in game.text


async def test_the_test_gives_a_level_and_ones_own_house_edge(game):
    await learn(game, Section.RATING)
    await game.until_shown("Not rated yet")
    await game.press("Return")
    await answer(game)
    await game.until_shown("You play like a Master")
    await game.press("Return")
    await game.until_shown("against you is 5.21\u00a0%, where perfect play gives 5.21\u00a0%")
    assert "✓ Passed" in game.text


async def test_a_run_moves_on_by_itself_and_ends_with_its_misses_and_a_best(game, monkeypatch):
    monkeypatch.setattr("caribbean_desk.ui.practice.screen.PAUSE_MS", 1)
    await learn(game, Section.RUN)
    await game.press("Return")
    for right, ending in ((2, "Now you have a score to beat."), (4, "A new best: 4!\nIt was 2.")):
        await answer(game, best, right)
        await answer(game, worst)
        assert ending in game.text and len(game.screen.findChildren(Tile)) == 3
        await game.press("Return")
    await answer(game, best, 1)
    await game.press("Esc")
    assert "Continue at 1" in game.text and "Your best: 4" in game.spoken


def test_the_pictured_hands_are_what_they_are_said_to_be(game):
    assert [category_of(strength(parse_cards(cards))) for cards in _hands()] == [*CATEGORIES[::-1]]
    leads = [strength(parse_cards(one)) - strength(parse_cards(other)) for one, other, _ in _ties()]
    assert min(leads[:-1]) > 0 == leads[-1]


async def test_todays_ten_ends_in_a_streak_and_a_line_that_spoils_nothing(game):
    await learn(game, Section.TODAY)
    await game.press("Return")
    assert "EXACT" not in game.text
    await answer(game)
    assert "A perfect ten!" in game.text
    await game.press("Return", "C")
    assert "1 day in a row" in game.text and "Start" not in game.text
    line = f"Caribbean Desk · Today's ten · Classic · {date.today()} · 10/10 {'🟩' * 10}"
    assert QGuiApplication.clipboard().text() == line


async def test_todays_misses_are_listed_and_practised_without_changing_the_score(game):
    await learn(game, Section.TODAY)
    await game.press("Return")
    await answer(game, worst, 2)
    await answer(game)
    assert len(game.screen.findChildren(Tile)) == 2
    await game.press("M")
    await answer(game)
    assert "Every mistake is corrected" in game.text
    await game.press("Return")
    assert "8 out of 10" in game.text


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
    screen = await learn(game, Section.TODAY, CHARRON)
    await game.press("Return")
    await answer(game, worst)
    assert game.clipped() == []
    await game.press("Esc")
    for _ in Section:
        await game.press("Down")
        assert game.clipped() == []
    for table in range(screen.tables.count()):
        screen.tables.setCurrentIndex(table)
        await game.settle()
        assert game.clipped() == []
