# ---
# title: Complementary contributions
# points: 5
# minutes: 40
# hints:
#   - Keep a sum and a count for each cell. A draw touches exactly one cell of every player.
#   - Look at a draw from the side of a player outside it. Which coalition are they in, how large is it, and
#     what is its complementary contribution?
#   - Sizes run from 1 to n. If column s of your tables is size s, leave column 0 out of the check and the
#     mean.
# ---

# %% [markdown]
# A marginal contribution tells us about one player. Zhang and others (SIGMOD 2023) found a quantity that
# tells us about all of them. The *complementary contribution* of a coalition is its lead over everyone
# else, $CC(S) = U(S) - U(N \setminus S)$, and
#
# $$\varphi_i = \frac{1}{n} \sum_{s=1}^{n} c_{i,s},$$
#
# where $c_{i,s}$ is the mean of $CC(S)$ over the coalitions of size $s$ that hold $i$. Call the pair $(i,
# s)$ a *cell*. A draw $S$ splits the players in two, and $CC(N \setminus S) = -CC(S)$, so two evaluations
# give one observation to a cell of every player, on whichever side they stand.
#
# If the draws favour no player, the mean of a cell is unbiased whenever the cell has a draw. Counting an
# empty cell as 0 would bias the estimate.

# %%
from collections.abc import Callable

import numpy as np


def complementary_shapley(
    utility: Callable[[frozenset[int]], float], n: int, coalitions: list[frozenset[int]]
) -> np.ndarray:
    """Return, with shape (n,), the mean over the sizes 1, ..., n of each player's cell means.

    A draw S puts U(S) - U(N - S) in cell (i, len(S)) of each member i, and the negative of that in cell
    (j, n - len(S)) of each other player j. `coalitions` holds the draws, none of them empty; a repeated
    draw counts each time. n >= 1, and the empty coalition need not be worth 0. Call `utility` at most
    twice a draw. Raise ValueError if any of the n * n cells gets nothing.

    The draws give -24, -12, 0 and 36. The cells of player 0 get -24 (size 1), 12 and 0 (size 2) and 36:

    >>> draws = [frozenset({0}), frozenset({1}), frozenset({0, 1}), frozenset({0, 1, 2})]
    >>> complementary_shapley(lambda S: sum(i + 1 for i in S) ** 2, 3, draws)
    array([ 6., 12., 18.])
    """
    ### BEGIN SOLUTION
    totals, counts = np.zeros((n, n)), np.zeros((n, n))
    for S in coalitions:
        rest = frozenset(range(n)) - S
        lead = utility(S) - utility(rest)
        for side, contribution in [(S, lead), (rest, -lead)]:
            for i in side:
                totals[i, len(side) - 1] += contribution
                counts[i, len(side) - 1] += 1
    if not counts.all():
        raise ValueError("every cell needs a draw")
    return (totals / counts).mean(axis=1)
    ### END SOLUTION
