# ---
# title: Deleting several players
# points: 5
# minutes: 45
# stretch: true
# hints:
#   - Walk along each order until the first leaver arrives. Nothing from there on is usable.
#   - With one leaver the weight of position k should come out as n / (n - k). Check yours against that.
#   - Binomials for 100 players do not fit in NumPy's integers. Python's own integers have no limit, and
#     dividing one by another gives a float.
# ---

# %% [markdown]
# Arrays of stored sums can be widened to delete $d$ players exactly, with one index for each leaver
# (YNN-NNN), but then they hold about $n^{d+2}$ numbers. Stored *orders* serve any set $Q$ of leavers,
# again with no new evaluation.
#
# Until the first member of $Q$ arrives, an order of all $n$ players never meets them, so its
# contributions are also contributions in the survivors' game. But early positions are far more likely to
# be usable than late ones, and we must correct for that. A given coalition of $k - 1$ survivors precedes
# $i$ with probability $1/\bigl(n \binom{n-1}{k-1}\bigr)$ in the stored orders, and with probability
# $1/\bigl((n-d) \binom{n-d-1}{k-1}\bigr)$ in an order of the survivors. Weight a usable contribution in
# position $k$ by the ratio,
#
# $$w_k = \frac{n \binom{n-1}{k-1}}{(n-d) \binom{n-d-1}{k-1}},$$
#
# and the mean over all the stored orders is unbiased. It can be very noisy, since late positions are rare
# and carry large weights.

# %%
from math import comb

import numpy as np


def sampled_delete(orders: np.ndarray, prefixes: np.ndarray, leaving: frozenset[int]) -> np.ndarray:
    """Return estimates of the survivors' Shapley values, in their old order, with shape (n - d,).

    `orders` has shape (count, n), with count >= 1 and 2 <= n <= 100, and each row is an order of the
    players 0, ..., n - 1. `prefixes[r, k]` is the worth of the first k players of row r, for k = 0, ..., n.
    `leaving` holds d of the players, with 1 <= d < n.

    If a survivor is the k-th to arrive and no leaver has come yet, multiply their marginal contribution by
    n * comb(n - 1, k - 1) / ((n - d) * comb(n - d - 1, k - 1)). Otherwise it counts as 0. Average over all
    the rows.

    With one leaver of three the weights are 3/2 and 3. Player 0 adds 1, and then comes too late; player 1
    adds 8 in second place and 4 in first:

    >>> orders, prefixes = np.array([[0, 1, 2], [1, 2, 0]]), np.array([[0.0, 1, 9, 36], [0, 4, 25, 36]])
    >>> sampled_delete(orders, prefixes, frozenset({2}))
    array([ 0.75, 15.  ])
    """
    ### BEGIN SOLUTION
    count, n = orders.shape
    m = n - len(leaving)
    phi = np.zeros(n)
    for order, worths in zip(orders, prefixes):
        for s, player in enumerate(order):
            if player in leaving:
                break
            weight = n * comb(n - 1, s) / (m * comb(m - 1, s))
            phi[player] += weight * (worths[s + 1] - worths[s])
    return np.delete(phi, list(leaving)) / count
    ### END SOLUTION
