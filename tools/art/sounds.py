"""The table's sounds: filtered noise for card stock, ringing partials for clay and steel pan."""

import io
import wave
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
FADE_IN, FADE_OUT = 0.001, 0.02

# Partials as (multiple of the fundamental, level, seconds to decay to 1/e).
STEEL_PAN = ((1, 1.0, 0.17), (2, 0.5, 0.13), (2.008, 0.18, 0.16), (3, 0.16, 0.07), (4, 0.05, 0.05))
MARIMBA = ((1, 1.0, 0.12), (4, 0.14, 0.025))
CLAY = ((1, 1.0, 0.008), (1.58, 0.6, 0.006), (2.31, 0.25, 0.004), (0.27, 0.35, 0.01))

G4, C5, E5, G5, C6, E6 = 392.0, 523.25, 659.26, 783.99, 1046.5, 1318.51
D5, A5 = 587.33, 880.0


def files() -> Iterator[tuple[str, bytes]]:
    # The sounds of every deal are the quietest.
    for sound, peak in (
        (card, 0.25),
        (flip, 0.28),
        (chip, 0.3),
        (clink, 0.3),
        (win, 0.36),
        (big_win, 0.48),
        (huge_win, 0.52),
        (jackpot, 0.56),
        (chat, 0.22),
        (nudge, 0.32),
        (wrong, 0.3),
    ):
        yield f"{sound.__name__}.wav", _wav(sound(), peak)
    for step, pitch in enumerate((C5, D5, E5, G5, A5), start=1):
        yield f"right_{step}.wav", _wav(_mix((0, _pan(pitch)), (0.06, 0.3 * _pan(2 * pitch))), 0.3)


def card() -> Signal:
    """A card slides over the felt and settles."""
    slide = _noise(0.13, centre=2200, seed=1) * _swell(0.13)
    return _mix((0, 0.5 * slide), (0.085, _tap(centre=420, seed=2)))


def flip() -> Signal:
    """A flick of the corner, then the card lands."""
    flick = _noise(0.045, centre=3000, seed=3) * _swell(0.045)
    return _mix((0, 0.4 * flick), (0.05, _tap(centre=900, seed=4)))


def chip() -> Signal:
    """One clay chip bounces on another."""
    bounces = ((0, 2250, 1.0), (0.052, 2480, 0.6), (0.083, 2380, 0.25))
    return _mix(*((at, level * _strike(pitch, CLAY, 0.0004)) for at, pitch, level in bounces))


def clink() -> Signal:
    """A few chips are pushed across, under one soft note."""
    return _mix((0, chip()), (0.07, 0.6 * chip()), (0.03, 0.45 * _pan(G5)))


def win() -> Signal:
    return _mix((0, 0.7 * _pan(C5)), (0.09, 0.8 * _pan(E5)), (0.18, _pan(G5)))


def big_win() -> Signal:
    """A run up the pan, ending in a roll that dies away."""
    run = [(0.085 * step, 0.8 * _pan(pitch)) for step, pitch in enumerate((G4, C5, E5, G5))]
    roll = [
        (0.4 + 0.07 * step, 0.75**step * _pan(pitch)) for step, pitch in enumerate((C6, E6) * 3)
    ]
    return _mix(*run, *roll, (0.4, 0.6 * _pan(C5)))


def huge_win() -> Signal:
    """Three rising chords, and then the big win's run over falling chips."""
    chords = ((G4, C5), (C5, E5), (E5, G5))
    calls = [(0.16 * at, 0.6 * _pan(pitch)) for at, chord in enumerate(chords) for pitch in chord]
    return _mix(*calls, (0.55, big_win()), (0.9, _shower(10)))


def jackpot() -> Signal:
    """A calypso phrase over a bass line, in a long shower of chips."""
    tune = ((0, C5), (1, E5), (2, G5), (3, C6), (5, G5), (6, C6), (8, E6), (10, C6), (11, E6))
    notes = [(0.13 * beat, _pan(pitch)) for beat, pitch in tune]
    bass = [(0.52 * bar, 0.7 * _pan(pitch / 2)) for bar, pitch in enumerate((C5, G4, C5, G4, C5))]
    return _mix(*notes, *bass, (1.7, big_win()), (0.8, _shower(30)))


def chat() -> Signal:
    return _mix((0, _strike(G5, MARIMBA, 0.003)))


def _shower(chips: int) -> Signal:
    times = (0.075 * number + 0.013 * (number * 7 % 5) for number in range(chips))
    return _mix(*((at, 0.4 * 0.96**number * chip()) for number, at in enumerate(times)))


def nudge() -> Signal:
    """Two falling notes on wood, like a doorbell, and unlike the rising wins."""
    return _mix((0, _strike(E5, MARIMBA, 0.003)), (0.17, _strike(C5, MARIMBA, 0.003)))


def wrong() -> Signal:
    """Two low notes on wood, a semitone apart."""
    return _mix((0, _strike(233.08, MARIMBA, 0.003)), (0.11, _strike(220.0, MARIMBA, 0.003)))


def _pan(pitch: float) -> Signal:
    return _strike(pitch, STEEL_PAN, 0.005)


def _strike(
    pitch: float, partials: tuple[tuple[float, float, float], ...], attack: float
) -> Signal:
    time = _clock(5 * max(decay for _, _, decay in partials))
    tone = np.zeros_like(time)
    for multiple, level, decay in partials:
        tone += level * np.sin(2 * np.pi * pitch * multiple * time) * np.exp(-time / decay)
    tone *= 1 - np.exp(-time / attack)
    return tone


def _tap(centre: float, seed: int) -> Signal:
    time = _clock(0.08)
    envelope: Signal = 2 * (1 - np.exp(-time / 0.002)) * np.exp(-time / 0.013)
    return _noise(0.08, centre, seed) * envelope


def _noise(seconds: float, centre: float, seed: int) -> Signal:
    """Noise in a band about two octaves wide, at unit power."""
    # NumPy promises a stable stream for RandomState, and not for its newer generators.
    white = np.random.RandomState(seed).standard_normal(len(_clock(seconds)))
    frequencies = np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1)
    band = np.exp(-(np.log2(frequencies / centre) ** 2))
    noise = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return noise / float(noise.std())


def _swell(seconds: float) -> Signal:
    return np.sin(np.pi * _clock(seconds) / seconds) ** 2


def _clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _mix(*parts: tuple[float, Signal]) -> Signal:
    """Add signals that start at the given seconds, fading each so that none starts or ends hard."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    mixed = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        time = np.arange(len(signal)) / RATE
        fades = np.minimum(time / FADE_IN, time[::-1] / FADE_OUT).clip(max=1)
        mixed[start : start + len(signal)] += signal * fades
    return mixed


def _wav(signal: Signal, peak: float) -> bytes:
    samples = np.round(signal / np.abs(signal).max() * peak * 32767).astype("<i2")
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())
    return content.getvalue()
