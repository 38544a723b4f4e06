"""Mixed logit: an average of logit probabilities over tastes."""

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats
from choicegames.choice._arguments import mixture_weights
from choicegames.choice.logit import raw_softmax

__all__ = ["mixed_logit_probs", "normal_quantile_grid", "random_taste_probs"]


def mixed_logit_probs(utilities: ArrayLike, weights: ArrayLike | None = None) -> Floats:
    """Return the average over types of the softmax of each type's utilities.

    Parameters
    ----------
    utilities : array_like, shape (types, n)
    weights : array_like, shape (types,), optional
        The share of each type; by default, equal.

    Examples
    --------
    >>> mixed_logit_probs([[2, 0, 0], [0, 2, 2]]).round(4)
    array([0.4252, 0.2874, 0.2874])
    """
    utilities = check.finite_array(utilities, "utilities", 2)
    return mixture_weights(weights, len(utilities)) @ raw_softmax(utilities)


def normal_quantile_grid(tau: float, nodes: int) -> Floats:
    """Return the midpoint quantiles tau·Φ⁻¹((q − ½)/nodes), for q from 1 to `nodes`.

    Examples
    --------
    >>> normal_quantile_grid(2, 3).round(4)
    array([-1.9348,  0.    ,  1.9348])
    """
    from scipy.special import ndtri

    tau, nodes = check.positive_number(tau, "tau", allow_zero=True), check.integer(nodes, "nodes", 1)
    check.fits_in_memory(nodes, f"a grid of {nodes:,} nodes")
    return tau * ndtri((np.arange(nodes) + 0.5) / nodes)


def random_taste_probs(v: ArrayLike, x: ArrayLike, tau: float, nodes: int | None = None) -> Floats:
    """Return E[softmax(v + β·x)], where one normal taste β with mean 0 is shared by all the items.

    Parameters
    ----------
    v, x : array_like, shape (n,)
        Mean utilities, and the attribute on which tastes differ.
    tau : float
        The standard deviation of β. 0 gives logit.
    nodes : int, optional
        Average over `normal_quantile_grid` with this many nodes. The default is exact to rounding.

    Examples
    --------
    >>> random_taste_probs([0, 0, 0], [0, 1, 1], tau=8).round(4)  # a random taste for buses
    array([0.4663, 0.2668, 0.2668])
    """
    v, x = check.finite_array(v, "v", 1), check.finite_array(x, "x", 1)
    check.same_length(v=v, x=x)
    tau = check.positive_number(tau, "tau", allow_zero=True)
    # The trapezoid rule converges geometrically once its step is finer than softmax's sharpest turn.
    count = int(36 * min(max(1, tau * float(np.ptp(x))), 1e100)) + 1 if nodes is None else nodes
    check.fits_in_memory(
        check.integer(count, "nodes", 1) * len(v), f"the integral over tastes at tau = {tau:g}"
    )
    if nodes is not None:
        return mixed_logit_probs(v + np.outer(normal_quantile_grid(tau, nodes), x))
    z = np.linspace(-9, 9, count)
    return mixed_logit_probs(v + np.outer(tau * z, x), raw_softmax(-(z**2) / 2))
