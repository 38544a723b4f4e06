# ---
# title: Proving that the core is empty
# points: 4
# minutes: 35
# hints:
#   - Now there is one unknown for each coalition and one equation for each player.
#   - Find the balanced weights that earn the most. `linprog` only minimises.
#   - Weight 1 on N is balanced and earns exactly v(N). Only a best total clearly above that proves anything.
# ---

# %% [markdown]
# A point of the core can be checked by anyone. What would convince the hospitals that there is no such point?
#
# Let each coalition $S$ work for a share $\lambda_S \ge 0$ of the time. The weights are **balanced** if every
# player is busy exactly full time: $\sum_{S \ni i} \lambda_S = 1$ for each $i$. For $x$ in the core,
#
# $$\sum_S \lambda_S\,v(S) \le \sum_S \lambda_S\,x(S) = x(N) = v(N).$$
#
# So balanced weights that earn more than $v(N)$ prove that the core is empty. The **Bondareva–Shapley
# theorem** says that whenever the core is empty, such weights exist. Every game therefore has a certificate,
# one way or the other, that can be checked by arithmetic alone.

# %%
import numpy as np
from scipy.optimize import linprog

from solutions.core.membership_matrix import membership_matrix


def empty_core_certificate(v: np.ndarray) -> np.ndarray | None:
    """Return balanced weights that earn more than v(N), or None if the core is not empty.

    `v` is a game of 1 to 6 players, with v[0] = 0, whose worths are whole numbers from -100 to 100.
    The weights have shape (2**n,) and are indexed like `v`. Any will do that are non-negative and
    balanced to within 1e-6, with weights @ v >= v(N) + 0.001. For these games, such weights exist
    whenever the core is empty.

    In the majority game, each pair works half of the time. That earns 3/2, where v(N) is 1:

    >>> empty_core_certificate(np.array([0.0, 0, 0, 1, 0, 1, 1, 1])).round(6) + 0
    array([0. , 0. , 0. , 0.5, 0. , 0.5, 0.5, 0. ])
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    weights = linprog(-v, A_eq=membership_matrix(n).T, b_eq=np.ones(n)).x
    return weights if weights @ v >= v[-1] + 0.001 else None
    ### END SOLUTION
