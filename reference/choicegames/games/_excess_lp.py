"""The linear programme behind the least core and the nucleolus."""

from typing import Any, NamedTuple

import numpy as np

from choicegames._checks import Floats, Ints
from choicegames.games._coalitions import Bools, fold_members, membership

# In the units of `normalised`, where payments are about 1e3.
_FEASIBLE = 1e-9
# Handing the solver this many rows costs less than calling it twice.
_FIRST_ROWS = 256


class Optimum(NamedTuple):
    x: Floats
    level: float
    binding: Ints  # Coalitions with a positive multiplier, so tight in every optimum.
    multipliers: Floats


def normalised(v: Floats, n: int) -> tuple[Floats, float, Floats]:
    """Return the game, scale and singleton worths with ``v(S) = scale * game(S) + singles(S)``.

    The solver's tolerances are absolute. Very negative worths cannot move a payment far, so they do not set
    the scale, which is a power of two to keep the worths exact.
    """
    singles = v[1 << np.arange(n)]
    surplus = v - fold_members(singles)
    scale = np.ldexp(1.0, np.frexp(max(surplus.max(), abs(surplus[-1])))[1] - 10)
    return surplus / scale, float(scale), singles


def solve_lp(cost: Floats, *, may_be_infeasible: bool = False, **constraints: Any) -> Any:
    """Run the simplex method, which ends on a vertex and gives exact zeros as multipliers."""
    from scipy.optimize import linprog

    options = {"presolve": False, "primal_feasibility_tolerance": _FEASIBLE}
    result = linprog(cost, **constraints, method="highs-ds", options=options)
    if result.status != 0 and not (may_be_infeasible and result.status == 2):
        raise RuntimeError(f"the linear programme could not be solved: {result.message}")
    return result


def _largest(scores: Floats, count: int, above: float) -> Ints:
    """The positions of at most `count` of the largest scores above a threshold."""
    found = np.flatnonzero(scores > above)
    return found if len(found) <= count else found[np.argpartition(scores[found], -count)[-count:]]


def minimise_excess(
    game: Floats, free: Bools, rows: Floats, totals: Floats, guess: Floats, floor: float | None = None
) -> Optimum:
    """Minimise the largest excess of the `free` coalitions, given ``rows @ x == totals`` and ``x >= floor``.

    Few coalitions bind, so the solver sees those that complain most at `guess`, and then any that its answer
    leaves above the level.
    """
    n = len(guess)
    worths = np.where(free, game, -np.inf)
    singles = 1 << np.arange(n)
    # The free singletons keep the programme bounded.
    active = np.union1d(singles[free[singles]], _largest(worths - fold_members(guess), _FIRST_ROWS, -np.inf))
    while True:
        result = solve_lp(
            np.eye(n + 1)[n],
            A_ub=-np.column_stack([membership(active, n), np.ones(len(active))]),
            b_ub=-game[active],
            A_eq=np.column_stack([rows, np.zeros(len(rows))]),
            b_eq=totals,
            bounds=[(floor, None)] * n + [(None, None)],
        )
        x, level = result.x[:n], result.x[n]
        excess = worths - fold_members(x)
        excess[active] = -np.inf
        missed = _largest(excess, 8 * n, level + _FEASIBLE)
        if not len(missed):
            multipliers = -result.ineqlin.marginals
            positive = multipliers > 1e-9
            return Optimum(x, level, active[positive], multipliers[positive])
        active = np.concatenate([active, missed])


def outside_span(rows: Floats) -> Bools:
    """Flag the coalitions whose membership vectors the linearly independent `rows` do not span."""
    outside = np.zeros(1 << rows.shape[1], bool)
    for normal in np.linalg.svd(rows)[2][len(rows) :]:
        outside |= np.abs(fold_members(normal)) > 1e-9
    return outside


def extend_basis(rows: Floats, coalitions: Ints) -> tuple[Floats, Ints]:
    """Add coalitions to independent `rows` until all are spanned; also return those added."""
    candidates = membership(coalitions, rows.shape[1])
    added: list[np.intp] = []
    while True:
        normals = np.linalg.svd(rows)[2][len(rows) :]
        distance = np.abs(candidates @ normals.T).sum(axis=1)
        if distance.max() <= 1e-9:
            return rows, coalitions[np.array(added, dtype=np.intp)]
        added.append(distance.argmax())
        rows = np.vstack([rows, candidates[added[-1]]])
