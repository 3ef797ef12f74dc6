import asyncio

import pytest
from PySide6.QtCore import QAbstractItemModel, QPoint, Qt
from PySide6.QtTest import QAbstractItemModelTester

from caribbean_desk.ui.art.sounds import Sound
from caribbean_desk.ui.kit import announce
from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.table.presenter.motion import Beat
from caribbean_desk.ui.table.presenter.stage import Tier
from caribbean_desk.ui.text.poker import hand_name
from engine.deal.actions import RAISE
from engine.hands.cards import spell
from engine.tables.table import CLASSIC, LIVE, VEGAS
from tests.dealing import stacked

FLUSH = stacked("Qc Jc 7c 4c 2c", dealer="Ad Kh 4d 3h 2d")
LOSER = stacked("Qc Jc 7c 4c 2h", dealer="Ad Kh 4d 3h 2d")


@pytest.fixture
def moving(game):
    game.store.settings[SPEED] = Speed.FAST
    return game


def at_rest(table):
    return lambda: not table.presenter.moving


async def test_cards_leave_the_shoe_in_dealing_order(moving):
    table = await moving.sit(FLUSH)
    order, stage = [], table.presenter.stage
    stage.mine.rowsInserted.connect(lambda: order.append("me"))
    stage.dealer.rowsInserted.connect(lambda: order.append("dealer"))
    await moving.press("A", "Return")
    await moving.until(at_rest(table))
    assert order == ["me", "dealer"] * 5


async def test_nothing_gives_the_result_away_before_the_cards_do(moving):
    table = await moving.sit(FLUSH, table=CLASSIC)
    await moving.press("A", "Return", "Space")
    stage, seen, sounds = table.presenter.stage, [], []
    moving.program.sounds.play = lambda sound: sounds.append(
        (sound, stage.dealer.faces.count(None))
    )
    await moving.press("R")

    def watch():
        if None in stage.dealer.faces:
            seen.append((stage.dealer.faces.count(None), moving.text))
            assert stage.balance.value == 98_500
            assert not stage.verdict.value.words
        return not table.presenter.moving

    await moving.until(watch)
    assert {hidden for hidden, _ in seen} <= {1, 2, 3, 4}
    assert len({text for _, text in seen}) == 1
    assert [hidden for sound, hidden in sounds if sound is Sound.FLIP] == [3, 2, 1, 0]
    assert (Sound.BIG_WIN, 0) in sounds
    assert "Balance: 1,055" in moving.spoken
    assert spell(stage.dealer.faces) == "Ad Kh 4d 3h 2d"
    assert spell(card.face for card in stage.dealer.rows if card.lit) == "Ad Kh"
    assert spell(card.face for card in stage.mine.rows if card.lit) == "Qc Jc 7c 4c 2c"


async def test_keys_typed_ahead_of_the_animations_are_all_played(moving):
    table = await moving.sit(FLUSH, FLUSH)

    def type_in_one_go():
        for key in "a\rr\r\rf\r":
            moving.qtbot.keyClick(moving.focused, key)

    await moving.send(type_in_one_go)
    await moving.until(lambda: table.seat.view.hand == 3)
    assert [hand.reveal.mine.action.move for hand in moving.store.history.hands()] == [
        "raise",
        "fold",
    ]


async def test_a_click_during_the_deal_finishes_it_and_counts(moving):
    table = await moving.sit(FLUSH, table=CLASSIC)
    await moving.press("A", "Return")
    await moving.click("Raise 10")
    assert table.seat.view.last.mine.action == RAISE
    await moving.click(table.felt)
    assert not table.presenter.moving


async def test_enter_during_a_ruinous_reveal_does_not_start_a_new_session(moving):
    table = await moving.sit(LOSER, table=CLASSIC)
    await moving.press("M", "Return", "R", "Return")
    assert table.seat.view.ending == "broke"


async def test_hands_leave_no_items_behind(moving):
    table = await moving.sit(FLUSH, FLUSH, FLUSH)
    counts = []
    for _ in range(3):
        await moving.press("A", "Return", "5", "Return", "Space")
        counts.append(len(table.scene.items()))
    assert counts[0] == counts[1] == counts[2]


async def test_the_deal_and_the_result_are_announced(game, monkeypatch):
    said = []
    monkeypatch.setattr(announce, "announce", lambda _, text: said.append(text))
    await game.sit(FLUSH, table=CLASSIC)
    await game.press("A", "Return")
    hidden = "Dealer's cards: face down, face down, face down, face down, two of diamonds"
    assert {hidden, "Your card 1: queen of clubs", "Pay table"} <= set(game.spoken)
    assert "Flush, queen high. The dealer shows the two of diamonds." in " ".join(said)
    await game.press("R")
    assert "You win. Flush beats high card. Net +55.00, balance 1,055." in " ".join(said)


