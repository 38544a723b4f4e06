# ---
# title: The Shapley value, by orders
# points: 4
# minutes: 35
# hints:
#   - The n! orders keep meeting the same coalitions. How many different ones are there?
#   - Call `utility` once on each coalition and keep the answers in a table, which `marginal_vector` can read.
#   - The coalition at index S holds each i with `S >> i & 1`. `permutations(range(n))` gives the orders.
# ---

# %% [markdown]
# No order of arrival has a better claim than another, so average the marginal vectors $m^\pi$ of
# all orders $\pi$. The result is the Shapley value:
#
# $$\varphi = \frac{1}{n!} \sum_{\pi} m^\pi.$$
#
# Here the game is a function, and each call stands for training a model. Asking it afresh at each
# step of each order would train more than 4,000 models for six owners, who form only 64 coalitions.

# %%
from collections.abc import Callable
from itertools import permutations

import numpy as np

from solutions.shapley.marginal_vector import marginal_vector


def shapley_by_orders(utility: Callable[[frozenset[int]], float], n: int) -> np.ndarray:
    """Return the mean of the marginal vectors of all n! orders, as an array of shape (n,).

    The players are 0, ..., n-1, with 1 <= n <= 6. `utility(S)` takes a frozenset of players and
    returns its worth, which may be negative. The empty coalition need not be worth 0.
    Call `utility` at most 2**n times.

    Player 0 owns a left glove, players 1 and 2 own right gloves, and a pair is worth 6. Player 0
    completes the pair in four of the six orders:

    >>> shapley_by_orders(lambda S: 6.0 * (0 in S and len(S) > 1), 3).round(6)
    array([4., 1., 1.])
    """
    ### BEGIN SOLUTION
    v = np.array([utility(frozenset(i for i in range(n) if S >> i & 1)) for S in range(2**n)])
    vectors = [marginal_vector(v, np.array(order)) for order in permutations(range(n))]
    return np.mean(vectors, axis=0)
    ### END SOLUTION
