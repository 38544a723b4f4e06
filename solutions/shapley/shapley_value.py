# ---
# title: The Shapley value, by coalitions
# points: 4
# minutes: 35
# hints:
#   - Fix a player. Which indices of `v` are the coalitions without that player?
#   - "`S >> i & 1` tests for player i, `S | 1 << i` adds them, and `S.bit_count()` is the size of S."
#   - For n = 3 the weights of sizes 0, 1 and 2 are 1/3, 1/6 and 1/3. Print yours.
# ---

# %% [markdown]
# Many arrival orders put the same coalition $S$ in front of player $i$: its members can come in
# $|S|!$ orders, and those who follow $i$ in $(n-|S|-1)!$. Grouping the $n!$ orders by $S$ gives
#
# $$\varphi_i = \sum_{S \subseteq N \setminus \{i\}} \frac{|S|!\,(n-|S|-1)!}{n!}\,
# \bigl(v(S \cup \{i\}) - v(S)\bigr),$$
#
# which has $2^{n-1}$ terms. For ten data owners that is 512 in place of 3,628,800.

# %%
from math import comb

import numpy as np


def shapley_value(v: np.ndarray) -> np.ndarray:
    """Return each player's Shapley value, as an array of shape (n,).

    `v` has length 2**n, with 1 <= n <= 12, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.
    Twelve players have too many orders to walk through.

    Player 0 owns a left glove, players 1 and 2 own right gloves, and a pair is worth 6:

    >>> shapley_value(np.array([0.0, 0, 0, 6, 0, 6, 0, 6])).round(6)
    array([4., 1., 1.])
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    phi = np.zeros(n)
    for i in range(n):
        for S in range(2**n):
            if not S >> i & 1:
                phi[i] += (v[S | 1 << i] - v[S]) / (n * comb(n - 1, S.bit_count()))
    return phi
    ### END SOLUTION
