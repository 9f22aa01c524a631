"""The reference page: the prose in `page.md`, with a table of keys for each model."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from textwrap import fill
from typing import Any

from jinja2 import Environment, StrictUndefined
from pydantic_core import PydanticUndefined

from game.level import limits
from game.level.courses import CourseFile
from game.level.document import Document
from game.level.elements.orders import Orders
from game.level.expression import FUNCTIONS
from game.level.fields import Spec
from game.level.groups import Piece
from game.level.kinds import ELEMENTS, GROUPS, MOTIONS, SHAPES
from game.level.motions.motion import Motion
from game.level.placing import Placing
from game.level.repeat import Repeat
from game.level.ways.written import Change, WrittenWay
from tools.reference.schema import Definitions, Key, summary

_PROSE_WIDTH = 110


def _default(value: Any) -> str:
    if value in (PydanticUndefined, None, "", ()):
        return ""
    return "`" + json.dumps(value).replace(".0,", ",").replace(".0]", "]").removesuffix(".0") + "`"


def _row(key: Key) -> str:
    default = "**required**" if key.field.is_required() else _default(key.field.default)
    return f"| `{key.name}` | {key.schema['title']} | {default} | {key.field.description} |"


class _Tables:
    def __init__(self) -> None:
        self.definitions = Definitions()

    def table(self, model: type[Spec], told: Iterable[type[Spec]] = ()) -> str:
        """Leaves out the keys that it inherits from models with tables of their own."""
        bases = [base for base in told if issubclass(model, base)]
        inherited = {key.name for base in bases for key in self.definitions.keys(base)}
        keys = [key for key in self.definitions.keys(model) if key.name not in inherited]
        keys.sort(key=lambda key: not key.field.is_required())
        if not keys:
            return ""
        return "\n".join(
            ["| key | value | default | meaning |", "|---|---|---|---|", *map(_row, keys)]
        )

    def entry(self, name: str, model: type[Spec]) -> str:
        table = self.table(
            model, [base for base in (Motion, WrittenWay, Change, Orders) if base is not model]
        )
        more = " It also takes the keys of a [way](#ways)." * issubclass(model, WrittenWay)
        more += " It also takes the keys of a [change](#change)." * (Change in model.__bases__)
        more += " It also takes the keys of [orders](#orders)." * (Orders in model.__bases__)
        prose = fill(summary(model) + more, _PROSE_WIDTH, break_on_hyphens=False)
        return "\n\n".join(filter(None, [f"### {name}", prose, table]))

    def entries(self, kinds: Mapping[str, type[Spec]]) -> str:
        return "\n\n".join(self.entry(name, model) for name, model in kinds.items())

    def nested(self, *names: str) -> str:
        """The entries of objects that keys already listed refer to."""
        known: dict[str, type[Spec]] = {
            **self.definitions.models,
            "Change": Change,
            "Orders": Orders,
            "Repeat": Repeat,
        }
        return self.entries({name.lower(): known[name] for name in names})


def reference_page() -> str:
    tables = _Tables()
    prose = Path(__file__).with_name("page.md").read_text(encoding="utf-8")
    template = Environment(undefined=StrictUndefined, keep_trailing_newline=True).from_string(prose)
    models: tuple[type[Spec], ...] = (Document, Placing, Piece, Motion, WrittenWay, CourseFile)
    return template.render(
        keys={model.__name__: tables.table(model) for model in models},
        entries=tables.entries,
        nested=tables.nested,
        shapes=SHAPES,
        elements=ELEMENTS,
        groups=GROUPS,
        motions=MOTIONS,
        functions=", ".join(f"`{name}`" for name in FUNCTIONS),
        limits=limits,
    )
