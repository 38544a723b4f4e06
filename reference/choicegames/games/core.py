"""The core, its certificates and the least core.

These need ``v[0] == 0``. With ``cost=True`` the table holds costs and allocations are charges. Every `tol` is
relative to the largest absolute worth in the game.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, positive_number
from choicegames.games._coalitions import (
    TOLERANCE,
    Bools,
    as_allocation,
    as_game,
    as_profit_game,
    fold_members,
    membership,
    slack,
)
from choicegames.games._excess_lp import Optimum, minimise_excess, normalised

# Rounding in the worths must not empty a core that is a single point.
_ROUNDING = 1e-12
_MAX_VERTEX_PLAYERS = 8


class LeastCore(NamedTuple):
    """The smallest possible largest excess, and one allocation that reaches it."""

    epsilon: float
    x: Floats


def excesses(v: ArrayLike, x: ArrayLike, *, cost: bool = False) -> Floats:
    """The table of ``v(S) - x(S)``, or of ``x(S) - v(S)`` for costs: what S would gain by leaving.

    Examples
    --------
    >>> excesses([0, 1, 2, 5], [4, 1])
    array([ 0., -3.,  1.,  0.])
    """
    v, n, sign = as_profit_game(v, cost)
    return v - fold_members(sign * as_allocation(x, n))


def is_imputation(v: ArrayLike, x: ArrayLike, *, cost: bool = False, tol: float = TOLERANCE) -> bool:
    """Whether `x` shares out exactly ``v(N)`` and no single player does better alone.

    Examples
    --------
    >>> is_imputation([0, 1, 2, 5], [2, 3]), is_imputation([0, 1, 2, 5], [4, 1])
    (True, False)
    """
    v, n, sign = as_profit_game(v, cost)
    x = sign * as_allocation(x, n)
    return bool(max(abs(v[-1] - x.sum()), (v[1 << np.arange(n)] - x).max()) <= slack(v, tol))


def in_core(v: ArrayLike, x: ArrayLike, *, cost: bool = False, tol: float = TOLERANCE) -> bool:
    """Whether `x` shares out exactly ``v(N)`` and no coalition does better alone.

    Examples
    --------
    >>> gloves = [0, 0, 0, 1, 0, 1, 0, 1]
    >>> in_core(gloves, [1, 0, 0]), in_core(gloves, [2 / 3, 1 / 6, 1 / 6])
    (True, False)
    """
    excess = excesses(v, x, cost=cost)
    return bool(max(excess.max(), -excess[-1]) <= slack(as_game(v)[0], tol))


def _least_core(v: Floats, n: int) -> Optimum:
    """Solve the least-core programme, in the units of the game."""
    if n == 1:
        return Optimum(v[1:].copy(), -np.inf, np.empty(0, np.intp), np.empty(0))
    game, scale, singles = normalised(v, n)
    proper = np.ones(len(v), bool)
    proper[[0, -1]] = False
    best = minimise_excess(game, proper, np.ones((1, n)), game[-1:], np.full(n, game[-1] / n))
    return best._replace(x=best.x * scale + singles, level=best.level * scale)


def least_core(v: ArrayLike, *, cost: bool = False) -> LeastCore:
    """Minimise the largest excess of a proper, non-empty coalition over allocations of ``v(N)``.

    Returns
    -------
    epsilon : float
        At most 0 exactly when the core is not empty; ``-inf`` for a single player.
    x : ndarray, shape (n,)
        One minimiser. There are usually many.

    Examples
    --------
    >>> epsilon, x = least_core([0, 0, 0, 1, 0, 1, 1, 1])
    >>> round(epsilon, 4), x.round(4)
    (0.3333, array([0.3333, 0.3333, 0.3333]))
    """
    v, n, sign = as_profit_game(v, cost)
    best = _least_core(v, n)
    return LeastCore(float(best.level) + 0.0, sign * best.x + 0.0)


def core_point(v: ArrayLike, *, cost: bool = False) -> Floats | None:
    """An allocation that no coalition can improve on, or None if the core is empty.

    The point lies in the least core.

    Examples
    --------
    >>> core_point([0, 0, 0, 1, 0, 1, 0, 1])
    array([1., 0., 0.])
    >>> core_point([0, 0, 0, 1, 0, 1, 1, 1]) is None
    True
    """
    epsilon, x = least_core(v, cost=cost)
    return x if epsilon <= _rounding(as_game(v)[0], x) else None


def _rounding(v: Floats, x: Floats) -> float:
    """The error to allow in a binding excess, whose terms are no larger than the payments."""
    return _ROUNDING * float(np.abs(x).sum() + abs(v[-1]))


def empty_core_certificate(v: ArrayLike, *, cost: bool = False) -> Floats | None:
    """Balanced weights that prove the core empty (Bondareva and Shapley), or None if it is not.

    Returns
    -------
    ndarray, shape (2**n,), or None
        A weight for each coalition, with ``weights @ v > v[-1]`` (for costs, ``<``).

    Examples
    --------
    >>> empty_core_certificate([0, 0, 0, 1, 0, 1, 1, 1])
    array([0. , 0. , 0. , 0.5, 0. , 0.5, 0.5, 0. ])
    """
    v, n, _ = as_profit_game(v, cost)
    best = _least_core(v, n)
    if best.level <= _rounding(v, best.x):
        return None
    weights = np.zeros(len(v))
    weights[best.binding] = best.multipliers
    # By duality every player is covered equally; the odd indices hold player 0.
    return weights / weights[1::2].sum()


def is_balanced(weights: ArrayLike, *, tol: float = TOLERANCE) -> bool:
    """Whether a table of weights is non-negative and sums to 1 over the coalitions of each player.

    Examples
    --------
    >>> is_balanced([0, 0.5, 0.5, 0.5]), is_balanced([0, 1, 0, 1])
    (True, False)
    """
    weights, n = as_game(weights, "weights")
    cover = np.array([weights.reshape(-1, 2, 1 << i)[:, 1].sum() for i in range(n)])
    return bool(max(-weights.min(), np.abs(cover - 1).max()) <= positive_number(tol, "tol", allow_zero=True))


def _edges(tight: Bools, others: Bools, rows: Floats) -> tuple[np.ndarray, np.ndarray]:
    """The adjacent pairs from two sets of vertices, each given by the `rows` that are tight there."""
    n = rows.shape[1]
    a, b = np.nonzero(tight.astype(np.float32) @ others.T.astype(np.float32) >= n - 1)
    outer = (rows[:, :, None] * rows[:, None]).reshape(len(rows), -1)
    gram = ((tight[a] & others[b]) @ outer).reshape(-1, n, n)
    adjacent = np.linalg.eigvalsh(gram)[:, 1] > 1e-9  # Rank n - 1 leaves a line.
    return a[adjacent], b[adjacent]


def _cut(points: Floats, rows: Floats, worths: Floats, limit: float) -> Floats:
    """Intersect a polytope, given by its vertices and all rows but the last, with the last constraint."""
    gaps = points @ rows.T - worths
    tight, gap = np.abs(gaps) <= limit, gaps[:, -1]
    inside, outside = np.flatnonzero(gap > limit), np.flatnonzero(gap < -limit)
    pieces = [points[gap >= -limit]]
    for start in range(0, len(outside), 256):
        chunk = outside[start : start + 256]
        a, b = _edges(tight[inside], tight[chunk], rows)
        a, b = inside[a], chunk[b]
        pieces.append(points[a] + (gap[a] / (gap[a] - gap[b]))[:, None] * (points[b] - points[a]))
    return np.vstack(pieces)


def core_vertices(v: ArrayLike, *, cost: bool = False) -> Floats:
    """The corners of the core, for at most 8 players (there can be n! of them).

    The simplex of imputations is cut by one coalition at a time, so flat cores need no special care.

    Returns
    -------
    ndarray, shape (vertices, n)
        Sorted by rows. An empty core has none.

    Examples
    --------
    >>> core_vertices([0, 0, 0, 1, 0, 2, 1, 3])
    array([[0., 1., 2.],
           [1., 0., 2.],
           [2., 0., 1.],
           [2., 1., 0.]])
    """
    v, n, sign = as_profit_game(v, cost)
    if n > _MAX_VERTEX_PLAYERS:
        raise ValueError(f"listing vertices is limited to {_MAX_VERTEX_PLAYERS} players, got {n}")
    singles = v[1 << np.arange(n)]
    game = v - fold_members(singles)
    limit = _ROUNDING * (np.abs(singles).sum() + abs(v[-1]))
    points = game[-1] * np.eye(n) if game[-1] > limit else np.zeros((int(game[-1] >= -limit), n))
    used = [len(v) - 1, *(1 << np.arange(n))]
    for coalition in sorted(range(1, len(v) - 1), key=int.bit_count):
        if (points @ membership(coalition, n) < game[coalition] - limit).any():
            used.append(coalition)
            points = _cut(points, membership(used, n).astype(float), game[used], limit)
    keys = np.round(sign * points / (100 * limit or 1.0))
    return sign * (points + singles)[np.lexsort(keys.T[::-1])] + 0.0
