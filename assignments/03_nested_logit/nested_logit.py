"""Red bus, blue bus: beyond IIA

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

import numpy as np
from scipy.special import logsumexp, ndtri, softmax


# 2. Nested logit
def nested_logit_probs(v: np.ndarray, nest: np.ndarray, lam: float) -> np.ndarray:
    """Return the nested logit probability of each item, as an array of shape (n,).

    `v` holds n >= 1 utilities, each between -1e4 and 1e4. `nest[j]` is the integer label of item j's
    nest; labels may have gaps and come in any order. All nests share `lam`, from 1e-3 to 5.

    A car and two equally good buses:

    >>> nested_logit_probs(np.array([1.0, 1, 1]), np.array([0, 1, 1]), 0.5).round(4)
    array([0.4142, 0.2929, 0.2929])
    """
    raise NotImplementedError("nested_logit_probs: about 6 lines")


# 3. Where do the red bus's riders go?
# Builds on: nested_logit_probs
def nested_diversion(v: np.ndarray, nest: np.ndarray, lam: float, k: int) -> np.ndarray:
    """Return the fraction of item k's choosers who move to each item when k is withdrawn.

    `v`, `nest` and `lam` are as in `nested_logit_probs`, with n >= 2 utilities between -2 and 2 and `lam`
    from 0.3 to 1. Item k may be alone in its nest. The result has shape (n,), and entry k is 0.

    A car, a blue bus, a red bus and a train. Most riders of the red bus take the blue one:

    >>> nested_diversion(np.array([1, 0.6, 0.6, 0.3]), np.array([0, 1, 1, 2]), 0.5, 2).round(3)
    array([0.27 , 0.595, 0.   , 0.134])
    """
    raise NotImplementedError("nested_diversion: about 5 lines")


# 4. Correlated probit
def simulated_probit_shares(v: np.ndarray, cov: np.ndarray, z: np.ndarray) -> np.ndarray:
    """Return the fraction of the draws that each item wins, as an array of shape (n,).

    `v` holds n >= 1 utilities and `cov`, of shape (n, n), is positive definite. Each row of `z`, of shape
    (draws, n) with 1 <= draws <= 5000, is one draw of independent standard normals. Its noise is L times
    that draw, where L is the lower Cholesky factor of `cov`. There are no ties. Draw nothing yourself.

    Here L = [[1, 0], [2, 1]], so the noises are (1, 2), (-1, -2), (0, 1) and (1, 3):

    >>> z = np.array([[1.0, 0], [-1, 0], [0, 1], [1, 1]])
    >>> simulated_probit_shares(np.zeros(2), np.array([[1.0, 2], [2, 5]]), z)
    array([0.25, 0.75])
    """
    raise NotImplementedError("simulated_probit_shares: about 3 lines")


# 5. Mixed logit
def random_taste_probs(v: np.ndarray, x: np.ndarray, tau: float, points: int) -> np.ndarray:
    """Return the mixed logit probabilities on the grid of Q = `points` tastes, with shape (n,).

    `v` and `x` have shape (n,), with n >= 1 and entries between -1000 and 1000. The standard deviation
    `tau` is from 0 to 10, and `points` is from 1 to 500.

    A car and two buses, with a strong taste for or against buses:

    >>> random_taste_probs(np.zeros(3), np.array([0.0, 1, 1]), 8.0, 20).round(3)
    array([0.466, 0.267, 0.267])
    """
    raise NotImplementedError("random_taste_probs: about 2 lines")


# 7. Finding near-duplicates in rankings
def adjacency_rates(rankings: np.ndarray) -> np.ndarray:
    """Return the fraction of rankings in which items i and j are neighbours, with shape (n, n).

    `rankings` is an integer array of shape (m, n), with 1 <= m <= 1000 and n >= 1. Each row lists all
    the items 0, ..., n - 1, best first. Neighbours stand in consecutive places, in either order, so
    the result is symmetric. Its diagonal is 0.

    >>> adjacency_rates(np.array([[0, 1, 2], [1, 2, 0]]))
    array([[0. , 0.5, 0.5],
           [0.5, 0. , 1. ],
           [0.5, 1. , 0. ]])
    """
    raise NotImplementedError("adjacency_rates: about 4 lines")


# 8. What a paraphrase does to a reward model
def clone_score_gap(delta: float) -> float:
    """Return the gap g between the scores of A and B that maximises the expected log-likelihood.

    `delta` is the true gap, from -5 to 5. The answer must be right to within 1e-4.

    >>> round(float(clone_score_gap(0.5)), 3)
    0.308
    """
    raise NotImplementedError("clone_score_gap: about 3 lines")


# 9. The likelihood of a conditional logit
def conditional_logit_derivatives(
    beta: np.ndarray, x: np.ndarray, chosen: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """Return the log-likelihood, its gradient of shape (d,) and its Hessian of shape (d, d).

    `x` has shape (m, n, d): m >= 1 choosers, n >= 2 items and d >= 1 features. `beta` has shape (d,), and
    the integer `chosen[t]` is the item that chooser t took. All three results are sums over the choosers,
    not means. Utilities may be as large as 1e4 in size, and the log-likelihood is still finite.

    One chooser takes the item with feature 2 over the item with feature 0:

    >>> x = np.array([[[0.0], [2]]])
    >>> value, gradient, hessian = conditional_logit_derivatives(np.zeros(1), x, np.array([1]))
    >>> round(float(value), 4), gradient.round(4), hessian.round(4)
    (-0.6931, array([1.]), array([[-1.]]))
    """
    raise NotImplementedError("conditional_logit_derivatives: about 7 lines")


# 10. Fitting a conditional logit
# Builds on: conditional_logit_derivatives
def fit_conditional_logit(x: np.ndarray, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the maximum-likelihood `beta`, of shape (d,), and its covariance C, of shape (d, d).

    `x` and `chosen` are as in `conditional_logit_derivatives`, with at most 250 choosers, 5 items and 6
    features. Features may differ in scale by a factor of a few hundred. There is exactly one maximum, and
    full Newton steps from zero reach it. Each entry may be off by 1e-5 plus 0.1% of its size.

    Three of four choosers take the item with the feature, so `beta` is log 3:

    >>> beta, cov = fit_conditional_logit(np.array([[[0.0], [1]]] * 4), np.array([1, 1, 0, 1]))
    >>> beta.round(3), cov.round(3)
    (array([1.099]), array([[1.333]]))
    """
    raise NotImplementedError("fit_conditional_logit: about 8 lines")


# 11. The Hausman–McFadden test
# Builds on: conditional_logit_derivatives, fit_conditional_logit
def hausman_mcfadden(x: np.ndarray, chosen: np.ndarray, drop: int) -> tuple[float, int]:
    """Return the statistic H and its degrees of freedom, for the test that leaves out item `drop`.

    `x` and `chosen` are as in `fit_conditional_logit`, with n >= 3 items. The restricted fit leaves out
    each feature that, for every remaining chooser, is the same on all remaining items. At least one
    feature stays, both fits exist, and C_r - C_f is invertible. Return H even if it is negative. It may be
    off by 0.01 plus 1% of its size.

    Six choosers face items with features 0, 1 and 2, and nobody but the last takes item 2:

    >>> x = np.array([[[0.0], [1], [2]]] * 6)
    >>> statistic, df = hausman_mcfadden(x, np.array([0, 1, 1, 1, 1, 2]), 2)
    >>> round(float(statistic), 2), int(df)
    (1.92, 1)
    """
    raise NotImplementedError("hausman_mcfadden: about 8 lines")
