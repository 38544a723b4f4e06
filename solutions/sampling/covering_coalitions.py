# ---
# title: Reaching every player
# points: 3
# minutes: 25
# hints:
#   - Which fixed coalitions would do, if fairness did not matter? Now give the players their places at
#     random.
#   - Seat the players round a table in random order, and take them `size` at a time. The last group may go
#     past the starting point.
# ---

# %% [markdown]
# An estimator that keeps a mean for each player and size needs every player to turn up at every size.
# Independent draws are a slow way to get there: as when collecting coupons, the last player takes about
# $(n/s) \ln n$ coalitions of size $s$ to find. A planned sample needs only $\lceil n/s \rceil$.
#
# The plan must not bring back bias. It is enough that it treats all players alike, so that renaming them
# leaves the distribution of the sample unchanged. Then every coalition of size $s$ that holds player $i$
# has the same expected weight in that player's mean.

# %%
import numpy as np


def covering_coalitions(n: int, size: int, rng: np.random.Generator) -> list[frozenset[int]]:
    """Return ceil(n / size) random coalitions, of `size` players each, that together hold everyone.

    The players are 0, ..., n - 1, with 1 <= size <= n <= 50, and nobody may be in more than two of the
    coalitions. Treat all players alike: renaming them must not change the distribution of the result.
    In particular, all coalitions of this size are equally likely to appear. Take all randomness from
    `rng`. The list may be in any order.

    >>> cover = covering_coalitions(5, 2, np.random.default_rng(0))
    >>> [len(S) for S in cover], sorted(int(i) for i in frozenset().union(*cover))
    ([2, 2, 2], [0, 1, 2, 3, 4])
    """
    ### BEGIN SOLUTION
    seats = rng.permutation(n).tolist()
    ring = seats + seats
    return [frozenset(ring[start : start + size]) for start in range(0, n, size)]
    ### END SOLUTION
