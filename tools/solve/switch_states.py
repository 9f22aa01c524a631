"""The sets of fired switches that a player could be left with, each to be searched from once."""

from collections.abc import Iterable, Iterator

from tools.solve.want import SwitchState

MOST_STATES = 64


class SwitchStates:
    """Iterating also yields those that are added meanwhile."""

    def __init__(self) -> None:
        self._states: list[SwitchState] = []

    def add(self, states: Iterable[SwitchState]) -> None:
        for state in states:
            if state and len(self) < MOST_STATES and set(state) not in map(set, self._states):
                self._states.append(state)

    def __iter__(self) -> Iterator[SwitchState]:
        return iter(self._states)

    def __len__(self) -> int:
        return len(self._states)