async def test_every_model_keeps_qts_rules_through_a_hand(game, qtmodeltester):
    table = await game.sit(LOSER)
    models = [*table.presenter.findChildren(QAbstractItemModel)]
    warn = QAbstractItemModelTester.FailureReportingMode.Warning  # A warning fails the test.
    watchers = [QAbstractItemModelTester(model, warn) for model in models]
    await game.press("A", "Return", "5", "Return", "Return")
    for model in models:
        qtmodeltester.check(model)
    assert len(watchers) > 8


async def test_a_swapped_hand_never_bears_its_old_name(moving):
    table = await moving.sit(LOSER)
    await moving.press("A", "Return", "1", "Return")
    stage = table.presenter.stage

    def watch():
        if stage.my_name.value.words:
            assert stage.my_name.value.words == hand_name(stage.mine.faces)
        return not table.presenter.moving

    await moving.until(watch)


@pytest.mark.parametrize(
    ("table", "cards", "key", "tier", "sound"),
    [
        (CLASSIC, "9c 8d 7h 4c 2s", "R", Tier.NONE, Sound.FLIP),
        (CLASSIC, "9c 9d 7h 4c 2s", "R", Tier.SMALL, Sound.CLINK),
        (CLASSIC, "9c 9d 7h 7c 2s", "R", Tier.GOOD, Sound.WIN),
        (CLASSIC, "9c 8d 7h 6c 5s", "R", Tier.BIG, Sound.BIG_WIN),
        (CLASSIC, "9c 9d 9h 9s 2s", "R", Tier.HUGE, Sound.HUGE_WIN),
        (CLASSIC, "9c 9d 9h 9s 2s", "F", Tier.NONE, Sound.FLIP),
        (CLASSIC, "As Ks Qs Js Ts", "R", Tier.JACKPOT, Sound.JACKPOT),
        (LIVE, "9c 8d 7h 6c 5s", "F", Tier.BIG, Sound.BIG_WIN),
        (VEGAS, "9s 8s 7s 6s 5s", "R", Tier.JACKPOT, Sound.JACKPOT),
    ],
)
async def test_a_win_has_the_tier_of_the_hand_that_was_paid(game, table, cards, key, tier, sound):
    screen, heard = await game.sit(stacked(cards, dealer="Ad Kh 4d 3h 2d"), table=table), []
    await game.press("A", "B", "Return")
    game.program.sounds.play = heard.append
    await game.press(key)
    assert (screen.presenter.stage.verdict.value.tier, heard) == (tier, [sound])
    assert screen.scene.banner.isVisible() is (tier is Tier.JACKPOT)


async def test_a_jackpot_can_be_hurried_and_leaves_only_its_banner(moving):
    table = await moving.sit(stacked("As Ks Qs Js Ts", dealer="Ad Kh 4d 3h 2d"), table=VEGAS)
    await moving.press("A", "B", "Return", "Space")
    before = len(table.scene.items())
    await moving.press("R")
    await moving.until(lambda: table.presenter.stage.cheered.value)
    assert len(table.scene.items()) > before
    await moving.press("Space")
    assert (len(table.scene.items()), table.scene.banner.isVisible()) == (before, True)
    await moving.press("A")
    assert not table.scene.banner.isVisible()


async def test_a_bought_card_stays_hidden_for_as_long_as_it_is_squeezed(moving):
    table = await moving.sit(stacked("Qc Jc 7c 4c 2h", dealer="Ad Kh 4d 3h 2d", then="5h 9c"))
    await moving.press("A", "Return", "5", "Return")
    squeezer, left = table.hotspots.squeezer, Qt.MouseButton.LeftButton
    await moving.until(squeezer.isVisible)
    await moving.send(moving.qtbot.mousePress, squeezer, left, pos=QPoint(5, 5))
    await moving.send(moving.qtbot.mouseMove, squeezer, QPoint(5, squeezer.height() // 2))
    await asyncio.sleep(Beat.SQUEEZE / 1500)
    assert "Your card 5: face down" in moving.spoken
    assert 0.2 < table.scene.mine.items[4].peeled < 0.4
    await moving.send(moving.qtbot.mouseRelease, squeezer, left)
    assert "Your card 5: nine of clubs" in moving.spoken


async def test_the_prompt_to_squeeze_goes_once_the_card_is_turned(game):
    table = await game.sit()
    await game.press("A", "Return", "1")
    game.store.settings[SPEED] = Speed.FAST
    await game.press("Return")
    assert "squeeze" in game.text
    await game.until(lambda: table.presenter.stage.dealer.faces[0] is not None)
    assert "squeeze" not in game.text
