"""Choosing the companions to play with, and asking after one."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from caribbean_desk.play.companions import companions, first_companions, opponent_for
from caribbean_desk.play.solo import CompanionGame, Lineup, SoloSeat
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.duels import Duels
from caribbean_desk.storage.records.settings import Setting
from caribbean_desk.study.rating import level_at
from caribbean_desk.ui.art.pictures import paint_portrait
from caribbean_desk.ui.art.pictures import portrait as picture_of
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.choices import Choice, Dropdown
from caribbean_desk.ui.kit.drawing import write
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, Label
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.preferences import MUTED_COMPANIONS
from caribbean_desk.ui.text.companions import (
    about_companion,
    companion_label,
    companion_name,
    record_against,
)
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.tables import open_hands_edge, titles_of
from engine.practice.rating import Level
from engine.session.commands import Rematch
from engine.session.policy import MOST_SEATS
from engine.tables.table import CHARRON

_SUGGESTED = Setting("suggested_opponent", str, first_companions(1)[0])
"""Whoever has kept to this one is offered the next as their rating moves."""


async def choose_companions(context: Context, first: CompanionGame) -> None:
    store = context.store
    form, answers = LineupForm(store, first), [tr("Start"), tr("Cancel")]
    text = tr("Choose up to five opponents. The strongest are on the right.")
    if await context.window.ask(tr("Against the computer"), text, answers, form) != 0:
        return
    game = form.game.value
    store.settings[game.lineup] = form.lineup
    if game is CompanionGame.DUEL:
        store.settings[_SUGGESTED] = form.suggested

    def take_seat() -> SoloSeat:
        seat = game.seat(store)
        if seat.view.ending:  # Start is for a new game, not the last one's result.
            context.tasks.spawn(seat.send(Rematch()))
        return seat

    context.navigator.sit_alone(take_seat)


async def introduce(context: Context, companion: str) -> None:
    muted = set(context.store.settings[MUTED_COMPANIONS])
    answers = [tr("Close"), tr("Unmute") if companion in muted else tr("Mute")]
    about, picture = about_companion(companion), row(STRETCH, picture_of(companion, 120), STRETCH)
    if await context.window.ask(companion_label(companion), about, answers, picture) == 1:
        context.store.settings[MUTED_COMPANIONS] = tuple(sorted(muted ^ {companion}))


class LineupForm(QWidget):
    def __init__(self, store: Store, game: CompanionGame) -> None:
        super().__init__()
        self._store, self._settings = store, store.settings
        self._records = Duels(store.database).records()
        self._tables = {table.id: table for table in store.tables.tables()}
        games = {
            CompanionGame.DUEL: tr("Duel"),
            CompanionGame.TOURNAMENT: tr("Tournament"),
            CompanionGame.OPEN_HANDS: tr("Open hands"),
        }
        self.game = Choice(tr("Game"), games, game, self._show_saved, "DTO")
        titles = {table.id: name for table, name in titles_of([*self._tables.values()]).items()}
        self.table = Dropdown(tr("Table"), titles, next(iter(titles)), lambda _: self._describe())
        self.about, self.rules = Fitted(align=CENTRE), Fitted(colour=theme.MUTED)
        self._rising = rising = [opponent_for(level) for level in reversed(Level)]
        weakest_first = sorted(
            companions(), key=lambda at: rising.index(at) if at in rising else -1
        )
        self.portraits = {each: _Portrait(each, self.about) for each in weakest_first}
        for portrait in self.portraits.values():
            portrait.clicked.connect(lambda _=False, portrait=portrait: self._toggled(portrait))
        self.setLayout(
            column(
                self.game,
                self.rules,
                row(Label(tr("Table"), Type.STRONG)).add(self.table, stretch=1),
                row(*self.portraits.values(), gap=2),
                self.about,
                gap=5,
            )
        )
        self._show_saved(self.game.value)

    @property
    def lineup(self) -> Lineup:
        chosen = (name for name, portrait in self.portraits.items() if portrait.isChecked())
        return Lineup(self.table.value, tuple(chosen))

    @property
    def suggested(self) -> str:
        """By the player's rating or, until there is one, the weakest that they have not beaten."""
        if level := level_at(self._store, self._tables[self.table.value]):
            return opponent_for(level)
        return next((name for name in self._rising if not self._records[name][1]), self._rising[-1])

    def _show_saved(self, game: CompanionGame) -> None:
        table, company = self._settings[game.lineup]
        self.table.choose(table if table in self._tables else CHARRON.id)
        if game is CompanionGame.DUEL and company == (self._settings[_SUGGESTED],):
            company = (self.suggested,)
        for name, portrait in self.portraits.items():
            portrait.setChecked(name in company)
        self._describe()
        first = self.portraits.get(company[0])
        self.about.say(first.accessibleDescription() if first else "")

    def _toggled(self, portrait: "_Portrait") -> None:
        if not 0 < len(self.lineup.companions) < MOST_SEATS:
            portrait.toggle()
            self.about.say(tr("There is room for one to five companions."))
        self._describe()

    def _describe(self) -> None:
        table, company = self.lineup
        is_duel = self.game.value is CompanionGame.DUEL
        for name, portrait in self.portraits.items():
            record = record_against(name, self._records[name]) * is_duel
            portrait.setAccessibleDescription(f"{about_companion(name)} {record}".strip())
        if is_duel:
            suits = tr("{name} suits your level.", name=companion_name(self.suggested))
            self.rules.say(f"{tr('The same twelve close calls for all.')} {suits}")
        elif self.game.value is CompanionGame.TOURNAMENT:
            self.rules.say(tr("Twelve deals with rising antes and a pot, in about five minutes."))
        else:
            edge = open_hands_edge(self._tables[table], len(company) + 1)
            self.rules.say(f"{tr('Every hand is dealt face up.')} {edge}".strip())


class _Portrait(Pressable):
    """A portrait that is ticked once chosen. `about` describes it while it is pointed at."""

    def __init__(self, companion: str, about: Fitted) -> None:
        super().__init__()
        self._companion, self._about = companion, about
        self.setCheckable(True)
        self.setAccessibleName(companion_label(companion))

    def sizeHint(self) -> QSize:
        return QSize(px(68), px(78))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._about.say(self.accessibleDescription())
        return super().event(event)

    def draw(self, painter: QPainter) -> None:
        face = QRectF(self.width() / 2 - px(28), px(3), px(56), px(56))
        if self.hasFocus():
            painter.setPen(QPen(theme.colour(theme.IVORY), px(2), Qt.PenStyle.DotLine))
            painter.drawEllipse(face.adjusted(-px(2), -px(2), px(2), px(2)))
        name = "✓ " * self.isChecked() + companion_name(self._companion)
        under = QRectF(0, face.bottom(), self.width(), px(18))
        ink = theme.IVORY if self.isChecked() else theme.FAINT
        write(painter, under, name, Type.STRONG, px(11), ink)
        painter.setOpacity(1 if self.isChecked() else 0.35)
        paint_portrait(self._companion, painter, face)
