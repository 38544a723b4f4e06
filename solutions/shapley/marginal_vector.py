# ---
# title: Paying on arrival
# points: 2
# minutes: 20
# hints:
#   - Walk through `order`, and keep the index of the coalition that has arrived so far. It starts at 0.
#   - If `S` is that index, `S | 1 << i` is the index once player i has joined.
# ---

# %% [markdown]
# The simplest way to pay data owners is to let them join one at a time, and give each what the
# score gains at that moment. If $P_i$ is the set of players who arrive before $i$, the
# **marginal vector** of the order has the entries
#
# $$m_i = v(P_i \cup \{i\}) - v(P_i).$$
#
# The gains add up to $v(N) - v(\emptyset)$, so the books balance. But the order decides who gets
# what: of two owners with the same records, the first is paid for them and the second is not.

# %%
import numpy as np


def marginal_vector(v: np.ndarray, order: np.ndarray) -> np.ndarray:
    """Return what each player adds on arriving, as an array of shape (n,) indexed by player.

    `v` has length 2**n, with 1 <= n <= 10, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.
    `order` is an integer array that lists each of 0, ..., n-1 once; `order[0]` arrives first.

    Player 2 arrives and adds 3, then player 0 adds 10 - 3, then player 1 adds 20 - 10:

    >>> marginal_vector(np.array([0.0, 5, 6, 12, 3, 10, 13, 20]), np.array([2, 0, 1]))
    array([ 7., 10.,  3.])
    """
    ### BEGIN SOLUTION
    gains = np.zeros(len(order))
    S = 0
    for i in order:
        gains[i] = v[S | 1 << i] - v[S]
        S |= 1 << i
    return gains
    ### END SOLUTION
