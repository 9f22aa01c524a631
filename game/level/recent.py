"""Keeps costly results between loads, so that saving a level makes again only what has changed."""

from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """Results, by a key that says all that they depend on."""

    def __init__(self) -> None:
        self._earlier: dict[Hashable, T] = {}
        self._used: dict[Hashable, T] = {}

    def get(self, key: Hashable) -> T | None:
        if key in self._earlier:
            self._used[key] = self._earlier.pop(key)
        return self._used.get(key)

    def keep(self, key: Hashable, value: T) -> T:
        self._used[key] = value
        return value

    def forget_unused(self) -> None:
        """Those that nothing has asked for since the last time."""
        self._earlier, self._used = self._used, {}
