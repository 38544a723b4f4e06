"""Building and converting games. Coalition S has index ``sum(1 << i for i in S)``."""

from collections.abc import Iterable, Mapping
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints, finite_array, finite_number, integer
from choicegames.games._coalitions import (
    Utility,
    as_game,
    as_players,
    as_profit_game,
    as_utility,
    coalition_sizes,
    fold_members,
    survivors,
    table_fits,
)

TableOrder = Literal["size", "binary", "dictionary"]
# Far above any table, and low enough that an index stays a small object.
_MAX_PLAYERS = 2**20


def coalition_index(coalition: Iterable[int]) -> int:
    """The position of a coalition in a table.

    Examples
    --------
    >>> coalition_index({0, 2})
    5
    """
    return sum(1 << i for i in as_players(coalition, _MAX_PLAYERS, "coalition").tolist())


def coalition_members(index: int) -> frozenset[int]:
    """The coalition at a position in a table.

    Examples
    --------
    >>> coalition_members(5)
    frozenset({0, 2})
    """
    index = integer(index, "index")
    return frozenset(i for i in range(index.bit_length()) if index >> i & 1)


def game_from_utility(utility: Utility, n: int) -> Floats:
    """Tabulate a function of the coalition, calling it once on each of the ``2**n`` frozensets.

    Examples
    --------
    >>> game_from_utility(lambda S: len(S) ** 2, 2)
    array([0., 1., 1., 4.])
    """
    n = integer(n, "n", 1)
    table_fits(n)
    worth, half = as_utility(utility, n), n // 2
    low = [coalition_members(index) for index in range(1 << half)]
    high = (coalition_members(index << half) for index in range(1 << n - half))
    return np.fromiter((worth(a | b) for a in high for b in low), float, 1 << n)


def game_from_dict(worths: Mapping[Iterable[int], float], n: int, *, default: float = 0.0) -> Floats:
    """Tabulate a mapping from coalitions (tuples or frozensets of players) to worths.

    Parameters
    ----------
    worths : mapping
        The empty coalition is worth 0 unless it is listed.
    n : int
        The number of players.
    default : float
        The worth of every other coalition that is not listed.

    Examples
    --------
    >>> game_from_dict({(0, 1): 1, (0, 2): 2, (1, 2): 1, (0, 1, 2): 3}, 3)
    array([0., 0., 0., 1., 0., 2., 1., 3.])
    """
    n = integer(n, "n", 1)
    table_fits(n)
    if not isinstance(worths, Mapping):
        raise ValueError(
            f"worths must be a dictionary from coalitions to worths, got a {type(worths).__name__}"
        )
    indices = [coalition_index(as_players(key, n, "a coalition")) for key in worths]
    if len(set(indices)) < len(indices):
        raise ValueError("worths lists a coalition twice, with its players in different orders")
    v = np.full(1 << n, finite_number(default, "default"))
    v[0] = 0
    v[indices] = finite_array(list(worths.values()), "worths", 1, allow_empty=True)
    return v


def _listing(n: int, order: TableOrder) -> Ints:
    """The indices of the non-empty coalitions, in a printed order."""
    if order == "binary":
        return np.arange(1, 1 << n)
    if order not in ("size", "dictionary"):
        raise ValueError(f"order must be 'size', 'binary' or 'dictionary', got {order!r}")
    indices = np.empty(0, np.intp)
    for i in reversed(range(n)):
        indices = np.concatenate([[1 << i], indices | 1 << i, indices])
    return indices if order == "dictionary" else indices[coalition_sizes(n)[indices].argsort(kind="stable")]


def game_from_list(worths: ArrayLike, order: TableOrder) -> Floats:
    """Read the ``2**n - 1`` worths of the non-empty coalitions, as papers print them.

    Parameters
    ----------
    worths : array_like, shape (2**n - 1,)
    order : {"size", "binary", "dictionary"}
        For three players these are 0, 1, 2, 01, 02, 12, 012; then 0, 1, 01, 2, 02, 12, 012; then
        0, 01, 012, 02, 1, 12, 2. There is no default, because a wrong guess gives plausible answers.

    Examples
    --------
    >>> game_from_list([0, 0, 0, 1, 2, 1, 3], "size")
    array([0., 0., 0., 1., 0., 2., 1., 3.])
    """
    listed = finite_array(worths, "worths", 1)
    size = len(listed)
    if size & (size + 1):
        raise ValueError(f"worths must have length 2**n - 1 (no empty coalition), got length {size}")
    v = np.zeros(size + 1)
    v[_listing(size.bit_length(), order)] = listed
    return v


def game_to_list(v: ArrayLike, order: TableOrder) -> Floats:
    """List the worths of the non-empty coalitions; the inverse of `game_from_list`.

    Examples
    --------
    >>> game_to_list([0, 0, 0, 1, 0, 2, 1, 3], "dictionary")
    array([0., 1., 3., 2., 0., 1., 0.])
    """
    v, n, _ = as_profit_game(v)
    return v[_listing(n, order)]


def additive_game(x: ArrayLike) -> Floats:
    """The table of ``x(S)``, the sum of `x` over each coalition.

    Examples
    --------
    >>> additive_game([1, 10])
    array([ 0.,  1., 10., 11.])
    """
    return fold_members(finite_array(x, "x", 1))


def dual_game(v: ArrayLike) -> Floats:
    """The game ``v(N) - v(N - S)``: what the others lose when S walks out.

    Examples
    --------
    >>> dual_game([0, 1, 2, 5])
    array([0., 3., 4., 5.])
    """
    v, _ = as_game(v)
    return v[-1] - v[::-1]


def savings_game(c: ArrayLike) -> Floats:
    """What each coalition of a cost game saves over its members acting alone.

    A share ``x[i]`` of the savings stands for the charge ``c({i}) - x[i]``.

    Examples
    --------
    >>> savings_game([0, 3, 4, 5])
    array([0., 0., 0., 2.])
    """
    c, n, _ = as_profit_game(c)
    return fold_members(c[1 << np.arange(n)]) - c


def remove_players(v: ArrayLike, leaving: Iterable[int]) -> Floats:
    """The game among the players who stay, renumbered from 0 in their old order.

    Examples
    --------
    >>> remove_players([0, 5, 6, 12, 3, 10, 13, 20], [1])
    array([ 0.,  5.,  3., 10.])
    """
    v, n = as_game(v)
    staying = survivors(n, as_players(leaving, n, "leaving"))
    return v[fold_members((1 << staying).astype(float)).astype(np.intp)]
