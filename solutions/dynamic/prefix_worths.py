# ---
# title: What to keep from a valuation
# points: 2
# minutes: 15
# hints:
#   - The first column is the same in every row, and so is the last. Fill each with one call.
#   - Read the players from the orders themselves. They need not be numbered 0 to n - 1.
# ---

# %% [markdown]
# Sampling orders evaluates $U(P_0), U(P_1), \dots, U(P_n)$ along each one, and the differences are the
# marginal contributions. Someone who expects the players to change should keep these worths, and not only
# their averages. They take $n + 1$ numbers an order, and each of them cost a training run.

# %%
from collections.abc import Callable

import numpy as np


def prefix_worths(utility: Callable[[frozenset[int]], float], orders: np.ndarray) -> np.ndarray:
    """Return the array, of shape (count, n + 1), whose entry [r, k] is the worth of orders[r, :k].

    `orders` is an integer array of shape (count, n), with count >= 1 and n >= 1. Every row holds the same
    n different players, who need not be 0, ..., n - 1. The empty coalition need not be worth 0.
    Call `utility` at most count * (n - 1) + 2 times.

    >>> prefix_worths(lambda S: sum(i + 1 for i in S) ** 2, np.array([[0, 1, 2], [2, 0, 1]]))
    array([[ 0.,  1.,  9., 36.],
           [ 0.,  9., 16., 36.]])
    """
    ### BEGIN SOLUTION
    count, n = orders.shape
    worths = np.full((count, n + 1), float(utility(frozenset())))
    worths[:, n] = utility(frozenset(orders.flat))
    for r, order in enumerate(orders):
        for k in range(1, n):
            worths[r, k] = utility(frozenset(order[:k]))
    return worths
    ### END SOLUTION
