"""The logistic function, log-sum-exp and softmax, in forms that cannot overflow."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, as_floats, finite_array, require

__all__ = ["log_sigmoid", "log_softmax", "log_sum_exp", "sigmoid", "softmax"]


def points(x: ArrayLike, name: str = "x") -> Floats:
    """Check the arguments of a distribution function, which may be infinite."""
    array = as_floats(x, name)
    require(~np.isnan(array), array, name, "not be NaN")
    return array


def raw_log_sum_exp(v: Floats) -> Floats:
    """Log-sum-exp along the last axis, unchecked. An entry of -inf is an absent item."""
    top = v.max(axis=-1, keepdims=True)
    top[np.isneginf(top)] = 0
    with np.errstate(divide="ignore"):
        return top[..., 0] + np.log(np.exp(v - top).sum(axis=-1))


def raw_softmax(v: Floats) -> Floats:
    """Softmax along the last axis, unchecked. An entry of -inf is an absent item."""
    weights = np.exp(v - v.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def log_sigmoid(x: ArrayLike) -> Floats:
    """Return log σ(x), elementwise, with full precision in both tails.

    Examples
    --------
    >>> log_sigmoid([-1000, 0]).round(4).tolist()
    [-1000.0, -0.6931]
    """
    x = points(x)
    return np.minimum(x, 0) - np.log1p(np.exp(-np.abs(x)))


def sigmoid(x: ArrayLike) -> Floats:
    """Return σ(x) = 1/(1 + exp(−x)), elementwise: the logit chance of the item that is better by `x`.

    Examples
    --------
    >>> sigmoid([-1e4, 0, 1]).round(4)
    array([0.    , 0.5   , 0.7311])
    """
    x = points(x)
    return np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x)))


def log_sum_exp(v: ArrayLike) -> Any:
    """Return log Σ exp(v[j]), the inclusive value of a menu.

    Parameters
    ----------
    v : array_like, shape (n,) or (rows, n)
        Finite utilities, one menu a row.

    Returns
    -------
    float, or ndarray of shape (rows,)

    Examples
    --------
    >>> round(log_sum_exp([1e4, 1e4]), 4)
    10000.6931
    """
    total = raw_log_sum_exp(finite_array(v, "v", (1, 2)))
    return total if total.ndim else float(total)


def softmax(v: ArrayLike) -> Floats:
    """Return the logit choice probabilities exp(v[j]) / Σ exp(v[k]).

    Parameters
    ----------
    v : array_like, shape (n,) or (rows, n)
        Finite utilities, one menu a row.

    Examples
    --------
    >>> softmax([1, 0, -1]).round(3)
    array([0.665, 0.245, 0.09 ])
    """
    return raw_softmax(finite_array(v, "v", (1, 2)))


def log_softmax(v: ArrayLike) -> Floats:
    """Return the logarithm of `softmax`, which stays finite where the probability underflows.

    Examples
    --------
    >>> log_softmax([0, -1e4]).tolist()
    [0.0, -10000.0]
    """
    v = finite_array(v, "v", (1, 2))
    v = v - v.max(axis=-1, keepdims=True)
    return v - raw_log_sum_exp(v)[..., None]
