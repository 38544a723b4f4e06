"""Context effects: utilities that depend on the rest of the menu, and so can break regularity."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from choicegames import _checks as check
from choicegames._checks import Floats
from choicegames.choice.logit import softmax

__all__ = ["compromise_probs", "decoy_probs", "dominance_matrix"]


def dominance_matrix(attributes: ArrayLike) -> NDArray[np.bool_]:
    """Say, in entry [a, b], whether a is no worse than b on every attribute and better on at least one.

    Parameters
    ----------
    attributes : array_like, shape (n, d)
        More is better.

    Examples
    --------
    >>> dominance_matrix([[2, 1], [1, 1]]).tolist()
    [[False, True], [False, False]]
    """
    attributes = check.finite_array(attributes, "attributes", 2)
    check.fits_in_memory(len(attributes) * attributes.size, f"the pairs of {len(attributes):,} items", 1)
    no_worse = np.asarray((attributes[:, None] >= attributes).all(axis=2))
    return no_worse & ~no_worse.T


def decoy_probs(attributes: ArrayLike, weight: float = 3.0, bonus: float = 1.5) -> Floats:
    """Return choice probabilities under the attraction effect.

    An item's utility is `weight` times the sum of its attributes, plus `bonus` for each item on the menu
    that it dominates. Softmax follows.

    Examples
    --------
    >>> decoy_probs([[0.8, 0.3], [0.3, 0.8]])
    array([0.5, 0.5])
    >>> decoy_probs([[0.8, 0.3], [0.3, 0.8], [0.7, 0.2]]).round(3)
    array([0.743, 0.166, 0.091])
    """
    attributes = check.finite_array(attributes, "attributes", 2)
    merit = check.finite_number(weight, "weight") * attributes.sum(axis=1)
    return softmax(merit + check.finite_number(bonus, "bonus") * dominance_matrix(attributes).sum(axis=1))


def compromise_probs(attributes: ArrayLike, strength: float, v: ArrayLike | None = None) -> Floats:
    """Return choice probabilities under the compromise effect.

    An item's utility is v less `strength` times its Euclidean distance from the mean of the menu.

    Parameters
    ----------
    attributes : array_like, shape (n,) or (n, d)
    strength : float
    v : array_like, shape (n,), optional
        Utilities apart from the context; by default, equal.

    Examples
    --------
    >>> compromise_probs([0, 1, 2], strength=1.2).round(3)
    array([0.188, 0.624, 0.188])
    """
    attributes = check.finite_array(attributes, "attributes", (1, 2))
    v = np.zeros(len(attributes)) if v is None else check.finite_array(v, "v", 1)
    check.same_length(attributes=attributes, v=v)
    distance = np.linalg.norm((attributes - attributes.mean(axis=0)).reshape(len(v), -1), axis=1)
    return softmax(v - check.finite_number(strength, "strength") * distance)
