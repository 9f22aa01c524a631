"""Music, streamed a few seconds at a time on decks that cross-fade."""

import math
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from pathlib import Path

from pygame.mixer import Channel, Sound

from game.audio.library import SAMPLE_RATE

CROSS_FADE_SECONDS = 1.2
STRETCH_FRAMES = 3 * SAMPLE_RATE  # a frame may stall this long before the music runs dry
DECKS = 3  # the third lets a change during a cross-fade begin without cutting either piece off


class Deck:
    """One channel, kept fed with one piece."""

    def __init__(self, channel: Channel, decoder: Executor) -> None:
        self.channel = channel
        self.piece: Path | None = None
        self.fade = 0.0  # 0 is out, 1 is in
        self._decoder = decoder
        self._stretches: Iterator[Sound] = iter(())
        self._coming: Future[Sound] | None = None

    @property
    def gain(self) -> float:
        return math.sin(self.fade * math.pi / 2)

    def start(self, piece: Path) -> None:
        self.stop()
        self.piece = piece
        self._stretches = _stretches(piece)

    def stop(self) -> None:
        self.channel.set_volume(0)
        self.channel.stop()
        self.channel.stop()  # the first stop only moved on to the queued stretch
        self.piece, self.fade, self._coming, self._stretches = None, 0.0, None, iter(())

    def feed(self) -> None:
        if self._coming is None:
            if self.channel.get_queue() is None:
                self._coming = self._decoder.submit(self._stretches.__next__)
        elif self._coming.done():
            self.channel.queue(self._coming.result())
            self._coming = None


def _stretches(piece: Path) -> Iterator[Sound]:
    """Nothing here runs until the decoding thread asks for the first."""
    from game.audio.decoding import stream

    yield from stream(piece, STRETCH_FRAMES)


class Music:
    def __init__(self, decoder: Executor) -> None:
        self._decks = [Deck(Channel(index), decoder) for index in range(DECKS)]
        self._wanted: Path | None = None

    @property
    def gain(self) -> float:
        """Of all the decks together."""
        return sum(deck.gain for deck in self._decks if deck.piece)

    def play(self, piece: Path | None) -> None:
        self._wanted = piece
        if piece and all(deck.piece != piece for deck in self._decks):
            min(self._decks, key=lambda deck: deck.fade).start(piece)

    def update(self, seconds: float) -> None:
        step = seconds / CROSS_FADE_SECONDS
        for deck in self._decks:
            if deck.piece is None:
                continue
            deck.feed()
            if deck.piece == self._wanted:
                deck.fade = min(1.0, deck.fade + step)
            elif deck.fade > step:
                deck.fade -= step
            else:
                deck.stop()

    def set_volume(self, volume: float) -> None:
        for deck in self._decks:
            if deck.piece:
                deck.channel.set_volume(volume * deck.gain)

    def stop(self) -> None:
        for deck in self._decks:
            deck.stop()
