# ---
# title: Sampling orders
# points: 4
# minutes: 25
# hints:
#   - Walk along one order. The worth after one arrival is the worth before the next, so each step needs one
#     new evaluation.
#   - Every order starts at the empty coalition and ends at the full one. Evaluate those two before the
#     loop.
#   - With the n + 1 worths of an order in a list, `np.diff` gives the contributions by position. Position k
#     belongs to player `order[k]`.
# ---

# %% [markdown]
# Let the owners arrive in an order $\pi$, and credit each with what they add to those before them,
# $P_i(\pi)$. The Shapley value is the mean of that credit over all $n!$ orders. So draw $\tau$ orders
# uniformly and average over those:
#
# $$\hat\varphi_i = \frac{1}{\tau} \sum_{r=1}^{\tau} \Delta_i\bigl(P_i(\pi_r)\bigr).$$
#
# Each term has expectation $\varphi_i$, so the estimate is unbiased. The credits of one order telescope
# to $U(N) - U(\emptyset)$, so every run, however short, pays out exactly the right total.

# %%
from collections.abc import Callable

import numpy as np


def permutation_shapley(utility: Callable[[frozenset[int]], float], orders: np.ndarray) -> np.ndarray:
    """Return each player's marginal contribution, averaged over the given orders, with shape (n,).

    `orders` is an integer array of shape (count, n), with count >= 1 and n >= 1. Each row lists the
    players 0, ..., n - 1 as they arrive; a row that is repeated counts each time. The empty coalition
    need not be worth 0. Call `utility` at most count * (n - 1) + 2 times.

    The first order credits players 0, 1 and 2 with 1, 8 and 27, and the second with 7, 20 and 9:

    >>> permutation_shapley(lambda S: sum(i + 1 for i in S) ** 2, np.array([[0, 1, 2], [2, 0, 1]]))
    array([ 4., 14., 18.])
    """
    ### BEGIN SOLUTION
    count, n = orders.shape
    nobody, everyone = utility(frozenset()), utility(frozenset(range(n)))
    phi = np.zeros(n)
    for order in orders:
        between = [utility(frozenset(order[:k])) for k in range(1, n)]
        phi[order] += np.diff([nobody, *between, everyone])
    return phi / count
    ### END SOLUTION
