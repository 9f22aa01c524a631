"""The sound device: a channel for each effect, the music, and a sum that cannot clip."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache

import pygame.mixer
from pygame.mixer import Channel, Sound

from game.audio.library import EFFECTS, MUSIC_PEAK, SAMPLE_RATE
from game.audio.music import DECKS, Music

BUFFER_FRAMES = 512  # 12 ms
CEILING = 0.98  # of full scale
RECOVERY_SECONDS = 0.4  # time constant of the return to full volume after a pile-up
KEPT_EFFECTS = 18  # the latest heard. Decoded, all of them would take 12 MB.


@dataclass
class Voice:
    sound: Sound
    peak: float
    channel: Channel
    gain: float = 0.0


class Mixer:
    """Raises `pygame.error` when there is no sound device."""

    def __init__(self) -> None:
        pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_FRAMES, allowedchanges=0)
        self._decoder = ThreadPoolExecutor(1, thread_name_prefix="audio")
        names = sorted(path.stem for path in EFFECTS.glob("*.ogg"))
        pygame.mixer.set_num_channels(DECKS + len(names))
        self._channels = {name: Channel(index) for index, name in enumerate(names, DECKS)}
        self.music = Music(self._decoder)
        self.music_volume = 0.0
        self.effects_volume = 0.0
        self._voice = lru_cache(KEPT_EFFECTS)(lambda name: self._decoder.submit(self._read, name))
        self._awaited: dict[str, tuple[Future[Voice], float]] = {}  # cues, with their gains
        self._cues: dict[str, Voice] = {}
        self._loops: dict[str, Voice] = {}
        self._headroom = 1.0  # the share of its volume that everything is allowed

    def _read(self, name: str) -> Voice:
        from game.audio.decoding import read_effect

        return Voice(*read_effect(EFFECTS / f"{name}.ogg"), self._channels[name])

    def play(self, name: str, gain: float = 1.0) -> None:
        """Plays an effect once, as soon as it is decoded. If still sounding, it starts again."""
        self._awaited[name] = (self._voice(name), gain)
        self._start_cues()

    def _start_cues(self) -> None:
        for name, (coming, gain) in list(self._awaited.items()):
            if coming.done():
                del self._awaited[name]
                voice = self._cues[name] = coming.result()
                voice.gain = gain
                self._balance()
                voice.channel.play(voice.sound)

    def sounding(self, names: frozenset[str]) -> bool:
        return not names.isdisjoint(self._cues)

    def update(self, seconds: float, loop_gains: dict[str, float]) -> None:
        """Keeps exactly these loops going."""
        self.music.update(seconds)
        if self._cues:
            self._cues = {name: cue for name, cue in self._cues.items() if cue.channel.get_busy()}
        self._start_cues()
        self._set_loops(loop_gains)
        self._headroom = 1 - (1 - self._headroom) * math.exp(-seconds / RECOVERY_SECONDS)
        self._balance()

    def _set_loops(self, gains: dict[str, float]) -> None:
        for name in self._loops.keys() - gains.keys():
            self._loops.pop(name).channel.stop()
        for name, gain in gains.items():
            if name in self._loops:
                self._loops[name].gain = gain
            elif (coming := self._voice(name)).done():
                voice = self._loops[name] = coming.result()
                voice.gain = gain
                voice.sound.set_volume(0)
                voice.channel.play(voice.sound, loops=-1)

    def _balance(self) -> None:
        """SDL adds channels with no limiter, so all give way until their peaks fit together."""
        sounding = (*self._cues.values(), *self._loops.values())
        worst = self.music_volume * self.music.gain * MUSIC_PEAK
        worst += self.effects_volume * sum(voice.gain * voice.peak for voice in sounding)
        if worst * self._headroom > CEILING:
            self._headroom = CEILING / worst
        self.music.set_volume(self.music_volume * self._headroom)
        for voice in sounding:
            voice.sound.set_volume(voice.gain * self.effects_volume * self._headroom)

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)
        self.music.stop()
        pygame.mixer.quit()
