"""The kinds of value in a level file. Validation, the schema and the reference all read these."""

import math
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    ValidationInfo,
    WithJsonSchema,
)

from game.level import limits
from game.level.built import Surface
from game.level.expression import Value, evaluate, fill
from game.level.space import Vec3, length, unit

SMALLEST = 0.001  # metres or seconds: anything less is a slip of the keyboard

T = TypeVar("T")


class Spec(BaseModel):
    """An object in a file. Its validation context is the scope of its expressions."""

    # Deferred, so that a level pays only for the kinds of part that it uses.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def described(self) -> str:
        """Equal for two objects exactly when they mean the same."""
        return f"{type(self).__name__}{self.model_dump(exclude_defaults=True)!a}"


def key(default: Any, description: str, **rules: Any) -> Any:
    """A key of a `Spec`. A default of `...` makes it required."""
    if default in ([], {}):
        return Field(default_factory=type(default), description=description, **rules)
    return Field(default, description=description, **rules)


@dataclass(frozen=True)
class Shorthand:
    """Tells the schema what other JSON types may stand for a value. With none, one item may."""

    types: tuple[str, ...] = ()


def shown_as(title: str, **schema: Any) -> WithJsonSchema:
    return WithJsonSchema({"title": title, **schema})


def to_number(value: Any, info: ValidationInfo) -> float:
    if isinstance(value, str):
        value = evaluate(value, info.context or {})
    elif type(value) not in (int, float):
        raise ValueError("should be a number")
    if not -limits.NUMBER <= value <= limits.NUMBER:
        if isinstance(value, float) and not math.isfinite(value):
            raise ValueError(f"should be a finite number, not {'NaN' if value != value else value}")
        raise ValueError(f"is beyond the limit of {limits.NUMBER:g}")
    return float(value) + 0.0


def _positive(value: Any, info: ValidationInfo) -> float:
    number = to_number(value, info)
    if number < SMALLEST:
        least = "more than zero" if number <= 0 else f"at least {SMALLEST}"
        raise ValueError(f"should be {least}, not {number:g}")
    return number


def _not_negative(value: Any, info: ValidationInfo) -> float:
    return 0.0 if to_number(value, info) == 0 else _positive(value, info)


def _count(value: Any, info: ValidationInfo) -> int:
    number = to_number(value, info)
    if number < 0 or not number.is_integer():
        raise ValueError(f"should be a whole number, 0 or more, not {number:g}")
    return int(number)


def _truth(value: Any, info: ValidationInfo) -> bool:
    if isinstance(value, str) and value.lower() not in ("true", "false"):
        return bool(to_number(value, info))
    if value not in (True, False):
        raise ValueError("should be true or false, with no quotes")
    return bool(value)


def _value(value: Any, info: ValidationInfo) -> Value:
    if isinstance(value, list):
        return tuple(to_number(item, info) for item in value)
    return to_number(float(value) if isinstance(value, bool) else value, info)


def _direction(axis: Vec3) -> Vec3:
    if length(axis) < 1e-9:
        raise ValueError("an axis cannot be zero; [0, 0, 1] is upright")
    return unit(axis)


def _numbers(*counts: int) -> BeforeValidator:
    def padded(value: Any) -> Any:
        if not isinstance(value, list | tuple) or len(value) not in counts:
            raise ValueError(f"should be a list of {' or '.join(map(str, counts))} numbers")
        return (*value, 0.0) if len(value) < max(counts) else value

    return BeforeValidator(padded)


def to_word(value: Any, info: ValidationInfo) -> Any:
    """Names and choices ignore case, and how an accent was typed."""
    if not isinstance(value, str):
        return value
    return unicodedata.normalize("NFC", fill(value, info.context or {})).strip().lower()


def _line(text: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFC", " ".join(text.split())) if c.isprintable()
    )


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


_NUMERIC = {"type": ["number", "string"]}


def _row(title: str, least: int, most: int) -> WithJsonSchema:
    return shown_as(title, type="array", items=_NUMERIC, minItems=least, maxItems=most)


Number = Annotated[float, BeforeValidator(to_number), shown_as("number", **_NUMERIC)]
Positive = Annotated[
    float, BeforeValidator(_positive), shown_as("number > 0", exclusiveMinimum=0, **_NUMERIC)
]
NotNegative = Annotated[
    float, BeforeValidator(_not_negative), shown_as("number ≥ 0", minimum=0, **_NUMERIC)
]
Count = Annotated[int, BeforeValidator(_count), shown_as("whole number", minimum=0, **_NUMERIC)]
Flag = Annotated[
    StrictBool, BeforeValidator(_truth), shown_as("true or false", type=["boolean", "string"])
]
Variable = Annotated[
    Value, BeforeValidator(_value), shown_as("value", type=["number", "string", "array", "boolean"])
]

Vector = Annotated[tuple[Number, Number, Number], _numbers(3), _row("[x, y, z]", 3, 3)]
Size = Annotated[tuple[Positive, Positive, Positive], _numbers(3), _row("[x, y, z]", 3, 3)]
Axis = Annotated[Vector, AfterValidator(_direction)]
Point2 = Annotated[tuple[Number, Number], _numbers(2), _row("[x, y]", 2, 2)]
Counts2 = Annotated[tuple[Count, Count], _numbers(2), _row("[columns, rows]", 2, 2)]
Point = Annotated[tuple[Number, Number, Number], _numbers(2, 3), _row("[x, y, z]", 2, 3)]

Word = BeforeValidator(to_word)
Name = Annotated[str, Field(min_length=1, max_length=80), Word, shown_as("name", type="string")]
Line = Annotated[str, Field(max_length=300), AfterValidator(_line), shown_as("text", type="string")]
SurfaceName = Annotated[Surface, Word]

# One of a thing, or a list of them.
Some = Annotated[tuple[T, ...], BeforeValidator(_listed), Shorthand()]

# These are validated as they are expanded, once for each copy.
Parts = Annotated[list[Any], shown_as("parts", type="array", items={"$ref": "#/$defs/part"})]
LaterMotion = Annotated[Any, shown_as("[motion](#motions)", allOf=[{"$ref": "#/$defs/motion"}])]
LaterValues = Annotated[dict[str, Any], shown_as("{name: value}", type="object")]
