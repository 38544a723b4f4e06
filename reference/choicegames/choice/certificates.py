"""Ranking distributions that reproduce a choice table, and so prove that it has a random utility model."""

from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from choicegames import _checks as check
from choicegames._checks import Floats, Ints
from choicegames.choice.marschak import TOLERANCE, block_marschak
from choicegames.choice.tables import checked_table, menu_membership, suffix_menus, table_shaped

__all__ = ["RankingDistribution", "all_rankings", "ranking_distribution", "ranking_distribution_lp"]

_MAX_PEELED = 16
_MAX_LP = 8


class RankingDistribution(NamedTuple):
    """A distribution over rankings. ``table_from_rankings(*distribution)`` gives its choice table.

    Attributes
    ----------
    rankings : ndarray, shape (rows, n)
        Best first.
    weights : ndarray, shape (rows,)
        Positive, with sum 1.
    """

    rankings: Ints
    weights: Floats


def all_rankings(n: int) -> Ints:
    """Return the n! rankings of `n` items, one a row, in lexicographic order. `n` is at most 10.

    Examples
    --------
    >>> all_rankings(3).tolist()
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]
    """
    n = check.integer(n, "the number of items whose rankings are all listed", 1, 10)
    return np.fromiter(permutations(range(n)), np.dtype((np.intp, (n,))))


def _distribution(rankings: Ints, weights: Floats) -> RankingDistribution:
    used = weights > 0
    return RankingDistribution(rankings[used], weights[used] / weights[used].sum())


def _walk(flow: Floats) -> RankingDistribution:
    rankings, outflow = all_rankings(flow.shape[1]), flow.sum(axis=1, keepdims=True)
    turns = np.divide(flow, outflow, out=np.zeros_like(flow), where=outflow > 0)
    return _distribution(rankings, turns[suffix_menus(rankings), rankings].prod(axis=1))


def _peel(flow: Floats) -> RankingDistribution:
    n = check.integer(flow.shape[1], "the number of items in a peeled table", 1, _MAX_PEELED)
    left, rankings, weights = flow.tolist(), [], []
    while any(left[-1]):
        menu, path = len(left) - 1, []
        while (widest := max(left[menu])) > 0:
            item = left[menu].index(widest)
            path.append((left[menu], item))
            menu ^= 1 << item
        if len(path) < n:  # rounding left a trickle that leads nowhere
            path[-1][0][path[-1][1]] = 0
            continue
        weight = min(edges[item] for edges, item in path)
        for edges, item in path:
            edges[item] -= weight
        if weight > 1e-15:
            rankings.append([item for _, item in path])
            weights.append(weight)
    return _distribution(np.array(rankings), np.array(weights))


def ranking_distribution(
    p: ArrayLike, method: str = "peel", tol: float = TOLERANCE
) -> RankingDistribution | None:
    """Return a ranking distribution that gives the choice table `p`, or None if there is none.

    The Block–Marschak polynomials form a unit flow from the full menu down to the empty one, and each path
    is a ranking. From four items on, many distributions can give the same table.

    Parameters
    ----------
    p : array_like, shape (2**n, n)
    method : {"peel", "walk"}
        "peel" removes one path at a time and needs at most (n − 2)·2**(n − 1) + 2 rankings; n ≤ 16.
        "walk" splits the flow in proportion at each menu, which turns logit into Plackett–Luce; n ≤ 10.
    tol : float
        How far below 0 a polynomial may be.

    Examples
    --------
    >>> rankings, weights = ranking_distribution([[0, 0], [1, 0], [0, 1], [0.75, 0.25]])
    >>> rankings.tolist(), weights.tolist()
    ([[0, 1], [1, 0]], [0.75, 0.25])
    """
    if method not in ("peel", "walk"):
        raise ValueError(f"method must be 'peel' or 'walk', got {method!r}")
    flow = block_marschak(p)
    if flow.min() < -check.positive_number(tol, "tol", allow_zero=True):
        return None
    return (_peel if method == "peel" else _walk)(np.where(flow > 1e-15, flow, 0))


def ranking_distribution_lp(p: ArrayLike) -> RankingDistribution | None:
    """Return a ranking distribution that matches the observed menus, or None if there is none.

    Falmagne's test needs every menu. This solves a linear programme over all rankings instead, so n ≤ 8.

    Parameters
    ----------
    p : array_like, shape (2**n, n)
        A choice table in which the row of each unobserved menu is all zeros. It is matched to about 1e-7.

    Examples
    --------
    >>> p = np.zeros((8, 3))
    >>> p[[0b011, 0b110, 0b101]] = [0.7, 0.3, 0], [0, 0.7, 0.3], [0.3, 0, 0.7]  # a cycle above 2/3
    >>> print(ranking_distribution_lp(p))
    None
    """
    from scipy.optimize import linprog
    from scipy.sparse import csc_array

    p = table_shaped(p, "p")
    n = check.integer(p.shape[1], "the number of items in the linear programme", 1, _MAX_LP)
    menus = np.flatnonzero(p.any(axis=1))
    if len(menus) == 0:
        raise ValueError("p has no observed menu")
    checked_table(p, menus)
    rankings = all_rankings(n)
    best = [
        rankings[np.arange(len(rankings)), on[rankings].argmax(axis=1)] for on in menu_membership(n)[menus]
    ]
    rows = (np.transpose(best) + n * np.arange(len(menus))).ravel()
    picks = csc_array(
        (np.ones(len(rows)), rows, np.arange(0, len(rows) + 1, len(menus))),
        shape=(n * len(menus), len(rankings)),
    )
    result = linprog(np.zeros(len(rankings)), A_eq=picks, b_eq=p[menus].ravel(), options={"presolve": False})
    if result.status == 2:
        return None
    if not result.success:
        raise RuntimeError(f"the linear programme was not solved: {result.message}")
    return _distribution(rankings, result.x)
