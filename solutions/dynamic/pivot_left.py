# ---
# title: The part that a newcomer cannot change
# points: 3
# minutes: 20
# hints:
#   - The differences along a row of `prefix_worths` are the marginal contributions, by position.
#   - The weight depends on the position, and the credit goes to the player who stands there. With two old
#     players the weights are 2/3 and 1/3.
# ---

# %% [markdown]
# Use the newcomer $z$ as a *pivot* that cuts each order of the $n + 1$ players in two. An old player's
# new value is then $\varphi^+_i = L_i + R_i$, where $L_i$ collects their contributions from the orders in
# which they come before $z$, and $R_i$ those from the rest. Whoever comes before $z$ joins a coalition of
# old players, so $L_i$ can be computed before we know anything about the newcomer.
#
# An order of $N \cup \{z\}$ is an order of $N$ with $z$ put in one of $n + 1$ slots. If $i$ has $s$
# players before them, $n - s$ of the slots come after $i$. So
#
# $$L_i = \mathbb{E}\Bigl[\frac{n-s}{n+1}\,\bigl(U(P_{s+1}) - U(P_s)\bigr)\Bigr]$$
#
# over uniform orders of $N$. Player $i$ comes before $z$ half the time, yet $L_i$ is not $\varphi_i/2$:
# early contributions are the more likely to survive.

# %%
from collections.abc import Callable

import numpy as np

from solutions.dynamic.prefix_worths import prefix_worths


def pivot_left(utility: Callable[[frozenset[int]], float], orders: np.ndarray) -> np.ndarray:
    """Return the estimate of L for each old player, with shape (n,).

    `orders` has shape (count, n), with count >= 1 and n >= 1, and each row is an order of the players
    0, ..., n - 1. Multiply what a player adds to s earlier players by (n - s) / (n + 1), and average over
    the orders. The empty coalition need not be worth 0. Call `utility` at most count * (n - 1) + 2 times.

    Players 2, 0 and 1 add 9, 7 and 20 in turn, with weights 3/4, 2/4 and 1/4:

    >>> pivot_left(lambda S: sum(i + 1 for i in S) ** 2, np.array([[2, 0, 1]]))
    array([3.5 , 5.  , 6.75])
    """
    ### BEGIN SOLUTION
    count, n = orders.shape
    chance = (n - np.arange(n)) / (n + 1)
    left = np.zeros(n)
    for order, worths in zip(orders, prefix_worths(utility, orders)):
        left[order] += chance * np.diff(worths)
    return left / count
    ### END SOLUTION
