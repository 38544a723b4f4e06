"""Choice under normal noise, independent or correlated."""

import math

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats
from choicegames.choice.gumbel import GUMBEL_VARIANCE
from choicegames.choice.logit import points
from choicegames.choice.noise import choice_integral, noise_law

__all__ = [
    "correlated_noise",
    "correlated_probit_probs",
    "probit_car_share",
    "probit_pair_prob",
    "probit_probs",
]

_MATCHED_SD = math.sqrt(GUMBEL_VARIANCE)
_ROUNDING = 1e-13


def probit_pair_prob(delta: ArrayLike, tau: float = _MATCHED_SD) -> Floats:
    """Return Φ(delta/(tau√2)), the probit chance of the item that is better by `delta`.

    Parameters
    ----------
    delta : array_like
        Differences of utility.
    tau : float, default π/√6
        Standard deviation of each item's noise. The default matches the variance of logit.

    Examples
    --------
    >>> print(probit_pair_prob(1).round(3))
    0.709
    """
    return noise_law("normal", 2).cdf(points(delta, "delta") / check.positive_number(tau, "tau"))


def probit_probs(v: ArrayLike, tau: float = _MATCHED_SD) -> Floats:
    """Return choice probabilities under independent normal noise of standard deviation `tau`.

    Examples
    --------
    >>> probit_probs([1, 0], tau=1).round(4)
    array([0.7602, 0.2398])
    """
    return choice_integral(v, noise_law("normal", check.positive_number(tau, "tau") ** 2))


def _covariance(cov: ArrayLike, n: int) -> Floats:
    cov = check.finite_array(cov, "cov", 2)
    if cov.shape != (n, n):
        raise ValueError(f"cov must have shape ({n}, {n}) for {n} items, got {cov.shape}")
    slack = 1e-10 * np.abs(cov).max()
    check.require(np.abs(cov - cov.T) <= slack, cov, "cov", "be symmetric")
    smallest = np.linalg.eigvalsh(cov)[0]
    if smallest < -slack:
        raise ValueError(f"cov must be positive semidefinite, but it has the eigenvalue {smallest:.3g}")
    return cov


def correlated_noise(cov: ArrayLike, z: ArrayLike) -> Floats:
    """Turn independent standard normal draws z into draws Lz of covariance `cov` = LL'.

    L is the lower Cholesky factor, with a zero column for each item that earlier ones determine.

    Parameters
    ----------
    cov : array_like, shape (n, n)
        Positive semidefinite; correlation 1 is allowed.
    z : array_like, shape (n,) or (draws, n)

    Examples
    --------
    >>> correlated_noise([[1, 1], [1, 1]], [[0.3, -2.0]])
    array([[0.3, 0.3]])
    """
    z = check.finite_array(z, "z", (1, 2))
    cov = _covariance(cov, z.shape[-1])
    factor = np.zeros_like(cov)
    for k in range(len(cov)):
        unexplained = cov[k:, k] - factor[k:] @ factor[k]
        if unexplained[0] > _ROUNDING * abs(cov[k, k]):
            factor[k:, k] = unexplained / math.sqrt(unexplained[0])
    return z @ factor.T


def _all_below(limits: Floats, cov: Floats) -> float:
    """Return the chance that a centred normal vector is below `limits` in every coordinate."""
    from scipy.special import ndtr

    sd = np.sqrt(np.diag(cov))
    if len(limits) < 2:
        return float(ndtr(limits / sd).prod())
    from scipy.stats import multivariate_normal

    law = multivariate_normal(cov=np.clip(cov / np.outer(sd, sd), -1, 1), allow_singular=True, seed=0)
    return float(law.cdf(np.clip(limits / sd, -30, 30)))


def correlated_probit_probs(v: ArrayLike, cov: ArrayLike) -> Floats:
    """Return choice probabilities when the noise is normal with covariance `cov`.

    Up to three items the result is exact to rounding. Larger menus use SciPy's quasi-Monte Carlo normal
    integral, good to about 1e-5. Perfect clones share their probability equally.

    Parameters
    ----------
    v : array_like, shape (n,)
    cov : array_like, shape (n, n)
        Positive semidefinite.

    Examples
    --------
    >>> correlated_probit_probs([0, 0, 0], [[1, 0, 0], [0, 1, 1], [0, 1, 1]]).round(4)
    array([0.5 , 0.25, 0.25])
    """
    v = check.finite_array(v, "v", 1)
    cov = _covariance(cov, len(v))
    variances = np.diag(cov)[:, None] + np.diag(cov)
    twins = variances - 2 * cov <= _ROUNDING * np.abs(variances)
    # Among items with the same noise, only the best can win, and one of those stands for them all.
    leader = np.argmax(np.where(twins, v, -np.inf), axis=1)
    leaders = np.unique(leader)
    p = np.zeros(len(v))
    for j in leaders:
        rivals = leaders[leaders != j]
        gaps = cov[np.ix_(rivals, rivals)] - cov[rivals, j][:, None] - cov[j, rivals] + cov[j, j]
        equals = (leader == j) & (v == v[j])
        p[equals] = max(_all_below(v[j] - v[rivals], gaps), 0) / equals.sum()
    return p / p.sum()


def probit_car_share(rho: ArrayLike) -> Floats:
    """Return the car's share against two buses whose noises have correlation `rho`.

    With equal utilities and variances it is 1/4 + arcsin((1 + rho)/2)/(2π).

    Examples
    --------
    >>> probit_car_share([0, 0.9, 1]).round(4)
    array([0.3333, 0.4495, 0.5   ])
    """
    rho = check.finite_array(rho, "rho")
    check.require(np.abs(rho) <= 1, rho, "rho", "lie between -1 and 1")
    return 0.25 + np.arcsin((1 + rho) / 2) / (2 * np.pi)
