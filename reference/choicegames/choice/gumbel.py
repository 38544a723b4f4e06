"""The standard Gumbel law and the steps that lead from it to softmax.

Throughout, item j is perceived as H[j] = v[j] + G[j], with independent standard Gumbel G[j].
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.choice.logit import log_sum_exp, points, raw_softmax, sigmoid, softmax

__all__ = [
    "GUMBEL_MEAN",
    "GUMBEL_VARIANCE",
    "expected_margin",
    "expected_maximum",
    "exponential_max_cdf",
    "exponential_max_moments",
    "gumbel_cdf",
    "gumbel_difference_cdf",
    "gumbel_max",
    "gumbel_max_cdf",
    "gumbel_pdf",
    "gumbel_quantile",
    "gumbel_softmax",
    "sample_gumbel",
    "substituted_integrand",
    "winner_level_cdf",
    "winner_level_pdf",
]

GUMBEL_MEAN = float(np.euler_gamma)
GUMBEL_VARIANCE = math.pi**2 / 6

# Left of this the density and the distribution function are 0 in doubles, and exp(-x) is still finite.
_LEFT_END = -50.0


def gumbel_cdf(x: ArrayLike) -> Floats:
    """Return F(x) = exp(−exp(−x)), elementwise.

    Examples
    --------
    >>> gumbel_cdf([-1e4, 0, 1e4]).round(4)
    array([0.    , 0.3679, 1.    ])
    """
    return np.exp(-np.exp(-np.maximum(points(x), _LEFT_END)))


def gumbel_pdf(x: ArrayLike) -> Floats:
    """Return the density f(x) = exp(−x − exp(−x)), elementwise.

    Examples
    --------
    >>> gumbel_pdf([-1e4, 0, 1]).round(4)
    array([0.    , 0.3679, 0.2546])
    """
    x = np.maximum(points(x), _LEFT_END)
    return np.exp(-x - np.exp(-x))


def gumbel_quantile(u: ArrayLike) -> Floats:
    """Return −log(−log u), the inverse of `gumbel_cdf`, for 0 < u < 1.

    Examples
    --------
    >>> gumbel_quantile([0.5, 0.9]).round(4)
    array([0.3665, 2.2504])
    """
    u = check.as_floats(u, "u")
    check.require((u > 0) & (u < 1), u, "u", "lie strictly between 0 and 1")
    return -np.log(-np.log(u))


def sample_gumbel(size: int | tuple[int, ...], rng: np.random.Generator | int) -> Floats:
    """Draw an array of shape `size` of independent standard Gumbel variables.

    Examples
    --------
    >>> print(sample_gumbel(100_000, rng=0).mean().round(1))
    0.6
    """
    shape = [check.integer(length, "size") for length in np.atleast_1d(size)]
    check.fits_in_memory(math.prod(shape), f"a sample of shape {tuple(shape)}")
    return check.generator(rng).gumbel(size=shape)


def exponential_max_cdf(x: ArrayLike, m: int) -> Floats:
    """Return Pr(M − log m ≤ x), where M is the largest of `m` unit exponentials. It tends to `gumbel_cdf`.

    Examples
    --------
    >>> exponential_max_cdf([-5, 0], 2)
    array([0.  , 0.25])
    """
    m = check.integer(m, "m", 1)
    level = np.maximum(points(x) + math.log(m), 0)
    with np.errstate(divide="ignore"):
        return np.exp(m * np.log1p(-np.exp(-level)))


def exponential_max_moments(m: int) -> tuple[float, float]:
    """Return the mean and variance of the largest of `m` unit exponentials, less log m.

    Examples
    --------
    >>> np.round(exponential_max_moments(200), 4)
    array([0.5797, 1.6399])
    """
    from scipy.special import digamma, polygamma

    m = check.integer(m, "m", 1)
    mean = GUMBEL_MEAN + digamma(m + 1.0) - math.log(m)
    return float(mean), float(GUMBEL_VARIANCE - polygamma(1, m + 1.0))


def gumbel_difference_cdf(x: ArrayLike) -> Floats:
    """Return Pr(G[0] − G[1] ≤ x), which is σ(x): the difference of two Gumbels is logistic.

    Examples
    --------
    >>> gumbel_difference_cdf([0, 1]).round(4)
    array([0.5   , 0.7311])
    """
    return sigmoid(x)


def gumbel_max_cdf(v: ArrayLike, x: ArrayLike) -> Floats:
    """Return Pr(max H ≤ x) = F(x − log_sum_exp(v)): the maximum is again Gumbel.

    Parameters
    ----------
    v : array_like, shape (n,)
        Utilities.
    x : array_like
        Levels. The result has their shape.

    Examples
    --------
    >>> print(gumbel_max_cdf([0, 0], 0).round(4))  # exp(-2)
    0.1353
    """
    return gumbel_cdf(points(x) - log_sum_exp(check.finite_array(v, "v", 1)))


def expected_maximum(v: ArrayLike) -> float:
    """Return E[max H] = log_sum_exp(v) + γ.

    Examples
    --------
    >>> round(expected_maximum([1, 0.5, 0, -1]), 3)
    2.324
    """
    return log_sum_exp(check.finite_array(v, "v", 1)) + GUMBEL_MEAN


def winner_level_pdf(v: ArrayLike, x: ArrayLike) -> Floats:
    """Return the density of "j wins at level x": f(x − v[j]) times F(x − v[k]) for every other k.

    Returns
    -------
    ndarray, shape ``np.shape(x) + (n,)``

    Examples
    --------
    >>> winner_level_pdf([0, 0], 0).round(4)
    array([0.1353, 0.1353])
    """
    v = check.finite_array(v, "v", 1)
    return gumbel_pdf(points(x) - log_sum_exp(v))[..., None] * softmax(v)


def substituted_integrand(v: ArrayLike, u: ArrayLike) -> Floats:
    """Return the integrand of the choice integral after the substitution u = exp(−t).

    For item j it is exp(−u·c), with c = Σ exp(v[k] − v[j]), so its integral over u ≥ 0 is softmax(v)[j].

    Returns
    -------
    ndarray, shape ``np.shape(u) + (n,)``

    Examples
    --------
    >>> substituted_integrand([0, 0], [0, 1]).round(4)
    array([[1.    , 1.    ],
           [0.1353, 0.1353]])
    """
    v, u = check.finite_array(v, "v", 1), check.finite_array(u, "u")
    check.require(u >= 0, u, "u", "be non-negative")
    with np.errstate(divide="ignore"):
        return gumbel_cdf(v - log_sum_exp(v) - np.log(u)[..., None])


def winner_level_cdf(v: ArrayLike, x: ArrayLike) -> Floats:
    """Return Pr(j wins and max H ≤ x) = softmax(v)[j] · Pr(max H ≤ x): winner and level are independent.

    Returns
    -------
    ndarray, shape ``np.shape(x) + (n,)``

    Examples
    --------
    >>> winner_level_cdf([0, 0], [0, np.inf]).round(4)
    array([[0.0677, 0.0677],
           [0.5   , 0.5   ]])
    """
    return gumbel_max_cdf(v, x)[..., None] * softmax(v)


def expected_margin(v: ArrayLike) -> Floats:
    """Return each item's mean lead over the runner-up when it wins: −log(1 − p)/p, with p = softmax(v).

    Unlike the winning level, the margin depends on who wins.

    Examples
    --------
    >>> expected_margin([1, 0, -1]).round(3)
    array([1.645, 1.147, 1.048])
    """
    v = check.finite_array(v, "v", 1)
    if len(v) < 2:
        raise ValueError("a margin needs at least 2 items")
    p, best = np.maximum(softmax(v), 1e-300), np.argmax(v)
    surprise = -np.log1p(-np.minimum(p, 0.5))
    # Only the best item can have p near 1, where 1 - p cancels.
    surprise[best] = np.logaddexp(0, v[best] - log_sum_exp(np.delete(v, best)))
    return surprise / p


def _noise_for(items: Floats, noise: ArrayLike) -> Floats:
    noise = check.finite_array(noise, "noise", (1, 2))
    if noise.shape[-1] != len(items):
        raise ValueError(f"noise needs a column for each of the {len(items)} items, got shape {noise.shape}")
    return noise


def gumbel_max(p: ArrayLike, noise: ArrayLike) -> Ints:
    """Return argmax(log p + noise), which has the law `p` when the noise is standard Gumbel.

    Parameters
    ----------
    p : array_like, shape (n,)
        Probabilities. An item with probability 0 is never drawn.
    noise : array_like, shape (n,) or (draws, n)
        For instance from `sample_gumbel`.

    Examples
    --------
    >>> gumbel_max([0.5, 0.3, 0.2], [[0, 0, 0], [0, 0, 1]])
    array([0, 2])
    """
    p = check.probabilities(p, "p")
    with np.errstate(divide="ignore"):
        return np.argmax(np.log(p) + _noise_for(p, noise), axis=-1)


def gumbel_softmax(v: ArrayLike, noise: ArrayLike, tau: float) -> Floats:
    """Return softmax((v + noise)/tau), a smooth stand-in for a one-hot draw from softmax(v).

    Parameters
    ----------
    v : array_like, shape (n,)
        Utilities, or log-probabilities.
    noise : array_like, shape (n,) or (draws, n)
        Standard Gumbel draws. The result has their shape.
    tau : float
        Positive temperature. The result tends to one-hot as it falls to 0.

    Examples
    --------
    >>> gumbel_softmax([1, 0], [0, 0.5], tau=0.5).round(4)
    array([0.7311, 0.2689])
    """
    v = check.finite_array(v, "v", 1)
    perceived = v + _noise_for(v, noise)
    with np.errstate(over="ignore"):
        return raw_softmax((perceived - perceived.max(-1, keepdims=True)) / check.positive_number(tau, "tau"))
