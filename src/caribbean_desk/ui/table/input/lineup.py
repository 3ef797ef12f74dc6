"""Choosing the companions to play with, and asking after one."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from caribbean_desk.play.companions import companions
from caribbean_desk.play.solo import CompanionGame, Lineup
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.art.portraits import paint_portrait, portrait
from caribbean_desk.ui.context import Context
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.buttons import Pressable
from caribbean_desk.ui.kit.choices import Choice, Dropdown
from caribbean_desk.ui.kit.drawing import write
from caribbean_desk.ui.kit.labels import CENTRE, Fitted, note
from caribbean_desk.ui.kit.layouts import STRETCH, column, row
from caribbean_desk.ui.kit.theme import Type, px
from caribbean_desk.ui.table.presenter.speech import MUTED_COMPANIONS
from caribbean_desk.ui.text.companions import about_companion, companion_label, companion_name
from caribbean_desk.ui.text.language import tr
from caribbean_desk.ui.text.tables import open_hands_edge, titles_of
from engine.session.policy import MOST_SEATS
from engine.tables.table import CHARRON


async def choose_companions(context: Context, playing: str) -> None:
    """`playing` is the id of the game on screen."""
    form = LineupForm(context.store, next(at for at in CompanionGame if at.id == playing))
    text = tr("Choose one to five computer players. Any change starts the game afresh.")
    if await context.window.ask(tr("Companions"), text, [tr("Start"), tr("Cancel")], form) == 0:
        context.store.settings[form.game.value.lineup] = form.lineup
        context.navigator.play_with_companions(form.game.value)


async def introduce(context: Context, companion: str) -> None:
    muted = set(context.store.settings[MUTED_COMPANIONS])
    answers = [tr("Close"), tr("Unmute") if companion in muted else tr("Mute")]
    about, picture = about_companion(companion), row(STRETCH, portrait(companion, 120), STRETCH)
    if await context.window.ask(companion_label(companion), about, answers, picture) == 1:
        context.store.settings[MUTED_COMPANIONS] = tuple(sorted(muted ^ {companion}))


class LineupForm(QWidget):
    def __init__(self, store: Store, game: CompanionGame) -> None:
        super().__init__()
        self._settings = store.settings
        self._tables = {table.id: table for table in store.tables.tables()}
        games = {
            CompanionGame.TOURNAMENT: tr("Tournament"),
            CompanionGame.OPEN_HANDS: tr("Open hands"),
        }
        self.game = Choice(tr("Game"), games, game, self._show_saved)
        titles = {table.id: name for table, name in titles_of([*self._tables.values()]).items()}
        self.table = Dropdown(tr("Table"), titles, next(iter(titles)), lambda _: self._describe())
        self.about, self.rules = Fitted(align=CENTRE), note()
        self.sitters = {each: _Sitter(each, self.about) for each in companions()}
        for sitter in self.sitters.values():
            sitter.clicked.connect(lambda _=False, sitter=sitter: self._toggled(sitter))
        choices = row(self.game).add(self.table, stretch=1)
        self.setLayout(
            column(choices, self.rules, row(*self.sitters.values(), gap=2), self.about, gap=5)
        )
        self._show_saved(self.game.value)

    @property
    def lineup(self) -> Lineup:
        chosen = (name for name, sitter in self.sitters.items() if sitter.isChecked())
        return Lineup(self.table.value, tuple(chosen))

    def _show_saved(self, game: CompanionGame) -> None:
        saved = self._settings[game.lineup]
        for name, sitter in self.sitters.items():
            sitter.setChecked(name in saved.companions)
        self.table.choose(saved.table if saved.table in self._tables else CHARRON.id)
        self._describe()

    def _toggled(self, sitter: "_Sitter") -> None:
        if not 0 < len(self.lineup.companions) < MOST_SEATS:
            sitter.toggle()
            self.about.say(tr("There is room for one to five companions."))
        self._describe()

    def _describe(self) -> None:
        table, company = self.lineup
        if self.game.value is CompanionGame.TOURNAMENT:
            self.rules.say(tr("Twelve deals with rising antes and a pot, in about five minutes."))
        else:
            edge = open_hands_edge(self._tables[table], len(company) + 1)
            self.rules.say(f"{tr('Every hand is dealt face up.')} {edge}".strip())


class _Sitter(Pressable):
    """A portrait that is ringed once chosen. `about` describes it while it is pointed at."""

    def __init__(self, companion: str, about: Fitted) -> None:
        super().__init__()
        self._companion, self._about = companion, about
        self.setCheckable(True)
        self.setAccessibleName(companion_label(companion))
        self.setAccessibleDescription(about_companion(companion))

    def sizeHint(self) -> QSize:
        return QSize(px(68), px(78))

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
        write(
            painter,
            under,
            name,
            Type.STRONG,
            px(11),
            theme.IVORY if self.isChecked() else theme.FAINT,
        )
        painter.setOpacity(1 if self.isChecked() else 0.35)
        paint_portrait(self._companion, painter, face)
