# ---
# title: Estimating only the change
# points: 4
# minutes: 30
# hints:
#   - You need the worth of every prefix twice, with the newcomer and without. `prefix_worths` accepts any
#     function of a set, such as a lambda that adds the newcomer.
#   - Each order has n + 1 numbers D, from the empty prefix to the full one. Their n differences belong to
#     the players of the order, whose positions count from 1.
# ---

# %% [markdown]
# One more owner seldom changes the others' values much, and a quantity that varies little is cheap to
# estimate. The *delta* method samples the change itself. Take an order of the old players, and let
#
# $$D_k = U(P_k \cup \{z\}) - U(P_k), \qquad k = 0, \dots, n,$$
#
# be what the newcomer would add after the first $k$. If $i$ stands in position $k$, counting from 1, the
# newcomer comes before $i$ in $k$ of the $n + 1$ slots, and then changes $i$'s contribution by $D_k -
# D_{k-1}$. Over uniform orders,
#
# $$\varphi^+_i - \varphi_i = \mathbb{E}\Bigl[\frac{k}{n+1}\,(D_k - D_{k-1})\Bigr], \qquad \varphi^+_z =
# \mathbb{E}\Bigl[\frac{D_0 + \dots + D_n}{n+1}\Bigr].$$
#
# An order costs twice as much as in plain sampling, and any error in the old values carries over. The
# method pays when the old values are good and the newcomer interacts only weakly with the rest.

# %%
from collections.abc import Callable

import numpy as np

from solutions.dynamic.prefix_worths import prefix_worths


def delta_add(
    utility: Callable[[frozenset[int]], float], values: np.ndarray, orders: np.ndarray
) -> np.ndarray:
    """Return the updated values of the old players, then that of the newcomer, with shape (n + 1,).

    `values`, of shape (n,) with n >= 1, holds the old values, which may be estimates. The newcomer is
    player n. `orders` has shape (count, n), with count >= 1, and each row is an order of 0, ..., n - 1.

    In one order, let D[k] be what the newcomer adds to the first k players, for k = 0, ..., n. The value
    of the k-th player to arrive changes by k / (n + 1) * (D[k] - D[k - 1]), and the newcomer's value is the
    mean of D. Average both over the orders. The empty coalition need not be worth 0. Call `utility` at
    most 2 * count * (n - 1) + 4 times.

    Here D is (9, 15, 27), so the old values change by 6 / 3 and 2 * 12 / 3:

    >>> delta_add(lambda S: sum(i + 1 for i in S) ** 2, np.array([3.0, 6.0]), np.array([[0, 1]]))
    array([ 5., 14., 17.])
    """
    ### BEGIN SOLUTION
    count, n = orders.shape
    gains = prefix_worths(lambda S: utility(S | {n}), orders) - prefix_worths(utility, orders)
    change = np.zeros(n)
    for order, D in zip(orders, gains):
        change[order] += np.arange(1, n + 1) / (n + 1) * np.diff(D)
    return np.append(values + change / count, gains.mean())
    ### END SOLUTION
