"""From Gumbel noise to softmax

Read README.md, replace each `raise NotImplementedError`, and run `python check.py`.
"""

from collections.abc import Callable

import numpy as np


# 1. Log-sum-exp without overflow
# Off limits: logsumexp, log_softmax, softmax from scipy.special; logaddexp, logaddexp2 from numpy
def log_sum_exp(v: np.ndarray) -> float:
    """Return log(exp(v[0]) + ... + exp(v[n - 1])).

    `v` has shape (n,), with n >= 1. Its entries lie anywhere from -1e4 to 1e4: they may all be
    huge, all be very negative, or be far apart.

    >>> print(round(log_sum_exp(np.log([1.0, 2.0, 5.0])), 4))  # log 8
    2.0794
    """
    raise NotImplementedError("log_sum_exp: about 2 lines")


# 2. Softmax
# Builds on: log_sum_exp
# Off limits: softmax, log_softmax from scipy.special
def softmax(v: np.ndarray) -> np.ndarray:
    """Return the probabilities proportional to exp(v), as an array of shape (n,).

    `v` has shape (n,), with n >= 1. Its entries lie anywhere from -1e4 to 1e4: they may all be
    huge, all be very negative, or be far apart.

    >>> softmax(np.log([1.0, 2.0, 5.0])).round(4)
    array([0.125, 0.25 , 0.625])
    """
    raise NotImplementedError("softmax: about 1 line")


# 3. The choice integral, for any noise
def choice_integral_on_grid(v: np.ndarray, pdf: Callable, cdf: Callable, grid: np.ndarray) -> np.ndarray:
    """Return each item's choice integral, by the trapezoid rule on `grid`, with shape (n,).

    `v` holds n >= 1 utilities. `pdf` and `cdf` are the density and the distribution function of
    the noise; each takes a float or an array, and works elementwise. Either may return 0.
    `grid` holds two or more increasing values of t, the item's own noise, and need not be evenly
    spaced. Use exactly those points, however poor they are, and do not rescale the result.

    Noise uniform on [0, 1], and item 0 better by 0.5:

    >>> pdf, cdf = lambda t: 1.0 * ((0 <= t) & (t <= 1)), lambda t: np.clip(t, 0, 1)
    >>> choice_integral_on_grid(np.array([0.5, 0]), pdf, cdf, np.array([0, 0.5, 1])).round(4)
    array([0.875, 0.125])
    """
    raise NotImplementedError("choice_integral_on_grid: about 8 lines")


# 5. Deriving softmax: the difference of two Gumbels
# Builds on: choice_integral_on_grid
def gumbel_difference_cdf(x: np.ndarray) -> np.ndarray:
    """Return Pr(G1 - G0 <= x) at each entry of `x`, for independent standard Gumbel G0 and G1.

    `x` and the result have shape (m,), with m >= 1. The entries of `x` lie from -1e4 to 1e4.

    >>> gumbel_difference_cdf(np.array([0, np.log(3)])).round(4)
    array([0.5 , 0.75])
    """
    raise NotImplementedError("gumbel_difference_cdf: about 1 line")


# Given: The Gumbel distribution function
def gumbel_cdf(x: np.ndarray | float) -> np.ndarray:
    """Return the standard Gumbel distribution function F(x), elementwise.

    >>> gumbel_cdf(np.array([-1e4, 0, 1e4])).round(4)
    array([0.    , 0.3679, 1.    ])
    """
    x = np.maximum(x, -50)  # F is already 0 here, and far to the left exp(-x) overflows
    return np.exp(-np.exp(-x))


# 6. Deriving softmax: max-stability
# Builds on: choice_integral_on_grid, gumbel_difference_cdf, log_sum_exp
def gumbel_max_cdf(v: np.ndarray, x: np.ndarray) -> np.ndarray:
    """Return Pr(every v[j] + G[j] <= x) at each level in `x`, for independent standard Gumbel G.

    `v` has shape (n,); `x` and the result have shape (m,). Both n and m are at least 1.
    Utilities and levels lie from -1e4 to 1e4.

    >>> gumbel_max_cdf(np.zeros(2), np.array([0, np.log(2)])).round(4)  # exp(-2) and exp(-1)
    array([0.1353, 0.3679])
    """
    raise NotImplementedError("gumbel_max_cdf: about 1 line")


