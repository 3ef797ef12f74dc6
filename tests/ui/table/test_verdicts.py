"""What the table says of a decision, a session and its own rules is true of the ante in use."""

import pytest

from caribbean_desk.storage.records.catalogue import Catalogue, Filter, SortKey
from caribbean_desk.ui.shared.tables.picker import TablePicker
from engine.session.commands import End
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
