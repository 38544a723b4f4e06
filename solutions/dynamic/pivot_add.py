# ---
# title: Pivot, on different orders
# points: 4
# minutes: 30
# hints:
#   - Find the newcomer's position in each order. You need the worth of the coalition that they join, and of
#     every prefix after it.
#   - A player who comes before the newcomer gets 0 from that order, and the order still counts. The
#     newcomer has no left part.
# ---

# %% [markdown]
# Storing every order and its worths may take too much room. Split each new value as $\varphi^+_i = L_i +
# R_i$, where $L_i$ collects the contributions that $i$ makes before the newcomer $z$ arrives, and $R_i$
# the rest. The $n$ numbers $L_i$ involve only old players, and they are all that we need to keep. When
# $z$ joins, draw fresh orders of all $n + 1$ players, and estimate
#
# $$R_i = \mathbb{E}\bigl[\,\text{what } i \text{ adds on arriving, or } 0 \text{ if } i \text{ comes
# before } z\,\bigr].$$
#
# Nobody comes before themselves, so $L_z = 0$ and $R_z$ is the newcomer's whole value. The two parts may
# rest on different numbers of orders. Their sum is unbiased, but as they no longer telescope together,
# the values add up to the right total only on average.

# %%
from collections.abc import Callable

import numpy as np


def pivot_add(utility: Callable[[frozenset[int]], float], left: np.ndarray, orders: np.ndarray) -> np.ndarray:
    """Return L + R for the n old players and the newcomer, with shape (n + 1,).

    `left`, of shape (n,) with n >= 1, holds L for the old players; the newcomer is player n and has L = 0.
    `orders` has shape (count, n + 1), with count >= 1, and each row is an order of the players 0, ..., n.
    R is the mean, over all the rows, of a player's marginal contribution, counted as 0 in a row where
    they come before the newcomer. The empty coalition need not be worth 0.

    Where t players precede the newcomer, evaluate only the row's prefixes of t or more players. The
    budget is n + 2 - t calls for that row.

    Players 0, 1 and 2 get 0, 20 and 15 from the first order, and 11, 16 and 9 from the second:

    >>> orders = np.array([[0, 2, 1], [2, 1, 0]])
    >>> pivot_add(lambda S: sum(i + 1 for i in S) ** 2, np.array([1.0, 2.0]), orders)
    array([ 6.5, 20. , 12. ])
    """
    ### BEGIN SOLUTION
    n = len(left)
    right = np.zeros(n + 1)
    for order in orders:
        t = order.tolist().index(n)
        worths = [utility(frozenset(order[:k])) for k in range(t, n + 2)]
        right[order[t:]] += np.diff(worths)
    return np.append(left, 0) + right / len(orders)
    ### END SOLUTION
