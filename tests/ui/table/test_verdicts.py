"""What the table says of a decision, a session and its own rules is true of the ante in use."""

import pytest

from caribbean_desk.play.companions import first_companions
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.records.catalogue import Catalogue, Filter, SortKey
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.kit.theme import player_colour
from caribbean_desk.ui.preferences import SHOWS_NUMBERS
from caribbean_desk.ui.shared.cards.order import AS_IN_A_CASINO
from caribbean_desk.ui.shared.tables.picker import TablePicker
from engine.deal.actions import RAISE
from engine.hands.ranking import arranged
from engine.session.commands import End, Lock, Post
from engine.session.policy import shared
from engine.tables.house_rules import make_table
from engine.tables.table import TABLES
from tests.dealing import stacked

PAIR = stacked("4s 8c Kc 6c 8s", dealer="Ad Kh 4d 3h 2d")


async def bet(game, ante):
    await game.press("T")
    await game.type(str(ante))
    await game.press("Return")
    if not game.screen.seat.view.may_lock:
        await game.press("Return")


@pytest.mark.parametrize(
    ("cards", "up", "verdict", "mistakes"),
    [
        ("Kd 5d As Qs 6s", "3c", "✓ You played it right", 0),  # It costs 0.5 % of the ante.
        ("7d Ah Qc Kc 2c", "3c", "An exception to the card", 1),  # The card folds, and loses 1.3 %.
        ("7d 7h Qc Kc 2c", "3c", "✗ A mistake that paid off", 1),  # The dealer has nines.
        ("Jd Jh Qc Kc 2c", "3c", "✗ That was a mistake", 1),
    ],
)
async def test_a_mistake_costs_over_one_per_cent_of_the_ante(game, cards, up, verdict, mistakes):
    table = await game.sit(stacked(cards, dealer=f"9h 9s 4h 2s {up}"))
    await bet(game, 20)
    await game.press("F", "Return")
    await game.until(lambda: table.panel.result.headline.text() == verdict)
    found = Catalogue(game.store.database).find(Filter(mistakes_only=True), SortKey.PLAYED, False)
    assert len(found) == mistakes


async def test_a_review_says_which_hands_were_erased(game):
    table = await game.sit(*[PAIR] * 5)
    for _ in range(3):
        await game.press("Return", "F", "Return")
    game.store.history.erase()
    for _ in range(2):
        await game.press("Return", "R", "Return")
    await table.seat.send(End())
    await game.until_shown("No mistake in 2 decisions.")
    assert "3 hands are not in your history, and are left out here." in game.text


async def test_a_capped_table_gives_its_edge_for_the_ante_that_is_laid(game):
    capped = make_table("Capped", TABLES["charron"], max_payout=50)
    await game.sit(table=capped)
    await game.until_shown("At an ante of 10: House edge with best play: 8.18")
    await game.press("A")
    await game.until(lambda: "8.18" not in game.text)


async def test_a_tile_gives_the_edge_at_the_last_ante_played(game):
    await game.sit(PAIR, table=TABLES["vegas"])
    await bet(game, 100)
    await game.press("F")
    picker = TablePicker(game.store, game.program.tasks, print, solo=True)
    (tile,) = (tile for tile in picker.tiles if tile.table.id == "vegas")
    assert "At an ante of 100: House edge 5.28" in tile.accessibleDescription()


async def test_as_in_a_casino_the_cards_are_unsorted_and_unnamed_until_the_decision(
    game, monkeypatch
):
    said = []
    monkeypatch.setattr(announce, "announce", lambda _, text: said.append(text))
    game.store.settings[AS_IN_A_CASINO] = True
    table = await game.sit(PAIR)
    await game.press("Return", "2")
    faces, pays = table.presenter.stage.mine.faces, table.presenter.stage.paying
    assert sorted(faces) == sorted(table.seat.view.cards) and faces != arranged(faces)
    assert table.presenter.draft.selected.discard == faces[1]
    assert "Pair of eights" not in " ".join([*game.spoken, *said])
    assert not pays.value
    await game.press("R", "Return")
    assert "Pair of eights" in game.spoken


async def test_a_contest_has_one_verdict_and_its_win_a_banner_before_the_chart(game):
    policy = shared(2, tournament=True, companions=first_companions(1))
    deck = stacked("As Ah Kc Kd 2s", "9c 7d 5h 3s 2c", dealer="Ad Kh 4d 3h 2d")
    seat = SoloSeat(game.store, TABLES["classic"], lambda: deck, policy, "contest")
    game.program.navigator.sit(seat)
    for deal in range(1, 13):
        await seat.send(Post(seat.view.fixed_bet))
        await seat.send(Lock(RAISE))
        await game.until_shown(f"Deal {deal} of 12")
    await game.until_shown("Pot (16) · you take 32")
    assert "Luck" not in game.text and "Skill" not in game.text + " ".join(game.spoken)
    table = game.screen
    assert table.scene.banner.isVisible() and table.summary is None
    assert str(table.presenter.stage.verdict.value).startswith("You win the tournament")
    game.store.settings[SHOWS_NUMBERS] = True
    await game.click("Look closer")
    assert "do not qualify" in game.text and "BASIC" not in game.text
    await game.click("Results")
    assert table.summary and "Luck" not in game.text


def test_a_colour_goes_with_a_name_and_no_two_players_share_one():
    for evening in range(20):
        names = [f"Player {evening + seat}" for seat in range(6)]
        for _ in range(2):  # A table is drawn again and again.
            colours = dict(zip(names, map(player_colour, names), strict=True))
        assert len(set(colours.values())) == 6
        assert all(player_colour(name) == colours[name] for name in reversed(names))
