# ---
# title: Stopping an order early
# points: 4
# minutes: 30
# hints:
#   - Keep the worth of the players so far. Compare it with the worth of everyone before you let the next
#     player in.
#   - A coalition can score above the full set, so the gap can have either sign.
#   - A player who is cut off gets 0 from that order, and the order still counts in their average.
# ---

# %% [markdown]
# The first few owners teach a model most of what it will learn, and late arrivals hardly move its score.
# *Truncated Monte Carlo* (Ghorbani and Zou, 2019) saves those late and expensive training runs. It walks
# along each order only until the coalition $P$ of those who have arrived satisfies
#
# $$|U(N) - U(P)| < \mathit{tol},$$
#
# and credits everyone after that with 0. The total that it pays is then off by less than $\mathit{tol}$.
# Single values have no such guarantee, because the contributions that were skipped may be large and
# cancel each other. The estimator is biased, and more orders do not remove the bias.

# %%
from collections.abc import Callable

import numpy as np


def truncated_shapley(
    utility: Callable[[frozenset[int]], float], orders: np.ndarray, tol: float
) -> np.ndarray:
    """Return each player's credit, averaged over all the orders, with shape (n,).

    `orders` is an integer array of shape (count, n), with count >= 1 and n >= 1, and each row lists the
    players 0, ..., n - 1 as they arrive. An order stops at its first prefix P, the empty one included,
    for which abs(U(everyone) - U(P)) < tol. The members of P are credited with their marginal
    contributions, and the rest with 0. `tol` is at least 0, and 0 stops nothing. The empty coalition
    need not be worth 0.

    The budget is two calls of `utility`, for nobody and everyone, and one for each other prefix that an
    order reaches. Evaluate no other coalition.

    The second order stops at {2, 1}, which is worth 25 against 36 for everyone:

    >>> truncated_shapley(lambda S: sum(i + 1 for i in S) ** 2, np.array([[0, 1, 2], [2, 1, 0]]), 12)
    array([ 0.5, 12. , 18. ])
    """
    ### BEGIN SOLUTION
    count, n = orders.shape
    nobody, everyone = utility(frozenset()), utility(frozenset(range(n)))
    phi = np.zeros(n)
    for order in orders:
        before = nobody
        for k, player in enumerate(order, start=1):
            if abs(everyone - before) < tol:
                break
            after = everyone if k == n else utility(frozenset(order[:k]))
            phi[player] += after - before
            before = after
    return phi / count
    ### END SOLUTION
