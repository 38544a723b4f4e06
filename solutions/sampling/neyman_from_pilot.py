# ---
# title: Spending draws where the variance is
# points: 5
# minutes: 50
# stretch: true
# hints:
#   - Collect the observations of each cell in a list. A draw goes to one cell of every player, with its
#     sign changed for those outside it.
#   - "`np.var` divides by the count unless you pass `ddof=1`."
#   - For each size, add the variances over the players and divide by the size. A pair's weight needs two of
#     these numbers, which are the same one when s = n / 2.
# ---

# %% [markdown]
# When we sample complementary contributions, a draw $S$ of size $s$ puts $U(S) - U(N \setminus S)$ in the
# cell $(i, s)$ of each member, and its negative in the cell $(j, n-s)$ of everyone else. Some cells vary
# far more than others, and *Neyman allocation* sends the draws where they do most good.
#
# Sizes $s$ and $n - s$ are served by the same draws, so they form a pair. With $m_s$ draws for the pair,
# a cell of size $s$ expects $m_s\,s/n$ observations and one of size $n - s$ expects $m_s (n-s)/n$. If
# $\sigma^2_{i,s}$ is the variance of one observation, the pair adds about $n\,a_s^2 / m_s$ to the summed
# variance of the cell means, where
#
# $$a_s = \sqrt{\frac{1}{s} \sum_i \sigma^2_{i,s} + \frac{1}{n-s} \sum_i \sigma^2_{i,n-s}}.$$
#
# For $s = n/2$ the two kinds of cell are one and get twice the observations, and $a_s$ is **half** of
# this expression. For a fixed number of draws, the total is smallest when $m_s$ is proportional to $a_s$.
#
# We estimate the variances from a small *pilot* sample. A pilot can miss a rare large contribution and
# report a variance of 0, so in practice every size also gets a few draws whatever its share.

# %%
from collections import defaultdict
from collections.abc import Callable

import numpy as np


def neyman_from_pilot(
    utility: Callable[[frozenset[int]], float], n: int, pilot: list[frozenset[int]]
) -> np.ndarray:
    """Return the share of further draws that each size should get, with shape (n + 1,).

    A draw S of `pilot` has 1 to n - 1 members, with n >= 2. It puts U(S) - U(N - S) in cell (i, len(S))
    of each member i, and the negative of that in cell (j, n - len(S)) of each other player j. A repeated
    draw counts each time, and every cell of the sizes 1, ..., n - 1 gets at least two observations.
    Let V[s] be the sum over players of the sample variances (divisor: count - 1) of their cells of size s.

    For n / 2 <= s < n, entry s is proportional to sqrt(V[s] / s + V[n - s] / (n - s)), halved where
    s == n / 2. The other entries are 0, and the shares sum to 1. If every V[s] is 0, those same sizes get
    equal shares; worths are whole numbers, so rounding does not hide this. Call `utility` at most twice
    a draw.

    Only player 0 matters, and the pilot is all 14 possible draws. V[1] is 0, and V[2] = V[3] = 115.2:

    >>> from itertools import combinations
    >>> pilot = [frozenset(S) for size in (1, 2, 3) for S in combinations(range(4), size)]
    >>> neyman_from_pilot(lambda S: 6.0 * (0 in S), 4, pilot).round(4)
    array([0.    , 0.    , 0.4641, 0.5359, 0.    ])
    """
    ### BEGIN SOLUTION
    cells = defaultdict(list)
    for S in pilot:
        rest = frozenset(range(n)) - S
        lead = utility(S) - utility(rest)
        for side, contribution in [(S, lead), (rest, -lead)]:
            for i in side:
                cells[i, len(side)].append(contribution)
    load = defaultdict(float)
    for (_, s), observations in cells.items():
        load[s] += np.var(observations, ddof=1) / s
    sizes = [s for s in range(n) if 2 * s >= n]
    spread = np.array([np.sqrt(load[s] + load[n - s]) / (2 if 2 * s == n else 1) for s in sizes])
    shares = np.zeros(n + 1)
    shares[sizes] = spread / spread.sum() if spread.any() else 1 / len(sizes)
    return shares
    ### END SOLUTION
