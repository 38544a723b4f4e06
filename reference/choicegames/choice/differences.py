"""Numerical derivatives, for checking a gradient or a Hessian."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats

__all__ = ["central_differences"]


def central_differences(f: Callable[[Floats], ArrayLike], x: ArrayLike, step: float = 1e-6) -> Floats:
    """Return (f(x + step·e[k]) − f(x − step·e[k])) / (2·step) for each coordinate k.

    For a scalar `f` this approximates the gradient; for a gradient, the Hessian.

    Examples
    --------
    >>> central_differences(lambda x: x @ x, [1, 3]).round(6)
    array([2., 6.])
    """
    x, step = check.finite_array(x, "x", 1), check.positive_number(step, "step")
    moves = (step * (np.arange(len(x)) == k) for k in range(len(x)))
    return np.array([np.subtract(f(x + move), f(x - move)) for move in moves]) / (2 * step)
