"""Airport and bankruptcy problems, whose solutions take one sort."""

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, finite_array, integer_array, positive_number, require, same_length
from choicegames.games._coalitions import fold_members


def _amounts(values: ArrayLike, name: str) -> Floats:
    array = finite_array(values, name, 1)
    require(array >= 0, array, name, "be non-negative")
    return array


def airport_game(costs: ArrayLike) -> Floats:
    """The cost game in which a coalition pays for the longest runway that a member needs.

    Examples
    --------
    >>> airport_game([1, 4, 2])
    array([0., 1., 4., 4., 2., 2., 4., 4.])
    """
    return fold_members(_amounts(costs, "costs"), np.maximum)


def airport_shapley(costs: ArrayLike, counts: ArrayLike | None = None) -> Floats:
    """The Shapley value of `airport_game`: each stretch is split equally among those who need it.

    Parameters
    ----------
    costs : array_like, shape (n,)
        Non-negative, in any order.
    counts : array_like, shape (n,), optional
        How many identical players have each cost; one by default.

    Returns
    -------
    ndarray, shape (n,)
        The charge to one player of each cost, in the order given.

    References
    ----------
    Littlechild and Owen (1973), Management Science 20, 370-372.

    Examples
    --------
    >>> airport_shapley([4, 1, 2]) * 6
    array([17.,  2.,  5.])
    >>> airport_shapley([10, 30], counts=[3, 2])
    array([ 2., 12.])
    """
    costs = _amounts(costs, "costs")
    players = np.ones(len(costs)) if counts is None else integer_array(counts, "counts", 1)
    same_length(costs=costs, counts=players)
    require(players > 0, players, "counts", "be positive")
    order = costs.argsort()
    users = np.cumsum(players[order][::-1])[::-1]
    charges = np.empty(len(costs))
    charges[order] = np.cumsum(np.diff(costs[order], prepend=0) / users)
    return charges


def _bankruptcy(estate: float, claims: ArrayLike) -> tuple[float, Floats]:
    estate, claims = positive_number(estate, "estate", allow_zero=True), _amounts(claims, "claims")
    if estate > claims.sum() * (1 + 1e-12):
        raise ValueError(f"the estate, {estate:g}, must not exceed the sum of the claims, {claims.sum():g}")
    return estate, claims


def bankruptcy_game(estate: float, claims: ArrayLike) -> Floats:
    """The game in which a coalition gets what is left, if anything, once the others are paid in full.

    Examples
    --------
    >>> bankruptcy_game(200, [100, 200, 300])
    array([  0.,   0.,   0.,   0.,   0.,   0., 100., 200.])
    """
    estate, claims = _bankruptcy(estate, claims)
    v = np.maximum(estate - fold_members(claims)[::-1], 0)
    v[0] = 0
    return v


def _equal_awards(total: float, caps: Floats) -> Floats:
    """Share `total` equally, except that nobody gets more than their cap."""
    ordered = np.sort(caps)
    # Capping the k smallest and sharing the rest gives a lower bound on the level, exact for the right k.
    levels = (total - (np.cumsum(ordered) - ordered)) / np.arange(len(caps), 0, -1)
    return np.minimum(caps, levels.max())


def talmud_rule(estate: float, claims: ArrayLike) -> Floats:
    """Divide an estate among larger claims; the nucleolus of `bankruptcy_game`.

    Awards are equal up to half of each claim. Past that, losses are equal up to half of each claim.

    References
    ----------
    Aumann and Maschler (1985), Journal of Economic Theory 36, 195-213.

    Examples
    --------
    >>> talmud_rule(200, [100, 200, 300])
    array([50., 75., 75.])
    """
    estate, claims = _bankruptcy(estate, claims)
    if estate <= claims.sum() / 2:
        return _equal_awards(estate, claims / 2)
    return claims - _equal_awards(max(claims.sum() - estate, 0), claims / 2)
