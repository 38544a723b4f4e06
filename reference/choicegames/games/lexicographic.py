"""The nucleolus and prenucleolus, and Kohlberg's independent test of them."""

import numpy as np
from numpy.typing import ArrayLike

from choicegames._checks import Floats, Ints
from choicegames.games._coalitions import TOLERANCE, as_profit_game, membership, slack
from choicegames.games._excess_lp import extend_basis, minimise_excess, normalised, outside_span, solve_lp
from choicegames.games.core import excesses


def _lexicographic_minimum(game: Floats, n: int, floor: float | None) -> Floats:
    """Settle the excesses from the largest down, in at most n - 1 rounds."""
    rows, totals, x = np.ones((1, n)), game[-1:], np.full(n, game[-1] / n)
    while len(rows) < n:
        x, level, binding, _ = minimise_excess(game, outside_span(rows), rows, totals, x, floor)
        # Being tight at this one optimum is not enough (Guajardo and Jörnsten, 2015).
        rows, settled = extend_basis(rows, binding)
        totals = np.concatenate([totals, game[settled] - level])
    return x


def nucleolus(v: ArrayLike, *, cost: bool = False) -> Floats:
    """The imputation whose excesses, sorted from the largest down, are lexicographically smallest.

    Parameters
    ----------
    v : array_like, shape (2**n,)
        The game, with ``v[0] == 0``.
    cost : bool
        Read `v` as costs and return charges.

    Returns
    -------
    ndarray, shape (n,)

    Raises
    ------
    ValueError
        If there is no imputation, because the players do better alone than all together.

    Examples
    --------
    >>> nucleolus([0, 0, 0, 1, 0, 2, 1, 3])
    array([1.25, 0.5 , 1.25])
    """
    v, n, sign = as_profit_game(v, cost)
    game, scale, singles = normalised(v, n)
    if game[-1] * scale < -1e-12 * np.abs(singles).sum():
        raise ValueError(
            f"the game has no imputation: alone the players total {sign * singles.sum():.12g}, "
            f"together {sign * v[-1]:.12g}; the prenucleolus still exists"
        )
    surplus = _lexicographic_minimum(game, n, 0.0) if game[-1] > 0 else np.zeros(n)
    return sign * (surplus * scale + singles) + 0.0


def prenucleolus(v: ArrayLike, *, cost: bool = False) -> Floats:
    """Like `nucleolus`, but a player may get less than alone. The two agree if the core is not empty.

    Examples
    --------
    >>> prenucleolus([0, 0, 0, 10, 0, 0, 0, 2])
    array([ 3.,  3., -4.])
    """
    v, n, sign = as_profit_game(v, cost)
    game, scale, singles = normalised(v, n)
    return sign * (_lexicographic_minimum(game, n, None) * scale + singles) + 0.0


def _can_balance(required: Ints, optional: Ints, n: int) -> bool:
    """Whether weights of at least 1 on `required`, and at least 0 on `optional`, cover all players alike."""
    columns = np.vstack([membership(required, n), membership(optional, n), -np.ones(n)]).T
    # The unknowns are the weights above those minimums, and the common cover.
    minimums = columns[:, : len(required)].sum(axis=1)
    return solve_lp(np.zeros(columns.shape[1]), A_eq=columns, b_eq=-minimums, may_be_infeasible=True).success


def kohlberg_test(
    v: ArrayLike, x: ArrayLike, *, pre: bool = False, cost: bool = False, tol: float = TOLERANCE
) -> bool:
    """Whether `x` is the nucleolus, decided without computing it.

    At every level, the proper coalitions with at least that excess must have strictly positive balanced
    weights. For the nucleolus, players held at their own worth may join with weight 0 or more.

    Parameters
    ----------
    v : array_like, shape (2**n,)
    x : array_like, shape (n,)
    pre : bool
        Test for the prenucleolus instead.
    cost : bool
        Read `v` as costs and `x` as charges.
    tol : float
        Excesses this close, relative to the largest absolute worth, are on one level.

    Examples
    --------
    >>> v = [0, 0, 0, 1, 0, 2, 1, 3]
    >>> kohlberg_test(v, [1.25, 0.5, 1.25]), kohlberg_test(v, [1, 0.5, 1.5])
    (True, False)
    """
    game, n, _ = as_profit_game(v, cost)
    excess, limit, singles = excesses(v, x, cost=cost), slack(game, tol), 1 << np.arange(n)
    if abs(excess[-1]) > limit or (not pre and excess[singles].max() > limit):
        return False
    held = singles[:0] if pre else singles[excess[singles] >= -limit]
    rows, family = np.ones((1, n)), singles[:0]
    while len(rows) < n:
        # A coalition in the span of a balanced family can always join it, so only the others matter.
        free = outside_span(rows)
        level = np.flatnonzero(free & (excess >= excess[free].max() - limit))
        family = np.concatenate([family, level])
        if not _can_balance(family, held, n):
            return False
        rows, _ = extend_basis(rows, level)
    return True
