"""Weighted voting: a coalition wins when its weight is at least the quota."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from choicegames._checks import Floats, finite_array, fits_in_memory, integer_array, positive_number, require
from choicegames.games._coalitions import fold_members
from choicegames.games.semivalues import as_size_weights, rescale

# With more voters a count can overflow 64 bits, so counts become Python integers.
_MACHINE_VOTERS = 62


def voting_game(weights: ArrayLike, quota: float) -> Floats:
    """The table with 1 for winning coalitions and 0 for the rest. Weights may be fractions.

    Examples
    --------
    >>> voting_game([2, 1, 1], 3)
    array([0., 0., 0., 1., 0., 1., 0., 1.])
    """
    votes, quota = finite_array(weights, "weights", 1), positive_number(quota, "quota")
    require(votes >= 0, votes, "weights", "be non-negative")
    # 0.7 + 0.1 must reach a quota of 0.8.
    return (fold_members(votes) >= quota * (1 - 1e-14)).astype(float)


def swings_by_size(weights: ArrayLike, quota: float) -> NDArray[Any]:
    """Count the losing coalitions of each size that each voter turns into winning ones.

    Parameters
    ----------
    weights : array_like, shape (n,)
        Whole numbers of votes. For fractions, scale them up or use `voting_game`.
    quota : float
        The least winning weight.

    Returns
    -------
    ndarray, shape (n, n)
        Exact integers by voter and size, found in O(n**2 quota) steps; Python integers past 62 voters.

    Examples
    --------
    >>> swings_by_size([2, 1, 1], 3)
    array([[0, 2, 1],
           [0, 1, 0],
           [0, 1, 0]])
    """
    votes, quota = integer_array(weights, "weights", 1).tolist(), positive_number(quota, "quota")
    n, unit = len(votes), math.gcd(*votes) or 1
    votes, q = [w // unit for w in votes], -(-math.ceil(quota) // unit)
    if q > sum(votes):
        q, votes = 1, [0] * n  # Nobody can win.
    dtype, itemsize = (np.int64, 8) if n <= _MACHINE_VOTERS else (object, 40 + n // 8)
    fits_in_memory(n * (q + n), f"counting the coalitions of {n} voters up to a quota of {quota:g}", itemsize)
    losing = np.zeros((n + 1, q), dtype)  # By size and weight.
    losing[0, 0] = 1
    reach = 1
    for seen, w in enumerate(sorted(w for w in votes if w < q), 1):
        reach = min(reach + w, q)
        losing[1 : seen + 1, w:reach] = losing[1 : seen + 1, w:reach] + losing[:seen, : reach - w]
    swings = {w: _swings_of(min(w, q), losing) for w in set(votes)}
    return np.array([swings[w] for w in votes], dtype)


def _swings_of(w: int, losing: NDArray[Any]) -> list[Any]:
    """Take one voter of weight w back out of the counts, a size at a time."""
    q = losing.shape[1]
    swings, without = [], np.zeros_like(losing[0])
    for row in losing[:-1]:
        without = np.concatenate([row[:w], row[w:] - without[: q - w]])
        swings.append(without[q - w :].sum())
    return swings


def voting_swings(weights: ArrayLike, quota: float) -> NDArray[Any]:
    """How many losing coalitions each voter turns into winning ones, as exact integers.

    Examples
    --------
    >>> voting_swings([4, 4, 4, 2, 2, 1], 12)
    array([10, 10, 10,  6,  6,  0])
    """
    return swings_by_size(weights, quota).sum(axis=1)


def _swing_rates(weights: ArrayLike, quota: float) -> Floats:
    """The `marginal_means` of the voting game. Python divides huge integers without overflow."""
    swings = swings_by_size(weights, quota).astype(object)
    n = len(swings)
    return (swings / np.array([math.comb(n - 1, s) for s in range(n)], object)).astype(float)


def voting_semivalue(weights: ArrayLike, quota: float, size_weights: ArrayLike) -> Floats:
    """The `semivalue` of a voting game with whole-number weights, without its table.

    Examples
    --------
    >>> voting_semivalue([2, 1, 1], 3, [0, 0.5, 0.5])
    array([1.  , 0.25, 0.25])
    """
    rates = _swing_rates(weights, quota)
    return rates @ as_size_weights(size_weights, len(rates), "size_weights")


def voting_shapley(weights: ArrayLike, quota: float) -> Floats:
    """The Shapley-Shubik index: the share of orders in which each voter tips the balance.

    Examples
    --------
    >>> voting_shapley([2, 1, 1], 3) * 6
    array([4., 1., 1.])
    """
    return _swing_rates(weights, quota).mean(axis=1)


def voting_banzhaf(weights: ArrayLike, quota: float, *, normalise: bool = False) -> Floats:
    """The Banzhaf index: swings divided by ``2**(n - 1)`` or, with `normalise`, by all voters' swings.

    Examples
    --------
    >>> voting_banzhaf([2, 1, 1], 3), voting_banzhaf([2, 1, 1], 3, normalise=True)
    (array([0.75, 0.25, 0.25]), array([0.6, 0.2, 0.2]))
    """
    swings = voting_swings(weights, quota).tolist()
    unit = (max(swings) or 1) if normalise else 1 << len(swings) - 1
    values = np.array([count / unit for count in swings])
    return rescale(values, 1.0) if normalise else values
