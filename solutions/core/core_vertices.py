# ---
# title: The corners of the core
# points: 4
# minutes: 40
# seconds: 10
# hints:
#   - "`itertools.combinations` lists the ways to choose n − 1 coalitions. Add N to each choice."
#   - Skip a choice whose rows are dependent. The determinant is a whole number, so round it and test for 0.
#   - Keep a solution if it is in the core and is not close to one that you already have.
# off_limits:
#   - scipy.spatial.HalfspaceIntersection
# ---

# %% [markdown]
# The core is a bounded polytope, so it is the set of weighted averages of its corners, or **vertices**.
# They show the range of stable outcomes: the most and the least that each player can get are both found at
# vertices.
#
# Call a coalition **tight** at $x$ if $x(S) = v(S)$. A point of the core is a vertex exactly when the
# equations of its tight coalitions have no other solution. That takes $n$ coalitions with linearly
# independent membership rows, and $N$ can always be one of them. For a few players we can try every
# choice of the other $n - 1$. Often more than $n$ coalitions are tight at a vertex, so the same one turns
# up many times.

# %%
from itertools import combinations

import numpy as np

from solutions.core.in_core import in_core
from solutions.core.membership_matrix import membership_matrix


def core_vertices(v: np.ndarray) -> np.ndarray:
    """Return the k vertices of the core as the rows of a (k, n) array, each once, in any order.

    `v` is a game of 2 to 4 players, with v[0] = 0. Its worths are whole numbers from -1000 to 1000,
    but a vertex may have fractional or negative payments, which must be right to within 1e-6. A core
    that is a single point has k = 1, and an empty core gives shape (0, n).

    Two players earn 1 and 2 alone, and 5 together. At each end of the core, one takes all the gain:

    >>> sorted(core_vertices(np.array([0.0, 1, 2, 5])).round(6).tolist())
    [[1.0, 4.0], [3.0, 2.0]]
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    M = membership_matrix(n)
    corners = []
    for chosen in combinations(range(len(v)), n - 1):
        tight = [*chosen, -1]
        if round(np.linalg.det(M[tight])):
            x = np.linalg.solve(M[tight], v[tight])
            if in_core(v, x) and not any(np.allclose(x, corner) for corner in corners):
                corners.append(x)
    return np.reshape(corners, (len(corners), n))
    ### END SOLUTION
