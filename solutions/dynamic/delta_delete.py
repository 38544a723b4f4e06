# ---
# title: The change when a player leaves
# points: 4
# minutes: 25
# hints:
#   - The orders use the survivors' old numbers. Work with arrays of length n, and drop entry p at the very
#     end.
#   - Here n counts the player who leaves, so an order has n - 1 players and n prefixes.
# ---

# %% [markdown]
# A deletion is an addition run backwards. Player $p$ leaves the $n$ players. Take an order of the $n - 1$
# survivors, and let $D_k = U(P_k \cup \{p\}) - U(P_k)$ be what $p$ used to add after the first $k$ of
# them. Of the $n$ slots that $p$ could take, $k$ lie before the survivor $i$ in position $k$, and there
# $p$'s presence changed $i$'s contribution by $D_k - D_{k-1}$. Taking that away gives
#
# $$\varphi^-_i = \varphi_i - \mathbb{E}\Bigl[\frac{k}{n}\,(D_k - D_{k-1})\Bigr].$$
#
# Notice that this still trains models on $p$'s data. If $p$ has asked for them to be erased, that may not
# be allowed.

# %%
from collections.abc import Callable

import numpy as np

from solutions.dynamic.prefix_worths import prefix_worths


def delta_delete(
    utility: Callable[[frozenset[int]], float], values: np.ndarray, p: int, orders: np.ndarray
) -> np.ndarray:
    """Return the survivors' values once player `p` leaves, in their old order, with shape (n - 1,).

    `values`, of shape (n,) with n >= 2, holds the old values of the players 0, ..., n - 1, which may be
    estimates. `orders` has shape (count, n - 1), with count >= 1. Each row is an order of the survivors,
    under their old numbers, which `utility` uses too.

    In one order, let D[k] be what `p` adds to the first k survivors, for k = 0, ..., n - 1. The value of
    the k-th to arrive falls by k / n * (D[k] - D[k - 1]). Average this over the orders. The empty
    coalition need not be worth 0. Call `utility` at most 2 * count * (n - 2) + 4 times.

    Here D is (9, 21, 27), so player 1 loses 12 / 3 and player 0 loses 2 * 6 / 3:

    >>> delta_delete(lambda S: sum(i + 1 for i in S) ** 2, np.array([6.0, 12, 18]), 2, np.array([[1, 0]]))
    array([2., 8.])
    """
    ### BEGIN SOLUTION
    n = len(values)
    gains = prefix_worths(lambda S: utility(S | {p}), orders) - prefix_worths(utility, orders)
    loss = np.zeros(n)
    for order, D in zip(orders, gains):
        loss[order] += np.arange(1, n) / n * np.diff(D)
    return np.delete(values - loss / len(orders), p)
    ### END SOLUTION
