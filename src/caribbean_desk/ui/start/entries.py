"""What the first screen offers: one large way to play, and smaller entries under it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence, QPainter
from PySide6.QtWidgets import QSizePolicy

from caribbean_desk.play.solo import CompanionGame, solo_sessions
from caribbean_desk.study.sittings.daily import TodaysTen, streak
from caribbean_desk.study.voyage import Voyage
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Button, Look, Tile
from caribbean_desk.ui.kit.labels import RIGHT, Elided, Fitted, Label
from caribbean_desk.ui.kit.layouts import column, row
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.shared.tables.tile import progress
from caribbean_desk.ui.text.language import in_language, tr, tr_n
from caribbean_desk.ui.text.poker import table_title
from caribbean_desk.ui.text.tables import character, open_hands_edge
from engine.tables.table import TABLES, Table


class StartTile(Tile):
    """A title over a line about it, which a `status` ends."""

    def __init__(
        self, title: str, about: str, action: Callable[[], object], key: str, status: str = ""
    ) -> None:
        under = row().add(Elided(about, Type.SMALL, theme.MUTED), stretch=1)
        if status:
            under.add(Label(status, Type.SMALL, theme.GAIN, RIGHT))
        words = column(Fitted(title, Type.HEADING, theme.BRASS_LIGHT), under, gap=1)
        body = row(gap=12, margin=(16, 9)).add(words, stretch=1)
        super().__init__(title, body.add(Label(key, Type.SMALL, theme.BRASS, RIGHT)), action)
        self.key = QKeySequence(key)
        self.setAccessibleDescription(". ".join(filter(None, (about, status, key))))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)


class PlayButton(Button):
    def __init__(self, verb: str, about: str, action: Callable[[], object]) -> None:
        super().__init__(verb, action, "Return", Look.MAIN)
        title = Fitted(verb, Type.DISPLAY, theme.INK)
        words = column(title, Elided(about, colour=theme.INK), gap=0)
        self._body = row(margin=(24, 14)).add(words, stretch=1)
        self.setLayout(self._body.add(Label("↵", Type.HEADING, theme.INK)))
        self.setAccessibleDescription(about)

    def sizeHint(self) -> QSize:
        return QSize(px(200), self._body.sizeHint().height())

    def draw(self, painter: QPainter) -> None:
        """Its labels are its words."""


def play_button(context: Context, table: Table) -> PlayButton:
    session = solo_sessions(context.store).get(table.id)
    under_way = session and not session.ending and (session.hand > 1 or session.seats[0].bet)
    verb = tr("Continue") if under_way else tr("Play", "the first screen's button")
    detail = progress(session) if session and under_way else character(table)
    about = f"{tr('Table: {table}', table=table_title(table.name))} · {detail}"
    return PlayButton(verb, about, partial(context.navigator.play_solo, table))


def voyage(context: Context) -> StartTile:
    so_far, about = Voyage(context.store), tr("From novice to expert")
    port, stars = so_far.next_port, so_far.star_count
    if not port:
        about = tr("Completed")
    elif stars or port != so_far.ports[0]:
        about = in_language(port.name)
    status = f"★ {stars}/{so_far.most_stars}" if stars else ""
    sail = partial(context.navigator.push, "voyage")
    return StartTile(tr("The Voyage"), about, sail, "V", status)


def contests(context: Context) -> StartTile:
    """It goes straight back to one that is under way."""
    titles = {CompanionGame.DUEL: tr("Duel"), CompanionGame.TOURNAMENT: tr("Tournament")}
    for game, title in titles.items():
        saved = context.store.games.load(game.id)
        if saved and saved.session.has_begun and not saved.session.ending:
            deal, deals = saved.session.hand, saved.session.policy.deals
            about = tr("Continue at deal {deal} of {deals}", deal=deal, deals=deals)
            resume = partial(context.navigator.play_with_companions, game)
            return StartTile(title, about, resume, "M")
    choose = partial(context.navigator.choose_companions, CompanionGame.DUEL)
    return StartTile(tr("Duel"), tr("Or a tournament"), choose, "M")


def open_hands(context: Context) -> StartTile:
    table, company = context.store.settings[CompanionGame.OPEN_HANDS.lineup]
    edge = open_hands_edge(TABLES[table], len(company) + 1) if table in TABLES else ""
    about = f"{tr('All the players show their cards.')} {edge}"
    play = partial(context.navigator.play_with_companions, CompanionGame.OPEN_HANDS)
    return StartTile(tr("Open hands, with companions"), about, play, "C")


def friends(context: Context) -> list[StartTile]:
    navigator = context.navigator
    return [
        StartTile(tr("Host a room"), tr("Invite up to five friends"), navigator.offer_to_host, "H"),
        StartTile(tr("Join a room"), tr("Or take a challenge"), navigator.offer_to_join, "J"),
    ]


def todays_ten(context: Context, table: Table) -> StartTile:
    """Once they are done, their place goes to the run."""
    ten, push = TodaysTen.under_way(context.store, table), context.navigator.push
    days = streak(ten.finished_days(), ten.day)
    in_a_row = tr_n("{n} day in a row", "{n} days in a row", days) if days else ""
    if ten.is_over:
        right = sum(ten.marks)
        about = tr("Today's ten are done: {right} out of {all}", right=right, all=ten.length)
        return StartTile(tr("The run"), about, partial(push, "learn", "run", table), "D", in_a_row)
    answered = tr("{done} of {all} answered", done=len(ten.marks), all=ten.length)
    about = answered if ten.marks else tr("Ten close calls, new every day")
    return StartTile(tr("Today's ten"), about, partial(push, "practice", ten), "D", in_a_row)
