# ---
# title: Data Shapley, one size at a time
# points: 4
# minutes: 35
# hints:
#   - For each player, visit the indices S without that player. `S >> i & 1` tests for player i.
#   - "`S | 1 << i` adds player i, and `S.bit_count()` says which column the contribution belongs to."
#   - How many coalitions of size s can be made from the other players?
# ---

# %% [markdown]
# A row that transforms a model trained on three others may do nothing for one trained on three
# hundred. To see this, sort the coalitions into **strata** by their size $s$, and take the mean
# contribution in each:
#
# $$m_{i,s} = \binom{n-1}{s}^{-1} \sum_{S \subseteq N \setminus \{i\},\ |S| = s} \Delta_i(S).$$
#
# In a random order of arrival, player $i$ finds $0, 1, \dots, n-1$ others ahead with equal
# probability. So **Data Shapley** (Ghorbani and Zou, 2019) is the plain mean of a row of this table,
# $\varphi_i = \frac1n \sum_s m_{i,s}$, and leave-one-out is its last entry. Any weights $w_s \ge 0$
# that add up to 1 give a **semivalue** $\sum_s w_s\, m_{i,s}$, which in code is `marginal_means(v) @ w`.

# %%
from math import comb

import numpy as np


def marginal_means(v: np.ndarray) -> np.ndarray:
    """Return each player's mean marginal contribution by coalition size, as an array of shape (n, n).

    Entry [i, s] is the mean of v(S with i) - v(S) over the coalitions S of size s that lack i.
    `v` has length 2**n, with 1 <= n <= 10, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.

    Player 0 adds 5 - 1 to nobody and 8 - 7 to player 1, so their Shapley value is 2.5:

    >>> marginal_means(np.array([1.0, 5, 7, 8]))
    array([[4., 1.],
           [6., 3.]])
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    means = np.zeros((n, n))
    for i in range(n):
        for S in range(2**n):
            if not S >> i & 1:
                s = S.bit_count()
                means[i, s] += (v[S | 1 << i] - v[S]) / comb(n - 1, s)
    return means
    ### END SOLUTION
