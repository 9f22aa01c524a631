"""JSON Schemas, by which editors complete and explain keys."""

import json
from collections.abc import Mapping
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import WithJsonSchema
from pydantic.fields import FieldInfo
from pydantic_core import PydanticUndefined

from game.level.courses import CourseFile
from game.level.document import Document
from game.level.fields import Shorthand, Spec
from game.level.groups import Piece
from game.level.kinds import MOTIONS, PARTS
from game.level.placing import Placing
from game.level.repeat import Repeat

Schema = dict[str, Any]

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


class Key(NamedTuple):
    name: str
    field: FieldInfo
    schema: Schema  # its "title" says, in a few words, what goes there


def summary(model: type[Spec]) -> str:
    return " ".join(cleandoc(model.__doc__ or "").split())


class Definitions:
    """Pydantic's own schemas describe values after validation; editors need them as written."""

    def __init__(self) -> None:
        self.models: dict[str, type[Spec]] = {}  # those that some key refers to

    def keys(self, model: type[Spec]) -> list[Key]:
        return [
            Key(field.alias or name, field, self._value(field.annotation, field.metadata))
            for name, field in model.model_fields.items()
        ]

    def object(self, *models: type[Spec], **more: Schema) -> Schema:
        keys = [key for model in models for key in self.keys(model)]
        properties = {}
        for name, field, schema in keys:
            properties[name] = {**schema, "description": field.description}
            del properties[name]["title"]
            if field.default not in (PydanticUndefined, None, ()):
                properties[name]["default"] = field.default
        return {
            "description": summary(models[0]),
            "type": "object",
            "properties": {**more, **properties},
            "required": [key.name for key in keys if key.field.is_required()],
            "additionalProperties": False,
        }

    def _value(self, annotation: Any, marks: list[Any]) -> Schema:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self._value(arguments[0], [*arguments[1:], *marks])
        for mark in reversed(marks):
            if isinstance(mark, WithJsonSchema):
                return dict(mark.json_schema or {})
            if isinstance(mark, Shorthand):
                full = self._value(annotation, [other for other in marks if other is not mark])
                short = {"type": list(mark.types)} if mark.types else full["items"]
                title = full["title"] if mark.types else f"{full['title'][8:]}, or a list"
                return {"title": title, "anyOf": [full, short]}
        if origin in (Union, UnionType):
            return self._value(next(a for a in arguments if a is not NoneType), marks)
        if origin is Literal:
            title = " ".join(f"`{choice}`" for choice in arguments)
            # Any case will do, and so will a piece's "{parameter}", so these are suggestions.
            return {"title": title, "anyOf": [{"enum": list(arguments)}, {"type": "string"}]}
        if origin is tuple:
            item = self._value(arguments[0], [])
            return {"title": f"list of {item['title']}", "type": "array", "items": item}
        if origin is dict:
            item = self._value(arguments[1], [])
            title = f"{{text: {item['title']}}}"
            return {"title": title, "type": "object", "additionalProperties": item}
        if annotation is str:
            return {"title": "text", "type": "string"}
        self.models[annotation.__name__] = annotation
        name = annotation.__name__.lower()
        return {"title": f"[{name}](#{name})", "$ref": f"#/$defs/{annotation.__name__}"}


def _choice(kinds: Mapping[str, type[Spec]], prefix: str) -> Schema:
    """An object whose "type" decides its other keys."""
    names = [{"const": name, "description": summary(model)} for name, model in kinds.items()]
    return {
        "type": "object",
        "required": ["type"],
        "properties": {"type": {"description": f"The kind of {prefix}.", "anyOf": names}},
        "allOf": [
            {
                "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
                "then": {"$ref": f"#/$defs/{prefix}.{name}"},
            }
            for name in kinds
        ],
    }


def level_schema() -> Schema:
    definitions = Definitions()
    top = definitions.object(Document)
    placing = definitions.object(Placing)
    shared = {
        name: {"$ref": f"#/$defs/Placing/properties/{name}"} for name in placing["properties"]
    }
    defined = {
        "part": _choice(PARTS, "part"),
        "motion": _choice(MOTIONS, "motion"),
        "Placing": placing,
    }
    for name, model in PARTS.items():
        defined[f"part.{name}"] = definitions.object(model, type={"const": name}, **shared)
    for name, motion in MOTIONS.items():
        defined[f"motion.{name}"] = definitions.object(motion, type={"const": name})
    definitions.models |= {"Repeat": Repeat, "Piece": Piece}
    while waiting := sorted(definitions.models.keys() - defined.keys()):
        defined |= {name: definitions.object(definitions.models[name]) for name in waiting}
    return {"$schema": _DIALECT, "title": "Askew level", **top, "$defs": defined}


def course_schema() -> Schema:
    return {"$schema": _DIALECT, "title": "Askew course", **Definitions().object(CourseFile)}


def as_text(schema: Schema) -> str:
    return json.dumps(schema, indent=1) + "\n"
