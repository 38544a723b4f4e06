"""Nested logit, substitution patterns and near-duplicate items."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.choice._arguments import full_rankings, mixture_weights
from choicegames.choice.logit import log_sigmoid, raw_softmax, sigmoid

__all__ = [
    "adjacency_rates",
    "clone_item",
    "clone_score_gap",
    "diversion_ratios",
    "inclusive_values",
    "nested_car_share",
    "nested_logit_probs",
]

Lambdas = ArrayLike | Mapping[object, float]


def nest_numbers(nest: ArrayLike, n: int) -> tuple[list[object], Ints]:
    """Return the sorted nest labels, and the position of each item's nest among them."""
    nest = check.label_vector(nest, "nest")
    if nest.dtype == object:  # as a data frame's column of strings is
        nest = check.label_vector(nest.tolist(), "nest")
    if nest.shape != (n,):
        raise ValueError(f"nest must give a label for each of the {n} items, got shape {nest.shape}")
    if nest.dtype.kind not in "iuU":
        whole = check.finite_array(nest, "nest")
        check.require(whole == np.floor(whole), whole, "nest", "hold integer or string labels")
        nest = whole.astype(np.intp)
    labels, numbers = np.unique(nest, return_inverse=True)
    return labels.tolist(), numbers


def nested_arguments(v: ArrayLike, nest: ArrayLike, lam: Lambdas) -> tuple[Floats, Ints, Floats]:
    """Return the utilities, each item's nest number and each nest's λ."""
    v = check.finite_array(v, "v", 1)
    labels, numbers = nest_numbers(nest, len(v))
    if not isinstance(lam, Mapping):
        values = check.finite_array(lam, "lam", (0, 1))
        lam = dict(enumerate(values.tolist())) if values.ndim else dict.fromkeys(labels, float(values))
    for label in labels:
        if label not in lam:
            raise ValueError(
                f"lam has no entry for nest {label!r}: give one number, or index it by nest label"
            )
    return v, numbers, np.array([check.positive_number(lam[m], "lam", allow_zero=True) for m in labels])


def _two_levels(v: Floats, nest: Ints, lam: Floats) -> tuple[Floats, Floats]:
    """Return each item's probability within its nest, and λ·I for each nest, along the last axis."""
    within, levels = np.zeros_like(v), np.empty((*v.shape[:-1], len(lam)))
    for m, scale in enumerate(lam):
        members = v[..., nest == m]
        best = members.max(axis=-1, keepdims=True)
        gaps = members - np.where(np.isneginf(best), 0, best)
        with np.errstate(over="ignore"):
            weights = np.exp(gaps / scale) if scale else gaps == 0
        total = np.maximum(weights.sum(axis=-1, keepdims=True), 1)  # less only if the nest is absent
        within[..., nest == m] = weights / total
        levels[..., m] = (best + scale * np.log(total))[..., 0]
    return within, levels


def raw_nested_logit(v: Floats, nest: Ints, lam: Floats) -> Floats:
    """Nested logit along the last axis, unchecked. An entry of -inf is an absent item."""
    within, levels = _two_levels(v - v.max(axis=-1, keepdims=True), nest, lam)
    return within * raw_softmax(levels)[..., nest]


def nested_logit_probs(v: ArrayLike, nest: ArrayLike, lam: Lambdas) -> Floats:
    """Return nested logit probabilities: softmax of v/λ within a nest, times softmax of λ·I over nests.

    I is the nest's inclusive value, log Σ exp(v[k]/λ).

    Parameters
    ----------
    v : array_like, shape (n,)
        Utilities.
    nest : array_like, shape (n,)
        The label of each item's nest: any integers, or strings.
    lam : float, sequence or mapping
        One λ ≥ 0, or `lam[label]` for each nest. 1 gives logit, and 0 the limit in which a nest acts as its
        best item. Above 1 the model need not be a random utility model.

    Examples
    --------
    >>> nested_logit_probs([1, 1, 1], [0, 1, 1], 0.5).round(4)  # a car and two buses
    array([0.4142, 0.2929, 0.2929])
    >>> nested_logit_probs([1, 1, 1], ["car", "bus", "bus"], {"car": 1, "bus": 0})
    array([0.5 , 0.25, 0.25])
    """
    return raw_nested_logit(*nested_arguments(v, nest, lam))


