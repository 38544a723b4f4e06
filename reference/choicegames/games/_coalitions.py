"""Checks and bit arithmetic on games, coalitions and orders."""

import math
import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from choicegames._checks import Floats, Ints, finite_array, fits_in_memory, integer_array, positive_number

Bools = NDArray[np.bool_]
Utility = Callable[[frozenset[int]], float]

# The default for comparisons, relative to the largest absolute worth in the game.
TOLERANCE = 1e-9


def as_game(v: ArrayLike, name: str = "v") -> tuple[Floats, int]:
    """Return a checked table and its number of players."""
    if callable(v):
        raise ValueError(f"{name} must be a table; game_from_utility(utility, n) makes one from a function")
    if isinstance(v, Mapping):
        raise ValueError(f"{name} must be a table; game_from_dict(worths, n) makes one from a dictionary")
    table = finite_array(v, name, 1)
    size = len(table)
    if size < 2 or size & (size - 1):
        hint = "; game_from_list reads tables that omit the empty coalition" if not size & (size + 1) else ""
        raise ValueError(f"{name} must have length 2**n for n >= 1 players, got length {size}{hint}")
    return table, size.bit_length() - 1


def as_profit_game(v: ArrayLike, cost: bool = False) -> tuple[Floats, int, float]:
    """Return a table with v[0] = 0, negated if it holds costs, its players and the sign applied."""
    table, n = as_game(v)
    if table[0] != 0:
        raise ValueError(f"the empty coalition must be worth 0 here, but v[0] is {table[0]}; subtract it")
    return (-table, n, -1.0) if cost else (table, n, 1.0)


def as_allocation(x: ArrayLike, n: int, name: str = "x") -> Floats:
    """Return one finite number a player."""
    allocation = finite_array(x, name, 1)
    if len(allocation) != n:
        raise ValueError(f"{name} must have one entry for each of the {n} players, got {len(allocation)}")
    return allocation


def as_players(players: Iterable[int], n: int, name: str) -> Ints:
    """Return distinct players, in the order given."""
    if not isinstance(players, Iterable):
        raise ValueError(f"{name} must be a collection of players, got {players!r}")
    listed = list(players)
    if listed and isinstance(listed[0], bool | np.bool_):
        raise ValueError(f"{name} must list players by number, not as booleans")
    try:
        array = integer_array(listed, name, 1, below=n, allow_empty=True)
    except ValueError:
        raise ValueError(
            f"{name} must list players as whole numbers from 0 to {n - 1}, got {reprlib.repr(listed)}"
        ) from None
    if len(set(listed)) < len(listed):
        raise ValueError(f"{name} names a player twice: {array.tolist()}")
    return array


def as_utility(utility: Utility | ArrayLike, n: int, *, allow_more: bool = False) -> Utility:
    """Return a function of the coalition that gives finite floats, from a function or a table.

    With `allow_more` the table may also hold players who have yet to join.
    """
    if not callable(utility):
        table, players = as_game(utility, "utility")
        if players < n or (players > n and not allow_more):
            raise ValueError(f"the utility table has {players} players, but {n} are needed")
        return lambda coalition: table.item(sum(1 << i for i in coalition))

    def checked(coalition: frozenset[int]) -> float:
        worth: Any = utility(coalition)
        try:
            if math.isfinite(worth):
                return float(worth)
        except (TypeError, OverflowError):
            pass
        raise ValueError(f"utility must return a finite number, but gave {worth!r} for {sorted(coalition)}")

    return checked


def slack(v: Floats, tol: float) -> float:
    """Turn a relative tolerance into the units of the game."""
    return positive_number(tol, "tol", allow_zero=True) * float(np.abs(v).max())


def table_fits(n: int) -> None:
    """Refuse a table of all coalitions that is too large to hold."""
    if n > 64:
        raise ValueError(f"a table of all 2**{n} coalitions cannot fit in memory")
    fits_in_memory(1 << n, f"a table of all 2**{n} coalitions")


def coalition_sizes(n: int) -> NDArray[np.uint8]:
    """The size of every coalition, in table order."""
    return np.bitwise_count(np.arange(1 << n))


def binomials(n: int) -> Floats:
    """The number of coalitions of each size 0 to n."""
    return np.array([math.comb(n, s) for s in range(n + 1)], dtype=float)


def membership(indices: ArrayLike, n: int) -> Bools:
    """One row of n flags for each coalition index."""
    return (np.asarray(indices)[..., None] >> np.arange(n) & 1).astype(bool)


def fold_members(x: Floats, combine: np.ufunc = np.add) -> Floats:
    """Combine the entries of `x` over every coalition, starting from 0."""
    table_fits(len(x))
    table = np.zeros(1 << len(x))
    for i, entry in enumerate(x):
        combine(table[: 1 << i], entry, out=table[1 << i : 2 << i])
    return table


def contributions(v: Floats, i: int) -> Floats:
    """The marginal contributions of player i, as a table over the other players."""
    halves = v.reshape(-1, 2, 1 << i)
    return (halves[:, 1] - halves[:, 0]).ravel()


def survivors(n: int, leaving: Collection[int] | Ints) -> Ints:
    """The players who stay, in increasing order."""
    if len(leaving) >= n:
        raise ValueError("at least one player must stay")
    return np.delete(np.arange(n), np.asarray(list(leaving), dtype=np.intp))


def as_orders(orders: ArrayLike, players: Ints | None = None) -> Ints:
    """Return rows that each arrange `players`, by default 0 to n - 1 for rows of length n."""
    array = integer_array(orders, "orders", 2)
    wanted = np.arange(array.shape[1]) if players is None else players
    if array.shape[1] != len(wanted):
        raise ValueError(f"each order must list {len(wanted)} players, got {array.shape[1]}")
    right = (np.sort(array, axis=1) == wanted).all(axis=1)
    if not right.all():
        raise ValueError(f"each order must arrange the players {wanted}, but one is {array[right.argmin()]}")
    return array
