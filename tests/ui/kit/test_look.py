"""Nothing is clipped at any size or in either language, and all text has enough contrast."""

from itertools import product

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QColor

from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.shell.navigator import DESTINATIONS
from caribbean_desk.ui.text.language import speak
from tests.dealing import stacked
from tests.ui.seating import can_post, offline, open_room

DECK = stacked("Qc Jc 7c 4c 2h", "Kd Ks 9s 9h 3d", dealer="Ad Kh 4d 3h 2d", then="5h 9c")
LONG_NAME = "W" * 32
CASES = [
    ("en", (800, 440)),
    ("fr", (800, 440)),
    ("fr", (1024, 600)),
    ("fr", (3840, 2160)),
]


@pytest.mark.parametrize(("language", "size"), CASES)
async def test_nothing_is_clipped_with_two_seats_long_names_and_millions(
    start_game, language, size
):
    speak(language)
    host, guest = offline(start_game("host"), DECK), offline(start_game("guest"))

    async def look(*games):
        for game in games or (host, guest):
            await game.settle()
            assert game.clipped() == []
            assert (game.window.width(), game.window.height()) == size
            assert game.screen.minimumSizeHint().width() <= size[0]

    for game in (host, guest):
        game.resize(*size)
    host.program.navigator.offer_to_host()
    invite = await open_room(host, name=LONG_NAME)
    (room,) = host.program.rooms.lobby._registry.rooms.values()
    rich = tuple(replace(seat, balance=987_654_321) for seat in room.game.session.seats)
    room.game.apply(replace(room.game.session, seats=rich))
    guest.program.navigator.offer_to_join(invite, LONG_NAME)
    await host.press("E")
    await look()
    await guest.press("Return")
    for game in (guest, host):
        await game.until(lambda game=game: can_post(game))
    await host.press("B", "M", "A")
    await look()
    await host.press("M", "Return")
    await guest.press("M", "Return")
    await guest.until(lambda: guest.screen.seat.view.may_lock)
    await host.press("5")
    await look()
    await host.press("Return")
    await guest.press("F", "Return")
    await guest.until(lambda: guest.screen.seat.view.last)
    await look()
    await host.press("Q")
    await look(host)
    await host.click(host.window.sheet.buttons[1])
    await guest.until(lambda: guest.screen.tabletop.cover)
    await look()
    await host.press("Esc")
    await look(host)
    for destination in DESTINATIONS:
        host.program.navigator.visit(destination.feature)
        await look(host)
    for _ in host.screen.pages:
        await host.press("Right")
        await look(host)


async def test_a_result_keeps_its_own_colours_when_the_window_grows(game):
    lost = stacked("Qc Jc 7c 4c 2h", dealer="Ad Kh 4d 3h 2d")
    table = await game.sit(lost, stacked("8c 8s Kc 6c 4s", dealer="Ad Kh 4d 3h 2d"))
    await game.press(*["A", "Return", "R", "Return"] * 2)
    game.resize(1920, 1080)
    await game.settle()
    assert table.panel.result.net.palette().windowText().color() == QColor(theme.GAIN)


def contrast(one, other):
    def luminance(name):
        channels = QColor(name).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


def test_all_text_has_a_contrast_of_at_least_4_5():
    inks = (theme.IVORY, theme.MUTED, theme.BRASS, theme.BRASS_LIGHT, theme.GAIN, theme.LOSS)
    grounds = (theme.FELT_LIGHT, theme.FELT, theme.NIGHT, theme.PANEL, theme.RAISED, theme.WOOD)
    pairs = [
        *product(inks, grounds),
        *product([theme.INK], (theme.IVORY, theme.BRASS_LIGHT, theme.BRASS, theme.BRASS_DARK)),
        (theme.FAINT, theme.NIGHT),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
