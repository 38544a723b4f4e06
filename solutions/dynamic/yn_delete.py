# ---
# title: Deleting without a single evaluation
# points: 4
# minutes: 30
# hints:
#   - Only `yn[:, p]` and `nn[:, p]` matter. A coalition of size k with player i is one of size k - 1
#     without them, plus i.
#   - A survivor joins coalitions drawn from the n - 2 other survivors. How many of those have k - 1
#     members?
# ---

# %% [markdown]
# Let $YN[i, p, k]$ be the total utility of the coalitions of size $k$ with $i$ and without $p$, and
# $NN[i, p, k]$ that of those with neither. Removing $i$ pairs each coalition in $YN[i, p, k]$ with one in
# $NN[i, p, k-1]$. The difference of the two is therefore the sum of $i$'s marginal contributions to the
# $\binom{n-2}{k-1}$ coalitions of $k - 1$ other survivors. The Shapley value gives each of the $n - 1$
# sizes the same weight:
#
# $$\varphi^-_i = \frac{1}{n-1} \sum_{k=1}^{n-1} \frac{YN[i, p, k] - NN[i, p, k-1]}{\binom{n-2}{k-1}}.$$
#
# This is exact, takes about $n^2$ steps, and never touches a model or the data of the owner who left. It
# works once: the sums no longer know which of their coalitions held a second leaver.

# %%
from math import comb

import numpy as np


def yn_delete(yn: np.ndarray, nn: np.ndarray, p: int) -> np.ndarray:
    """Return the Shapley values of the game without player `p`, in the old order, with shape (n - 1,).

    `yn` and `nn` have shape (n, n, n + 1), with 2 <= n <= 30, and 0 <= p < n. `yn[i, j, k]` is the total
    worth of the coalitions of size k with i and without j, and `nn[i, j, k]` of those with neither. The
    empty coalition need not be worth 0. The arrays are all that you have: there is no utility to call,
    and thirty players have too many coalitions to go through.

    Players 0 and 1 are worth 1 and 4 alone, and 9 together. These are the entries that matter for p = 2:

    >>> yn, nn = np.zeros((2, 3, 3, 4))
    >>> yn[0, 2], nn[0, 2] = [0, 1, 9, 0], [0, 4, 0, 0]
    >>> yn[1, 2], nn[1, 2] = [0, 4, 9, 0], [0, 1, 0, 0]
    >>> yn_delete(yn, nn, 2)
    array([3., 6.])
    """
    ### BEGIN SOLUTION
    n = len(yn)
    means = [(yn[:, p, k] - nn[:, p, k - 1]) / comb(n - 2, k - 1) for k in range(1, n)]
    return np.delete(sum(means) / (n - 1), p)
    ### END SOLUTION
