# ---
# title: Leave two out
# points: 2
# minutes: 25
# twist_of: leave_one_out
# hints:
#   - The coalition without i and j serves both of them, and the one without j serves everyone else.
#   - Score everyone-but-j once for each j. Then visit each unordered pair once, and credit both players.
# ---

# %% [markdown]
# Leave-one-out gives 0 to a row that has a duplicate, since the duplicate covers for it. A cheap
# remedy is to ask what the row adds when one other row, chosen at random, is missing too:
#
# $$\ell^{(2)}_i = \frac{1}{n-1} \sum_{j \ne i} \bigl(U(N \setminus \{j\}) - U(N \setminus \{i, j\})\bigr).$$
#
# This is the mean contribution of $i$ to the coalitions of size $n - 2$. It notices pairs of
# duplicates, though not triples.

# %%
from collections.abc import Callable
from itertools import combinations

import numpy as np


def leave_two_out(utility: Callable[[frozenset[int]], float], n: int) -> np.ndarray:
    """Return each player's mean marginal contribution to coalitions of size n - 2, shape (n,).

    The players are 0, ..., n-1, with 2 <= n <= 40. `utility(S)` takes a frozenset of players and
    returns its worth. The empty coalition need not be worth 0, and a contribution may be negative.
    Call `utility` at most n * (n + 1) / 2 times.

    Players 0 and 1 hold the same data, worth 4, and player 2 holds other data, worth 1:

    >>> leave_two_out(lambda S: 4.0 * (0 in S or 1 in S) + (2 in S), 3).round(6)
    array([2., 2., 1.])
    """
    ### BEGIN SOLUTION
    everyone = frozenset(range(n))
    without = [utility(everyone - {i}) for i in range(n)]
    totals = np.zeros(n)
    for i, j in combinations(range(n), 2):
        neither = utility(everyone - {i, j})
        totals[i] += without[j] - neither
        totals[j] += without[i] - neither
    return totals / (n - 1)
    ### END SOLUTION
