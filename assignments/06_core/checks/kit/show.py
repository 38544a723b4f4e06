"""Values as text: short for reading, exact for pasting."""

import math
import re
from itertools import islice
from typing import Any

import numpy as np

from .callables import Counted, Formula

MOST_SHOWN = 48
MOST_PASTED = 600


def show(value: Any, depth: int = 0) -> str:
    """A short rendering with 8 significant digits, safe on whatever a student returned.

    >>> show(np.array([[1 / 3, 2], [0, 1e-12]]))
    '[[0.33333333, 2], [0, 1e-12]]'
    """
    if isinstance(value, np.generic) or (isinstance(value, np.ndarray) and value.ndim == 0):
        value = value.item()
    if isinstance(value, float):
        return f"{value + 0.0:.8g}"
    if isinstance(value, int) and value.bit_length() > 200:
        return f"an integer of {value.bit_length()} bits"
    if isinstance(value, Formula):
        return value.source
    if callable(value):
        return "<function>"
    if isinstance(value, np.random.Generator):
        return "<random generator>"
    if isinstance(value, np.ndarray | list | tuple | set | frozenset | dict):
        return _show_collection(value, depth)
    return cut(repr(value), 120)


def _show_collection(value: Any, depth: int) -> str:
    if depth > 3:
        return "..."
    head = list(islice(value, MOST_SHOWN if depth < 2 else 8))
    parts = [show(item, depth + 1) for item in head]
    if isinstance(value, dict):
        parts = [f"{part}: {show(value[key], depth + 1)}" for part, key in zip(parts, head)]
    if isinstance(value, set | frozenset):
        parts.sort(key=lambda part: (len(part), part))
    if len(value) > len(head):
        parts = [*parts[:8], f"... {len(value)} in all"]
    left, right = "()" if isinstance(value, tuple) else "[]" if isinstance(value, list | np.ndarray) else "{}"
    return left + cut(", ".join(parts), 900) + right


def cut(text: str, length: int) -> str:
    """At most `length` characters, all of which can be encoded."""
    return text[:length].encode(errors="replace").decode() + " ..." * (len(text) > length)


class _NoLiteral(Exception):
    """The value is too long to paste, or cannot be written as an expression."""


def call_to_paste(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> str:
    """Python that repeats a call exactly, or "" if there is no short way to write it.

    >>> call_to_paste("f", (np.array([0.1, -np.inf]), np.random.default_rng(7)), {"k": 2})
    'f(np.array([0.1, -np.inf]), np.random.default_rng(7), k=2)'
    """
    try:
        parts = [*map(_literal, args), *(f"{key}={_literal(value)}" for key, value in kwargs.items())]
    except _NoLiteral:
        return ""
    text = f"{name}({', '.join(parts)})"
    text = "".join(f"import {module}; " for module in ("math", "scipy") if f"{module}." in text) + text
    return text if len(text) <= 8 * MOST_PASTED else ""


def _literal(value: Any) -> str:
    match value:
        case np.ndarray() if value.size == 0:
            return f"np.zeros({value.shape}, dtype='{value.dtype}')"
        case np.ndarray() if value.size <= MOST_PASTED:
            return f"np.array({_literal(value.tolist())})"
        case np.generic():
            return _literal(value.item())
        case float() if not math.isfinite(value):
            return repr(value).replace("inf", "np.inf").replace("nan", "np.nan")
        case None | int() | float() | str():
            return repr(value)
        case list() if len(value) <= MOST_PASTED:
            return f"[{', '.join(map(_literal, value))}]"
        case tuple():
            return f"({_literal(list(value))[1:-1]}{',' * (len(value) == 1)})"
        case set() | frozenset():
            return f"{type(value).__name__}({_literal(sorted(value, key=repr))})"
        case dict():
            return "{" + ", ".join(f"{_literal(k)}: {_literal(v)}" for k, v in value.items()) + "}"
        case Counted():
            return _literal(value.function)
        case Formula():
            constants = {name: f"({_literal(constant)})" for name, constant in value.constants.items()}
            return re.sub(r"(?<![\w.])\w+", lambda word: constants.get(word[0], word[0]), value.source)
        case np.random.Generator():
            seed = getattr(value.bit_generator.seed_seq, "entropy", 0)
            if np.random.default_rng(seed).bit_generator.state == value.bit_generator.state:
                return f"np.random.default_rng({seed})"
    raise _NoLiteral
