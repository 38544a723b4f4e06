# ---
# title: Pivot, on the same orders
# points: 4
# minutes: 30
# hints:
#   - Write out one longer order and its n + 2 prefixes. Which of them are in the stored row already?
#   - With the slot t, the stored worths up to and including column t still hold. Every later prefix is an
#     old one, from `order[:t]` on, joined by the newcomer.
# ---

# %% [markdown]
# Put the newcomer in a uniform slot of a uniform order of the old players, and the result is a uniform
# order of all $n + 1$. So stored orders can be extended instead of replaced. With $t$ players before the
# newcomer, the prefixes of the longer order are
#
# $$P_0,\ \dots,\ P_t,\quad P_t \cup \{z\},\ \dots,\ P_n \cup \{z\}.$$
#
# The first group is stored, and only the second needs training runs: $n/2 + 1$ of them on average, about
# half the price of a fresh order. The estimate is exactly what plain sampling would give on the longer
# orders, so it is unbiased and always adds up to $U(N \cup \{z\}) - U(\emptyset)$.

# %%
from collections.abc import Callable

import numpy as np


def pivot_add_same(
    utility: Callable[[frozenset[int]], float], orders: np.ndarray, slots: np.ndarray, prefixes: np.ndarray
) -> np.ndarray:
    """Return the mean marginal contributions once player n joins the stored orders, with shape (n + 1,).

    `orders` has shape (count, n), with count >= 1 and n >= 1, and each row is an order of the players
    0, ..., n - 1. The newcomer goes after the first `slots[r]` players of row r, where 0 <= slots[r] <= n.
    `prefixes[r, k]` is the worth of the first k players of row r, for k = 0, ..., n.

    Evaluate only prefixes of the longer orders that hold the newcomer. The budget is
    n + 1 - slots[r] calls for row r.

    The longer orders are 0, 1, 2, which credits (1, 8, 27), and 1, 2, 0, which credits (11, 4, 21):

    >>> orders, prefixes = np.array([[0, 1], [1, 0]]), np.array([[0.0, 1, 9], [0, 4, 9]])
    >>> pivot_add_same(lambda S: sum(i + 1 for i in S) ** 2, orders, np.array([2, 1]), prefixes)
    array([ 6.,  6., 24.])
    """
    ### BEGIN SOLUTION
    count, n = orders.shape
    phi = np.zeros(n + 1)
    for order, t, stored in zip(orders, slots, prefixes):
        fresh = [utility(frozenset(order[:k]) | {n}) for k in range(t, n + 1)]
        phi[np.insert(order, t, n)] += np.diff([*stored[: t + 1], *fresh])
    return phi / count
    ### END SOLUTION
