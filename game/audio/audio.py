"""All that the game hears, as a reader of its events and moments."""

import math
from collections.abc import Iterable
from typing import Self

import pygame

from game.audio.ball import eased, loop_gains
from game.audio.cues import FANFARES, Cue, cue_for, warning_for
from game.audio.library import music_file
from game.audio.mixer import Mixer
from game.camera.view import Moment
from game.level.built import Level
from game.sim.state import Event

MUSIC_GAIN = 0.5  # leaves room above the music for the ball and a cue
LOWERED_MUSIC_SHARE = 0.35  # in a pause or under a fanfare
LOWERING_SECONDS = 0.15
LONGEST_STEP = 0.1  # seconds; after a stall, fades carry on rather than jump


class Audio:
    """No call blocks, and with no sound device each does nothing."""

    def __init__(self) -> None:
        self._mixer: Mixer | None
        try:
            self._mixer = Mixer()
        except pygame.error:
            self._mixer = None
        self._theme: str | None = None
        self._paused = False
        self._music_share = 1.0
        self._loop_gains: dict[str, float] = {}
        self._time_left: float | None = None
        self.set_volumes(1.0, 1.0, 1.0)

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        """Each is a slider's position, 0 to 1."""
        self._music_volume = MUSIC_GAIN * _slider_gain(master * music)
        if self._mixer:
            self._mixer.effects_volume = _slider_gain(master * effects)

    def set_paused(self, paused: bool) -> None:
        """Hushes the ball and lowers the music. Cues still sound."""
        self._paused = paused

    def play_music(self, name: str | None) -> None:
        """Cross-fades to a theme's music or the menus', unless it is already playing."""
        if self._mixer and name != self._theme:
            self._theme = name
            self._mixer.music.play(None if name is None else music_file(name))

    def cue(self, name: Cue) -> None:
        if self._mixer:
            self._mixer.play(name)

    def react(self, events: Iterable[Event], level: Level | None = None) -> None:
        """Given the level, special goals and checkpoints have sounds of their own."""
        if self._mixer:
            for event in events:
                if cue := cue_for(event, level):
                    self._mixer.play(*cue)

    def update(
        self, seconds: float, moment: Moment | None = None, time_left: float | None = None
    ) -> None:
        """Call every frame, with the moment if a ball is to be heard and the clock if it runs."""
        if not self._mixer:
            return
        seconds = min(seconds, LONGEST_STEP)
        if warning := warning_for(self._time_left, time_left):
            self._mixer.play(warning)
        self._time_left = time_left

        lowered = self._paused or self._mixer.sounding(FANFARES)
        share = LOWERED_MUSIC_SHARE if lowered else 1.0
        kept = math.exp(-seconds / LOWERING_SECONDS)
        self._music_share = share + (self._music_share - share) * kept
        self._mixer.music_volume = self._music_volume * self._music_share

        wanted = loop_gains(moment) if moment and not self._paused else {}
        self._loop_gains = eased(self._loop_gains, wanted, seconds)
        self._mixer.update(seconds, self._loop_gains)

    def close(self) -> None:
        if self._mixer:
            self._mixer.close()
            self._mixer = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _slider_gain(position: float) -> float:
    """Half way sounds about half as loud, which is 9 dB down."""
    position = min(1.0, max(0.0, position))
    return position * math.sqrt(position)
