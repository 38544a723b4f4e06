# ---
# title: Coalitions as rows of a matrix
# given: true
# ---

# %% [markdown]
# Write each coalition as a row of zeros and ones that marks its members, and stack the rows in a matrix $M$.
# Then $Mx$ lists $x(S)$ for every coalition, and conditions on coalitions become a **linear programme**.
#
# `linprog(c, A_ub=A, b_ub=b, A_eq=E, b_eq=f, bounds=...)` minimises $c^\top z$ subject to $Az \le b$ and
# $Ez = f$. In its result, `.success` says whether it found a solution, `.x` is the solution and `.fun` is the
# minimum. Unless you say otherwise, **every unknown is held at 0 or above**. Pass `bounds=(None, None)` to
# free them all, or a list with one pair `(lowest, highest)` for each.

# %%
import numpy as np


def membership_matrix(n: int) -> np.ndarray:
    """Return the (2**n, n) array whose entry [S, i] is 1 if player i is in coalition S, else 0.

    >>> membership_matrix(2)
    array([[0., 0.],
           [1., 0.],
           [0., 1.],
           [1., 1.]])
    """
    return (np.arange(2**n)[:, None] >> np.arange(n) & 1).astype(float)
