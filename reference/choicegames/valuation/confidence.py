"""The scores of P-Shapley, which reward a model's confidence in the true label."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, finite_array, integer_array, same_length, unit_interval

Calibration = Literal["identity", "square", "swish", "mish"] | Callable[[Floats], ArrayLike]

_CALIBRATIONS: dict[str, Callable[[Floats], Floats]] = {
    "identity": lambda x: x,
    "square": np.square,
    "swish": lambda x: x / (1 + np.exp(-x)),
    "mish": lambda x: x * np.tanh(np.log1p(np.exp(x))),
}


def calibrate(q: ArrayLike, calibration: Calibration) -> Floats:
    """Apply a P-Shapley calibration to probabilities.

    Parameters
    ----------
    q : array_like
    calibration : {"identity", "square", "swish", "mish"} or callable
        Swish is ``x / (1 + exp(-x))`` and mish is ``x * tanh(log(1 + exp(x)))``.

    Examples
    --------
    >>> calibrate([0.5, 1], "square"), calibrate([0.5, 1], "swish").round(4)
    (array([0.25, 1.  ]), array([0.3112, 0.7311]))
    """
    if not callable(calibration) and calibration not in _CALIBRATIONS:
        raise ValueError(
            f"calibration must be a function or one of {list(_CALIBRATIONS)}, got {calibration!r}"
        )
    g = calibration if callable(calibration) else _CALIBRATIONS[calibration]
    return finite_array(g(unit_interval(q, "q")), "the calibrated probabilities")


def probability_score(
    proba: ArrayLike,
    y: ArrayLike,
    *,
    calibration: Calibration = "identity",
    per_point: bool = False,
    correct_only: bool = False,
) -> float:
    """The P-Shapley score (Xia et al., 2024): the calibrated mean probability of the true labels.

    Parameters
    ----------
    proba : array_like, shape (m, classes)
    y : array_like, shape (m,)
        The column of each true label.
    calibration : str or callable
        The function g; see `calibrate`.
    per_point : bool
        Take ``mean(g(q))`` in place of ``g(mean(q))``.
    correct_only : bool
        Count q as 0 where another class is likeliest. The first column wins a tie.

    Examples
    --------
    >>> proba = [[0.75, 0.25], [0.75, 0.25]]
    >>> probability_score(proba, [0, 1]), probability_score(proba, [0, 1], correct_only=True)
    (0.5, 0.375)
    >>> probability_score(proba, [0, 1], calibration="square", per_point=True)
    0.3125
    """
    proba = unit_interval(proba, "proba", 2)
    totals = proba.sum(axis=1)
    if (off := np.abs(totals - 1) > 1e-5).any():  # Wide enough for single precision.
        raise ValueError(
            f"each row of proba must sum to 1, but row {off.argmax()} gives {totals[off][0]:.10g}"
        )
    y = integer_array(y, "y", 1, below=proba.shape[1])
    same_length(proba=proba, y=y)
    q = proba[np.arange(len(y)), y]
    if correct_only:
        q = q * (proba.argmax(axis=1) == y)
    return float(calibrate(q if per_point else q.mean(keepdims=True), calibration).mean())
