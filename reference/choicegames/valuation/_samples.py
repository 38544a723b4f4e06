"""Checks and evaluation of sampled coalitions and orders."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints, finite_array, fits_in_memory, integer
from choicegames.games._coalitions import Bools, Utility, as_players

Coalitions = Bools | Iterable[Iterable[int]]
Seed = np.random.Generator | int | None


def as_members(coalitions: Coalitions, n: int) -> Bools:
    """Return one row of n flags a coalition, from such rows or from collections of players."""
    n = integer(n, "n", 1)
    listed = coalitions if isinstance(coalitions, np.ndarray) else list(coalitions)
    if not len(listed):
        raise ValueError("coalitions must not be empty")
    if np.asarray(listed[0]).dtype == bool:
        members = np.asarray(listed)
        if members.dtype != bool or members.shape != (len(listed), n):
            raise ValueError(f"boolean coalitions must have shape (m, {n}), got {members.shape}")
        return members
    fits_in_memory(len(listed) * n, f"{len(listed)} coalitions of {n} players", 1)
    members = np.zeros((len(listed), n), bool)
    for k, coalition in enumerate(listed):
        members[k, as_players(coalition, n, f"coalitions[{k}] (players, unless its type is bool)")] = True
    return members


def evaluate(worth: Utility, members: Bools) -> Floats:
    """Call a checked utility once on each row of flags."""
    return np.array([worth(frozenset(row.nonzero()[0].tolist())) for row in members], dtype=float)


def shuffled(n: int, count: int, rng: np.random.Generator) -> Ints:
    """Independent uniform orders, one a row."""
    fits_in_memory(count * n, f"{count} samples of {n} players")
    return rng.permuted(np.broadcast_to(np.arange(n), (count, n)), axis=1)


def draw_of_sizes(n: int, sizes: Ints, rng: np.random.Generator) -> Bools:
    """One uniform coalition of each given size."""
    return shuffled(n, len(sizes), rng) < sizes[:, None]


def as_budget(budget: int, minimum: int, n: int, purpose: str) -> int:
    """Return a number of evaluations that is enough for the purpose."""
    budget = integer(budget, "budget")
    if budget < minimum:
        raise ValueError(f"a budget of {budget} is too small: {n} players need {minimum} to {purpose}")
    return budget


def walk(worth: Utility, order: list[int], start: int, stop: int, extra: Iterable[int] = ()) -> list[float]:
    """The worths of the prefixes of length `start` to `stop - 1`, each joined by `extra`."""
    coalition = frozenset(order[:start]).union(extra)
    worths = []
    for k in range(start, stop):
        worths.append(worth(coalition))
        coalition = coalition.union(order[k : k + 1])
    return worths


def walk_orders(worth: Utility, orders: Ints, extra: tuple[int, ...] = ()) -> Floats:
    """The worth of every prefix joined by `extra`; the two ends, which all orders share, are found once."""
    count, n = orders.shape
    prefixes = np.empty((count, n + 1))
    prefixes[:, 0] = worth(frozenset(extra))
    prefixes[:, n] = worth(frozenset(orders[0].tolist()).union(extra))
    for row, order in zip(prefixes, orders):
        row[1:n] = walk(worth, order.tolist(), 1, n, extra)
    return prefixes


def as_prefixes(prefixes: ArrayLike, orders: Ints) -> Floats:
    """Return stored prefix worths that match the orders."""
    array, shape = finite_array(prefixes, "prefixes", 2), (len(orders), orders.shape[1] + 1)
    if array.shape != shape:
        raise ValueError(f"prefixes must have shape {shape} for these orders, got {array.shape}")
    return array


def mean_by_player(orders: Ints, terms: Floats) -> Floats:
    """Credit each term to the player in its position and divide by the number of orders."""
    return np.bincount(orders.ravel(), terms.ravel()) / len(orders)
