"""Checks of the arguments that choice and ranking functions have in common."""

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats, Ints


def row_weights(weights: ArrayLike | None, rows: int) -> Floats:
    """Return how many times each row counts: once, unless `weights` says otherwise."""
    if weights is None:
        return np.ones(rows)
    weights = check.finite_array(weights, "weights", 1, allow_empty=True)
    if len(weights) != rows:
        raise ValueError(f"weights must have one entry for each of the {rows} rows, got {len(weights)}")
    check.require(weights >= 0, weights, "weights", "be non-negative")
    return weights


def mixture_weights(weights: ArrayLike | None, rows: int) -> Floats:
    """Return the probability of each row: equal, unless `weights` says otherwise."""
    if weights is None:
        return np.full(rows, 1 / rows)
    return check.probabilities(row_weights(weights, rows), "weights")


def distinct_items(values: ArrayLike, name: str, n: int, ndim: int | tuple[int, ...] = 1) -> Ints:
    """Return a menu or ranking of items below `n`, or rows of them, with no item twice in a row."""
    items = check.integer_array(sorted(values) if isinstance(values, set | frozenset) else values, name, ndim)
    if np.asarray(values).dtype == bool:
        raise ValueError(f"{name} must list items by number, not as booleans")
    check.require(items < n, items, name, f"hold items from 0 to {n - 1}")
    ordered = np.sort(np.atleast_2d(items), axis=1)
    rows, columns = np.nonzero(ordered[:, 1:] == ordered[:, :-1])
    if len(rows):
        where = f"{name}[{rows[0]}]" if items.ndim == 2 else name
        raise ValueError(f"{where} lists item {ordered[rows[0], columns[0]]} twice")
    return items


def full_rankings(rankings: ArrayLike) -> Ints:
    """Return rows that each list all the items, best first."""
    rows = check.integer_array(rankings, "rankings", 2)
    return distinct_items(rows, "rankings", rows.shape[1], 2)


def confidence(level: float) -> float:
    """Return a confidence level, which lies strictly between 0 and 1."""
    if not 0 < check.finite_number(level, "level") < 1:
        raise ValueError(f"level must lie strictly between 0 and 1, such as 0.95, got {level}")
    return float(level)
