# ---
# title: Reusing every sample for the Shapley value
# points: 4
# minutes: 35
# twist_of: msr_banzhaf
# hints:
#   - Evaluate each draw once. Its worth then goes into one mean of every player, according to its size and
#     whether it holds them.
#   - Each player has 2n means, n with them and n without. No coalition of size 0 holds a player, and none
#     of size n leaves one out.
# ---

# %% [markdown]
# The Shapley value gives equal weight to each size $s$ of the coalition that a player joins. The mean of
# $U(S \cup \{i\}) - U(S)$ at one size is a difference of two means, so
#
# $$\varphi_i = \frac{1}{n} \sum_{s=0}^{n-1} \bigl(A^+_{i,s+1} - A^-_{i,s}\bigr),$$
#
# where $A^+_{i,s}$ is the mean utility of the coalitions of size $s$ that hold $i$, and $A^-_{i,s}$ that
# of those that do not. Nothing here pairs $S$ with $S \cup \{i\}$. Every coalition that we evaluate
# belongs to one of these means for *every* player, so one sample serves them all. If the draws favour no
# player and no mean is left without a draw, the estimate is unbiased.

# %%
from collections import defaultdict
from collections.abc import Callable

import numpy as np


def msr_shapley(
    utility: Callable[[frozenset[int]], float], n: int, coalitions: list[frozenset[int]]
) -> np.ndarray:
    """Return an estimate of each player's Shapley value from one shared sample, with shape (n,).

    For each s from 0 to n - 1, take the mean worth of the draws of size s + 1 with the player, minus the
    mean worth of the draws of size s without them. The estimate is the mean of these n differences.

    `coalitions` holds the draws, and a repeated one counts each time. n >= 1, and the empty coalition
    need not be worth 0. Call `utility` at most once a draw. Raise ValueError if, for some player, one of
    the 2 * n means has no draw.

    The draws are worth 0, 1, 4 and 9, so player 0 gets the mean of 1 - 0 and 9 - 4:

    >>> draws = [frozenset(), frozenset({0}), frozenset({1}), frozenset({0, 1})]
    >>> msr_shapley(lambda S: sum(i + 1 for i in S) ** 2, 2, draws)
    array([3., 6.])
    """
    ### BEGIN SOLUTION
    groups = defaultdict(list)
    for S in coalitions:
        worth = utility(S)
        for i in range(n):
            groups[i, i in S, len(S)].append(worth)
    if len(groups) < 2 * n * n:
        raise ValueError("every mean needs a draw")
    phi = np.zeros(n)
    for (i, inside, _), worths in groups.items():
        phi[i] += np.mean(worths) if inside else -np.mean(worths)
    return phi / n
    ### END SOLUTION
