"""The Shapley value and the other semivalues of a tabulated game."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints, fits_in_memory, integer, positive_number, probabilities
from choicegames.games._coalitions import as_game, as_orders, binomials, coalition_sizes

# Up to this many players, splitting the table in two costs more than it saves.
_UNSPLIT = 10


def marginal_vector(v: ArrayLike, order: ArrayLike) -> Floats:
    """What each player adds on arriving in the given order, indexed by player.

    Examples
    --------
    >>> marginal_vector([0, 5, 6, 12, 3, 10, 13, 20], [2, 0, 1])
    array([ 7., 10.,  3.])
    """
    v, n = as_game(v)
    arrivals = as_orders(np.asarray(order)[None], np.arange(n))[0]
    return np.diff(v[np.cumsum(1 << arrivals)], prepend=v[0])[arrivals.argsort()]


@cache
def _size_indicators(n: int) -> Floats:
    """A (2**n, n + 1) matrix that marks the size of each coalition."""
    return np.eye(n + 1)[coalition_sizes(n)]


@cache
def _pairs(n: int) -> tuple[Ints, Ints]:
    """For each player, the coalitions without that player and the same ones with."""
    others, bit = np.arange(1 << n - 1), 1 << np.arange(n)[:, None]
    without = others + (others & -bit)
    return without, without + bit


def _contributions(table: Floats, players: int) -> Floats:
    """What each player adds to each coalition of the others, along the table's first axis."""
    without, joined = _pairs(players)
    return table.take(joined, axis=0) - table.take(without, axis=0)


def _contribution_sums(folded: Floats, players: int) -> Floats:
    """Sum contributions by size, from rows for coalitions of `players` and columns for how many others."""
    blocks = _size_indicators(players - 1).T @ _contributions(folded, players)
    sums = np.zeros((players, players + folded.shape[1] - 1))
    for others in range(folded.shape[1]):
        sums[:, others : others + players] += blocks[:, :, others]
    return sums


def marginal_means(v: ArrayLike) -> Floats:
    """The mean marginal contribution of each player to the coalitions of each size.

    Returns
    -------
    ndarray, shape (n, n)
        Entry ``[i, s]`` averages ``v(S + i) - v(S)`` over the S of size s that lack i.

    Examples
    --------
    >>> marginal_means([0, 5, 6, 12])
    array([[5., 6.],
           [6., 7.]])
    """
    v, n = as_game(v)
    if n <= _UNSPLIT:
        sums = _contributions(v, n) @ _size_indicators(n - 1)
    else:
        # A player in one half needs only the number of members from the other half, so two
        # matrix products fold the table to about its square root.
        low, high = n // 2, n - n // 2
        grid = (v - v[0] if v[0] else v).reshape(1 << high, 1 << low)
        by_low = (_size_indicators(high).T @ grid).T
        by_high = grid @ _size_indicators(low)
        sums = np.vstack([_contribution_sums(by_low, low), _contribution_sums(by_high, high)])
    return sums / binomials(n - 1)


def as_size_weights(weights: ArrayLike, n: int, name: str = "weights") -> Floats:
    """Return a checked distribution over the sizes 0 to n - 1."""
    checked = probabilities(weights, name)
    if len(checked) != n:
        raise ValueError(f"{name} must have one entry for each size 0 to {n - 1}, got {len(checked)}")
    return checked


def semivalue(v: ArrayLike, weights: ArrayLike) -> Floats:
    """Average each player's marginal contributions, with a given weight on each coalition size.

    Parameters
    ----------
    v : array_like, shape (2**n,)
        The game. ``v[0]`` may be non-zero.
    weights : array_like, shape (n,)
        ``weights[s]`` is the weight of all the coalitions of size s *together*. They sum to 1.

    Returns
    -------
    ndarray, shape (n,)

    Examples
    --------
    >>> semivalue([0, 5, 6, 12], [0.75, 0.25])
    array([5.25, 6.25])
    """
    means = marginal_means(v)
    return means @ as_size_weights(weights, len(means))


def _player_count(v: ArrayLike) -> int:
    """The n of a table, without a second pass over its entries; `semivalue` checks them."""
    return max(len(v).bit_length() - 1, 1) if isinstance(v, np.ndarray) and v.ndim == 1 else as_game(v)[1]


def _sizes_below_last(n: int) -> Floats:
    fits_in_memory(integer(n, "n", 1), f"the weights of {n} sizes")
    return np.arange(n - 1, dtype=float)


def _from_log_ratios(log_ratios: Floats) -> Floats:
    """The distribution with these logarithms of w[s + 1] / w[s]; no factorial is ever formed."""
    logs = np.concatenate([[0.0], np.cumsum(log_ratios)])
    weights = np.exp(logs - logs.max())
    return weights / weights.sum()


