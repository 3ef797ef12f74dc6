"""The one kind of animation, and every duration. Any of it can finish at once."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import IntEnum

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from caribbean_desk.ui.preferences import Speed
from engine.chips import CHIP


class Beat(IntEnum):
    """Milliseconds, at normal speed."""

    NEXT_CARD_OF_MANY = 26
    NEXT_CARD = 52
    NEXT_TURN = 60
    LIFT = 130
    TURN = 220
    SWEEP = 240
    FLIGHT = 280
    SUSPENSE = 300
    CHIPS = 360
    READ = 520
    LAST_CARD = 560
    COUNT = 700
    SQUEEZE = 1300
    CHEER = 900
    CELEBRATE = 1900
    TRIUMPH = 3200
    JACKPOT = 5200


LINEAR = QEasingCurve.Type.Linear
_PACE = {Speed.OFF: 0.0, Speed.FAST: 0.5, Speed.NORMAL: 1.0, Speed.SLOW: 1.7}


class Motion(QObject):
    def __init__(self, speed: Callable[[], Speed], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._speed = speed
        self._hurried = False
        self._running: dict[Hashable, QVariantAnimation] = {}

    def duration(self, beat: Beat) -> int:
        return 0 if self._hurried else round(beat * _PACE[self._speed()])

    def run(
        self,
        key: Hashable,
        beat: Beat,
        frame: Callable[[float], object],
        done: Callable[[], object] | None = None,
        easing: QEasingCurve.Type = QEasingCurve.Type.OutQuad,
    ) -> None:
        """Call `frame` from 0 to 1, then `done`. It takes over from a run with the same key."""
        self.cancel(key)

        def end() -> None:
            self.cancel(key)
            frame(1.0)
            if done:
                done()

        if not self.duration(beat):
            end()
            return
        animation = self._running[key] = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        animation.setDuration(self.duration(beat))
        animation.setEasingCurve(easing)
        animation.valueChanged.connect(frame)
        animation.finished.connect(end)
        frame(0.0)
        animation.start()

    def cancel(self, key: Hashable) -> None:
        if animation := self._running.pop(key, None):
            animation.stop()
            animation.deleteLater()

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """Finish what is moving. What starts inside the block finishes at once as well."""
        before, self._hurried = self._hurried, True
        try:
            while self._running:
                animation = next(iter(self._running.values()))
                animation.setCurrentTime(animation.duration())
            yield
        finally:
            self._hurried = before


class Counter:
    """Shows an amount by counting up or down to it."""

    def __init__(self, motion: Motion, show: Callable[[int], object]) -> None:
        self._motion, self._show = motion, show
        self._shown: int | None = None

    def count_to(self, amount: int) -> None:
        start = amount if self._shown is None else self._shown
        step = CHIP if start % CHIP == amount % CHIP else 1  # No decimals that are in neither.

        def frame(progress: float) -> None:
            shown = start + round((amount - start) // step * progress) * step
            if shown != self._shown:
                self._shown = shown
                self._show(shown)

        if start == amount:
            self._motion.cancel(self)
            frame(1)
        else:
            self._motion.run(self, Beat.COUNT, frame)
