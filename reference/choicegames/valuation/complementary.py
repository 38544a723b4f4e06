"""Complementary contributions ``U(S) - U(N - S)`` (Zhang et al., SIGMOD 2023), with Neyman allocation."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints, finite_array, fits_in_memory, generator, integer, require
from choicegames.games._coalitions import Bools, Utility, as_utility
from choicegames.valuation._samples import Coalitions, Seed, as_budget, as_members, draw_of_sizes, evaluate

# The part of the later draws that is spread evenly, so that a pilot variance of 0 starves no size.
_EVEN_SHARE = 0.1


class Cells(NamedTuple):
    """Arrays of shape (n, n). Entry ``[i, s - 1]`` is about the coalitions of size s that hold player i."""

    counts: Ints
    means: Floats
    variances: Floats


def _blocks(n: int, size: int) -> int:
    """How many draws of one size reach every player, a coalition of half counting for its complement."""
    return 1 if 2 * size == n else -(-n // size)


def _cover_size(n: int) -> int:
    fits_in_memory(n * n, f"the cells of {n} players")
    return 1 + sum(_blocks(n, size) for size in range(1, n // 2 + 1))


def _cover(n: int, rng: np.random.Generator) -> Bools:
    """Few coalitions that reach every cell: for each size, a shuffled ring of the players cut into blocks."""
    pieces = [np.ones((1, n), bool)]
    for size in range(1, n // 2 + 1):
        starts = size * np.arange(_blocks(n, size))
        pieces.append((rng.permutation(n) - starts[:, None]) % n < size)
    return np.vstack(pieces)


def sample_complementary(n: int, count: int, rng: Seed) -> Bools:
    """Draw `count` coalitions as rows of flags: about ``n log n`` to reach every cell, then uniform sizes.

    Examples
    --------
    >>> sample_complementary(4, 10, rng=0).shape
    (10, 4)
    """
    n, rng = integer(n, "n", 1), generator(rng)
    count = integer(count, f"count, to reach every cell of {n} players,", _cover_size(n))
    fits_in_memory(count * n, f"{count} samples of {n} players")
    cover = _cover(n, rng)
    return np.vstack([cover, draw_of_sizes(n, rng.integers(1, n + 1, count - len(cover)), rng)])


def _gaps(worth: Utility, members: Bools) -> Floats:
    return evaluate(worth, members) - evaluate(worth, ~members)


def _cell_indices(members: Bools) -> Ints:
    """For each draw and player, the flat index of the cell that it falls in."""
    n = members.shape[1]
    fits_in_memory(n * max(members.shape), f"the cells of {n} players")
    sizes = members.sum(axis=1, keepdims=True)
    return (np.arange(n) * n + np.where(members, sizes, n - sizes) - 1).ravel()


def _cells(members: Bools, gaps: Floats) -> Cells:
    n, cells = members.shape[1], _cell_indices(members)
    signed = np.where(members, gaps[:, None], -gaps[:, None]).ravel()
    counts = np.bincount(cells, minlength=n * n)
    means = np.bincount(cells, signed, n * n) / np.where(counts > 0, counts, np.nan)
    squares = np.bincount(cells, (signed - means[cells]) ** 2, n * n)
    variances = squares / np.where(counts > 1, counts - 1, np.nan)
    return Cells(counts.reshape(n, n), means.reshape(n, n), variances.reshape(n, n))


def complementary_cells(utility: Utility | ArrayLike, n: int, coalitions: Coalitions) -> Cells:
    """Sort the complementary contributions of the given coalitions into cells by player and size.

    A draw S adds ``U(S) - U(N - S)`` to size ``len(S)`` of its members, and the negative of that to size
    ``n - len(S)`` of the others.

    Returns
    -------
    Cells
        Counts, means and sample variances (divisor count - 1). NaN marks a cell with too few draws.

    Examples
    --------
    >>> complementary_cells([0, 5, 6, 12], 2, [{0}, {0, 1}]).means
    array([[-1., 12.],
           [ 1., 12.]])
    """
    members = as_members(coalitions, n)
    return _cells(members, _gaps(as_utility(utility, members.shape[1]), members))


def complementary_shapley(utility: Utility | ArrayLike, n: int, coalitions: Coalitions) -> Floats:
    """Average the means of `complementary_cells` over the n sizes.

    Parameters
    ----------
    utility : callable or array_like
        Called twice a coalition.
    n : int
    coalitions : m collections of players, or ndarray of bool, shape (m, n)

    Raises
    ------
    ValueError
        If a cell is empty, before any evaluation. Counting it as 0 would bias the result.

    Examples
    --------
    >>> complementary_shapley([0, 5, 6, 12], 2, [{0}, {0, 1}])
    array([5.5, 6.5])
    """
    members = as_members(coalitions, n)
    n = members.shape[1]
    counts = np.bincount(_cell_indices(members), minlength=n * n)
    if not counts.all():
        player, column = divmod(counts.argmin(), n)
        raise ValueError(f"every cell needs a draw, but player {player} has none of size {column + 1}")
    return complementary_cells(utility, n, members).means.mean(axis=1)


def estimate_by_complements(utility: Utility | ArrayLike, n: int, budget: int, rng: Seed) -> Floats:
    """`complementary_shapley` on ``budget // 2`` draws from `sample_complementary`. Unbiased.

    Examples
    --------
    >>> estimate_by_complements(lambda S: len(S) ** 2, 4, budget=40, rng=0)
    array([4., 4., 4., 4.])
    """
    n = integer(n, "n", 1)
    budget = as_budget(budget, 2 * _cover_size(n), n, "cover every stratum")
    return complementary_shapley(utility, n, sample_complementary(n, budget // 2, rng))


def neyman_shares(variances: ArrayLike) -> Floats:
    """How to split draws among the size pairs {s, n - s} to minimise the summed variance.

    Parameters
    ----------
    variances : array_like, shape (n, n)
        Entry ``[i, s - 1]`` is the variance of the cell of player i and size s.

    Returns
    -------
    ndarray, shape (n + 1,)
        Entry s, for ``n / 2 <= s < n``, is the share of its pair; the others are 0. The shares sum to 1, and
        are equal if no pair has any variance.

    Examples
    --------
    >>> neyman_shares([[0, 1, 3, 0]] * 4).round(4)
    array([0.    , 0.    , 0.3333, 0.6667, 0.    ])
    """
    variances = finite_array(variances, "variances", 2)
    n = len(variances)
    if variances.shape != (n, n) or n < 2:
        raise ValueError(f"variances must have shape (n, n) with n >= 2, got {variances.shape}")
    require(variances >= 0, variances, "variances", "be non-negative")
    load = variances.sum(axis=0) / np.arange(1, n + 1)
    sizes = np.arange((n + 1) // 2, n)
    spread = np.sqrt(load[sizes - 1] + load[n - sizes - 1]) / np.where(2 * sizes == n, 2, 1)
    shares = np.zeros(n + 1)
    shares[sizes] = spread / spread.sum() if spread.any() else 1 / len(sizes)
    return shares


def estimate_by_neyman(utility: Utility | ArrayLike, n: int, budget: int, rng: Seed) -> Floats:
    """Complementary contributions, with sizes drawn by the `neyman_shares` of a pilot.

    The pilot takes about a quarter of the budget, with at least two draws a cell. It is reused in the final
    means, which costs exact unbiasedness.

    Examples
    --------
    >>> estimate_by_neyman(lambda S: len(S) ** 2, 4, budget=60, rng=0)
    array([4., 4., 4., 4.])
    """
    n, rng = integer(n, "n", 1), generator(rng)
    cover = _cover_size(n)
    draws = as_budget(budget, 4 * cover, n, "cover every stratum twice") // 2
    fits_in_memory(draws * n, f"{draws} samples of {n} players")
    worth = as_utility(utility, n)
    if n == 1:
        return _gaps(worth, np.ones((1, 1), bool))
    pilot = np.vstack([_cover(n, rng) for _ in range(max(2, draws // (4 * cover)))])
    pilot_gaps = _gaps(worth, pilot)
    shares = (1 - _EVEN_SHARE) * neyman_shares(_cells(pilot, pilot_gaps).variances)
    shares += _EVEN_SHARE * neyman_shares(np.zeros((n, n)))
    rest = draw_of_sizes(n, rng.choice(n + 1, draws - len(pilot), p=shares), rng)
    return _cells(np.vstack([pilot, rest]), np.concatenate([pilot_gaps, _gaps(worth, rest)])).means.mean(
        axis=1
    )
