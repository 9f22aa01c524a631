"""The arithmetic that may stand wherever a number does. It is interpreted, never executed."""

import ast
import math
import operator
import re
import warnings
from collections.abc import Callable, Mapping
from functools import lru_cache
from keyword import kwlist
from typing import Any

from game.level import limits
from game.level.problems import quoted, unknown

Value = float | str | tuple[float, ...]
Scope = Mapping[str, Value]
_Formula = Callable[[Scope], Any]

# Platforms disagree on the last bits of a sine, and a level's hash must not.
_DECIMALS = 10

# A value may be called "from" or "in", though Python's parser keeps those words for itself.
_RESERVED = re.compile(rf"\b({'|'.join(set(kwlist) - {'and', 'or', 'not', 'if', 'else'})})\b")
_ESCAPE = "_reserved_"

CONSTANTS: Scope = {"pi": math.pi}

FUNCTIONS: dict[str, Callable[..., float]] = {
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "tan": lambda degrees: math.tan(math.radians(degrees)),
    "asin": lambda share: math.degrees(math.asin(share)),
    "acos": lambda share: math.degrees(math.acos(share)),
    "atan2": lambda y, x: math.degrees(math.atan2(y, x)),
    "sqrt": math.sqrt,
    "hypot": math.hypot,
    "abs": abs,
    "min": min,
    "max": max,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + 0.5),
    "lerp": lambda first, last, share: first + (last - first) * share,
}

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.And: lambda *values: all(values),
    ast.Or: lambda *values: any(values),
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


class _Unsayable(ValueError):
    pass


def evaluate(text: str, scope: Scope) -> float:
    """Raises ValueError with a cause fit to show."""
    try:
        return round(_number(_parse(text)(scope)), _DECIMALS) + 0.0
    except _Unsayable as error:
        raise ValueError(f"in {quoted(text)}: {error}") from None
    except ZeroDivisionError:
        raise ValueError(f"{quoted(text)} divides by zero") from None
    except (ArithmeticError, TypeError, ValueError):
        raise ValueError(f"{quoted(text)} does not work out to a number") from None


def fill(text: str, scope: Scope) -> str:
    """Replaces each `{expression}`, so that "door{i}" is "door2" in the third copy."""

    def spelt(found: re.Match[str]) -> str:
        value = scope.get(found[1].strip())
        return value if isinstance(value, str) else f"{evaluate(found[1], scope):g}"

    if len(text) > limits.EXPRESSION_LENGTH:
        raise ValueError(f"is over the limit of {limits.EXPRESSION_LENGTH} characters")
    return re.sub(r"\{([^{}]*)\}", spelt, text)


def _number(value: Any) -> float:
    if isinstance(value, str):
        raise _Unsayable(
            f"the text {quoted(value)} stands where a number should; "
            "a parameter is a number only if its default has no quotes"
        )
    if not isinstance(value, int | float):
        raise _Unsayable("a list stands where a number should")
    return float(value)


@lru_cache(maxsize=1024)
def _parse(text: str) -> _Formula:
    if len(text) > limits.EXPRESSION_LENGTH:
        raise _Unsayable(f"it is over the limit of {limits.EXPRESSION_LENGTH} characters")
    python = _RESERVED.sub(rf"{_ESCAPE}\g<0>", text.strip().replace("^", "**"))
    try:
        with warnings.catch_warnings(action="ignore"):
            return _formula(ast.parse(python, mode="eval").body)
    except (SyntaxError, RecursionError, MemoryError):
        raise _Unsayable("this is neither a number nor arithmetic") from None


def _formula(node: ast.expr) -> _Formula:
    match node:
        case ast.Constant(value=int() | float() as number):
            return lambda scope: float(number)
        case ast.Name(id=name):
            return lambda scope: _look_up(name.removeprefix(_ESCAPE), scope)
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return _applied(_OPERATORS[type(op)], [left, right])
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            return _applied(_OPERATORS[type(op)], [operand])
        case ast.BoolOp(op, values):
            return _applied(_OPERATORS[type(op)], values)
        case ast.Compare(left, ops, others) if all(type(op) in _OPERATORS for op in ops):
            tests = [_OPERATORS[type(op)] for op in ops]
            return _applied(lambda *v: all(map(operator.call, tests, v, v[1:])), [left, *others])
        case ast.IfExp(test, body, orelse):
            condition, then, otherwise = _formula(test), _formula(body), _formula(orelse)
            return lambda scope: then(scope) if condition(scope) else otherwise(scope)
        case ast.List(elts=[_, *_] as items):
            return _applied(lambda *values: values, items)
        case ast.Subscript(value, index):
            row, position = _formula(value), _formula(index)
            return lambda scope: _item(row(scope), _number(position(scope)))
        case ast.Call(ast.Name(id=name), arguments, []):
            if name not in FUNCTIONS:
                raise _Unsayable(unknown("function", name, FUNCTIONS))
            return _applied(FUNCTIONS[name], arguments)
    raise _Unsayable("this is neither a number nor arithmetic")


def _applied(function: Callable[..., Any], nodes: list[ast.expr]) -> _Formula:
    formulas = [_formula(node) for node in nodes]
    return lambda scope: function(*[_number(formula(scope)) for formula in formulas])


def _look_up(name: str, scope: Scope) -> Value:
    if name not in scope:
        raise _Unsayable(unknown("value", name, scope))
    return scope[name]


def _item(row: Value, position: float) -> float:
    if not isinstance(row, tuple) or not row:
        raise _Unsayable("only a list can be indexed")
    return row[math.floor(position) % len(row)]
