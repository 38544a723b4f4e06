# ---
# title: Sharing a bill
# points: 4
# minutes: 30
# twist_of: core_point
# hints:
#   - The unknowns are the n charges. You only want a feasible point, so the objective can be all zeros.
#   - A coalition walks out when it is charged too much. Which way does its inequality point?
#   - The charges must add up to the whole bill exactly, and none may be negative.
# ---

# %% [markdown]
# Several labs rent one computing cluster. A coalition $S$ could meet its own needs for a cost $c(S)$, and
# the bill for everyone is $c(N)$. A list of charges $x$ is stable if it covers the bill and no coalition
# pays more than it would alone. The labs also agree that nobody will be paid to take part:
#
# $$x(N) = c(N), \qquad x(S) \le c(S) \ \text{ for all } S, \qquad x_i \ge 0 \ \text{ for all } i.$$
#
# The last rule can matter. A lab that brings a large discount may be so sought after as a partner that every
# stable arrangement would pay it.

# %%
import numpy as np
from scipy.optimize import linprog

from solutions.core.membership_matrix import membership_matrix


def cost_core_point(c: np.ndarray) -> np.ndarray | None:
    """Return any stable, non-negative charges, as an array of shape (n,), or None if there are none.

    `c` has length 2**n, with 1 <= n <= 8, and holds each coalition's cost: a whole number from 0 to
    1000, with c[0] = 0. The charges add up to c(N), and no coalition S is charged more than c(S).
    Each condition must hold to within 1e-6.

    Two labs that would pay 2 and 3 alone can share a bill of 5 in just one way, and a bill of 6 in none:

    >>> cost_core_point(np.array([0.0, 2, 3, 5])).round(6)
    array([2., 3.])
    >>> cost_core_point(np.array([0.0, 2, 3, 6])) is None
    True
    """
    ### BEGIN SOLUTION
    n = len(c).bit_length() - 1
    M = membership_matrix(n)
    lp = linprog(np.zeros(n), A_ub=M, b_ub=c, A_eq=M[-1:], b_eq=c[-1:], bounds=(0, None))
    return lp.x if lp.success else None
    ### END SOLUTION
