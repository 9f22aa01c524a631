"""What a search is asked for."""

from dataclasses import dataclass

from game.level.built import Artifact, Goal, Level
from game.sim.state import State
from tools.check.caution import spell_point

SwitchState = tuple[int, ...]  # the switches that have fired, by index in Level.elements


@dataclass(frozen=True)
class Want:
    goal: int | None = None  # index in Level.elements; None for any goal
    artifact: bool = False
    fired_before: SwitchState = ()
    hints: bool = True  # use the level's route hints, if it has any
    caution: float = 1.0  # how much danger counts against time
    shyness: float = 0.0  # seconds that it would go round to avoid a jump
    pace: float = 1.0  # of the first try, against the guide's
    shorten: bool = True

    def goals(self, level: Level) -> list[int]:
        return level.indices_of(Goal) if self.goal is None else [self.goal]

    def follows_hints(self, level: Level) -> bool:
        """A route begins at the level's start, so it is no guide once a switch has fired."""
        return self.hints and bool(level.route) and not self.fired_before

    def missing_artifacts(self, level: Level, state: State) -> list[int]:
        wanted = level.indices_of(Artifact) if self.artifact else []
        return wanted if state.spent.isdisjoint(wanted) else []

    def describe(self, level: Level) -> str:
        goals = level.indices_of(Goal)
        text = "a goal" if self.goal is None else f"goal {goals.index(self.goal) + 1}"
        text += " with the artifact" if self.artifact else ""
        fired = ", ".join(_whereabouts(level, index) for index in self.fired_before)
        return f"{text} after the switches at {fired}" if fired else text

    def met_by(self, level: Level, state: State) -> bool:
        return state.goal in self.goals(level) and not self.missing_artifacts(level, state)


def _whereabouts(level: Level, element: int) -> str:
    """Copies of a repeat share a line and may share a name, so those get their position too."""
    part = level.parts[level.elements[element].part]
    label = part.name or f"line {part.line}"
    copies = sum((one.kind, one.line) == (part.kind, part.line) for one in level.parts)
    return f"{label} {spell_point(part.pose.position)}" if copies > 1 else label


def main_goal(level: Level) -> int | None:
    """The first goal that is not special; failing that, the first."""
    goals = level.indices_of(Goal)
    ordinary = [index for index in goals if not getattr(level.elements[index], "leads_to", None)]
    return next(iter(ordinary or goals), None)
