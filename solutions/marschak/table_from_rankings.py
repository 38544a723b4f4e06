# ---
# title: From rankings to choices
# points: 4
# minutes: 25
# hints:
#   - Take one ranking and one menu. Which single entry of the table gets the ranking's weight?
#   - Walk down the ranking and stop at the first item `j` for which `S >> j & 1` is 1.
# ---

# %% [markdown]
# Picture a crowd in which each annotator has one fixed ranking of all the answers, and a fraction $w_r$ hold
# the ranking $r$. Shown a menu, each takes the answer on it that they rank highest, so
#
# $$P(j \mid S) = \sum_r w_r \cdot \mathbf 1[\,j \text{ is the first item of } r \text{ that is in } S\,].$$
#
# Every random utility model is such a crowd: draw the utilities, and sort them. The tables that this function
# can return are therefore exactly the tables that random utility can explain.

# %%
import numpy as np


def table_from_rankings(rankings: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return the choice table of a distribution over rankings, with shape (2**n, n).

    `rankings` is an integer array of shape (m, n), with 1 <= n <= 6 and 1 <= m <= 100. Each row lists all
    the items, best first, and rows may repeat. The m `weights` are non-negative and sum to 1. Entry [S, j]
    of the result is P(j | S), or 0 if j is not in S. Row 0 is all zeros.

    The rows are the menus {}, {0}, {1} and {0, 1}:

    >>> table_from_rankings(np.array([[0, 1], [1, 0]]), np.array([0.7, 0.3]))
    array([[0. , 0. ],
           [1. , 0. ],
           [0. , 1. ],
           [0.7, 0.3]])
    """
    ### BEGIN SOLUTION
    n = rankings.shape[1]
    p = np.zeros((2**n, n))
    for ranking, weight in zip(rankings.tolist(), weights):
        for S in range(1, 2**n):
            offered = [j for j in ranking if S >> j & 1]
            p[S, offered[0]] += weight
    return p
    ### END SOLUTION
