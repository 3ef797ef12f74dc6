"""The one kind of animation, and every duration. Any of it can finish at once."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import IntEnum

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from caribbean_desk.ui.preferences import Speed


class Beat(IntEnum):
    """Milliseconds, at normal speed."""

    NEXT_CARD = 52
    NEXT_TURN = 60
    LIFT = 130
    TURN = 220
    SWEEP = 240
    FLIGHT = 280
    SUSPENSE = 300
    CHIPS = 360
    READ = 520
    CELEBRATE = 1900


_PACE = {Speed.OFF: 0.0, Speed.FAST: 0.5, Speed.NORMAL: 1.0, Speed.SLOW: 1.7}


class Motion(QObject):
    def __init__(self, speed: Callable[[], Speed]) -> None:
        super().__init__()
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
        animation = self._running[key] = QVariantAnimation(self)
        animation.setStartValue(0.0)
        animation.setEndValue(1.0)
        animation.setDuration(self.duration(beat))
        animation.setEasingCurve(QEasingCurve.Type.OutQuad)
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
