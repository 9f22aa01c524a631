"""What one option may be set to, and how a menu steps through it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import isfinite
from typing import Any, Literal

from game.translatable import N_


@dataclass(frozen=True)
class Option:
    group: str
    label: str
    kind: Literal["toggle", "slider", "choice"]
    help: str = ""
    low: float = 0.0
    high: float = 1.0
    step: float = 0.0
    pattern: str = "{}"  # how a slider's value is written
    choices: Mapping[Any, str] = field(default_factory=dict)  # each value's label
    also: str | None = None  # a regular expression for values allowed beyond the choices
    name: str = ""
    default: Any = None

    def checked(self, value: object) -> Any:
        """The nearest allowed value; ValueError if this is the wrong sort of thing."""
        if self.kind == "slider":
            if isinstance(value, bool) or not isinstance(value, int | float):
                raise ValueError(self.name)
            if isinstance(value, float) and not isfinite(value):
                raise ValueError(self.name)
            return float(min(max(value, self.low), self.high))
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, str):
            typed = value.strip()
            value = typed.lower() if typed.lower() in self.choices else typed
            if self.also and re.fullmatch(self.also, value):
                return value
        if type(value) is not type(self.default) or value not in self.choices:
            raise ValueError(self.name)
        return value

    def stepped(self, value: Any, direction: int) -> Any:
        """A slider stops at its ends; choices go round."""
        if self.kind == "slider":
            return self._on_a_step(value + direction * self.step)
        values = list(self.choices)
        at = values.index(value if value in values else self.default)
        return values[(at + direction) % len(values)]

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def at_share(self, share: float) -> float:
        return self._on_a_step(self.low + share * (self.high - self.low))

    def text(self, value: Any) -> str:
        if self.kind == "slider":
            return self.pattern.format(value)
        return self.choices.get(value, str(value))

    def _on_a_step(self, value: float) -> float:
        steps = round((value - self.low) / self.step)
        return float(self.checked(round(self.low + steps * self.step, 6)))


def toggle(group: str, label: str, help: str = "") -> Option:
    return Option(group, label, "toggle", help, choices={False: N_("Off"), True: N_("On")})


def slider(
    group: str,
    label: str,
    low: float,
    high: float,
    step: float,
    help: str = "",
    pattern: str = "{:.0%}",
) -> Option:
    return Option(group, label, "slider", help, low, high, step, pattern)


def choice(
    group: str, label: str, choices: Mapping[Any, str], help: str = "", also: str | None = None
) -> Option:
    return Option(group, label, "choice", help, choices=choices, also=also)
