"""Keeps costly results between loads, so that saving a level makes again only what has changed."""

from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST_TRIANGLES = 80_000  # several times a large level's; more would weigh on a long sitting
_OVERHEAD = 30  # triangles that weigh as much as the objects round one result


class Recent(Generic[T]):
    """Forgets the oldest first, but never the latest."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[T, int]] = {}
        self._triangles = 0
        self._lock = Lock()

    def get(self, key: str) -> T | None:
        with self._lock:
            if key not in self._kept:
                return None
            self._kept[key] = entry = self._kept.pop(key)
            return entry[0]

    def keep(self, key: str, value: T, triangles: int) -> T:
        with self._lock:
            if key not in self._kept:
                self._kept[key] = value, triangles + _OVERHEAD
                self._triangles += triangles + _OVERHEAD
            while self._triangles > _MOST_TRIANGLES and len(self._kept) > 1:
                self._triangles -= self._kept.pop(next(iter(self._kept)))[1]
        return value
