# ---
# title: The error that a budget buys
# points: 4
# minutes: 35
# hints:
#   - The variance of a credit is the mean of its square minus the square of its mean. Both means are sums
#     over coalitions.
#   - The players before i are exactly S with probability 1 / (n * comb(n - 1, len(S))). For each player
#     these probabilities add up to 1.
#   - Take out the 2 evaluations that all orders share, then see how many whole orders the rest pays for.
# ---

# %% [markdown]
# How good is the average of $\tau$ independent, uniform orders? Write $X_i$ for what player $i$ adds on
# arriving in one such order. The average is unbiased, so its expected squared error is its variance,
# $\operatorname{Var}(X_i)/\tau$, and over all players
#
# $$\mathrm{MSE} = \frac{1}{n} \sum_i \frac{\operatorname{Var}(X_i)}{\tau}.$$
#
# One more correct digit therefore costs a hundred times the budget. For a game that is small enough to
# tabulate, we can find the variance exactly, since $X_i = \Delta_i(S)$ when the players before $i$ are
# the coalition $S$, and that happens with probability $|S|!\,(n-1-|S|)!/n!$.

# %%
from math import comb

import numpy as np


def permutation_error(v: np.ndarray, budget: int) -> float:
    """Return the exact mean squared error of sampling orders within `budget` evaluations.

    The estimator averages the marginal contributions in as many independent, uniform orders as the
    budget pays for in full, where `count` orders cost count * (n - 1) + 2. Return the expected squared
    distance from a player's estimate to their Shapley value, averaged over the n players.

    `v` has length 2**n, with 2 <= n <= 12, and `v[sum(1 << i for i in S)]` is the worth of coalition S.
    `budget` is at least n + 1. Twelve players have too many orders to walk through.

    Player 0 owns a left glove, players 1 and 2 own right gloves, and a pair is worth 6. Their credits
    have variances 8, 5 and 5, and a budget of 9 pays for 3 orders:

    >>> round(float(permutation_error(np.array([0.0, 0, 0, 6, 0, 6, 0, 6]), 9)), 6)
    2.0
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    variances = []
    for i in range(n):
        before = [S for S in range(2**n) if not S >> i & 1]
        chance = np.array([1 / (n * comb(n - 1, S.bit_count())) for S in before])
        credit = np.array([v[S | 1 << i] - v[S] for S in before])
        variances.append(chance @ (credit - chance @ credit) ** 2)
    return np.mean(variances) / ((budget - 2) // (n - 1))
    ### END SOLUTION
