# ---
# title: Power in weighted voting
# points: 5
# minutes: 70
# stretch: true
# seconds: 10
# hints:
#   - Fix a voter. Build a table that counts the coalitions of the others by size and by total weight.
#   - Start from the empty coalition and add one voter at a time. Each old coalition stays, and has a twin
#     that is one member larger and w votes heavier.
#   - Coalitions that already reach the quota can be dropped. Read only old counts while you write new ones.
# ---

# %% [markdown]
# A consortium of data owners votes on each sale. Member $i$ has $w_i$ votes, and a coalition wins,
# $v(S) = 1$, when its votes reach the **quota** $q$; otherwise $v(S) = 0$. The Shapley value of this
# game, the **Shapley–Shubik index**, is the share of orders in which a member tips the balance. It
# can be far from their share of the votes: with 49, 49 and 2 votes and a quota of 51, all three
# are equally powerful.
#
# Member $i$ tips $S$ exactly when $q - w_i \le w(S) < q$, where $w(S)$ is the total of its votes.
# So only the size and the weight of $S$ matter. If $c_i(s, t)$ counts the coalitions of the other
# members that have size $s$ and weight $t$,
#
# $$\varphi_i = \sum_{s=0}^{n-1} \frac{s!\,(n-s-1)!}{n!} \sum_{q - w_i \le t < q} c_i(s, t).$$
#
# The counts can be built up one member at a time, as in the knapsack problem, without listing a
# single coalition.

# %%
from math import comb

import numpy as np


def voting_shapley(weights: np.ndarray, quota: int) -> np.ndarray:
    """Return each voter's Shapley value, as an array of shape (n,).

    A coalition is worth 1 if its weights add up to `quota` or more, and otherwise 0.
    `weights` is an integer array of shape (n,), with 1 <= n <= 30: too many for a table of 2**n
    worths. Weights are at least 0 and add up to at most 100, and 1 <= quota <= weights.sum().
    One voter's weight may exceed the quota.

    Voter 0 tips the balance unless they come first, so in four of the six orders:

    >>> (6 * voting_shapley(np.array([2, 1, 1]), 3)).round(6)
    array([4., 1., 1.])
    """
    ### BEGIN SOLUTION
    n = len(weights)
    weights = np.minimum(weights, quota)  # votes beyond the quota change nothing
    phi = np.zeros(n)
    for i in range(n):
        losing = np.zeros((n, quota))  # coalitions of the others, by size and weight
        losing[0, 0] = 1
        for w in np.delete(weights, i):
            losing[1:, w:] = losing[1:, w:] + losing[:-1, : quota - w]
        swings = losing[:, quota - weights[i] :].sum(axis=1)
        phi[i] = sum(swings[s] / (n * comb(n - 1, s)) for s in range(n))
    return phi
    ### END SOLUTION
