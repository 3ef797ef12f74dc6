import pytest

from caribbean_desk.ui.text.language import speak
from engine.house_rules import make_table


async def test_a_first_launch_shows_every_edge_and_return_with_no_count(game):
    game.program.navigator.show_start()
    text = game.text.replace("\u00a0", " ")
    for figure in ("1.95 %", "5.21 %", "5.22 %", "3.70 %", "Side bet returns 29.8 %", "91.4 %"):
        assert figure in text
    assert not game.program.tasks


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("size", [(800, 440), (1280, 800)])
async def test_twenty_tables_with_long_names_push_nothing_out(game, language, size):
    speak(language)
    for number in range(16):
        game.store.tables.save(make_table("W" * 38 + str(number), "vegas"))
    game.resize(*size)
    navigator = game.program.navigator
    navigator.show_start()
    await game.settle()
    host = game.screen.host
    assert game.window.rect().contains(host.mapTo(game.window, host.rect().bottomRight()))
    assert game.clipped() == []
    for feature in ("editor", "settings", "help"):
        navigator.push(feature)
        for _ in range(1 if feature == "editor" else len(game.screen.tabs.pages)):
            await game.press("Right")
            assert game.clipped() == []
            assert game.screen.minimumSizeHint().width() <= size[0]
        await game.press("Esc")


async def test_a_table_file_that_has_gone_wrong_is_explained_in_french(game, tmp_path):
    speak("fr")
    (tmp_path / "club.toml").write_text("buying = false")
    game.store.tables.add(tmp_path / "club.toml")
    (tmp_path / "club.toml").write_text("[raise_pays]\npear = 2")
    game.program.navigator.show_start()
    said = game.text.replace("\u00a0", " ")
    assert "club.toml : clé inconnue 'pear' dans raise_pays : vouliez-vous dire pair ?" in said
