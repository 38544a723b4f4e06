# ---
# title: Leave one out
# points: 2
# minutes: 15
# hints:
#   - One of the two terms is the same for every player.
#   - "`everyone - {i}` is a new frozenset without player i."
# ---

# %% [markdown]
# The oldest way to value a training row is to retrain without it and see how much the score drops:
#
# $$\ell_i = U(N) - U(N \setminus \{i\}).$$
#
# It is cheap, at $n + 1$ training runs for all the rows. But it looks at a single coalition, often
# the one in which a row matters least. Two rows that can stand in for each other both get 0, even if
# the model would be useless without either kind.

# %%
from collections.abc import Callable

import numpy as np


def leave_one_out(utility: Callable[[frozenset[int]], float], n: int) -> np.ndarray:
    """Return how much the utility of everyone drops without each player, as an array of shape (n,).

    The players are 0, ..., n-1, with 1 <= n <= 200. `utility(S)` takes a frozenset of players and
    returns its worth. The empty coalition need not be worth 0, and a drop may be negative.
    Call `utility` at most n + 1 times.

    Players 0 and 1 hold the same data, worth 4, and player 2 holds other data, worth 1:

    >>> leave_one_out(lambda S: 4.0 * (0 in S or 1 in S) + (2 in S), 3)
    array([0., 0., 1.])
    """
    ### BEGIN SOLUTION
    everyone = frozenset(range(n))
    full = utility(everyone)
    return np.array([full - utility(everyone - {i}) for i in range(n)])
    ### END SOLUTION