# 7. Deriving softmax: the substitution
# Builds on: choice_integral_on_grid, gumbel_difference_cdf, log_sum_exp, gumbel_max_cdf, softmax
def substituted_integrand(v: np.ndarray, u: np.ndarray) -> np.ndarray:
    """Return the array of shape (m, n) whose entry [i, j] is g_j(u[i]).

    g_j is the integrand of item j's choice integral, with standard Gumbel noise, after the
    substitution u = exp(-t). It includes the factor that comes from dt, and is never negative.
    `v` holds n >= 1 utilities from -10 to 10, and `u` holds m >= 1 points from 0 to 1000.
    At u = 0, return the limit.

    >>> substituted_integrand(np.array([np.log(2), 0]), np.array([1.0])).round(4)  # exp(-1.5), exp(-3)
    array([[0.2231, 0.0498]])
    """
    raise NotImplementedError("substituted_integrand: about 2 lines")


# 8. Deriving softmax: the winner and the level
# Builds on: choice_integral_on_grid, gumbel_difference_cdf, log_sum_exp, gumbel_max_cdf, softmax,
# substituted_integrand
def winner_level_cdf(v: np.ndarray, x: np.ndarray) -> np.ndarray:
    """Return the array of shape (m, n) whose entry [i, j] is Pr(j wins, at a level <= x[i]).

    Item j is perceived as v[j] + G[j], with independent standard Gumbel G. The largest of these
    wins, and is the level. `v` holds n >= 1 utilities and `x` holds m >= 1 levels, all from
    -1e4 to 1e4.

    >>> winner_level_cdf(np.log([3.0, 1.0]), np.array([np.log(4), 100])).round(4)
    array([[0.2759, 0.092 ],
           [0.75  , 0.25  ]])
    """
    raise NotImplementedError("winner_level_cdf: about 1 line")


# 10. Sampling with the Gumbel-max trick
# Off limits: gumbel_r, gumbel_l, genextreme from scipy.stats
def gumbel_max_draws(p: np.ndarray, u: np.ndarray) -> np.ndarray:
    """Return the item that the Gumbel-max trick draws for each row of `u`, as integers of shape (m,).

    `p` holds n >= 1 probabilities that add up to 1. Some may be 0, and such an item is never drawn.
    `u` has shape (m, n), with m >= 1 and entries strictly between 0 and 1. In draw i, item j's noise
    is the G with F(G) = u[i, j], where F is the standard Gumbel distribution function. There are no ties.

    Equal noise leaves the likeliest item on top, but u = 0.9 gives noise 2.25 against 0.37:

    >>> gumbel_max_draws(np.array([0.5, 0.3, 0.2]), np.array([[0.5, 0.5, 0.5], [0.5, 0.5, 0.9]]))
    array([0, 2])
    """
    raise NotImplementedError("gumbel_max_draws: about 3 lines")


# 12. Gumbel-softmax
# Builds on: log_sum_exp, softmax
def gumbel_softmax(v: np.ndarray, noise: np.ndarray, tau: float) -> np.ndarray:
    """Return softmax((v + row) / tau) for each row of `noise`, as an array of shape (m, n).

    `v` holds n >= 1 utilities. `noise` has shape (m, n), with m >= 1, and already holds Gumbel
    draws. The temperature `tau` is at least 0.001, and every |v + noise| / tau is at most 1e4.

    >>> gumbel_softmax(np.array([np.log(2), 0]), np.array([[0, 0], [0, np.log(2)]]), 0.5).round(4)
    array([[0.8, 0.2],
           [0.5, 0.5]])
    """
    raise NotImplementedError("gumbel_softmax: about 1 line")


# Given: The Gumbel density
def gumbel_pdf(x: np.ndarray | float) -> np.ndarray:
    """Return the standard Gumbel density f(x), elementwise.

    >>> gumbel_pdf(np.array([-1e4, 0, 1])).round(4)
    array([0.    , 0.3679, 0.2546])
    """
    x = np.maximum(x, -50)  # f is already 0 here, and far to the left exp(-x) overflows
    return np.exp(-x - np.exp(-x))
