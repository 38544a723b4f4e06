"""Conditional logit, in which utility is linear in the attributes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.choice._arguments import row_weights
from choicegames.choice._newton import Evaluation, maximise
from choicegames.choice.logit import raw_log_sum_exp, raw_softmax

__all__ = [
    "ChoiceFit",
    "conditional_logit_log_likelihood",
    "conditional_logit_probs",
    "fit_conditional_logit",
]


@dataclass(frozen=True, eq=False)
class ChoiceFit:
    """A maximum-likelihood fit of a choice model.

    Attributes
    ----------
    coef : ndarray, shape (k,)
    covariance : ndarray, shape (k, k)
        The inverse of the observed information.
    log_likelihood : float
    outer_product : ndarray, shape (k, k)
        The sum over choices of the outer product of each one's gradient.
    """

    coef: Floats
    covariance: Floats
    log_likelihood: float
    outer_product: Floats

    @property
    def standard_errors(self) -> Floats:
        """From the observed information."""
        return np.sqrt(np.diag(self.covariance))

    @property
    def bhhh_standard_errors(self) -> Floats:
        """From the inverse of `outer_product`, which some programs report instead."""
        return np.sqrt(np.diag(np.linalg.inv(self.outer_product)))


class Choices(NamedTuple):
    """Checked data: attributes (rows, n, k), the chosen items, the menus and how often each row occurred."""

    x: Floats
    chosen: Ints
    available: NDArray[np.bool_]
    weights: Floats

    def picked(self, values: Floats) -> Floats:
        return values[np.arange(len(self.chosen)), self.chosen]

    def advantages(self) -> Floats:
        """Return the attributes of the chosen item less those of each item on the same menu."""
        return (self.picked(self.x)[:, None] - self.x) * self.available[..., None]

    def units(self) -> Floats:
        """Return a typical difference in each attribute, so that a fit can ignore units of measurement."""
        size = np.sqrt((self.advantages() ** 2).mean(axis=(0, 1)))
        return np.where(size > 0, size, 1)

    def result(
        self, coef: Floats, information: Floats, log_p: Floats, gradients: Floats, units: Floats
    ) -> ChoiceFit:
        """Report a fit, made on attributes that were divided by `units`, in the original units."""
        squares, outer = np.outer(units, units), gradients.T * self.weights @ gradients
        return ChoiceFit(
            coef / units, np.linalg.inv(information) / squares, float(self.weights @ log_p), outer * squares
        )


def _menus(x: ArrayLike, available: ArrayLike | None) -> tuple[Floats, NDArray[np.bool_]]:
    x = check.as_floats(x, "x")
    if x.ndim != 3:
        raise ValueError(f"x must have shape (choices, items, attributes), got {x.shape}")
    offered = np.ones(x.shape[:2], dtype=bool)
    if available is not None:
        offered = check.integer_array(available, "available", 2, below=2) == 1
        if offered.shape != x.shape[:2]:
            raise ValueError(f"available must have shape {x.shape[:2]}, got {offered.shape}")
        if not offered.any(axis=1).all():
            raise ValueError(f"no item is available in row {np.argmin(offered.any(axis=1))}")
    return check.finite_array(np.where(offered[..., None], x, 0), "x"), offered


def checked_choices(
    x: ArrayLike, chosen: ArrayLike, available: ArrayLike | None, weights: ArrayLike | None
) -> Choices:
    """Check the data of a fit, and drop the rows that have no weight."""
    x, offered = _menus(x, available)
    chosen = check.integer_array(chosen, "chosen", 1, below=x.shape[1])
    check.same_length(x=x, chosen=chosen)
    check.require(offered[np.arange(len(x)), chosen], chosen, "chosen", "be available")
    counts = row_weights(weights, len(x))
    used = counts > 0
    if not used.any():
        raise ValueError("weights must not all be 0")
    return Choices(x[used], chosen[used], offered[used], counts[used])


def _utilities(coef: ArrayLike, x: Floats, available: NDArray[np.bool_]) -> Floats:
    coef = check.finite_array(coef, "coef", 1)
    if len(coef) != x.shape[2]:
        raise ValueError(f"coef must have an entry for each of the {x.shape[2]} attributes, got {len(coef)}")
    return np.where(available, x @ coef, -np.inf)


def conditional_logit_probs(coef: ArrayLike, x: ArrayLike, *, available: ArrayLike | None = None) -> Floats:
    """Return softmax(x[t] @ coef) for each choice t. The arguments are as in `fit_conditional_logit`.

    Examples
    --------
    >>> conditional_logit_probs([-1], [[[1], [2]]]).round(3)
    array([[0.731, 0.269]])
    """
    return raw_softmax(_utilities(coef, *_menus(x, available)))


def conditional_logit_log_likelihood(
    coef: ArrayLike, x: ArrayLike, chosen: ArrayLike, *, available: ArrayLike | None = None
) -> float:
    """Return the sum of the log-probabilities of the chosen items; see `fit_conditional_logit`.

    Examples
    --------
    >>> round(conditional_logit_log_likelihood([0], [[[1], [2]]], [0]), 4)
    -0.6931
    """
    data = checked_choices(x, chosen, available, None)
    v = _utilities(coef, data.x, data.available)
    return float((data.picked(v) - raw_log_sum_exp(v)).sum())


def directions(rows: Floats) -> tuple[Floats, Floats]:
    """Return orthonormal bases, as columns, of the coefficients that the rows do and do not determine."""
    strengths, vectors = np.linalg.eigh(rows.T @ rows)
    determined = strengths > 1e-13 * strengths[-1]
    return vectors[:, determined], vectors[:, ~determined]


def _refuse_separation(advantages: Floats) -> None:
    from scipy.optimize import linprog

    result = linprog(
        -advantages.sum(axis=0), A_ub=-advantages, b_ub=np.zeros(len(advantages)), bounds=(-1, 1)
    )
    if result.success and -result.fun > 1e-6:
        attributes = np.flatnonzero(np.abs(result.x) > 1e-9).tolist()
        raise ValueError(
            f"no maximum-likelihood estimate exists: attributes {attributes} "
            "predict some choices perfectly, as the constant of an item that is never chosen does"
        )


def fit_logit(data: Choices) -> ChoiceFit:
    """Fit conditional logit to checked data."""
    units = data.units()
    gaps = data.advantages() / units
    rows = gaps[data.available]
    free = np.flatnonzero((np.abs(directions(rows)[1]) > 1e-6).any(axis=1))
    if len(free):
        raise ValueError(
            f"the coefficients of attributes {free.tolist()} are not identified: alone or combined, they are "
            "equal for all items on each menu. With a constant for each item, leave one item out"
        )

    def terms(coef: Floats) -> tuple[Floats, Callable[[], tuple[Floats, Floats, Floats]]]:
        v = _utilities(-coef, gaps, data.available)

        def derivatives() -> tuple[Floats, Floats, Floats]:
            p = raw_softmax(v)
            gradients = np.einsum("tj,tjk->tk", p, gaps)
            spread = (gaps - gradients[:, None]).reshape(-1, len(coef))
            return p, gradients, spread.T * (p * data.weights[:, None]).ravel() @ spread

        return -raw_log_sum_exp(v), derivatives

    def objective(coef: Floats) -> Evaluation:
        log_p, derivatives = terms(coef)

        def newton_step() -> tuple[Floats, Floats]:
            _, gradients, information = derivatives()
            gradient = data.weights @ gradients
            return gradient, np.linalg.lstsq(information, gradient)[0].astype(float)

        return float(data.weights @ log_p), newton_step

    coef, converged = maximise(objective, np.zeros(len(units)))
    log_p, derivatives = terms(coef)
    p, gradients, information = derivatives()
    # Coefficients that run off to infinity leave some probability next to 0; only then is the test needed.
    if not converged or p[data.available].min() < 1e-8:
        _refuse_separation(rows)
    if not converged:
        raise ValueError("the coefficients did not settle: the attributes are nearly collinear")
    return data.result(coef, information, log_p, gradients, units)


def fit_conditional_logit(
    x: ArrayLike, chosen: ArrayLike, *, available: ArrayLike | None = None, weights: ArrayLike | None = None
) -> ChoiceFit:
    """Fit the model in which choice t follows softmax(x[t] @ coef), by maximum likelihood.

    Parameters
    ----------
    x : array_like, shape (choices, items, attributes)
        For an item's constant, add an attribute that is 1 for that item and 0 for the others.
    chosen : array_like, shape (choices,)
        The index of the item that was taken.
    available : array_like of bool, shape (choices, items), optional
        The menus. The attributes of an unavailable item are ignored and may be NaN.
    weights : array_like, shape (choices,), optional
        How many times each row occurred.

    Raises
    ------
    ValueError
        If some coefficients are not identified or have no finite estimate. It names the attributes.

    Examples
    --------
    >>> fit = fit_conditional_logit([[[1], [0]], [[1], [0]]], [0, 1], weights=[70, 30])
    >>> fit.coef.round(4), fit.standard_errors.round(4)
    (array([0.8473]), array([0.2182]))
    """
    return fit_logit(checked_choices(x, chosen, available, weights))
