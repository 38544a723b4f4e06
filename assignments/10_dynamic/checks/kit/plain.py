"""Plain data: all that passes between a test and a student's code.

`pack` turns a value into a tree of scalars and tagged lists, and `unpack` builds a fresh value from a
tree, whoever wrote it. No class survives the trip, and so no method such as `__eq__` does.
"""

import numbers
from collections import deque
from collections.abc import Callable, ItemsView, KeysView, Mapping, Set, ValuesView
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np

from .callables import Formula

Function = Callable[..., Any]

_SCALARS = frozenset({type(None), bool, float, str})
_LEAVES = _SCALARS | {int}
_CONTAINERS: dict[str, type | tuple[type, ...]] = {
    "array": np.ndarray,
    "tuple": tuple,
    "list": (list, range, deque, KeysView, ValuesView, ItemsView),
    "frozenset": frozenset,
    "set": Set,
    "dict": Mapping,
}
_NUMERIC = {
    np.dtype(kind).str: np.dtype(kind)
    for kind in ("?", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8", "c8", "c16")
}
_CODES = {dtype: code for code, dtype in _NUMERIC.items()}
_BIT_GENERATORS = ("PCG64", "PCG64DXSM", "MT19937", "Philox", "SFC64")


@dataclass(frozen=True)
class Opaque:
    """Stands for a value that is not plain data."""

    kind: str

    def __repr__(self) -> str:
        return f"<{self.kind} object>"


def pack(value: Any, lend: Callable[[Function], int] | None = None) -> Any:
    """The tree for `value`. `lend` numbers the functions that the other side may call back."""
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    if kind is int:
        return value if value.bit_length() < 64 else ["int", hex(value)]
    tag = _tag(kind)
    if tag == "array":
        if (code := _CODES.get(value.dtype)) is None:
            return pack(value.tolist(), lend)
        return [tag, code, list(value.shape), np.asarray(value).tobytes()]
    if not tag:
        return _pack_single(value, lend)
    parts = chain.from_iterable(value.items()) if tag == "dict" else value
    items = [
        part if type(part) in _SCALARS or (type(part) is int and part.bit_length() < 64) else pack(part, lend)
        for part in parts
    ]
    return [tag, *(sorted(items, key=repr) if tag.endswith("set") else items)]


@lru_cache(256)
def _tag(kind: type) -> str:
    """What kind of container this is, if any. Asking an abstract class each time is slow."""
    return next((tag for tag, kinds in _CONTAINERS.items() if issubclass(kind, kinds)), "")


def _pack_single(value: Any, lend: Callable[[Function], int] | None) -> Any:
    if isinstance(value, float):
        return float(value)
    if isinstance(value, np.random.Generator):
        return ["rng", pack(value.bit_generator.state)]
    if isinstance(value, Formula):
        return ["formula", value.source, pack(value.constants)]
    if isinstance(value, np.bool_):
        return bool(value)
    if isinstance(value, numbers.Integral):
        return pack(int(value))
    if isinstance(value, numbers.Real | Decimal):
        return float(value)
    if isinstance(value, numbers.Complex):
        return ["complex", float(value.real), float(value.imag)]
    if isinstance(value, str):
        return "".join(value)
    if lend and callable(value):
        return ["function", lend(value)]
    return ["opaque", value.kind if isinstance(value, Opaque) else type(value).__name__]


def unpack(
    tree: Any, borrow: Callable[[int], Function] | None = None, formula: Function | None = None
) -> Any:
    """The value of a tree. Only a tree from the test's side may be given a way to build a `formula`."""
    if type(tree) in _LEAVES:
        return tree
    tag = tree[0]
    if tag == "array":
        return np.frombuffer(tree[3], _NUMERIC[tree[1]]).reshape(tree[2]).copy()
    items = [item if type(item) in _LEAVES else unpack(item, borrow, formula) for item in tree[1:]]
    match tag:
        case "list":
            return items
        case "tuple":
            return tuple(items)
        case "dict":
            return dict(zip(_well_spread(items[::2]), items[1::2], strict=True))
        case "frozenset":
            return frozenset(_well_spread(items))
        case "set":
            return set(_well_spread(items))
    return _unpack_single(tag, items, borrow, formula)


def _unpack_single(
    tag: str, items: list[Any], borrow: Callable[[int], Function] | None, formula: Function | None
) -> Any:
    match tag, items:
        case "int", [str(digits)]:
            return int(digits, 16)
        case "complex", [float(real), float(imaginary)]:
            return complex(real, imaginary)
        case "rng", [{"bit_generator": name} as state] if name in _BIT_GENERATORS:
            bits = getattr(np.random, name)(0)
            bits.state = state
            return np.random.Generator(bits)
        case "opaque", [str(kind)]:
            return Opaque(kind[:60])
        case "function", [int(number)] if borrow:
            return borrow(number)
        case "formula", [source, constants] if formula:
            return formula(source, **constants)
    raise ValueError("not plain data")


def _well_spread(keys: list[Any]) -> list[Any]:
    """Refuse keys made to share a hash, which would take quadratic time to store."""
    if len(keys) > 1000 and len({hash(key) for key in keys}) < len(keys) // 8:
        raise ValueError("too many keys with one hash")
    return keys


def bare_formula(source: str, /, **constants: Any) -> Function:
    """A formula as the student's code receives it: an ordinary function."""
    return Formula(source, **constants).function
