"""Plain data: all that passes between a test and a student's code.

`pack` turns a value into a tree of scalars and tagged lists, and `unpack` builds a fresh value from a
tree, whoever wrote it. No class survives the trip, and so no method such as `__eq__` does.
"""

import numbers
from collections import deque
from collections.abc import Callable, ItemsView, KeysView, Mapping, Set, ValuesView
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np

from .callables import Formula

Function = Callable[..., Any]

_SCALARS = frozenset({type(None), bool, float, str})
_NUMERIC = {
    np.dtype(kind).str: np.dtype(kind)
    for kind in ("?", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8", "c8", "c16")
}
_BIT_GENERATORS = ("PCG64", "PCG64DXSM", "MT19937", "Philox", "SFC64")


@dataclass(frozen=True)
class Opaque:
    """Stands for a value that is not plain data."""

    kind: str

    def __repr__(self) -> str:
        return f"<{self.kind} object>"


def pack(value: Any, lend: Callable[[Function], int] | None = None) -> Any:
    """The tree for `value`. `lend` numbers the functions that the other side may call back."""
    if type(value) in _SCALARS:
        return value
    if type(value) is int:
        return value if -(2**63) <= value < 2**63 else ["int", hex(value)]
    if isinstance(value, np.ndarray):
        if value.dtype.str in _NUMERIC:
            return ["array", value.dtype.str, list(value.shape), np.asarray(value).tobytes()]
        return pack(value.tolist(), lend)
    if isinstance(value, tuple):
        return ["tuple", *[pack(item, lend) for item in value]]
    if isinstance(value, list | range | deque | KeysView | ValuesView | ItemsView):
        return ["list", *[pack(item, lend) for item in value]]
    if isinstance(value, Set):
        members = sorted((pack(item, lend) for item in value), key=repr)
        return ["frozenset" if isinstance(value, frozenset) else "set", *members]
    if isinstance(value, Mapping):
        return ["dict", *[pack(part, lend) for pair in value.items() for part in pair]]
    return _pack_single(value, lend)


def _pack_single(value: Any, lend: Callable[[Function], int] | None) -> Any:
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
    if isinstance(value, np.random.Generator):
        return ["rng", pack(value.bit_generator.state)]
    if isinstance(value, Formula):
        return ["formula", value.source, pack(value.constants)]
    if lend and callable(value):
        return ["function", lend(value)]
    return ["opaque", value.kind if isinstance(value, Opaque) else type(value).__name__]


def unpack(
    tree: Any, borrow: Callable[[int], Function] | None = None, formula: Function | None = None
) -> Any:
    """The value of a tree. Only a tree from the test's side may be given a way to build a `formula`."""
    if type(tree) in _SCALARS or type(tree) is int:
        return tree
    tag = tree[0]
    if tag == "array":
        return np.frombuffer(tree[3], _NUMERIC[tree[1]]).reshape(tree[2]).copy()
    items = [unpack(item, borrow, formula) for item in tree[1:]]
    match tag, items:
        case "list", _:
            return items
        case "tuple", _:
            return tuple(items)
        case "frozenset", _:
            return frozenset(_well_spread(items))
        case "set", _:
            return set(_well_spread(items))
        case "dict", _:
            return dict(zip(_well_spread(items[::2]), items[1::2], strict=True))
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
