# ---
# title: Banzhaf values for nearest neighbours
# points: 5
# minutes: 60
# stretch: true
# hints:
#   - Row j scores when fewer than k of the j nearer rows are present. That is a binomial probability.
#   - Row j pushes out a farther row l when l is present, and so are exactly k - 1 rows nearer than l, not
#     counting j. Out of how many?
#   - A NumPy integer overflows at `2**63`. Python's own integers do not.
# ---

# %% [markdown]
# Here you find the formula yourself. Rank the training rows by their distance from one test row, and
# let $a_j$ be 1 if row $j$ has its label and 0 if not. A coalition scores the sum of $a_j$ over its
# $K$ nearest members, divided by $K$. The **Banzhaf value** of row $j$ is the expected change in the
# score when $j$ joins a coalition that holds each other row independently with probability $1/2$.
#
# Joining can change two things. Row $j$ may get in among the $K$ nearest, which adds $a_j / K$. If
# it does, it may push out a farther row $l$ that was the $K$-th nearest, which takes away $a_l / K$.
# Expectation is linear, so you need only the probability of each of these events.

# %%
from math import comb

import numpy as np


def knn_banzhaf_sorted(matches: np.ndarray, k: int) -> np.ndarray:
    """Return the Banzhaf value of each training row for one test row, as an array of shape (n,).

    The rows are already sorted, nearest first, and the integer `matches[j]` is 1 if row j has the
    test row's label and 0 if not. A coalition is worth the sum of `matches` over its k nearest
    members (all of them, if it has fewer), divided by k. 1 <= n <= 100, so there is no room for a
    table of 2**n worths. k >= 1, and may exceed n.

    Row 0 is wrong, and hides row 1 whenever both are present:

    >>> knn_banzhaf_sorted(np.array([0, 1]), 1).round(6)
    array([-0.5,  0.5])
    """
    ### BEGIN SOLUTION
    n = len(matches)
    psi = np.zeros(n)
    for j in range(n):
        gets_in = sum(comb(j, nearer) for nearer in range(k)) / 2**j
        pushed_out = sum(comb(far - 1, k - 1) / 2**far * matches[far] for far in range(j + 1, n))
        psi[j] = (gets_in * matches[j] - pushed_out) / k
    return psi
    ### END SOLUTION
