"""Valuing training data

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

from collections.abc import Callable
from math import comb

import numpy as np
from scipy.special import betaln, gammaln


# 1. A game from a model
def coalition_accuracy(
    model: Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray],
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_valid: np.ndarray,
    y_valid: np.ndarray,
    S: frozenset[int],
) -> float:
    """Return the share of validation labels that a model trained on the rows in S gets right.

    `x_train` and `x_valid` have shapes (n, d) and (m, d), with n, m >= 1. Labels are integers, at
    least 0 and not always consecutive. `model(x, y, x_new)` takes arrays, trains on `x` and `y`,
    and returns an array with a label for each row of `x_new`. Give it the rows of S in increasing
    order of index. The model refuses fewer than two classes, so:

    - if all rows in S have the same label, predict that label everywhere;
    - if S is empty, return 1 / C, where C counts the distinct labels of `y_train` and `y_valid` together.

    >>> nearest = lambda x, y, x_new: y[abs(x_new - x.T).argmin(axis=1)]
    >>> x, y = np.array([[0.0], [9], [2]]), np.array([0, 1, 1])
    >>> x_valid, y_valid = np.array([[1.5], [7], [8], [9]]), np.array([0, 1, 1, 1])
    >>> coalition_accuracy(nearest, x, y, x_valid, y_valid, frozenset({0, 2}))  # wrong only at 1.5
    0.75
    """
    raise NotImplementedError("coalition_accuracy: about 6 lines")


# 2. Leave one out
def leave_one_out(utility: Callable[[frozenset[int]], float], n: int) -> np.ndarray:
    """Return how much the utility of everyone drops without each player, as an array of shape (n,).

    The players are 0, ..., n-1, with 1 <= n <= 200. `utility(S)` takes a frozenset of players and
    returns its worth. The empty coalition need not be worth 0, and a drop may be negative.
    Call `utility` at most n + 1 times.

    Players 0 and 1 hold the same data, worth 4, and player 2 holds other data, worth 1:

    >>> leave_one_out(lambda S: 4.0 * (0 in S or 1 in S) + (2 in S), 3)
    array([0., 0., 1.])
    """
    raise NotImplementedError("leave_one_out: about 3 lines")


# 3. Data Shapley, one size at a time
def marginal_means(v: np.ndarray) -> np.ndarray:
    """Return each player's mean marginal contribution by coalition size, as an array of shape (n, n).

    Entry [i, s] is the mean of v(S with i) - v(S) over the coalitions S of size s that lack i.
    `v` has length 2**n, with 1 <= n <= 10, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.

    Player 0 adds 5 - 1 to nobody and 8 - 7 to player 1, so their Shapley value is 2.5:

    >>> marginal_means(np.array([1.0, 5, 7, 8]))
    array([[4., 1.],
           [6., 3.]])
    """
    raise NotImplementedError("marginal_means: about 8 lines")


# 4. Beta Shapley
# Off limits: betabinom, dirichlet_multinomial from scipy.stats
def beta_weights(n: int, alpha: float, beta: float) -> np.ndarray:
    """Return the weights of the coalition sizes s = 0, ..., n-1, as an array of shape (n,).

    w[s] = C(n-1, s) * B(s + beta, n-1-s + alpha) / B(alpha, beta) is the weight of all the
    coalitions of size s together, so the weights add up to 1. `alpha` and `beta` lie between 0.1
    and 50 and need not be whole. 1 <= n <= 2000, so C(n-1, s) may be too large for a float.

    >>> (15 * beta_weights(3, 4.0, 1.0)).round(6)
    array([10.,  4.,  1.])
    """
    raise NotImplementedError("beta_weights: about 3 lines")


# 5. Data Banzhaf
def banzhaf_value(v: np.ndarray) -> np.ndarray:
    """Return each player's mean marginal contribution over all coalitions of the others, shape (n,).

    `v` has length 2**n, with 1 <= n <= 10, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.
    Do not rescale the values.

    A pair of gloves is worth 6. The left glove, player 0, completes one in three of four coalitions:

    >>> banzhaf_value(np.array([0.0, 0, 0, 6, 0, 6, 0, 6])).round(6)
    array([4.5, 1.5, 1.5])
    """
    raise NotImplementedError("banzhaf_value: about 3 lines")


# 7. P-Shapley
def coalition_confidence(
    model: Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray],
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_valid: np.ndarray,
    y_valid: np.ndarray,
    g: Callable[[float], float],
    S: frozenset[int],
) -> float:
    """Return g of the mean probability that a model trained on the rows in S gives to the true labels.

    `x_train` and `x_valid` have shapes (n, d) and (m, d), with n, m >= 1. Labels are integers, at
    least 0 and not always consecutive. `model(x, y, x_new)` takes arrays, trains on `x` and `y`,
    and returns probabilities: a row for each row of `x_new`, and a column for each distinct label
    of `y`, in increasing order. A label that is not in `y` has probability 0. Give the model the
    rows of S in increasing order of index. The model refuses fewer than two classes, so:

    - if all rows in S have the same label, that label has probability 1 everywhere;
    - if S is empty, every label has probability 1 / C, where C counts the distinct labels of
      `y_train` and `y_valid` together.

    The true labels 2 and 1 get the probabilities 0.75 and 0, and their mean is squared:

    >>> model = lambda x, y, x_new: np.array([[0.25, 0.75], [0.25, 0.75]])
    >>> x, y, y_valid = np.zeros((3, 1)), np.array([0, 1, 2]), np.array([2, 1])
    >>> coalition_confidence(model, x, y, x[:2], y_valid, lambda t: t**2, frozenset({0, 2}))
    0.140625
    """
    raise NotImplementedError("coalition_confidence: about 7 lines")


# 8. KNN-Shapley
def knn_shapley(
    x_train: np.ndarray, y_train: np.ndarray, x_test: np.ndarray, y_test: np.ndarray, k: int
) -> np.ndarray:
    """Return the Shapley value of each training row, as an array of shape (n,) in the order given.

    For one test row, a coalition scores the number of its k nearest members (all of them, if it has
    fewer) that have the test row's label, divided by k. Its worth is the mean score over test rows.
    Distance is Euclidean. Of two rows at the same distance, the one with the lower index is nearer.

    `x_train` and `x_test` have shapes (n, d) and (m, d), with 1 <= n <= 500 and 1 <= m <= 200: there
    is no room for a table of 2**n worths. Labels are integers. k >= 1, and may exceed n.

    From nearest to farthest the rows are 1, 2, 3, 0, and only row 2 has the wrong label:

    >>> x, y = np.array([[4.0], [1], [2], [3]]), np.array([1, 1, 0, 1])
    >>> knn_shapley(x, y, np.array([[0.0]]), np.array([1]), 2).round(6)
    array([ 0.25,  0.25, -0.25,  0.25])
    """
    raise NotImplementedError("knn_shapley: about 11 lines")


# 10. Finding the wrong labels
def detection_curve(values: np.ndarray, flipped: np.ndarray) -> np.ndarray:
    """Return the expected share of flipped rows found after 0, 1, ..., n inspections, shape (n + 1,).

    Rows are inspected in order of increasing value, and rows with exactly equal values in a uniformly
    random order. Compute the expectation exactly; do not sample. `values` has shape (n,), with
    1 <= n <= 500. `flipped` is a boolean array of that shape with at least one True.

    Row 2 comes first and is flipped. Rows 0 and 3 tie, so the next inspection finds half a row:

    >>> detection_curve(np.array([0.0, 5, -1, 0]), np.array([True, False, True, False]))
    array([0.  , 0.5 , 0.75, 1.  , 1.  ])
    """
    raise NotImplementedError("detection_curve: about 2 lines")


# 11. Banzhaf values for nearest neighbours
def knn_banzhaf_sorted(matches: np.ndarray, k: int) -> np.ndarray:
    """Return the Banzhaf value of each training row for one test row, as an array of shape (n,).

    The rows are already sorted, nearest first, and the integer `matches[j]` is 1 if row j has the
    test row's label and 0 if not. A coalition is worth the sum of `matches` over its k nearest
    members (all of them, if it has fewer), divided by k. 1 <= n <= 100, so there is no room for a
    table of 2**n worths. k >= 1, and may exceed n.

    Row 0 is wrong, and hides row 1 whenever both are present:

    >>> knn_banzhaf_sorted(np.array([0, 1]), 1).round(6)
    array([-0.5,  0.5])
    """
    raise NotImplementedError("knn_banzhaf_sorted: about 7 lines")
