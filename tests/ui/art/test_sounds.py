"""Sound, through a real PulseAudio server."""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
import wave
from pathlib import Path

import numpy as np
import psutil
import pytest

from caribbean_desk.files import RESOURCES
from caribbean_desk.speaker import Mixer
from caribbean_desk.ui.art.sounds import Sound, speaker_command
from caribbean_desk.ui.preferences import MUTED, VOLUME
from tests.pulse import AVAILABLE, Pulse


@pytest.fixture
def pulse(monkeypatch):
    if not AVAILABLE and not os.environ.get("CI"):
        pytest.skip("hearing the game needs pulseaudio, pactl and parec")
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        server = Pulse(Path(folder))
        monkeypatch.setenv("PULSE_SERVER", server.address)
        yield server
        server.stop()


def samples_of(sound):
    with wave.open(str(RESOURCES / "sounds" / f"{sound}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def speakers():
    return [
        child
        for child in psutil.Process().children()
        if child.status() != psutil.STATUS_ZOMBIE and child.cmdline()[1:] == speaker_command()[1:]
    ]


def prepared(game):
    game.program.sounds.prepare()
    return game.program.sounds


async def until(look, meanwhile=lambda: None):
    async with asyncio.timeout(90):
        while not look():
            meanwhile()
            await asyncio.sleep(0.2)


async def play_until_heard(sounds, pulse):
    before = len(pulse.heard())
    await until(lambda: pulse.heard()[before:].any(), lambda: sounds.play(Sound.CHIP))


def test_sounds_that_overlap_are_added_together():
    mixer = Mixer()
    next(stream := mixer.stream())
    mixer.add([1, 1, 1, 1, 1], 0.5)
    assert list(stream.send(2)) == [0.5, 0.5]
    mixer.add([1, -1], 0.25)
    assert [list(stream.send(4)), list(stream.send(4))] == [[0.75, 0.25, 0.5], []]


async def test_overlapping_sounds_all_arrive_at_the_chosen_volume(game, pulse):
    pulse.start()
    game.store.settings[VOLUME] = 50
    sounds, chosen = prepared(game), (Sound.WIN, Sound.CHAT, Sound.NUDGE)
    for sound in chosen:
        sounds.play(sound)
    # Their energy does not depend on the gaps that a busy machine leaves in the recording.
    alone = [np.sum((samples_of(sound) / 4) ** 2) for sound in chosen]
    await until(lambda: pulse.heard().any() and not pulse.heard()[-44100:].any())
    heard = pulse.heard()
    assert abs(np.sum(heard**2) - sum(alone)) < min(alone) / 2
    assert np.count_nonzero(heard) < sum(np.count_nonzero(samples_of(each)) for each in chosen)


async def test_an_output_is_used_when_it_appears_and_when_it_comes_back(game, pulse):
    sounds = prepared(game)
    sounds.play(Sound.CARD)
    await asyncio.sleep(0.5)
    pulse.start()
    await play_until_heard(sounds, pulse)
    pulse.unplug()
    sounds.play(Sound.CARD)
    await asyncio.sleep(0.2)
    pulse.plug_in()
    await play_until_heard(sounds, pulse)
    pulse.stop()
    pulse.start()
    await play_until_heard(sounds, pulse)


async def test_a_frozen_server_holds_up_nothing_and_is_heard_again_later(game, pulse):
    pulse.start()
    sounds = prepared(game)
    await play_until_heard(sounds, pulse)
    (stuck,) = speakers()
    pulse.server.send_signal(signal.SIGSTOP)
    await until(lambda: not stuck.is_running(), lambda: sounds.play(Sound.CARD))
    pulse.server.send_signal(signal.SIGCONT)
    await until(lambda: not pulse.heard()[-22050:].any())
    await play_until_heard(sounds, pulse)


async def test_the_output_stays_open_between_hands_under_the_games_name(game, pulse):
    pulse.start()
    await play_until_heard(prepared(game), pulse)
    await asyncio.sleep(3)
    streams = subprocess.check_output(["pactl", "list", "sink-inputs"], text=True)
    assert 'application.name = "Caribbean Desk"' in streams and "caribbean-desk" in streams


async def test_after_its_last_sound_the_game_lets_the_output_go_and_never_wakes(
    game, pulse, monkeypatch
):
    brief = "from caribbean_desk import speaker; speaker.LINGER_SECONDS = 1; speaker.main()"
    monkeypatch.setattr(
        f"{Sound.__module__}.speaker_command", lambda: [sys.executable, "-c", brief]
    )
    pulse.start()
    await play_until_heard(prepared(game), pulse)
    (speaker,) = (child for child in psutil.Process().children() if brief in child.cmdline())
    await until(lambda: speaker.num_threads() == 2 and not speaker.net_connections("unix"))
    await asyncio.sleep(0.5)
    threads = [psutil.Process(thread.id) for thread in speaker.threads()]
    before = [thread.num_ctx_switches().voluntary for thread in threads]
    await asyncio.sleep(1)
    assert [thread.num_ctx_switches().voluntary for thread in threads] == before


async def test_a_muted_game_starts_no_speaker_and_a_closed_one_leaves_none(game):
    game.store.settings[MUTED] = True
    prepared(game).play(Sound.WIN)
    assert not speakers()
    game.store.settings[MUTED] = False
    sounds = prepared(game)
    await until(speakers)
    sounds.close()
    assert not speakers()


def test_the_speaker_ends_with_the_game_even_while_it_plays(pulse):
    pulse.start()
    assert subprocess.run(speaker_command(), input=b"jackpot 1\n", timeout=40).returncode == 0


async def test_without_an_audio_library_the_game_is_simply_silent(
    game, monkeypatch, capfd, tmp_path
):
    (tmp_path / "miniaudio.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    sounds = prepared(game)
    for _ in range(2):
        sounds.play(Sound.WIN)
        await asyncio.sleep(0.1)
        await until(lambda: not speakers())
    assert capfd.readouterr() == ("", "")
