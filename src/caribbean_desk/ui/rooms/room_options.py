"""What a host chooses besides the table, and how those choices read afterwards."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec import Struct
from PySide6.QtCore import Qt

from caribbean_desk.play.companions import first_companions
from caribbean_desk.ui.kit.choices import Choice, Dropdown
from caribbean_desk.ui.kit.labels import note
from caribbean_desk.ui.text.language import tr, tr_n
from caribbean_desk.ui.text.numbers import count
from caribbean_desk.ui.text.policies import match_in_words, seconds_in_words
from engine.session.policy import CLOCKS, MATCH_LENGTHS, MOST_SEATS, Policy, shared

T = TypeVar("T")

_FREE_PLAY, _TOURNAMENT, _DUEL = 0, -1, -2


class Choices(Struct, frozen=True):
    seats: int = 2
    game: int = _FREE_PLAY
    """Free play, the duel, the tournament, or a match of so many deals."""
    companions: int = 0
    clock: int | None = None
    open_hands: bool = False
    advice: bool = True

    @staticmethod
    def of(policy: Policy) -> "Choices":
        contest = _DUEL if policy.is_duel else _TOURNAMENT
        game = contest if policy.fixes_bets else policy.deals or _FREE_PLAY
        advice = policy.advice or policy.fixes_bets
        return Choices(
            policy.seats, game, len(policy.companions), policy.clock, policy.face_up, advice
        )

    @property
    def policy(self) -> Policy:
        return shared(
            self.seats,
            deals=self.game if self.game > 0 else None,
            duel=self.game == _DUEL,
            tournament=self.game == _TOURNAMENT,
            companions=first_companions(self.companions),
            clock=self.clock,
            face_up=self.open_hands,
            advice=self.advice,
        )


class RoomOptions:
    """Choices that do not go together cannot be made. `people` keep a seat each."""

    def __init__(self, chosen: Choices, people: int, changed: Callable[[], object]) -> None:
        self._people, self._changed = people, changed
        sizes = {seats: count(seats) for seats in range(max(people, 2), MOST_SEATS + 1)}
        seats = chosen.seats if chosen.seats in sizes else min(sizes)
        self.seats = Choice(tr("Seats"), sizes, seats, lambda _: self.reconcile())
        games = {_FREE_PLAY: tr("Free play"), _DUEL: tr("Duel"), _TOURNAMENT: tr("Tournament")}
        games |= {each: match_in_words(each) for each in MATCH_LENGTHS}
        self.game = self._dropdown(tr("Game"), games, chosen.game)
        company = {0: tr("None", "companions")} | {
            each: tr_n("{n} computer player", "{n} computer players", each)
            for each in range(1, MOST_SEATS - people + 1)
        }
        self.companions = self._dropdown(tr("Companions"), company, chosen.companions)
        clocks = {None: tr("None", "clock")} | {each: seconds_in_words(each) for each in CLOCKS}
        self.clock = self._dropdown(tr("Clock"), clocks, chosen.clock)
        hands = {False: tr("Private", "hands"), True: tr("Open hands")}
        self.open_hands = self._dropdown(tr("Cards"), hands, chosen.open_hands)
        advice = {True: tr("Allowed"), False: tr("Hidden", "advice")}
        self.advice = self._dropdown(tr("Advice"), advice, chosen.advice)
        for control, about in (
            (self.companions, tr("A companion gives up its seat to a friend who needs it.")),
            (self.clock, tr("The time to bet, and again to decide. Then play goes on.")),
            (self.advice, tr("Whether anybody may see advice before deciding.")),
        ):
            control.setToolTip(about)
            control.setAccessibleDescription(about)
        self.about = note()

    @property
    def choices(self) -> Choices:
        size = self.seats.value, self.game.value, self.companions.value
        return Choices(*size, self.clock.value, self.open_hands.value, self.advice.value)

    def _dropdown(self, name: str, options: Mapping[T, str], value: T) -> Dropdown[T]:
        chosen = value if value in options else next(iter(options))
        dropdown = Dropdown(name, options, chosen, lambda _: self.reconcile(name))
        dropdown.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, digits pick a table.
        return dropdown

    def reconcile(self, changed: str = "") -> None:
        """`changed` names the control that the host has just used, to which the others give way."""
        if changed == self.companions.accessibleName():
            self.seats.choose(max(self.seats.value, self._people + self.companions.value))
        self.companions.choose(min(self.companions.value, self.seats.value - self._people))
        is_fixed = self.game.value in (_DUEL, _TOURNAMENT)
        if is_fixed:
            self.open_hands.choose(False)
        if is_fixed == self.advice.isEnabled():
            self.advice.setEnabled(not is_fixed)
            self.advice.choose(not is_fixed)
        self.open_hands.setEnabled(not is_fixed)
        self.about.say(_about_game(self.choices.policy))
        self._changed()


def _about_game(policy: Policy) -> str:
    if policy.is_duel:
        return tr(
            "The same twelve close calls for everybody, in three minutes. Skill wins, not luck."
        )
    if policy.is_tournament:
        return tr("Twelve deals with rising antes and a pot, in about five minutes.")
    game = (
        tr("Whoever has the most chips after the last deal wins.")
        if policy.is_contest
        else tr("Play for as long as you like. There are standings, but no winner.")
    )
    return f"{game} {tr('Every hand is dealt face up.')}" if policy.face_up else game
