import asyncio
from contextlib import closing

from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QLineEdit

from caribbean_desk.storage.data_folder.copies import save_copy
from caribbean_desk.storage.data_folder.profiles import Profile
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.art.deck import file_name
from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.settings.progress import restore_from
from engine.hands.cards import DECK, Card
from tests.saves import played_file

KING, TWO, THREE = map(Card.parse, ("Kd", "2c", "3c"))


def middle_of(game, card):
    return game.program.deck.picture(card, 100).toImage().pixelColor(50, 72).name()


def plain_picture(path, colour):
    image = QImage(50, 72, QImage.Format.Format_ARGB32)
    image.fill(QColor(colour))
    image.save(str(path))


async def test_a_setting_is_reached_by_keyboard_and_kept(start_game):
    game = start_game()
    await game.sit()
    await game.press("F7")
    for _ in range(40):
        if getattr(game.focused, "label", "") == "Slow":
            break
        await game.press("Tab")
    await game.press("Space")
    await game.press("Esc")
    assert game.store.settings[SPEED] is Speed.SLOW
    assert game.screen.seat.view.may_post


async def test_the_four_colour_deck_recolours_diamonds_only_among_the_red_suits(game):
    await game.sit()
    cards = [Card.parse("3d"), Card.parse("3h")]
    before = [middle_of(game, card) for card in cards]
    await game.press("F7")
    await game.click("Four colours")
    after = [middle_of(game, card) for card in cards]
    assert (after[0] != before[0], after[1] == before[1]) == (True, True)


async def test_a_deck_folder_is_used_and_its_bad_files_are_named(game, tmp_path):
    for card in DECK:
        plain_picture(tmp_path / file_name(card), "#112233")
    plain_picture(tmp_path / "king_of_diamonds2.png", "#445566")
    (tmp_path / file_name(TWO)).unlink()
    (tmp_path / file_name(THREE)).write_bytes(b"not a picture")
    await game.sit()
    ours = [middle_of(game, card) for card in (TWO, THREE, None)]
    await game.press("F7")
    game.screen.cards.use_folder(str(tmp_path))
    await game.until_shown("so we use ours: 2_of_clubs.png, 3_of_clubs.png")
    assert (middle_of(game, KING), middle_of(game, DECK[-1])) == ("#445566", "#112233")
    assert [middle_of(game, card) for card in (TWO, THREE, None)] == ours


async def test_a_second_person_is_added_and_switched_to(game):
    await game.press("F7", "Right")
    await game.click("Add a person…")
    for name in ("Ana", "ana"):
        await game.until(lambda: isinstance(game.focused, QLineEdit))
        await game.type(name)
        await game.press("Return")
    await game.until_shown("There is already a profile called 'Ana'")
    await game.until(lambda: isinstance(game.focused, QLineEdit))
    await game.type("Ben")
    await game.press("Return")
    await game.click("Switch")
    ana, ben = game.program.profiles.all()
    assert (ana.name, ana.folder, ben.name) == ("Ana", game.store.folder, "Ben")
    assert await game.program.successor() == ben.folder


async def test_a_copy_is_restored_only_after_a_clear_yes(game, tmp_path):
    copy = played_file(tmp_path / "other", hands=3)
    for answer in ("Cancel", "Replace mine"):
        assert game.program.successor is None
        asking = asyncio.ensure_future(restore_from(game.program, copy))
        await game.until_shown("This copy holds 3 hands.")
        await game.click(answer)
        await asking
    await game.program.successor()
    assert len(list(game.store.history.hands())) == 3


async def test_somebody_elses_copy_is_named_and_added_as_a_new_profile(game, tmp_path):
    theirs = Profile("Zoé", played_file(tmp_path / "other", hands=3).parent)
    save_copy(theirs, tmp_path / "copy")
    asking = asyncio.ensure_future(restore_from(game.program, tmp_path / "copy"))
    await game.until_shown("This copy holds 3 hands.")
    assert "Zoé" in game.window.sheet.accessibleName()
    await game.press("Return")
    await asking
    folder = await game.program.successor()
    assert game.program.profiles.all()[1:] == [Profile("Zoé", folder)]
    with closing(Store(folder)) as added:
        assert [len(list(each.history.hands())) for each in (game.store, added)] == [0, 3]
