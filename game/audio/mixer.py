"""The sound device: a channel for each effect, the music, and a sum that cannot clip."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import pygame.mixer
from pygame.mixer import Channel, Sound

from game.audio.library import EFFECTS, MUSIC_PEAK, SAMPLE_RATE
from game.audio.music import DECKS, Music

BUFFER_FRAMES = 512  # 12 ms
CEILING = 0.98  # of full scale
RECOVERY_SECONDS = 0.4  # time constant of the return to full volume after a pile-up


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
        self._files = sorted(EFFECTS.glob("*.ogg"))
        pygame.mixer.set_num_channels(DECKS + len(self._files))
        self.music = Music(self._decoder)
        self.music_volume = 0.0
        self.effects_volume = 0.0
        self._voices: dict[str, Voice] = {}
        self._cues: dict[str, Voice] = {}
        self._loops: dict[str, Voice] = {}
        self._headroom = 1.0  # the share of its volume that everything is allowed
        self._loading: Future[None] | None = self._decoder.submit(self._load)

    @property
    def loaded(self) -> bool:
        """Until then, effects are dropped rather than waited for."""
        if self._loading and self._loading.done():
            self._loading.result()
            self._loading = None
        return self._loading is None

    def _load(self) -> None:
        from game.audio.decoding import read_effect

        for index, path in enumerate(self._files, DECKS):
            self._voices[path.stem] = Voice(*read_effect(path), Channel(index))

    def play(self, name: str, gain: float = 1.0) -> None:
        """Plays an effect once. If it is still sounding, it starts again."""
        if self.loaded:
            voice = self._cues[name] = self._voices[name]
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
        if self.loaded:
            self._set_loops(loop_gains)
        self._headroom = 1 - (1 - self._headroom) * math.exp(-seconds / RECOVERY_SECONDS)
        self._balance()

    def _set_loops(self, gains: dict[str, float]) -> None:
        for name in self._loops.keys() - gains.keys():
            self._loops.pop(name).channel.stop()
        for name, gain in gains.items():
            voice = self._voices[name]
            voice.gain = gain
            if name not in self._loops:
                self._loops[name] = voice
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
