# ---
# title: Finding a point of the core
# points: 4
# minutes: 30
# hints:
#   - The unknowns are the n payments. You only want a feasible point, so the objective can be all zeros.
#   - "`linprog` takes constraints of the form ≤. Multiply both sides of x(S) ≥ v(S) by −1."
#   - Efficiency is one equality. Remember that a payment may have to be negative.
# ---

# %% [markdown]
# The core is cut out by one linear equation and one linear inequality for each coalition:
#
# $$x(N) = v(N), \qquad x(S) \ge v(S) \ \text{ for all } S.$$
#
# A linear programme finds a solution or shows that there is none. Both happen. If any two of three players
# can earn 1, and so can all three, then whatever the division, the two who get least would do better as a
# pair.

# %%
import numpy as np
from scipy.optimize import linprog

from solutions.core.membership_matrix import membership_matrix


def core_point(v: np.ndarray) -> np.ndarray | None:
    """Return any allocation in the core, as an array of shape (n,), or None if the core is empty.

    `v` is a game of 1 to 8 players, with v[0] = 0. Its worths are whole numbers from -1000 to 1000,
    and payments may be negative. The core may be a single point. Each of its conditions must hold to
    within 1e-6.

    The only left glove takes all of the 6 that a pair is worth. The majority game has no core:

    >>> core_point(np.array([0.0, 0, 0, 6, 0, 6, 0, 6])).round(6) + 0
    array([6., 0., 0.])
    >>> core_point(np.array([0.0, 0, 0, 1, 0, 1, 1, 1])) is None
    True
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    M = membership_matrix(n)
    lp = linprog(np.zeros(n), A_ub=-M, b_ub=-v, A_eq=M[-1:], b_eq=v[-1:], bounds=(None, None))
    return lp.x if lp.success else None
    ### END SOLUTION
