"""Exact values after a deletion, from sums stored in advance (YN-NN; Zhang et al., ICDE 2023)."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, as_floats, finite_array, fits_in_memory, integer
from choicegames.games._coalitions import (
    as_game,
    as_players,
    binomials,
    coalition_sizes,
    membership,
    survivors,
)

_CHUNK_ENTRIES = 2**20


def ynn_arrays(v: ArrayLike, d: int) -> tuple[Floats, Floats]:
    """The sums that let any d players be deleted at once.

    Returns
    -------
    yn, nn : ndarray, shape (n,) * (d + 1) + (n + 1,)
        ``yn[i, q1, ..., qd, k]`` sums v over the coalitions of size k that hold i and none of the q;
        ``nn`` sums over those that hold neither i nor any q.

    Examples
    --------
    >>> yn, nn = ynn_arrays([0, 5, 6, 12, 3, 10, 13, 20], 2)
    >>> yn[0, 1, 2]
    array([0., 5., 0., 0.])
    """
    v, n = as_game(v)
    d = integer(d, "d", 1, n)
    fits_in_memory(2 * n ** (d + 1) * (n + 1), f"the arrays for deleting {d} of {n} players")
    sums, sizes, step = np.zeros((n + 1, 2 * n, n**d)), coalition_sizes(n), max(_CHUNK_ENTRIES // n**d, 1)
    for k in range(n + 1):
        of_size = np.flatnonzero(sizes == k)
        for start in range(0, len(of_size), step):
            indices = of_size[start : start + step]
            inside = membership(indices, n)
            avoids = ~inside
            for _ in range(d - 1):
                avoids = (avoids[:, :, None] & ~inside[:, None]).reshape(len(indices), -1)
            sums[k] += (np.hstack([inside, ~inside]).T * v[indices]) @ avoids.astype(float)
    yn, nn = np.moveaxis(sums, 0, -1).reshape(2, *(n,) * (d + 1), n + 1)
    return yn, nn


def yn_arrays(v: ArrayLike) -> tuple[Floats, Floats]:
    """The sums that let any one player be deleted without evaluating the game again.

    Parameters
    ----------
    v : array_like, shape (2**n,)

    Returns
    -------
    yn, nn : ndarray, shape (n, n, n + 1)
        ``yn[i, j, k]`` sums v over the coalitions of size k with i and without j, and ``nn[i, j, k]`` over
        those with neither. So ``nn[i, j, 0]`` is ``v[0]``, ``yn[i, i]`` is 0 and ``nn[i, i]`` avoids only i.

    Examples
    --------
    >>> yn, nn = yn_arrays([0, 5, 6, 12, 3, 10, 13, 20])
    >>> yn[0, 2], nn[0, 2]
    (array([ 0.,  5., 12.,  0.]), array([0., 6., 0., 0.]))
    """
    return ynn_arrays(v, 1)


def _as_sums(yn: ArrayLike, nn: ArrayLike) -> tuple[Floats, Floats]:
    yn, nn = as_floats(yn, "yn"), as_floats(nn, "nn")
    if yn.ndim < 3 or yn.shape != nn.shape or yn.shape != (len(yn),) * (yn.ndim - 1) + (len(yn) + 1,):
        raise ValueError(f"yn and nn must both have shape (n, ..., n, n + 1), got {yn.shape} and {nn.shape}")
    return yn, nn


def ynn_delete(yn: ArrayLike, nn: ArrayLike, leaving: Iterable[int]) -> Floats:
    """The survivors' Shapley values, in their old order, once up to d players leave.

    Examples
    --------
    >>> ynn_delete(*ynn_arrays([0, 5, 6, 12, 3, 10, 13, 20], 2), [0, 2])
    array([6.])
    """
    yn, nn = _as_sums(yn, nn)
    n, d = len(yn), yn.ndim - 2
    leaving = as_players(leaving, n, "leaving")
    if not 1 <= len(leaving) <= d:
        raise ValueError(f"these arrays can delete from 1 to {d} players, but {len(leaving)} are leaving")
    staying = survivors(n, leaving)
    # Naming a player twice avoids nobody else.
    at, m = (staying, *np.resize(leaving, d)), len(staying)
    sums = finite_array(yn[at], "yn")[:, 1 : m + 1] - finite_array(nn[at], "nn")[:, :m]
    return (sums / binomials(m - 1)).mean(axis=1)


def yn_delete(yn: ArrayLike, nn: ArrayLike, p: int) -> Floats:
    """The survivors' Shapley values once player `p` leaves, in O(n**2) steps.

    Parameters
    ----------
    yn, nn : array_like, shape (n, n, n + 1)
        From `yn_arrays`.
    p : int

    Returns
    -------
    ndarray, shape (n - 1,)
        In the survivors' old order.

    Examples
    --------
    >>> yn_delete(*yn_arrays([0, 5, 6, 12, 3, 10, 13, 20]), 2)
    array([5.5, 6.5])
    """
    yn, nn = _as_sums(yn, nn)
    return ynn_delete(yn, nn, [integer(p, "p", 0, len(yn) - 1)])
