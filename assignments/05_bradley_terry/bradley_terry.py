"""Bradley–Terry: scores and how far to trust them

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

from collections.abc import Callable

import numpy as np
from scipy.special import expit


# 1. Two items, in closed form
def bt_two_items(wins: int, losses: int) -> tuple[float, float]:
    """Return (gap, error): the maximum-likelihood gap between two scores and its standard error.

    The first item won `wins` votes and lost `losses`, both whole numbers from 0 to 10**6. The gap
    is the first item's score less the second's. The error is 1 / sqrt(N p (1 - p)), where N is the
    number of votes and p is sigma(gap). Raise ValueError if either count is 0.

    >>> np.round(bt_two_items(70, 30), 4)
    array([0.8473, 0.2182])
    """
    raise NotImplementedError("bt_two_items: about 3 lines")


# 2. The log-likelihood
def bt_log_likelihood(s: np.ndarray, i: np.ndarray, j: np.ndarray, y: np.ndarray) -> float:
    """Return the log-probability of the votes under the scores `s`, summed over the rows.

    `s` holds 2 to 30 floats between -1000 and 1000, and the result must be finite for all of them.
    `i`, `j` and `y` are integer arrays of up to 2,000 rows: i[t] met j[t], and y[t] is 1 if i[t] won,
    0 if j[t] won. With no rows the result is 0.

    Two equal items split two votes, which has probability 1/4:

    >>> s, i, j, y = np.zeros(2), np.array([0, 0]), np.array([1, 1]), np.array([1, 0])
    >>> print(round(bt_log_likelihood(s, i, j, y), 4))
    -1.3863
    """
    raise NotImplementedError("bt_log_likelihood: about 2 lines")


# 3. The gradient
def bt_gradient(s: np.ndarray, i: np.ndarray, j: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the gradient in `s` of the summed log-likelihood, as an array of shape (n,).

    `s` holds n floats between -1000 and 1000, with 2 <= n <= 30. `i`, `j` and `y` are integer arrays
    of 0 to 2,000 rows: i[t] met j[t], and y[t] is 1 if i[t] won, 0 if j[t] won. Pairs may repeat.
    An item that is in no row gets 0.

    Among three equal items, 0 beats 1 and then 2. It has two wins where one was expected:

    >>> bt_gradient(np.zeros(3), np.array([0, 0]), np.array([1, 2]), np.array([1, 1]))
    array([ 1. , -0.5, -0.5])
    """
    raise NotImplementedError("bt_gradient: about 5 lines")


# 4. Checking a derivative
# Off limits: scipy.optimize.approx_fprime; derivative, jacobian from scipy.differentiate
def central_differences(f: Callable, x: np.ndarray, step: float = 1e-6) -> np.ndarray:
    """Return the array whose entry k is (f(x + step e_k) - f(x - step e_k)) / (2 step).

    `x` holds n floats, with 1 <= n <= 30, and e_k is the k-th unit vector. `f` takes one array of
    shape (n,). If it returns a number, the result has shape (n,); if it returns an array of shape
    (m,), the result has shape (n, m). Use the positive `step` as given, even if it is large.
    `f` may be costly: call it at most 2 n times.

    >>> central_differences(lambda x: x @ x, np.array([1.0, 3.0])).round(6)
    array([2., 6.])
    """
    raise NotImplementedError("central_differences: about 2 lines")


