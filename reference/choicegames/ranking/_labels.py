"""Items given as indices or as labels."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import count
from numbers import Real
from typing import Any

import numpy as np

from choicegames import _checks as check
from choicegames._checks import Ints

Items = int | Iterable[Hashable] | None
Labels = Sequence[Any]

MAX_INDEX = 10_000_000


def column(values: Any, name: str) -> Any:
    """Return an array of numbers as it is, and any other run of items as a list."""
    if isinstance(values, str | bytes | set | frozenset | dict) or not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a sequence of items, got {type(values).__name__}")
    if not hasattr(values, "dtype"):
        return values if isinstance(values, list) else list(values)
    array = np.asarray(values)
    if array.ndim != 1:
        raise ValueError(f"{name} must be 1-dimensional, got shape {array.shape}")
    return array if array.dtype.kind in "iuf" else array.tolist()


def _first_seen(columns: Iterable[Any]) -> tuple[list[Any], list[Ints]]:
    """Number the labels in order of appearance, with no Python code run for each entry."""
    seen: dict[Any, int] = defaultdict(count().__next__)
    lists = (values.tolist() if isinstance(values, np.ndarray) else values for values in columns)
    try:
        codes = [np.fromiter(map(seen.__getitem__, values), np.intp, len(values)) for values in lists]
        missing = [label for label in seen if check.is_missing(label)]
    except TypeError as error:
        raise ValueError(f"an item must be an index or a label such as a string: {error}") from None
    if missing:
        raise ValueError(f"an item is missing: found {missing[0]} in place of an index or a label")
    return [label.item() if isinstance(label, np.generic) else label for label in seen], codes


def _indices(columns: dict[str, Any], n: int | None) -> tuple[Labels, list[Ints]]:
    try:
        codes = [
            check.integer_array(values, name, 1, below=n or MAX_INDEX, allow_empty=True)
            for name, values in columns.items()
        ]
    except ValueError as error:
        raise ValueError(
            f"{error}. Numbers are indices; to use them as labels, list them in `items`"
        ) from None
    return range(n or 1 + max(values.max(initial=-1) for values in codes)), codes


def encode(columns: dict[str, Any], items: Items) -> tuple[Labels, list[Ints]]:
    """Return the items in the order of their scores, and each column as indices into them."""
    if items is not None and not isinstance(items, Iterable):
        return _indices(columns, check.integer(items, "items", 1, MAX_INDEX))
    if items is None and all(isinstance(values, np.ndarray) for values in columns.values()):
        return _indices(columns, None)
    seen, codes = _first_seen(columns.values())
    if items is not None:
        labels, (given,) = _first_seen([column(items, "items")])
        if len(labels) < len(given):
            raise ValueError(f"items lists {labels[np.bincount(given).argmax()]!r} twice")
    elif all(isinstance(label, Real) for label in seen):
        return _indices(columns, None)
    else:
        labels = seen
        with suppress(TypeError):  # labels that cannot be sorted stay in order of appearance
            labels = sorted(seen)
    position = {label: k for k, label in enumerate(labels)}
    for label in seen:
        if label not in position:
            raise ValueError(f"{label!r} is in the data but not in items")
    renumber = np.array([position[label] for label in seen], dtype=np.intp)
    return tuple(labels), [renumber[values] for values in codes]
