"""Fitting nested logit by full-information maximum likelihood."""

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints
from choicegames.choice._newton import Evaluation, maximise
from choicegames.choice.conditional import ChoiceFit, Choices, checked_choices, fit_logit
from choicegames.choice.differences import central_differences
from choicegames.choice.logit import raw_log_sum_exp, raw_softmax
from choicegames.choice.nested import nest_numbers

__all__ = ["fit_nested_logit"]

_SMALLEST_LAMBDA = 1e-3


def _terms(
    data: Choices, nest: Ints, coef: Floats, lam: Floats, scaled: bool
) -> tuple[Floats, Floats, Floats]:
    """Return each choice's log-probability, and its gradient in the coefficients and in every nest's λ."""
    member = nest[:, None] == np.arange(len(lam))
    divisor = lam[nest] if scaled else 1
    u = data.x @ coef / divisor
    offered = np.where(data.available, u, -np.inf)
    inclusive = np.column_stack([raw_log_sum_exp(offered[:, items]) for items in member.T])
    levels = lam * inclusive
    inclusive[np.isneginf(inclusive)] = 0
    log_within = offered - inclusive[:, nest]
    log_p = data.picked(log_within + levels[:, nest]) - raw_log_sum_exp(levels)

    own = member[data.chosen]
    by_level = own - raw_softmax(levels)
    by_u = (data.chosen[:, None] == np.arange(len(nest))) + (lam * by_level - own)[:, nest] * np.exp(
        log_within
    )
    by_lam = by_level * inclusive - ((by_u * u) @ member / lam if scaled else 0)
    return log_p, np.einsum("tj,tjk->tk", by_u / divisor, data.x), by_lam


def fit_nested_logit(
    x: ArrayLike,
    chosen: ArrayLike,
    nest: ArrayLike,
    *,
    shared_lambda: bool = False,
    scaled: bool = True,
    available: ArrayLike | None = None,
    weights: ArrayLike | None = None,
) -> ChoiceFit:
    """Fit nested logit with utilities x[t] @ coef.

    The likelihood is not concave. The result is the local maximum reached from the conditional logit fit.

    Parameters
    ----------
    x, chosen, available, weights
        As in `fit_conditional_logit`.
    nest : array_like, shape (items,)
        The label of each item's nest.
    shared_lambda : bool, default False
        Fit one λ for all the nests.
    scaled : bool, default True
        Divide utilities by λ inside a nest, as `nested_logit_probs` does. False gives the non-normalised
        model of some textbooks, which in general is not a random utility model.

    Returns
    -------
    ChoiceFit
        `coef` holds the coefficients of the attributes and then the λs, in sorted order of the nest labels.
        In the scaled model a nest of one item has no λ.

    Raises
    ------
    ValueError
        If the parameters are not identified, or a λ falls to 0.001.

    Examples
    --------
    >>> x = [[[1], [0], [0]]] * 5  # a car with its own constant, and two buses
    >>> available = [[1, 1, 0]] * 2 + [[1, 1, 1]] * 3
    >>> counts = [500, 500, 414, 293, 293]
    >>> fit = fit_nested_logit(x, [0, 1, 0, 1, 2], [0, 1, 1], available=available, weights=counts)
    >>> print(fit.coef[-1].round(2))
    0.5
    """
    data = checked_choices(x, chosen, available, weights)
    nest = nest_numbers(nest, data.x.shape[1])[1]
    sizes, units = np.bincount(nest), data.units()
    if not 1 < len(sizes) < len(nest):
        raise ValueError("λ is not identified: there must be at least 2 nests, and one with at least 2 items")
    data, k = data._replace(x=data.x / units), len(units)
    # Column c marks the nests that take the c-th free λ; any other nest keeps λ = 1.
    takes = np.eye(len(sizes))[:, (sizes > 1) | (not scaled)]
    if shared_lambda:
        takes = takes.sum(axis=1, keepdims=True)

    def terms(theta: Floats) -> tuple[Floats, Floats]:
        log_p, by_coef, by_lam = _terms(data, nest, theta[:k], 1 + takes @ (theta[k:] - 1), scaled)
        return log_p, np.hstack([by_coef, by_lam @ takes])

    def information(theta: Floats) -> Floats:
        hessian = central_differences(lambda at: data.weights @ terms(at)[1], theta)
        return -(hessian + hessian.T) / 2

    def objective(theta: Floats) -> Evaluation:
        def newton_step() -> tuple[Floats, Floats]:
            if theta[k:].min() <= _SMALLEST_LAMBDA:
                raise ValueError(
                    "no maximum was found: a λ falls towards 0, as if its nest held perfect clones"
                )
            gradient = data.weights @ terms(theta)[1]
            # Absolute curvatures give an uphill step even where the likelihood is not concave.
            curvatures, axes = np.linalg.eigh(information(theta))
            step = axes @ (gradient @ axes / np.maximum(np.abs(curvatures), 1e-9 * np.abs(curvatures).max()))
            return gradient, step / max(1, (2 * np.abs(step[k:]) / theta[k:]).max())

        return float(data.weights @ terms(theta)[0]), newton_step

    theta, converged = maximise(objective, np.append(fit_logit(data).coef, np.ones(takes.shape[1])))
    observed = information(theta)
    curvatures = np.linalg.eigvalsh(observed)
    if not converged or curvatures[0] <= 1e-9 * curvatures[-1]:
        raise ValueError(
            "λ is not identified: the likelihood is flat, as when all menus and attributes are alike"
        )
    return data.result(theta, observed, *terms(theta), np.append(units, np.ones(takes.shape[1])))