# 5. The Hessian is a graph Laplacian
def bt_hessian(s: np.ndarray, i: np.ndarray, j: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the Hessian in `s` of the summed log-likelihood, -L, as an array of shape (n, n).

    `s` holds n floats between -1000 and 1000, with 2 <= n <= 30. `i`, `j` and `y` are integer arrays
    of 0 to 2,000 rows: i[t] met j[t], and y[t] is 1 if i[t] won, 0 if j[t] won. Pairs may repeat, in
    either order. An item that is in no row has zeros in its row and column.

    >>> bt_hessian(np.zeros(2), np.array([0]), np.array([1]), np.array([1]))
    array([[-0.25,  0.25],
           [ 0.25, -0.25]])
    """
    raise NotImplementedError("bt_hessian: about 5 lines")


# 6. A chain or random pairs?
# Builds on: bt_hessian
def design_fiedler_value(s: np.ndarray, reach: int, budget: int) -> float:
    """Return the Fiedler value of a design that pairs items at most `reach` places apart in rank.

    `s` holds n scores between -5 and 5, in any order, with 2 <= n <= 30. Places are by score, and it
    does not matter how ties are broken. `reach` is at least 1; from n - 1 up it allows every pair.
    The allowed pairs share the `budget` of 1 to 10**6 votes equally, even if that gives each a
    fraction of a vote.

    Twelve votes among three equal items give each link of the chain 6, or each of the three pairs 4:

    >>> np.round([design_fiedler_value(np.zeros(3), reach, 12) for reach in (1, 2)], 6)
    array([1.5, 3. ])
    """
    raise NotImplementedError("design_fiedler_value: about 3 lines")


# 7. When is there a best fit?
# Off limits: connected_components, breadth_first_order, breadth_first_tree, depth_first_order,
# depth_first_tree, shortest_path, floyd_warshall, dijkstra, bellman_ford, johnson from
# scipy.sparse.csgraph
def bt_mle_exists(i: np.ndarray, j: np.ndarray, y: np.ndarray, n: int) -> bool:
    """Return whether a chain of wins leads from every one of the n items to every other.

    2 <= n <= 30. `i`, `j` and `y` are integer arrays of 0 to 2,000 rows: i[t] met j[t], and y[t] is 1
    if i[t] won, 0 if j[t] won. An item that is in no row still counts, and makes the answer False.

    0 beats 1 and 1 beats 2. All depends on whether 2 then beats 0:

    >>> i, j = np.array([0, 1, 2]), np.array([1, 2, 0])
    >>> bt_mle_exists(i, j, np.array([1, 1, 1]), 3), bt_mle_exists(i, j, np.array([1, 1, 0]), 3)
    (True, False)
    """
    raise NotImplementedError("bt_mle_exists: about 6 lines")


# 9. Fitting by Newton's method
# Builds on: bt_gradient, bt_hessian, bt_log_likelihood, bt_mle_exists
# Off limits: minimize, root, fsolve, least_squares, leastsq, newton_krylov, fmin, fmin_bfgs,
# fmin_l_bfgs_b, fmin_cg, fmin_ncg, fmin_powell, fmin_slsqp, fmin_tnc from scipy.optimize
def bt_newton_fit(
    i: np.ndarray, j: np.ndarray, y: np.ndarray, start: np.ndarray, penalty: float = 0.0
) -> np.ndarray:
    """Return the scores, summing to zero, that maximise log-likelihood - penalty / 2 * sum(s**2).

    `i`, `j` and `y` are votes as in `bt_log_likelihood`. `start` is a first guess, such as last
    week's scores: n floats between -5 and 5, with 2 <= n <= 30, which need not sum to zero. The
    result has shape (n,), does not depend on the guess, and must be right to within 1e-5.

    `penalty` is 0, or from 0.01 to 100. If it is 0 and `bt_mle_exists` is false, raise ValueError.
    With a positive penalty any votes have a fit, even if some item is in no row.

    Three wins and a loss give a gap of log 3:

    >>> i, j, y = np.array([0, 0, 0, 0]), np.array([1, 1, 1, 1]), np.array([1, 1, 1, 0])
    >>> bt_newton_fit(i, j, y, np.zeros(2)).round(4)
    array([ 0.5493, -0.5493])
    """
    raise NotImplementedError("bt_newton_fit: about 16 lines")


# 10. Standard errors of gaps
# Builds on: bt_hessian
def bt_gap_errors(s: np.ndarray, i: np.ndarray, j: np.ndarray, penalty: float = 0.0) -> np.ndarray:
    """Return the (n, n) array whose entry [a, b] is the standard error of s[a] - s[b].

    `s` holds n scores between -5 and 5, with 2 <= n <= 30. Take the curvature at `s` as given; do not
    fit anything. i[t] met j[t] in each of up to 2,000 rows. `penalty` is 0, or from 0.01 to 100. When
    it is 0, the rows connect all the items; otherwise they need not. The diagonal of the result is 0.

    Equal items, with one vote between 0 and 1 and one between 1 and 2. Each link has variance 4:

    >>> (bt_gap_errors(np.zeros(3), np.array([0, 1]), np.array([1, 2])) ** 2).round(6)
    array([[0., 4., 8.],
           [4., 0., 4.],
           [8., 4., 0.]])
    """
    raise NotImplementedError("bt_gap_errors: about 4 lines")


# 12. A bootstrap interval
# Builds on: bt_mle_exists, bt_gradient, bt_hessian, bt_log_likelihood, bt_newton_fit
# Off limits: scipy.stats.bootstrap
def bt_bootstrap_interval(
    i: np.ndarray, j: np.ndarray, y: np.ndarray, n: int, a: int, b: int, resamples: np.ndarray, level: float
) -> tuple[float, float, int]:
    """Return (low, high, failed): a percentile interval for s[a] - s[b], and the resamples left out.

    `i`, `j` and `y` are N votes among n items, as in `bt_mle_exists`, and a != b. Each row of the
    integer array `resamples` lists the N votes of one resample by their indices, as
    `rng.integers(N, size=(B, N))` would, with B <= 100. Fit each resample with no penalty. `failed`
    is the number that have no fit; at least two do have one.

    `low` and `high` are the quantiles of the fitted gaps that leave (1 - level) / 2 in each tail, with
    0 < level < 1, interpolated as `np.quantile` does by default. They must be right to within 1e-4.

    These three resamples give a gap of log 2, a gap of -log 2, and no fit:

    >>> i, j, y = np.array([0, 0, 0]), np.array([1, 1, 1]), np.array([1, 1, 0])
    >>> resamples = np.array([[0, 1, 2], [0, 2, 2], [0, 1, 1]])
    >>> np.round(bt_bootstrap_interval(i, j, y, 2, 0, 1, resamples, 0.5), 4)
    array([-0.3466,  0.3466,  1.    ])
    """
    raise NotImplementedError("bt_bootstrap_interval: about 9 lines")
