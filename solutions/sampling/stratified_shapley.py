# ---
# title: Sampling by size
# points: 4
# minutes: 25
# hints:
#   - Keep two tables of shape (n, n), indexed by player and size, one of sums and one of counts.
#   - Take the mean inside each stratum first. Only then average a player's n strata.
# ---

# %% [markdown]
# In a uniform order, a player is equally likely to have $0, 1, \dots, n-1$ others before them. So
#
# $$\varphi_i = \frac{1}{n} \sum_{s=0}^{n-1} m_{i,s},$$
#
# where $m_{i,s}$ is the mean of $\Delta_i(S)$ over the coalitions of $s$ other players. Each pair $(i,
# s)$ is a *stratum*. Estimate each from its own uniform draws, and the luck of arriving early or late no
# longer adds to the error. The result is unbiased however unevenly the draws are spread, provided that
# each stratum has one and that the strata, not the draws, get equal weight.
#
# There is a price. A draw costs two evaluations and informs one player, so the smallest sample costs
# about $2n^2$, and the estimates need not add up to $U(N) - U(\emptyset)$.

# %%
from collections.abc import Callable

import numpy as np


def stratified_shapley(
    utility: Callable[[frozenset[int]], float], n: int, players: list[int], coalitions: list[frozenset[int]]
) -> np.ndarray:
    """Return, with shape (n,), the mean over sizes of each player's mean contribution at that size.

    Draw k is the marginal contribution of `players[k]` to `coalitions[k]`, which does not hold that
    player. The draws come in any order, their number may differ between strata, and a repeated draw
    counts each time. n >= 1, and the empty coalition need not be worth 0. Call `utility` at most twice
    a draw. Raise ValueError if some player has no draw of some size from 0 to n - 1.

    Player 0 adds 1 to nobody and 5 to player 1. Player 1 adds 4 and 8:

    >>> coalitions = [frozenset(), frozenset({1}), frozenset(), frozenset({0})]
    >>> stratified_shapley(lambda S: sum(i + 1 for i in S) ** 2, 2, [0, 0, 1, 1], coalitions)
    array([3., 6.])
    """
    ### BEGIN SOLUTION
    totals, counts = np.zeros((n, n)), np.zeros((n, n))
    for i, S in zip(players, coalitions):
        totals[i, len(S)] += utility(S | {i}) - utility(S)
        counts[i, len(S)] += 1
    if not counts.all():
        raise ValueError("every stratum needs a draw")
    return (totals / counts).mean(axis=1)
    ### END SOLUTION
