import ast
import gettext
from string import Formatter

import pytest
from PySide6.QtCore import QLocale

from caribbean_desk.files import TRANSLATIONS
from caribbean_desk.ui.text import language
from caribbean_desk.ui.text.language import languages, speak, tr, tr_n
from caribbean_desk.ui.text.poker import hand_name
from engine.hands.cards import parse_cards
from engine.tables.table import Bet
from tests.dealing import stacked
from tools import translations
from tools.translations import SOURCE, read, texts_in_source, untranslated

SHOWS_ITS_FIRST_ARGUMENT = {
    *("Button", "Label", "Elided", "Fitted", "Figure", "heading", "paragraph", "note"),
    *("say", "tell", "ask", "setText", "setAccessibleName", "setPlaceholderText", "addAction"),
}
THE_SAME_IN_ANY_LANGUAGE = {"BASIC", "EXACT", "example.org:4001"}


def fields(text):
    return {field.removesuffix(".of") for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("code", [path.stem for path in TRANSLATIONS.glob("*.po")])
def test_every_text_is_translated_with_its_fields_and_compiled(code):
    catalogue = read(code)
    with (TRANSLATIONS / f"{code}.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    known, used = ({(m.id, m.context) for m in c if m.id} for c in (catalogue, texts_in_source()))
    assert known == used, "run python -m tools.translations"
    assert untranslated(catalogue) == []
    for text in filter(lambda each: each.id, catalogue):
        if text.pluralizable:
            assert fields(text.string[-1]) == fields(text.id[-1])
            assert compiled.ngettext(*text.id, 100) in text.string
        else:
            assert fields(text.string) == fields(text.id)
            key = f"{text.context}\x04{text.id}" if text.context else text.id
            assert compiled.gettext(key) == text.string


def test_a_new_language_is_a_file_and_brings_its_own_plurals(game, tmp_path, monkeypatch):
    for module in (language, translations):
        monkeypatch.setattr(module, "TRANSLATIONS", tmp_path)
    polish = read("pl")
    polish.add("Settings", "Ustawienia")
    polish.add(("{n} card", "{n} cards"), ("{n} karta", "{n} karty", "{n} kart"))
    translations.write("pl", polish)
    assert languages() == {"en": "English", "pl": "Polski"}
    speak("pl")
    assert tr("Settings") == "Ustawienia"
    assert [tr_n("{n} card", "{n} cards", n) for n in (1, 3, 5)] == ["1 karta", "3 karty", "5 kart"]


def test_french_elides_before_aces(game):
    speak("fr")
    hands = ("As Ad 2c 3d 9h", "Ks Kd Kc 3d 9h")
    assert [hand_name(parse_cards(each)) for each in hands] == ["Paire d’as", "Brelan de rois"]


def test_no_words_reach_the_screen_without_going_through_tr():
    bare = [
        f"{path.name}: {text.value}"
        for path in (SOURCE / "caribbean_desk/ui").rglob("*.py")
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
    speak("system")
    game.program.navigator.show_start()
    assert ("Autres tables" in game.text) is french
    assert QLocale().name() == system


async def test_a_hand_in_french_has_the_tables_words_and_french_amounts(game):
    game.program.navigator.play_last_solo()
    await game.press("F7")
    await game.click("Français")
    assert "Réglages" in game.text
    await game.press("Esc")
    assert "Miser 10" in game.text
    table = await game.sit(stacked("8c 8s 8d 6c 4s", dealer="Ad Kh 4d 3h 2d"))
    await game.press("T")
    await game.type("12,50")
    await game.press("Return")
    assert table.seat.view.me.bet == Bet(1250)
    await game.click("Relancer 25")
    await game.click("Valider")
    assert {"Brelan de huit", "Brelan\xa0! Gagné, +87,50", "Solde: 1\u202f087,50"} <= set(
        game.spoken
    )


def test_a_name_written_right_to_left_cannot_turn_the_sentence_round(game):
    sentence = tr("{friend} is here.", friend="דני")
    assert sentence == "\u2068דני\u2069 is here."
    assert tr("{friend} is here.", friend="Ana") == "Ana is here."
