# ---
# title: Sampling orders for any semivalue
# points: 4
# minutes: 30
# twist_of: permutation_shapley
# hints:
#   - Along one order, the worth after one arrival is the worth before the next. All orders share the empty
#     and the full coalition.
#   - The weight goes with the position in the order, not with the player. Scale the contributions before
#     you hand them to their owners.
#   - With all weights equal to 1 / n, nothing should be scaled at all.
# ---

# %% [markdown]
# Let $m_{i,s}$ be the mean of $\Delta_i(S)$ over the coalitions of $s$ other players. A *semivalue* pays
#
# $$\psi_i = \sum_{s=0}^{n-1} w_s\, m_{i,s},$$
#
# for weights $w_s \ge 0$ that sum to 1. Equal weights give the Shapley value. Data valuation often puts
# more weight on small coalitions, where one owner's data make a difference that stands out from the
# noise.
#
# In a uniform order, a player finds $s$ others before them with probability $1/n$, where we want the
# weight $w_s$. So multiply what they add there by $n\,w_s$, and the average over sampled orders is an
# unbiased estimate of $\psi_i$.

# %%
from collections.abc import Callable

import numpy as np


def permutation_semivalue(
    utility: Callable[[frozenset[int]], float], orders: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    """Return each player's weighted marginal contribution, averaged over the orders, with shape (n,).

    `orders` is an integer array of shape (count, n), with count >= 1 and n >= 1. Each row lists the
    players 0, ..., n - 1 as they arrive; a row that is repeated counts each time. A contribution to s
    earlier players is multiplied by n * weights[s]. The n weights are at least 0 and sum to 1. The empty
    coalition need not be worth 0. Call `utility` at most count * (n - 1) + 2 times.

    Players 2, 0 and 1 add 9, 7 and 20 in turn, and these are multiplied by 1.5, 1.5 and 0:

    >>> weights = np.array([0.5, 0.5, 0])
    >>> permutation_semivalue(lambda S: sum(i + 1 for i in S) ** 2, np.array([[2, 0, 1]]), weights)
    array([10.5,  0. , 13.5])
    """
    ### BEGIN SOLUTION
    count, n = orders.shape
    nobody, everyone = utility(frozenset()), utility(frozenset(range(n)))
    psi = np.zeros(n)
    for order in orders:
        worths = [nobody, *(utility(frozenset(order[:k])) for k in range(1, n)), everyone]
        psi[order] += n * weights * np.diff(worths)
    return psi / count
    ### END SOLUTION
