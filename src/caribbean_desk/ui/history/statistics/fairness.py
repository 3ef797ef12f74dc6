"""Is the deck fair? Each count, against the true odds and the range that chance allows."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from caribbean_desk.study.fairness import CONFIDENCE, FEWEST_TO_JUDGE, Fairness, Frequency
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.drawing import Drawing, around, fill, oval
from caribbean_desk.ui.kit.labels import RIGHT, Label, heading, named, note, paragraph
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Grid, Item, column, row
from caribbean_desk.ui.kit.surfaces import Divider, Panel
from caribbean_desk.ui.kit.theme import Type, colour, px
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.numbers import count, decimal, percent
from caribbean_desk.ui.text.poker import category_name

_GAUGE_COLUMN = 5


def fairness_tab(fairness: Fairness) -> Box:
    title, shade, text = _verdict(fairness)
    method = tr(
        "With a fair deck, a count falls inside the band at least {share} of the time. The line "
        "is what to expect, and the dot is what you got.",
        share=percent(CONFIDENCE),
    )
    source = tr(
        "Your five cards count as they were dealt, before any swap. The deck is shuffled "
        "before every hand, from the system's random source."
    )
    words = column(Label(title, Type.HEADING, shade, wrap=True), paragraph(text), margin=(14, 10))
    words.add(STRETCH, Divider(), note(method), note(source))
    counts = Panel(column(_counts(fairness), margin=(14, 10)))
    return row().add(counts, stretch=1).add(Panel(words, 200))


def _verdict(fairness: Fairness) -> tuple[str, str, str]:
    if not fairness.can_judge:
        text = tr(
            "With fewer than {hands} hands, almost anything can happen by chance.",
            hands=FEWEST_TO_JUDGE,
        )
        return tr("Too early to say"), theme.BRASS, text
    if not fairness.unusual:
        text = tr("Every count is what you could expect from a fair deck.")
        return tr("✓ Nothing unusual"), theme.GAIN, text
    text = tr(
        "Unusual counts: {counts}. Even with a fair deck, up to one player in ten sees one. "
        "Several at once are much rarer.",
        counts=fairness.unusual,
    )
    return tr("⚠ Something stands out"), theme.LOSS, text


def _counts(fairness: Fairness) -> Grid:
    titles = (tr("True odds"), tr("Expected"), tr("Seen"), tr("Normal range"))
    captions = (Label(title, Type.SMALL, theme.MUTED, RIGHT) for title in titles)
    header = heading(tr("Dealt"), wrap=False), *captions
    lines = [_line(category_name(x), n, fairness.can_judge) for x, n in fairness.dealt.items()]
    dealer = _line(tr("Dealer qualifies"), fairness.qualified, fairness.can_judge)
    grid = Grid(header, *lines, (), dealer, gap=(10, 4), wide=_GAUGE_COLUMN)
    grid.addWidget(Divider(), len(lines) + 1, 0, 1, -1)
    for place in range(grid.rowCount()):
        grid.setRowStretch(place, 1)
    return grid


def _line(name: str, tally: Frequency, judged: bool) -> tuple[Item, ...]:
    one_in = tr("1 in {hands}", hands=count(round(1 / tally.chance)))
    odds = percent(tally.chance, 1) if tally.chance > 0.01 else one_in
    seen, limits = count(tally.seen), {"least": count(tally.least), "most": count(tally.most)}
    allowed = " – ".join(map(count, sorted({tally.least, tally.most})))
    shade = theme.IVORY if tally.usual or not judged else theme.LOSS
    mark = "✓" if tally.usual else tr("▲ High") if tally.seen > tally.most else tr("▼ Low")
    spoken = tr("{name}: seen {seen}, normally {least} to {most}", name=name, seen=seen, **limits)
    return (
        named(Label(name, Type.STRONG), spoken),
        Label(odds, colour=theme.MUTED, align=RIGHT),
        Label(decimal(tally.expected), align=RIGHT),
        Label(seen, Type.STRONG, shade, RIGHT),
        Label(allowed, align=RIGHT),
        column(STRETCH, Drawing(partial(_draw_gauge, tally, shade), 16), STRETCH, gap=0),
        Label(mark if judged else "", colour=theme.GAIN if tally.usual else theme.LOSS),
    )


def _draw_gauge(tally: Frequency, shade: str, painter: QPainter, where: QRectF) -> None:
    """The range fills the middle of the track, whatever its size, so that rows compare."""
    middle, reach = (tally.least + tally.most) / 2, (tally.most - tally.least + 1) / 2
    radius = px(5)

    def across(seen: float) -> float:
        offset = min(max((seen - middle) / reach * 0.6, -1), 1)
        return where.center().x() + offset * (where.width() / 2 - radius - 1)

    track = where.adjusted(0, px(3), 0, -px(3))
    fill(painter, track, theme.NIGHT)
    track.setLeft(across(middle - reach))
    track.setRight(across(middle + reach))
    fill(painter, track, theme.BAR)
    expected = QRectF(round(across(tally.expected)), 0, 1, where.height())
    painter.fillRect(expected, colour(theme.MUTED))
    dot = around(QPointF(across(tally.seen), where.center().y()), 2 * radius, 2 * radius)
    oval(painter, dot, theme.BRASS if shade == theme.IVORY else shade, theme.NIGHT)
