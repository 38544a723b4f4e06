# ---
# title: The nucleolus
# points: 6
# minutes: 90
# stretch: true
# seconds: 40
# hints:
#   - Keep a list of settled coalitions and of what each is paid. It starts with N, which is paid v(N).
#   - A coalition is still open if adding its row to the settled rows raises `np.linalg.matrix_rank`.
#   - "`np.argmin` of the marginals finds one coalition that is safe to settle. One a round is enough."
# ---

# %% [markdown]
# An **imputation** is an efficient allocation that pays each player at least what they earn alone. Among the
# imputations, make the largest excess as small as possible; among those that tie, the second largest; and so
# on. Exactly one survives, the **nucleolus**. It lies in the core whenever the core is not empty.
#
# It is found by a sequence of linear programmes. At first only $N$ is *settled*, with $x(N) = v(N)$.
#
# 1. A coalition is *open* unless its membership row is a linear combination of the settled rows, in which
#    case its payment is already determined. If none is open, solve the settled equations for $x$.
# 2. Minimise the largest excess $\varepsilon$ of the open coalitions, over the imputations that obey the
#    settled equations.
# 3. Settle, at $x(S) = v(S) - \varepsilon$, one or more open coalitions whose excess is $\varepsilon$ in
#    **every** optimum. Go back to step 1.
#
# Step 3 has tripped up published papers (Guajardo and Jörnsten, 2015, list some). A coalition can have
# excess $\varepsilon$ at the optimum that the solver happens to return, and less at another. The *dual
# multiplier* of a constraint is the rate at which the minimum falls as that constraint is relaxed, and
# `linprog` reports minus the multipliers in `.ineqlin.marginals`. A constraint with a non-zero multiplier is
# tight in every optimum. At least one open coalition has one, so choose among those.
#
# **Kohlberg's criterion** checks the result. An imputation that gives every player more than they earn
# alone is the nucleolus exactly when, for every $t$, the coalitions other than $\emptyset$ and $N$ with
# excess at least $t$, if there are any, can be given strictly positive weights that total 1 for each
# player. No transfer can then help one of them without hurting another.

# %%
import numpy as np
from scipy.optimize import linprog

from solutions.core.membership_matrix import membership_matrix


def nucleolus(v: np.ndarray) -> np.ndarray:
    """Return the imputation whose excesses, sorted from the largest down, are lexicographically least.

    `v` is a game of 1 to 6 players, with v[0] = 0, whose worths are whole numbers from -1000 to 1000.
    Its core may be empty. The result has shape (n,), pays each player at least their own worth, and
    must be right to within 1e-5. If the players' own worths add up to more than v(N), there is no
    imputation: raise ValueError.

    For the three hospitals, the first programme settles x[1] = 1/2 and the second splits the rest:

    >>> nucleolus(np.array([0.0, 0, 0, 1, 0, 2, 1, 3])).round(6)
    array([1.25, 0.5 , 1.25])
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    M = membership_matrix(n)
    alone = v[2 ** np.arange(n)]
    if alone.sum() > v[-1]:
        raise ValueError("the players earn more alone than together, so there is no imputation")
    settled, paid = [-1], [v[-1]]
    for rank in range(1, n):
        still_open = [S for S in range(len(v)) if np.linalg.matrix_rank(M[[*settled, S]]) > rank]
        lp = linprog(
            np.r_[np.zeros(n), 1],
            A_ub=-np.c_[M[still_open], np.ones(len(still_open))],
            b_ub=-v[still_open],
            A_eq=np.c_[M[settled], np.zeros(len(settled))],
            b_eq=paid,
            bounds=[(worth, None) for worth in alone] + [(None, None)],
        )
        S = still_open[np.argmin(lp.ineqlin.marginals)]
        settled.append(S)
        paid.append(v[S] - lp.fun)
    return np.linalg.solve(M[settled], paid)
    ### END SOLUTION