def inclusive_values(v: ArrayLike, nest: ArrayLike, lam: Lambdas) -> Floats:
    """Return I = log Σ exp(v[k]/λ) for each nest, in sorted order of the labels. Each λ must be positive.

    Examples
    --------
    >>> inclusive_values([1, 1, 1], [0, 1, 1], 0.5).round(3)
    array([2.   , 2.693])
    """
    v, nest, lam = nested_arguments(v, nest, lam)
    check.require(lam > 0, lam, "lam", "be positive")
    return _two_levels(v, nest, lam)[1] / lam


def nested_car_share(lam: float, buses: int = 2) -> float:
    """Return 1/(1 + buses**lam), the share of a car against a nest of equally good buses.

    Examples
    --------
    >>> nested_car_share(0), round(nested_car_share(0.5), 4), round(nested_car_share(1), 4)
    (0.5, 0.4142, 0.3333)
    """
    lam = check.positive_number(lam, "lam", allow_zero=True)
    return float(sigmoid(-lam * math.log(check.integer(buses, "buses", 1))))


def diversion_ratios(before: ArrayLike, after: ArrayLike, removed: int) -> Floats:
    """Return the share of a withdrawn item's choosers that each other item gains.

    Parameters
    ----------
    before : array_like, shape (n,)
        Choice probabilities with the item on the menu.
    after : array_like, shape (n − 1,)
        Those of the other items, in the same order, without it.
    removed : int
        Its index in `before`.

    Examples
    --------
    >>> diversion_ratios([0.5, 0.25, 0.25], [0.5, 0.5], removed=2)
    array([0., 1.])
    """
    before, after = check.probabilities(before, "before"), check.probabilities(after, "after")
    removed = check.integer(removed, "removed", 0, len(before) - 1)
    if len(after) != len(before) - 1:
        raise ValueError(
            f"after must have {len(before) - 1} entries, one fewer than before, got {len(after)}"
        )
    if before[removed] == 0:
        raise ValueError(f"nobody chose item {removed}, so nobody is diverted")
    return (after - np.delete(before, removed)) / before[removed]


def clone_item(rankings: ArrayLike, item: int) -> Ints:
    """Add a perfect clone of `item`, numbered n, to rankings of n items.

    Returns
    -------
    ndarray, shape (2·rows, n + 1)
        Each ranking twice in a row: with the clone just behind `item`, then just ahead of it.

    Examples
    --------
    >>> clone_item([[1, 0]], 1)
    array([[1, 2, 0],
           [2, 1, 0]])
    """
    rankings = full_rankings(rankings)
    places = np.argsort(rankings, axis=1).repeat(2, axis=0)
    original = places[:, check.integer(item, "item", 0, rankings.shape[1] - 1)]
    return np.argsort(np.column_stack([places, original + np.tile([0.5, -0.5], len(rankings))]), axis=1)


def adjacency_rates(rankings: ArrayLike, weights: ArrayLike | None = None) -> Floats:
    """Return how often each two items stand next to each other. A rate near 1 suggests duplicates.

    Parameters
    ----------
    rankings : array_like, shape (rows, n)
        Full rankings, best first.
    weights : array_like, shape (rows,), optional
        Their probabilities; by default, equal.

    Examples
    --------
    >>> adjacency_rates([[0, 1, 2], [0, 2, 1]])
    array([[0. , 0.5, 0.5],
           [0.5, 0. , 1. ],
           [0.5, 1. , 0. ]])
    """
    rankings = full_rankings(rankings)
    rows, n = rankings.shape
    check.fits_in_memory(n * n, f"the pairs of {n:,} items")
    rates = np.zeros((n, n))
    np.add.at(rates, (rankings[:, :-1], rankings[:, 1:]), mixture_weights(weights, rows)[:, None])
    return rates + rates.T


def clone_score_gap(delta: float) -> float:
    """Return the gap that Plackett–Luce fits between A and B when B has a perfect clone in every ranking.

    The true gap is `delta`. With p = σ(delta), the fitted odds a solve 2(1 − p)a² + (3 − 5p)a = 2p.

    Examples
    --------
    >>> round(clone_score_gap(0.5), 4)
    0.3079
    """
    delta = check.finite_number(delta, "delta")
    p = float(sigmoid(delta))
    spread = abs(3 - 5 * p) + math.sqrt((3 - 5 * p) ** 2 + 16 * p * (1 - p))
    # Of the two forms of the root, take the one that does not cancel.
    if p < 0.6:
        return float(log_sigmoid(delta)) - math.log(spread / 4)
    return math.log(spread / 4) - float(log_sigmoid(-delta))
