import ast
from string import Formatter

import pytest
from PySide6.QtCore import QLocale, QTranslator

from caribbean_desk.ui.preferences import Language
from caribbean_desk.ui.text.language import CONTEXT, speak
from engine.tables import Bet
from tests.dealing import stacked
from tools.translations import FRENCH, ROOT, read, texts_in_source

SHOWS_ITS_FIRST_ARGUMENT = {
    *("Button", "Label", "Elided", "Fitted", "Figure", "heading", "paragraph", "note"),
    *("say", "tell", "ask", "setText", "setAccessibleName", "setPlaceholderText", "addAction"),
}
THE_SAME_IN_ANY_LANGUAGE = {"BASIC", "EXACT"}


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def test_every_text_is_translated_with_its_fields_and_compiled(qapp):
    translations, compiled = read(FRENCH), QTranslator()
    assert compiled.load(str(FRENCH.with_suffix(".qm")))
    assert set(translations) == set(texts_in_source()), "run python -m tools.translations"
    for (english, meaning), french in translations.items():
        assert french, f"untranslated: {english}"
        assert fields(french) == fields(english)
        assert compiled.translate(CONTEXT, english, meaning) == french


def test_no_words_reach_the_screen_without_going_through_tr():
    bare = [
        f"{path.name}: {text.value}"
        for path in (ROOT / "src/caribbean_desk/ui").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", getattr(call.func, "attr", "")) in SHOWS_ITS_FIRST_ARGUMENT
        for first in call.args[:1]
        for text in (first.values if isinstance(first, ast.JoinedStr) else [first])
        if isinstance(text, ast.Constant)
        and any(map(str.isalpha, str(text.value)))
        and text.value not in THE_SAME_IN_ANY_LANGUAGE
    ]
    assert bare == []


@pytest.mark.parametrize(("system", "french"), [("fr_CA", True), ("de_DE", False)])
def test_the_language_follows_the_system(game, monkeypatch, system, french):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    speak(Language.SYSTEM)
    game.program.navigator.show_start()
    assert ("Jouer seul" in game.text) is french
    assert QLocale().name() == system


async def test_a_hand_in_french_has_the_tables_words_and_french_amounts(game):
    game.program.navigator.play_last_solo()
    await game.press("F7")
    await game.click("Français")
    assert "Réglages" in game.text
    await game.press("Esc")
    assert "Distribuer" in game.text
    table = await game.sit(stacked("8c 8s 8d 6c 4s", dealer="Ad Kh 4d 3h 2d"))
    await game.press("T")
    await game.type("12,50")
    await game.press("Return")
    assert table.seat.view.me.bet == Bet(1250)
    await game.click("Relancer")
    await game.click("Valider")
    assert {"Brelan de huit", "Vous gagnez, +87,50", "Solde: 1\u202f087,50"} <= set(game.spoken)
