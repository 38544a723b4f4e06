"""Exact Shapley values of training points for a nearest-neighbour classifier (Jia et al., 2019)."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from choicegames._checks import Floats, Ints, finite_array, fits_in_memory, integer, require, same_length
from choicegames.games._coalitions import Utility, as_players
from choicegames.valuation._labels import encode_labels

# Distances handled at once; small enough to stay in the processor's cache.
_CHUNK_ENTRIES = 2**17


def _as_data(
    x_train: ArrayLike, y_train: ArrayLike, x_test: ArrayLike, y_test: ArrayLike
) -> tuple[Floats, Ints, Floats, Ints]:
    """Return feature matrices and label codes."""
    train, test = finite_array(x_train, "x_train", (1, 2)), finite_array(x_test, "x_test", (1, 2))
    train, test = train.reshape(len(train), -1), test.reshape(len(test), -1)
    if train.shape[1] != test.shape[1]:
        raise ValueError(f"x_train has {train.shape[1]} features a row, but x_test has {test.shape[1]}")
    _, train_codes, test_codes = encode_labels(y_train, y_test, "y_test")
    same_length(x_train=train, y_train=train_codes)
    same_length(x_test=test, y_test=test_codes)
    # Scaling by a power of two changes no comparison, and keeps the squares in range.
    shift = -np.frexp(max(np.abs(train).max(), np.abs(test).max()))[1]
    return np.ldexp(train, shift, order="C"), train_codes, np.ldexp(test, shift, order="C"), test_codes


def _nearest_first(train: Floats, test: Floats) -> NDArray[Any]:
    """For each test point, the training points by distance, the lower index first in a tie."""
    from scipy.spatial.distance import cdist

    # Summed squared differences: expanding the square would separate points that coincide.
    distances = cdist(test, train, "sqeuclidean")
    # Non-negative floats sort as their bits do. With the index in the lowest bits, one fast sort does the
    # work of a stable argsort, except among distances that differ only in those bits.
    low = (1 << len(train).bit_length()) - 1
    keys = distances.view(np.int64) & ~low
    keys |= np.arange(len(train))
    keys.sort(axis=1)
    for row, distance in zip(keys, distances):
        row &= low
        ordered = distance.take(row)
        if (ordered[1:] < ordered[:-1]).any():
            row[:] = row[ordered.argsort(kind="stable")]
    return keys


def _recursion(matches: NDArray[Any], k: int) -> Floats:
    divisors = np.maximum(np.arange(1, matches.shape[-1] + 1), k)
    steps = -np.diff(matches, append=np.zeros_like(matches[..., :1])) / divisors
    return np.cumsum(steps[..., ::-1], axis=-1)[..., ::-1] + 0.0


def knn_shapley_sorted(matches: ArrayLike, k: int) -> Floats:
    """The values for one test point, nearest first, given 1 where a label is right and 0 where not.

    Examples
    --------
    >>> knn_shapley_sorted([1, 0, 1, 1], k=2)
    array([ 0.25, -0.25,  0.25,  0.25])
    """
    flags = finite_array(matches, "matches", 1)
    require((flags == 0) | (flags == 1), flags, "matches", "hold only 0 and 1")
    return _recursion(flags, integer(k, "k", 1))


def knn_shapley(
    x_train: ArrayLike, y_train: ArrayLike, x_test: ArrayLike, y_test: ArrayLike, k: int
) -> Floats:
    """The exact Shapley value of each training point in the game `knn_utility`, by one sort a test point.

    Parameters
    ----------
    x_train, x_test : array_like, shape (n, d) and (m, d)
        A vector counts as one feature. Distance is Euclidean; in a tie the lower index is nearer.
    y_train, y_test : array_like, shape (n,) and (m,)
        Labels: numbers or strings.
    k : int
        The number of neighbours, which may exceed n.

    Returns
    -------
    ndarray, shape (n,)
        The mean over test points, in the order of the training points.

    Examples
    --------
    >>> knn_shapley([[4], [1], [2], [3]], ["a", "a", "b", "a"], [[0]], ["a"], k=2)
    array([ 0.25,  0.25, -0.25,  0.25])
    """
    train, labels, test, truth = _as_data(x_train, y_train, x_test, y_test)
    k, step = integer(k, "k", 1), max(_CHUNK_ENTRIES // len(train), 1)
    totals = np.zeros(len(train))
    for start in range(0, len(test), step):
        order = _nearest_first(train, test[start : start + step])
        matches = labels.take(order) == truth[start : start + step, None]
        totals += np.bincount(order.ravel(), _recursion(matches.view(np.int8), k).ravel())
    return totals / len(test)


def knn_utility(
    x_train: ArrayLike, y_train: ArrayLike, x_test: ArrayLike, y_test: ArrayLike, k: int
) -> Utility:
    """The game of `knn_shapley`: right labels among a coalition's k nearest, over k, averaged over tests.

    The divisor is k even for a smaller coalition, and the empty one is worth 0. This is not the accuracy of a
    majority vote.

    Examples
    --------
    >>> utility = knn_utility([[1], [2], [3]], [1, 0, 1], [[0]], [1], k=2)
    >>> utility(frozenset({0, 1, 2})), utility(frozenset({0, 2}))
    (0.5, 1.0)
    """
    train, labels, test, truth = _as_data(x_train, y_train, x_test, y_test)
    k, n = integer(k, "k", 1), len(train)
    fits_in_memory(n * len(test), f"ranking {n} training points for {len(test)} test points")
    order = _nearest_first(train, test)
    matches = labels[order] == truth[:, None]

    def utility(coalition: frozenset[int]) -> float:
        member = np.zeros(n, bool)
        member[as_players(coalition, n, "coalition")] = True
        present = member[order]
        return float((matches & present & (present.cumsum(axis=1) <= k)).sum() / (k * len(test)))

    return utility
