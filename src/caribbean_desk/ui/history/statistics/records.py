"""Places in contests, personal records, and each kind of hand first made."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale

from caribbean_desk.storage.records.history import PastContest, PastHand
from caribbean_desk.study.records import Feat
from caribbean_desk.study.statistics import Statistics
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.history.words import player_name
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Tile
from caribbean_desk.ui.kit.labels import Elided, Label, heading, note
from caribbean_desk.ui.kit.layouts import STRETCH, Box, Grid, Item, column, row
from caribbean_desk.ui.kit.surfaces import Panel
from caribbean_desk.ui.kit.theme import Type
from caribbean_desk.ui.shared.cards.hand_tile import hand_tile
from caribbean_desk.ui.shared.cards.small import SmallCards
from caribbean_desk.ui.text.language import isolated, tr, tr_n
from caribbean_desk.ui.text.numbers import decimal, gain
from caribbean_desk.ui.text.poker import category_name, hand_name, table_title
from engine.hands.ranking import CATEGORIES, Category

_CONTESTS_LISTED = 10


def records_tab(
    context: Context, statistics: Statistics, list_session: Callable[[int], object]
) -> Box:
    records, history, small = statistics.records, context.store.history, SmallCards(context.deck)
    hands = history.fetch([*records.first.values(), *(r.hand for r in records.best.values())])

    def tile(hand: PastHand, title: str, text: str) -> Item:
        replay = partial(context.navigator.replay, [hand.id], 0)
        return hand_tile(small, hand.reveal.mine.final, hand.reveal.dealer[-1], title, text, replay)

    def first(category: Category) -> Item:
        name, made = category_name(category), records.made[category]
        if hand := hands.get(records.first.get(category, 0)):
            day = _day(hand.played_at)
            text = tr_n("Once, on {day}", "{n} times, first on {day}", made, day=day)
            return tile(hand, name, text)
        words = Label(name, Type.STRONG, theme.FAINT), STRETCH, note(tr("Not yet"))
        return Panel(row(*words, margin=14), edge=theme.RAISED, fill=theme.NIGHT)

    feats = [
        tile(hand, *_feat(feat, record.value, hand))
        for feat, record in records.best.items()
        if (hand := hands.get(record.hand))
    ]
    contests = [each for each in history.contests() if each.session in statistics.summary.sessions]
    places = [_place(each, list_session) for each in contests[:_CONTESTS_LISTED]]
    won = sum(each.mine.won for each in contests)
    kinds = tr("Kinds of hand made: {made} of {all}", made=len(records.first), all=len(CATEGORIES))
    panels = {
        tr("Tournaments and matches won: {won} of {all}", won=won, all=len(contests)): places,
        tr("Personal records"): feats,
        kinds: [first(category) for category in reversed(CATEGORIES)],
    }
    return column(*(_section(title, tiles) for title, tiles in panels.items() if tiles), STRETCH)


def _place(past: PastContest, list_session: Callable[[int], object]) -> Item:
    mine, result = past.mine, past.contest.result
    kind = tr("Tournament") if past.contest.policy.is_tournament else tr("Match")
    title = tr("{contest}: place {place} of {all}", contest=kind, place=mine.place, all=len(result))
    winners = [isolated(player_name(e.name, e.companion)) for e in result if e.won and e != mine]
    parts = [_day(past.started_at), isolated(table_title(past.table_name))]
    if winners and not mine.won:
        parts.append(tr("won by {names}", names="{}").format(", ".join(winners)))
    text, net = " · ".join(parts), gain(mine.net)
    words = column(Elided("★ " * mine.won + title, Type.STRONG, theme.BRASS), note(text), gap=0)
    figure = Label(net, Type.STRONG, theme.tone(mine.net))
    content = row(margin=(12, 7)).add(words, stretch=1).add(figure)
    return Tile(f"{title}. {text}. {net}", content, partial(list_session, past.session))


def _section(title: str, tiles: Sequence[Item]) -> Panel:
    half = (len(tiles) + 1) // 2
    grid = Grid(*(tuple(tiles[down::half]) for down in range(half)), gap=(8, 4))
    grid.setColumnStretch(1, 1)
    return Panel(column(heading(title), grid, margin=(14, 10)))


def _feat(feat: Feat, value: float, hand: PastHand) -> tuple[str, str]:
    run = tr_n("{n} in a row", "{n} in a row", int(value))
    antes = tr("{antes} times the ante", antes=decimal(value, 0 if value == int(value) else 1))
    title, text = {
        Feat.BEST_HAND: (tr("Best hand"), hand_name(hand.reveal.mine.final)),
        Feat.BIGGEST_WIN: (tr("Biggest win"), antes),
        Feat.WINNING_RUN: (tr("Hands won"), run),
        Feat.FLAWLESS_RUN: (tr("Best plays without a hint"), run),
    }[feat]
    return title, f"{text} · {_day(hand.played_at)}"


def _day(seconds: float) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(seconds)).date()
    return QLocale().toString(day, QLocale.FormatType.ShortFormat)
