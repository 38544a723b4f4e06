# ---
# title: Maximum sample reuse
# points: 3
# minutes: 25
# hints:
#   - Evaluate all the draws first and keep their worths in an array. After that you need no more calls.
#   - For each player, make a Boolean mask of the draws that hold them. The two groups seldom have the same
#     size.
# ---

# %% [markdown]
# The Banzhaf value averages $\Delta_i(S)$ with equal weight on all coalitions of the others. Put each
# player in $S$ by the toss of a fair coin, and it becomes a difference of two conditional means:
#
# $$\beta_i = \mathbb{E}[\,U(S) \mid i \in S\,] - \mathbb{E}[\,U(S) \mid i \notin S\,].$$
#
# Nothing here pairs $S$ with $S \cup \{i\}$, so one sample of $m$ coalitions serves all players at once:
# each splits it into the draws with them and the draws without. This is *maximum sample reuse* (Wang and
# Jia, 2023). It is unbiased as long as both of a player's groups have a draw. One of them is empty with
# probability $2^{1-m}$, so answering 0 in that case scales the expectation by $1 - 2^{1-m}$, which is
# soon too close to 1 to matter.

# %%
from collections.abc import Callable

import numpy as np


def msr_banzhaf(
    utility: Callable[[frozenset[int]], float], n: int, coalitions: list[frozenset[int]]
) -> np.ndarray:
    """Return, with shape (n,), the mean worth of the draws with each player minus that of the rest.

    `coalitions` holds at least one draw from the players 0, ..., n - 1, with n >= 1. A draw may be empty,
    and is then not always worth 0. A repeated draw counts each time. A player who is in all the draws, or
    in none, gets 0. Call `utility` at most once a draw.

    The draws are worth 1, 4 and 9, so player 0 gets (1 + 9) / 2 - 4. Player 2 is in none:

    >>> draws = [frozenset({0}), frozenset({1}), frozenset({0, 1})]
    >>> msr_banzhaf(lambda S: sum(i + 1 for i in S) ** 2, 3, draws)
    array([1. , 5.5, 0. ])
    """
    ### BEGIN SOLUTION
    worths = np.array([utility(S) for S in coalitions])
    beta = np.zeros(n)
    for i in range(n):
        inside = np.array([i in S for S in coalitions])
        if inside.any() and not inside.all():
            beta[i] = worths[inside].mean() - worths[~inside].mean()
    return beta
    ### END SOLUTION
