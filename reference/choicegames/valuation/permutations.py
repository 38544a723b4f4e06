"""Estimates from sampled orders of arrival.

A `utility` is a function of a frozenset of players, or a table. Costs are counted in calls to it.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints, generator, integer, positive_number
from choicegames.games._coalitions import Utility, as_orders, as_utility
from choicegames.games.semivalues import as_size_weights
from choicegames.valuation._samples import Seed, as_budget, mean_by_player, shuffled, walk_orders


def sample_orders(n: int, count: int, rng: Seed, *, antithetic: bool = False) -> Ints:
    """Draw `count` uniform orders of n players, one a row.

    With `antithetic`, every second row is the reverse of the one before.

    Examples
    --------
    >>> first, second = sample_orders(5, 2, rng=0, antithetic=True)
    >>> bool((first == second[::-1]).all())
    True
    """
    orders = shuffled(integer(n, "n", 1), integer(count, "count", 1), generator(rng))
    if antithetic:
        orders[1::2] = orders[:-1:2, ::-1]
    return orders


def orders_needed(n: int, width: float, error: float, delta: float) -> int:
    """Enough orders for all n errors to be below `error` with probability ``1 - delta``, by Hoeffding.

    `width` is the length of an interval that holds every marginal contribution.

    Examples
    --------
    >>> orders_needed(10, width=1, error=0.1, delta=0.05)
    300
    """
    ratio = positive_number(width, "width") / positive_number(error, "error")
    if positive_number(delta, "delta") >= 1:
        raise ValueError(f"delta must be below 1, got {delta}")
    return math.ceil(ratio**2 * math.log(2 * integer(n, "n", 1) / delta) / 2)


def prefix_worths(utility: Utility | ArrayLike, orders: ArrayLike) -> Floats:
    """The utility of the first k players of each order, at a cost of ``len(orders) * (n - 1) + 2``.

    Returns
    -------
    ndarray, shape (len(orders), n + 1)

    Examples
    --------
    >>> prefix_worths([0, 5, 6, 12, 3, 10, 13, 20], [[2, 0, 1]])
    array([[ 0.,  3., 10., 20.]])
    """
    orders = as_orders(orders)
    return walk_orders(as_utility(utility, orders.shape[1], allow_more=True), orders)


def permutation_shapley(utility: Utility | ArrayLike, orders: ArrayLike) -> Floats:
    """The mean marginal vector of the given orders: unbiased for uniform ones, and always efficient.

    Parameters
    ----------
    utility : callable or array_like
        Called ``len(orders) * (n - 1) + 2`` times.
    orders : array_like, shape (count, n)
        Each row lists the players as they arrive.

    Examples
    --------
    >>> permutation_shapley([0, 5, 6, 12, 3, 10, 13, 20], [[0, 1, 2], [2, 1, 0]])
    array([6. , 8.5, 5.5])
    """
    orders = as_orders(orders)
    return mean_by_player(orders, np.diff(walk_orders(as_utility(utility, orders.shape[1]), orders)))


def permutation_semivalue(utility: Utility | ArrayLike, orders: ArrayLike, weights: ArrayLike) -> Floats:
    """Estimate `semivalue` by scaling a contribution that follows s players by ``n * weights[s]``.

    Examples
    --------
    >>> permutation_semivalue([0, 5, 6, 12], [[0, 1], [1, 0]], [0.75, 0.25])
    array([5.25, 6.25])
    """
    orders = as_orders(orders)
    n = orders.shape[1]
    factors = n * as_size_weights(weights, n)
    return mean_by_player(orders, factors * np.diff(walk_orders(as_utility(utility, n), orders)))


def _truncated_vector(worth: Utility, order: list[int], empty: float, full: float, tol: float) -> list[float]:
    """One marginal vector by position, cut short once the prefix is within `tol` of `full`."""
    gains, coalition, previous = [], frozenset[int](), empty
    for player in order:
        if abs(full - previous) < tol:
            break
        coalition |= {player}
        current = worth(coalition) if len(coalition) < len(order) else full
        gains.append(current - previous)
        previous = current
    return gains


def truncated_shapley(utility: Utility | ArrayLike, orders: ArrayLike, tol: float) -> Floats:
    """Truncated Monte Carlo (Ghorbani and Zou, 2019) on the given orders.

    Once ``abs(U(N) - U(prefix)) < tol``, the empty prefix included, the rest of the order is credited with 0
    and not evaluated. The total is then off by less than `tol`, but single values can be off by far more.

    Examples
    --------
    >>> truncated_shapley([0, 5, 6, 12, 3, 10, 13, 20], [[0, 1, 2], [2, 1, 0]], tol=7.5)
    array([2.5, 8.5, 5.5])
    """
    orders, tol = as_orders(orders), positive_number(tol, "tol", allow_zero=True)
    n = orders.shape[1]
    worth = as_utility(utility, n)
    empty, full = worth(frozenset()), worth(frozenset(range(n)))
    terms = np.zeros(orders.shape)
    for row, order in zip(terms, orders):
        gains = _truncated_vector(worth, order.tolist(), empty, full, tol)
        row[: len(gains)] = gains
    return mean_by_player(orders, terms)


def estimate_by_permutations(
    utility: Utility | ArrayLike, n: int, budget: int, rng: Seed, *, antithetic: bool = False
) -> Floats:
    """`permutation_shapley` on as many uniform orders as `budget` evaluations pay for.

    Examples
    --------
    >>> estimate_by_permutations(lambda S: 2 * len(S), 3, budget=10, rng=0)
    array([2., 2., 2.])
    """
    n = integer(n, "n", 1)
    budget = as_budget(budget, n + 1, n, "walk one order")
    count = (budget - 2) // (n - 1) if n > 1 else 1
    return permutation_shapley(utility, sample_orders(n, count, rng, antithetic=antithetic))
