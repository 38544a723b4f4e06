# ---
# title: The least core
# points: 4
# minutes: 35
# hints:
#   - There are n + 1 unknowns, the payments and then ε. The objective picks out the last.
#   - Rearrange v(S) − x(S) ≤ ε so that all the unknowns are on the left. Each row gains one column.
#   - Leave out the first and last coalitions, and let every unknown be negative.
# ---

# %% [markdown]
# When complaints cannot be avoided, make the loudest as quiet as possible:
#
# $$\varepsilon^* = \min \varepsilon \quad \text{subject to} \quad x(N) = v(N), \qquad
# v(S) - x(S) \le \varepsilon \ \text{ for all } S \ne \emptyset, N.$$
#
# The allocations that reach $\varepsilon^*$ form the **least core**. If $\varepsilon^* > 0$ the core is
# empty, and $\varepsilon^*$ is the smallest fine for walking out that would hold everyone together. If it
# is negative, every coalition can be given a margin of $-\varepsilon^*$ for staying. We leave out
# $\emptyset$ and $N$ because their excess is always 0, which would hide that margin.
#
# The value $\varepsilon^*$ is unique, but the allocation usually is not.

# %%
import numpy as np
from scipy.optimize import linprog

from solutions.core.membership_matrix import membership_matrix


def least_core(v: np.ndarray) -> tuple[float, np.ndarray]:
    """Return (epsilon, x): the least possible largest excess, and an efficient x that reaches it.

    The largest excess is taken over all coalitions but the empty one and N. `v` is a game of 2 to 8
    players, with v[0] = 0 and worths from -1000 to 1000. `epsilon` may be negative. `x` has shape (n,),
    and a payment may be negative, or less than the player earns alone. Any best `x` will do; the value
    and each condition must hold to within 1e-6.

    Two players earn 1 and 2 alone, and 5 together. Each can be given a margin of 1:

    >>> epsilon, x = least_core(np.array([0.0, 1, 2, 5]))
    >>> print(round(epsilon, 6), x.round(6))
    -1.0 [2. 3.]
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    M = membership_matrix(n)
    rows, worths = M[1:-1], v[1:-1]
    lp = linprog(
        np.r_[np.zeros(n), 1],
        A_ub=-np.c_[rows, np.ones(len(rows))],
        b_ub=-worths,
        A_eq=[np.r_[np.ones(n), 0]],
        b_eq=v[-1:],
        bounds=(None, None),
    )
    return lp.fun, lp.x[:n]
    ### END SOLUTION
