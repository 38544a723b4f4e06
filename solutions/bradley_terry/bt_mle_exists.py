# ---
# title: When is there a best fit?
# points: 4
# minutes: 35
# hints:
#   - Turn each row into an arrow from its winner to its loser. The winner is not always `i[t]`.
#   - Start from one item and keep adding every item that an arrow leads to, until nothing new appears.
#   - Everyone reaches everyone exactly when item 0 reaches everyone and everyone reaches item 0.
# off_limits:
#   - scipy.sparse.csgraph.connected_components
#   - scipy.sparse.csgraph.breadth_first_order
#   - scipy.sparse.csgraph.breadth_first_tree
#   - scipy.sparse.csgraph.depth_first_order
#   - scipy.sparse.csgraph.depth_first_tree
#   - scipy.sparse.csgraph.shortest_path
#   - scipy.sparse.csgraph.floyd_warshall
#   - scipy.sparse.csgraph.dijkstra
#   - scipy.sparse.csgraph.bellman_ford
#   - scipy.sparse.csgraph.johnson
# ---

# %% [markdown]
# Suppose that some group of models never loses to the rest. Raising all their scores together makes no
# vote less likely, so no single set of scores is best. An optimiser will not tell you: the scores drift
# apart while the gradient shrinks, which looks just like convergence.
#
# Draw an arrow from the winner of each vote to its loser. Zermelo and Ford showed that the log-likelihood
# has a finite maximiser, unique up to a shift, **exactly when every item can be reached from every other
# along the arrows**. Such a graph is called strongly connected. It is not enough that every item has a win
# and a loss: two large models may trade wins, and so may two small ones, while large always beats small.

# %%
import numpy as np


def bt_mle_exists(i: np.ndarray, j: np.ndarray, y: np.ndarray, n: int) -> bool:
    """Return whether a chain of wins leads from every one of the n items to every other.

    2 <= n <= 30. `i`, `j` and `y` are integer arrays of 0 to 2,000 rows: i[t] met j[t], and y[t] is 1
    if i[t] won, 0 if j[t] won. An item that is in no row still counts, and makes the answer False.

    0 beats 1 and 1 beats 2. All depends on whether 2 then beats 0:

    >>> i, j = np.array([0, 1, 2]), np.array([1, 2, 0])
    >>> bt_mle_exists(i, j, np.array([1, 1, 1]), 3), bt_mle_exists(i, j, np.array([1, 1, 0]), 3)
    (True, False)
    """
    ### BEGIN SOLUTION
    winner, loser = np.where(y, [i, j], [j, i])
    reaches = np.zeros((n, n), dtype=bool)
    reaches[winner, loser] = True
    for k in range(n):
        reaches |= np.outer(reaches[:, k], reaches[k])
    return bool(reaches.all())
    ### END SOLUTION
