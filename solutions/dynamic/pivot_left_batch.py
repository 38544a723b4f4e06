# ---
# title: The part that several newcomers cannot change
# points: 4
# minutes: 30
# twist_of: pivot_left
# hints:
#   - The differences along a row of `prefix_worths` are the marginal contributions, by position.
#   - Let the newcomers in one at a time. Each one who lands behind the player makes one more slot there,
#     and one more slot in all.
# ---

# %% [markdown]
# Suppose that $m$ new owners will join the $n$ old ones together. In an order of all $n + m$, an old
# player who arrives before *every* newcomer joins a coalition of old players. That part of their new
# value, $L_i$, can be computed before we know anything about the newcomers.
#
# Take an order of the old players in which $i$ has $s$ others before them, and put the newcomers in
# uniform slots, one after another. The first lands after $i$ with probability $(n-s)/(n+1)$. If so, the
# second has one more slot, which is also after $i$, and so on. Over uniform orders of the old players,
#
# $$L_i = \mathbb{E}\Bigl[\bigl(U(P_{s+1}) - U(P_s)\bigr) \prod_{j=0}^{m-1} \frac{n-s+j}{n+1+j}\Bigr].$$

# %%
from collections.abc import Callable

import numpy as np

from solutions.dynamic.prefix_worths import prefix_worths


def pivot_left_batch(utility: Callable[[frozenset[int]], float], orders: np.ndarray, m: int) -> np.ndarray:
    """Return, with shape (n,), the estimate of what each old player earns before all `m` newcomers.

    `orders` has shape (count, n), with count >= 1 and n >= 1, and each row is an order of the players
    0, ..., n - 1. Multiply each marginal contribution by the probability that, with the m newcomers mixed
    uniformly into the row, they all come after that player. Average over the orders. 0 <= m <= 10, and with
    m = 0 the probability is 1. The empty coalition need not be worth 0. Call `utility` at most
    count * (n - 1) + 2 times.

    Players 2, 0 and 1 add 9, 7 and 20 in turn, and precede two newcomers with probability 0.6, 0.3 and 0.1:

    >>> pivot_left_batch(lambda S: sum(i + 1 for i in S) ** 2, np.array([[2, 0, 1]]), 2).round(6)
    array([2.1, 2. , 5.4])
    """
    ### BEGIN SOLUTION
    count, n = orders.shape
    chance = np.ones(n)
    for j in range(m):
        chance *= (n - np.arange(n) + j) / (n + 1 + j)
    left = np.zeros(n)
    for order, worths in zip(orders, prefix_worths(utility, orders)):
        left[order] += chance * np.diff(worths)
    return left / count
    ### END SOLUTION
