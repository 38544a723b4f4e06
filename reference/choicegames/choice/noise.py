"""Choice probabilities under independent noise of any law."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats
from choicegames.choice.gumbel import GUMBEL_VARIANCE, gumbel_cdf, gumbel_pdf, gumbel_quantile
from choicegames.choice.logit import points, sigmoid

__all__ = ["NoiseLaw", "choice_integral", "choice_integral_on_grid", "choice_shares", "noise_law"]

Curve = Callable[[Floats], Floats]


class NoiseLaw(NamedTuple):
    """A continuous law as three elementwise functions. A frozen `scipy.stats` law serves as well.

    Attributes
    ----------
    pdf, cdf, ppf : callable
        The density, the distribution function and its inverse.
    """

    pdf: Curve
    cdf: Curve
    ppf: Curve


def _normal() -> NoiseLaw:
    from scipy.special import ndtr, ndtri

    return NoiseLaw(lambda x: np.exp(-(x**2) / 2) / math.sqrt(2 * math.pi), ndtr, ndtri)


def _uniform() -> NoiseLaw:
    return NoiseLaw(lambda x: (np.abs(x) <= 1) / 2, lambda x: np.clip((x + 1) / 2, 0, 1), lambda u: 2 * u - 1)


def _reversed_gumbel() -> NoiseLaw:
    return NoiseLaw(
        lambda x: gumbel_pdf(-x),
        lambda x: -np.expm1(-np.exp(np.minimum(x, 50))),
        lambda u: np.log(-np.log1p(-u)),
    )


_STANDARD_LAWS = {
    "gumbel": (lambda: NoiseLaw(gumbel_pdf, gumbel_cdf, gumbel_quantile), GUMBEL_VARIANCE),
    "normal": (_normal, 1.0),
    "uniform": (_uniform, 1 / 3),
    "reversed_gumbel": (_reversed_gumbel, GUMBEL_VARIANCE),
}


def noise_law(name: str, variance: float = GUMBEL_VARIANCE) -> NoiseLaw:
    """Return a named noise law, scaled to a given variance.

    Parameters
    ----------
    name : {"gumbel", "normal", "uniform", "reversed_gumbel"}
        The normal and uniform laws are centred on 0; the Gumbel laws have their mode there.
    variance : float, default π²/6
        The default is that of the standard Gumbel law, which makes the models comparable.

    Examples
    --------
    >>> noise_law("uniform", variance=3).cdf([-3, 0, 1.5])
    array([0.  , 0.5 , 0.75])
    """
    if name not in _STANDARD_LAWS:
        raise ValueError(f"unknown noise {name!r}; choose from {', '.join(_STANDARD_LAWS)}")
    make, standard_variance = _STANDARD_LAWS[name]
    law, scale = make(), math.sqrt(check.positive_number(variance, "variance") / standard_variance)
    return NoiseLaw(
        lambda x: law.pdf(points(x) / scale) / scale,
        lambda x: law.cdf(points(x) / scale),
        lambda u: law.ppf(check.unit_interval(u, "u")) * scale,
    )


@cache
def _gauss_rule() -> tuple[Floats, Floats]:
    nodes, weights = np.polynomial.legendre.leggauss(12)
    return (nodes + 1) / 2, weights / 2


def _integrate(integrand: Curve, edges: Floats) -> Floats:
    """Integrate a vector-valued function, halving each panel until its value settles.

    All open panels go through one call of `integrand`, where SciPy's `quad_vec` makes a call a point.
    """
    nodes, weights = _gauss_rule()

    def panels(left: Floats, width: Floats) -> Floats:
        return weights @ integrand(left[:, None] + width[:, None] * nodes) * width[:, None]

    left, width = edges[:-1], np.diff(edges)
    coarse = panels(left, width)
    total = np.zeros(coarse.shape[1])
    for _ in range(50):
        left, width = np.column_stack([left, left + width / 2]).ravel(), np.repeat(width / 2, 2)
        fine = panels(left, width)
        unsettled = np.repeat(np.abs(fine[::2] + fine[1::2] - coarse).max(axis=1) > 1e-13, 2)
        total += fine[~unsettled].sum(axis=0)
        left, width, coarse = left[unsettled], width[unsettled], fine[unsettled]
        if not 0 < len(left) <= 2 * len(edges) + 1000:
            break
    return total + coarse.sum(axis=0)


def choice_integral(v: ArrayLike, noise: str | NoiseLaw = "gumbel", *, level: float | None = None) -> Floats:
    """Return the chance that each item has the largest v[j] + ε[j], for i.i.d. noise ε.

    This is ∫ f(t) Π F(t + v[j] − v[k]) dt, with the product over k ≠ j, to an absolute error of about
    1e-12 for the named laws. The result is not renormalised.

    Parameters
    ----------
    v : array_like, shape (n,)
        Utilities.
    noise : str, NoiseLaw or frozen scipy.stats law
        A name stands for ``noise_law(name)``, of variance π²/6.
    level : float, optional
        Count only the wins in which the largest perceived utility is at most this.

    Raises
    ------
    ValueError
        If the probabilities miss their known total by more than 1e-6, as when `pdf` and `cdf` disagree.

    Examples
    --------
    >>> choice_integral([1, 0, -1], "gumbel").round(3)  # softmax
    array([0.665, 0.245, 0.09 ])
    >>> choice_integral([1, 0], "normal").round(3)
    array([0.709, 0.291])
    """
    v = check.finite_array(v, "v", 1)
    law = noise_law(noise) if isinstance(noise, str) else noise
    if not all(hasattr(law, name) for name in NoiseLaw._fields):
        raise ValueError(f"noise must be a name or have the methods pdf, cdf and ppf, got {noise!r}")
    knots = check.finite_array(law.ppf(sigmoid(np.arange(-36, 37, 3))), "the noise quantiles")
    top = knots[-1] if level is None else min(knots[-1], check.finite_number(level, "level") - v.max())
    if top <= knots[0]:
        return np.zeros(len(v))
    v = v - v.max()
    # A density is most likely to jump or bend at its ends and its median, so panels meet there.
    corners = v[:, None] + knots[[0, len(knots) // 2, -1]]
    edges = np.unique(np.clip(np.append(knots, corners), knots[0], top))
    check.fits_in_memory(100 * len(edges) * len(v), f"the choice integral of {len(v):,} items")

    def winning_density(x: Floats) -> Floats:
        below = law.cdf(x[..., None] - v)
        others = np.divide(below.prod(-1, keepdims=True), below, out=np.zeros_like(below), where=below > 0)
        return law.pdf(x[..., None] - v) * others

    p = _integrate(winning_density, edges)
    lost = law.cdf(top - v).prod() - p.sum()
    if not abs(lost) <= 1e-6:
        raise ValueError(
            f"the integral is off by {lost:.3g}: noise.pdf must be the bounded slope of noise.cdf"
        )
    return np.minimum(p, 1)


def choice_integral_on_grid(v: ArrayLike, pdf: Curve, cdf: Curve, grid: ArrayLike) -> Floats:
    """Return the choice integral by the trapezoid rule on a fixed grid, without renormalising.

    One minus the sum of the result shows how much the grid loses.

    Parameters
    ----------
    v : array_like, shape (n,)
        Utilities.
    pdf, cdf : callable
        The noise density and distribution function, elementwise on arrays.
    grid : array_like
        Increasing values of the winner's noise t.

    Examples
    --------
    >>> grid = np.linspace(-10, 10, 2001)
    >>> print(f"{1 - choice_integral_on_grid([1, 0, -1], gumbel_pdf, gumbel_cdf, grid).sum():.1e}")
    1.4e-04
    """
    v, t = check.finite_array(v, "v", 1), check.finite_array(grid, "grid", 1)
    if len(t) < 2 or (np.diff(t) <= 0).any():
        raise ValueError("grid must hold at least 2 points, in increasing order")
    check.fits_in_memory(len(t) * len(v), f"{len(v):,} items on {len(t):,} points")
    ahead = [cdf(t[:, None] + (v[j] - np.delete(v, j))).prod(axis=1) for j in range(len(v))]
    return np.asarray(np.trapezoid(pdf(t) * np.array(ahead), t))


def choice_shares(utilities: ArrayLike) -> Floats:
    """Return the share of draws in which each item has the largest utility. Ties split a draw equally.

    Parameters
    ----------
    utilities : array_like, shape (draws, n)
        Perceived utilities, noise included.

    Examples
    --------
    >>> choice_shares([[2, 1, 1], [0, 1, 1]])
    array([0.5 , 0.25, 0.25])
    """
    utilities = check.finite_array(utilities, "utilities", 2)
    best = utilities == utilities.max(axis=1, keepdims=True)
    return (best / best.sum(axis=1, keepdims=True)).mean(axis=0)
