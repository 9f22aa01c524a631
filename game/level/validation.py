"""Turns raw JSON into a `Spec`, or into problems in an author's words."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from game.level.expression import Scope, Value
from game.level.fields import Spec, Variable
from game.level.problems import Place, Refusal, nearest, quoted, unknown
from game.level.source import Source

S = TypeVar("S", bound=Spec)

NOT_AN_OBJECT = "should be an object, in { }"

_PLAIN_WORDS = {
    "model_type": NOT_AN_OBJECT,
    "dict_type": NOT_AN_OBJECT,
    "list_type": "should be a list, in [ ]",
    "tuple_type": "should be a list, in [ ]",
    "string_type": "should be text, in quotes",
    "string_too_short": "cannot be empty",
}


@cache
def keys_of(model: type[Spec]) -> frozenset[str]:
    return frozenset(field.alias or name for name, field in model.model_fields.items())


def validated(
    model: type[S], raw: Any, scope: Scope, source: Source, place: Place, also: Iterable[str] = ()
) -> S | None:
    """`also` lists keys that are allowed here but belong to another model."""
    try:
        return model.model_validate(raw, context=scope)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    meant = set()
    for error in sorted(errors, key=lambda error: error["type"] == "missing"):
        *path, last = error["loc"] or ("",)
        where = _as_written(raw, error["loc"])
        if error["type"] == "extra_forbidden":
            known = {*keys_of(_model_at(model, path)), *(() if path else also)}
            meant.add((*path, nearest(last, known)))
            source.report(place + where, unknown("key", last, known))
        elif error["type"] == "missing":
            if error["loc"] not in meant:
                source.report((*place, *where, last), f"the key {quoted(last)} is missing")
        else:
            cause = error.get("ctx", {}).get("error")
            within = cause.within if isinstance(cause, Refusal) else ()
            source.report(place + where + within, _plainly(error))
    return None


def kind_of(kinds: Mapping[str, type[S]], raw: Any, source: Source, place: Place) -> str | None:
    """The entry of `kinds` that an object's "type" names."""
    if not isinstance(raw, dict):
        source.report(place, NOT_AN_OBJECT)
    elif "type" not in raw:
        slip = nearest("type", map(str, raw))
        hint = f'; did you mean "type" for {quoted(slip)}?' if slip else ""
        source.report(place, f'the key "type" is missing{hint}')
    elif (name := str(raw["type"]).strip().lower()) in kinds:
        return name
    else:
        source.report((*place, "type"), unknown("type", raw["type"], kinds))
    return None


@cache
def _variable() -> TypeAdapter[Value]:
    return TypeAdapter(Variable)


def value_of(raw: Any, scope: Scope, source: Source, place: Place) -> Value:
    """A number or a list of numbers. After a problem it is 1, so that checking can go on."""
    try:
        return _variable().validate_python(raw, context=scope)
    except ValidationError as failure:
        source.report(place, _plainly(failure.errors()[0]))
        return 1.0


def with_values(values: Any, scope: Scope, source: Source, place: Place) -> Scope:
    """The scope with a `let` added to it. Each value may use those before it."""
    if not isinstance(values, dict):
        source.report(place, NOT_AN_OBJECT)
        return scope
    wider = dict(scope)
    for name, raw in values.items():
        if not name.isidentifier():
            source.report((*place, name), "a value's name may hold only letters, digits and _")
        wider[name] = value_of(raw, wider, source, (*place, name))
    return wider


def _plainly(error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return str(context["error"])
        case "literal_error":
            return unknown("choice", error["input"], context["expected"].split("'")[1::2])
        case "too_long":
            return f"is over the limit of {context['max_length']} items"
        case "too_short":
            return f"needs at least {context['min_length']}"
    return _PLAIN_WORDS.get(
        error["type"], error["msg"].removeprefix("Input ").removeprefix("String ")
    )


def _as_written(raw: Any, location: Place) -> Place:
    """Leaves out the steps that a shorthand added, such as the list round a single item."""
    place: list[str | int] = []
    for step in location:
        in_list = isinstance(raw, list) and isinstance(step, int) and step < len(raw)
        if in_list or (isinstance(raw, dict) and step in raw):
            place.append(step)
            raw = raw[step]
    return tuple(place)


def _model_at(model: type[Spec], path: list[str | int]) -> type[Spec]:
    for step in path:
        for name, field in model.model_fields.items():
            if step == (field.alias or name):
                model = _spec_within(field.annotation) or model
                break
    return model


def _spec_within(annotation: Any) -> type[Spec] | None:
    if isinstance(annotation, type) and issubclass(annotation, Spec):
        return annotation
    return next(filter(None, map(_spec_within, get_args(annotation))), None)