def shapley_weights(n: int) -> Floats:
    """The size weights of the Shapley value: every size counts alike.

    Examples
    --------
    >>> shapley_weights(4)
    array([0.25, 0.25, 0.25, 0.25])
    """
    return _from_log_ratios(0 * _sizes_below_last(n))


def banzhaf_weights(n: int) -> Floats:
    """The size weights of the Banzhaf value, ``C(n - 1, s) / 2**(n - 1)``: every coalition counts alike.

    Examples
    --------
    >>> banzhaf_weights(3)
    array([0.25, 0.5 , 0.25])
    """
    s = _sizes_below_last(n)
    return _from_log_ratios(np.log((s[::-1] + 1) / (s + 1)))


def beta_weights(n: int, alpha: float, beta: float) -> Floats:
    """The size weights of Beta Shapley, ``C(n - 1, s) B(s + beta, n - 1 - s + alpha) / B(alpha, beta)``.

    ``alpha > beta`` favours small coalitions.

    Examples
    --------
    >>> beta_weights(3, 4, 1) * 15
    array([10.,  4.,  1.])
    """
    alpha, beta = positive_number(alpha, "alpha"), positive_number(beta, "beta")
    s = _sizes_below_last(n)
    return _from_log_ratios(np.log((s + beta) / (s + 1)) - np.log((s + alpha) / (s + 1))[::-1])


def shapley_value(v: ArrayLike) -> Floats:
    """Each player's marginal contribution, averaged over all orders of arrival.

    Parameters
    ----------
    v : array_like, shape (2**n,)
        Profits or costs. ``v[0]`` may be non-zero.

    Returns
    -------
    ndarray, shape (n,)
        Sums to ``v[-1] - v[0]``.

    Examples
    --------
    >>> shapley_value([0, 0, 0, 1, 0, 2, 1, 3]) * 6
    array([7., 4., 7.])
    """
    means = marginal_means(v)
    return means.sum(axis=1) / len(means)


def rescale(values: Floats, total: float, noise: float = 0.0) -> Floats:
    """Scale Banzhaf values to a total, unless their sum is within `noise` of 0."""
    if abs(values.sum()) <= noise:
        raise ValueError("the Banzhaf values sum to 0, so they cannot be normalised")
    return values * (total / values.sum())


def banzhaf_value(v: ArrayLike, *, normalise: bool = False) -> Floats:
    """Each player's marginal contribution, averaged over all coalitions of the others.

    Parameters
    ----------
    v : array_like, shape (2**n,)
    normalise : bool
        Rescale the values to sum to ``v[-1] - v[0]``. The result is no longer additive across games.

    Examples
    --------
    >>> banzhaf_value([0, 0, 0, 1, 0, 2, 1, 3])
    array([1.25, 0.75, 1.25])
    >>> banzhaf_value([0, 0, 0, 1, 0, 2, 1, 3], normalise=True) * 13
    array([15.,  9., 15.])
    """
    v, n = as_game(v)
    values = semivalue(v, banzhaf_weights(n))
    return rescale(values, v[-1] - v[0], 1e-13 * np.ptp(v)) if normalise else values


def beta_shapley(v: ArrayLike, alpha: float, beta: float) -> Floats:
    """The semivalue with `beta_weights` (Kwon and Zou, 2022). Beta(1, 1) is the Shapley value.

    Examples
    --------
    >>> beta_shapley([0, 0, 0, 1, 0, 2, 1, 3], 4, 1) * 15
    array([8., 5., 8.])
    """
    return semivalue(v, beta_weights(_player_count(v), alpha, beta))


def leave_one_out_value(v: ArrayLike) -> Floats:
    """``v(N) - v(N - i)`` for each player: the semivalue with all its weight on the largest size.

    Examples
    --------
    >>> leave_one_out_value([0, 0, 0, 1, 0, 2, 1, 3])
    array([2., 1., 2.])
    """
    return semivalue(v, np.eye(_player_count(v))[-1])


def _subset_transform(table: ArrayLike, name: str, step: np.ufunc) -> Floats:
    checked, n = as_game(table, name)
    result = checked.copy()
    for i in range(n):
        halves = result.reshape(-1, 2, 1 << i)
        step(halves[:, 1], halves[:, 0], out=halves[:, 1])
    return result


def harsanyi_dividends(v: ArrayLike) -> Floats:
    """The table d for which ``v(S)`` is the sum of ``d(T)`` over all subsets T of S; ``d[0] = v[0]``.

    The Shapley value splits each dividend equally among the members of its coalition.

    Examples
    --------
    >>> harsanyi_dividends([0, 5, 6, 12])
    array([0., 5., 6., 1.])
    """
    return _subset_transform(v, "v", np.subtract)


def game_from_dividends(dividends: ArrayLike) -> Floats:
    """The game with these dividends; the inverse of `harsanyi_dividends`.

    Examples
    --------
    >>> game_from_dividends([0, 5, 6, 1])
    array([ 0.,  5.,  6., 12.])
    """
    return _subset_transform(dividends, "dividends", np.add)
