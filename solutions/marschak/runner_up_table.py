# ---
# title: From rankings to second choices
# points: 4
# minutes: 25
# twist_of: table_from_rankings
# hints:
#   - Take one ranking and one menu. Which single entry of the table gets the ranking's weight, if any?
#   - Keep the items `j` of the ranking for which `S >> j & 1` is 1. They are still in order.
# ---

# %% [markdown]
# Picture a crowd in which each annotator has one fixed ranking of all the answers, and a fraction $w_r$ hold
# the ranking $r$. Every random utility model is such a crowd: draw the utilities, and sort them. Show a menu,
# and ask each annotator for their *second* choice from it. Its law is
#
# $$Q(j \mid S) = \sum_r w_r \cdot \mathbf 1[\,j \text{ is the second item of } r \text{ that is in } S\,].$$
#
# The runner-up is the answer that would win if the winner were withdrawn, so this table shows which answers
# are held back by a close rival.

# %%
import numpy as np


def runner_up_table(rankings: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return the chance that each item is the second choice from each menu, with shape (2**n, n).

    `rankings` is an integer array of shape (m, n), with 1 <= n <= 6 and 1 <= m <= 100. Each row lists all
    the items, best first, and rows may repeat. The m `weights` are non-negative and sum to 1. Entry [S, j]
    of the result is Q(j | S), or 0 if j is not in S. A menu of fewer than two items has a row of zeros.

    The rows are the menus {}, {0}, {1} and {0, 1}:

    >>> runner_up_table(np.array([[0, 1], [1, 0]]), np.array([0.7, 0.3]))
    array([[0. , 0. ],
           [0. , 0. ],
           [0. , 0. ],
           [0.3, 0.7]])
    """
    ### BEGIN SOLUTION
    n = rankings.shape[1]
    q = np.zeros((2**n, n))
    for ranking, weight in zip(rankings.tolist(), weights):
        for S in range(2**n):
            offered = [j for j in ranking if S >> j & 1]
            if len(offered) > 1:
                q[S, offered[1]] += weight
    return q
    ### END SOLUTION
