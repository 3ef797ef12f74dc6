"""Words in a bubble at a seat, and the companions' few remarks."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from caribbean_desk.play.companions import companions
from caribbean_desk.storage.records.settings import Settings
from caribbean_desk.ui.kit import theme
from caribbean_desk.ui.kit.models import Cell
from caribbean_desk.ui.kit.tasks import delayed
from caribbean_desk.ui.preferences import MUTED_COMPANIONS
from caribbean_desk.ui.table.presenter.stage import Stage, Text
from caribbean_desk.ui.text.language import in_language
from engine.deal.settlement import Outcome, Stake
from engine.hands.ranking import Category, category_of, strength
from engine.session.view import OtherResult, Showdown

_SPEECH_MS, _MS_PER_LETTER, _LONGEST_SPEECH_MS = 2500, 50, 8000
_HANDS_BETWEEN_REMARKS = 3
_BIG_WIN_ANTES = 5


class Speech(QObject):
    def __init__(self, stage: Stage, my_seat: int, settings: Settings) -> None:
        super().__init__(stage)
        self._stage, self._my_seat, self._settings = stage, my_seat, settings
        self._fading: dict[Cell[Text], QTimer] = {}
        self._last_remark = -_HANDS_BETWEEN_REMARKS

    def say(self, seat: int, words: str) -> None:
        """No words clear the bubble."""
        if seat != self._my_seat and seat not in self._stage.seating.value:
            return
        friend = None if seat == self._my_seat else self._stage.friend(seat)
        bubble = friend.speech if friend else self._stage.speech
        bubble.set(Text(words, friend.plate.value.colour if friend else theme.BRASS))
        if bubble not in self._fading:
            self._fading[bubble] = delayed(self, partial(bubble.set, Text()))
        reading_time = _SPEECH_MS + _MS_PER_LETTER * len(words)
        self._fading[bubble].start(min(reading_time, _LONGEST_SPEECH_MS))

    def hush_companions(self) -> None:
        for friend in self._stage.friends:
            if friend.plate.value.companion:
                friend.speech.set(Text())

    def remark_on(self, showdown: Showdown) -> None:
        """At most one companion speaks, and not after every hand."""
        if abs(showdown.hand - self._last_remark) < _HANDS_BETWEEN_REMARKS:
            return
        for result in sorted(showdown.others, key=lambda each: -abs(each.ledger.net)):
            known = companions().get(result.companion or "")
            remarks = known and known.reactions.get(_occasion(result))
            if remarks and result.companion not in self._settings[MUTED_COMPANIONS]:
                self._last_remark = showdown.hand
                self.say(result.seat, in_language(remarks[showdown.hand % len(remarks)]))
                return


def _occasion(result: OtherResult) -> str:
    if result.ledger.main_net >= _BIG_WIN_ANTES * result.bet.ante:
        return "big_win"
    if result.ledger.returned(Stake.POT) and result.ledger.net > 0:
        return "pot"
    had_a_pair = category_of(strength(result.final)) is not Category.HIGH_CARD
    return "bad_loss" if had_a_pair and result.outcome is Outcome.LOSS else ""
