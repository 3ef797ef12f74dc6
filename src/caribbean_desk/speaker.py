"""The process that plays the sounds, so that no fault of the audio system can reach the window.

Each line of its input is a sound's name and a gain. It opens the default output for a run of
sounds and closes it afterwards: an idle game does nothing, and a new output is found when needed.
"""

import gc
import os
import sys
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from itertools import islice, zip_longest

from caribbean_desk.files import RESOURCES

RATE = 44100
LINGER_SECONDS = 60
"""The output stays open this long, since HDMI and Bluetooth lose the start of a new stream."""
PATIENCE_SECONDS = 3
"""An output that takes no samples for this long is stuck. The game then starts a new process."""

_FULL_SCALE = 1 << 15
"""The sounds are kept as 16-bit samples, which take half the memory of floats."""
_BUFFER_MS = 40
_LATE_SECONDS = 1
_BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")


class Mixer:
    def __init__(self) -> None:
        self.wanted = threading.Event()
        self._waiting: deque[tuple[float, Iterator[float]]] = deque(maxlen=32)
        self.last_read = self.last_sound = time.monotonic()

    def add(self, samples: Sequence[float], gain: float) -> None:
        self.last_sound = time.monotonic()
        self._waiting.append((self.last_sound, (sample * gain for sample in samples)))
        self.wanted.set()

    def stream(self) -> Generator["array[float]", int, None]:
        """Is sent a number of samples, and yields up to that many. The rest is silence."""
        playing: list[Iterator[float]] = []
        count = yield array("f")
        while True:
            self.last_read = now = time.monotonic()
            while self._waiting:
                asked, sound = self._waiting.popleft()
                if now - asked < _LATE_SECONDS:
                    playing.append(sound)
            parts = [list(islice(sound, count)) for sound in playing]
            playing = [sound for sound, part in zip(playing, parts, strict=True) if part]
            if playing:
                self.last_sound = now
            count = yield array("f", map(sum, zip_longest(*parts, fillvalue=0.0)))


def main() -> None:
    sys.modules["numpy"] = None  # type: ignore[assignment]  # miniaudio would load it for nothing.
    os.environ["PULSE_PROP"] = "media.role=game application.icon_name=caribbean-desk"  # For mixers.
    import miniaudio

    sounds = {
        file.stem: miniaudio.decode(file.read_bytes(), miniaudio.SampleFormat.SIGNED16, 1, RATE)
        for file in (RESOURCES / "sounds").glob("*.wav")
    }
    mixer = Mixer()
    threading.Thread(target=_play_when_wanted, args=(mixer,), daemon=True).start()
    with open(0, encoding="ascii") as requests:  # A windowed build may have no `sys.stdin`.
        for name, gain in map(str.split, requests):
            mixer.add(sounds[name].samples, float(gain) / _FULL_SCALE)
    os._exit(0)  # The game has gone, and closing a stuck output would never end.


def _play_when_wanted(mixer: Mixer) -> None:
    """Starts each run of sounds in a thread of its own, and watches that it moves."""
    while mixer.wanted.wait():
        mixer.last_read = time.monotonic()
        run = threading.Thread(target=_play_until_quiet, args=(mixer,), daemon=True)
        run.start()
        while run.is_alive():
            if time.monotonic() - mixer.last_read > PATIENCE_SECONDS:
                os._exit(1)
            run.join(PATIENCE_SECONDS / 10)
        gc.collect()  # An output that failed to open is let go only now.


def _play_until_quiet(mixer: Mixer) -> None:
    import miniaudio

    mixer.wanted.clear()
    with (
        suppress(miniaudio.MiniaudioError),  # There is no output just now.
        miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name="Caribbean Desk",
        ) as output,
    ):
        next(stream := mixer.stream())
        output.start(stream)
        while output.running and (left := mixer.last_sound + LINGER_SECONDS - time.monotonic()) > 0:
            mixer.wanted.clear()
            mixer.wanted.wait(left)


if __name__ == "__main__":
    main()
