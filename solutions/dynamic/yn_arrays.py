# ---
# title: Sums to store before anyone leaves
# points: 4
# minutes: 30
# hints:
#   - Go through the coalitions once, and add each worth to all the entries that it belongs to. Its size
#     fixes the last index.
#   - In both arrays, j is outside the coalition. Whether i is inside decides which array gets the worth.
#   - "`S >> i & 1` tests for player i, and `S.bit_count()` is the size of S."
# ---

# %% [markdown]
# An exact valuation evaluates all $2^n$ coalitions, and the game without player $p$ uses only coalitions
# that are among them. Keeping the whole table would answer any deletion, but $2n^2(n+1)$ sums are enough
# for the first, whoever it is that leaves. The Shapley formula weights a coalition by its size alone, so
# coalitions of one size can be added up in advance:
#
# $$YN[i, j, k] = \sum_{\substack{|S| = k \\ i \in S,\ j \notin S}} U(S), \qquad NN[i, j, k] =
# \sum_{\substack{|S| = k \\ i \notin S,\ j \notin S}} U(S).$$
#
# The letters say whether $i$ and $j$ are in the coalition: yes and no, or no and no. For 20 owners that
# is 16,800 numbers in place of a million.

# %%
import numpy as np


def yn_arrays(v: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the pair (yn, nn), each of shape (n, n, n + 1).

    `v` has length 2**n, with 1 <= n <= 11, and `v[sum(1 << i for i in S)]` is the worth of coalition S.
    `yn[i, j, k]` is the sum of the worths of the coalitions of size k with i and without j, and
    `nn[i, j, k]` is the sum over those with neither. A sum over no coalitions is 0. The empty coalition
    has size 0 and need not be worth 0.

    The same words hold for i == j: `yn[i, i]` is all 0, and `nn[i, i]` sums the coalitions without i.

    >>> yn, nn = yn_arrays(np.array([0.0, 1, 4, 9, 9, 16, 25, 36]))
    >>> yn[0, 2], nn[0, 2], nn[0, 0]
    (array([0., 1., 9., 0.]), array([0., 4., 0., 0.]), array([ 0., 13., 25.,  0.]))
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    yn, nn = np.zeros((n, n, n + 1)), np.zeros((n, n, n + 1))
    for S, worth in enumerate(v):
        outside = [j for j in range(n) if not S >> j & 1]
        for i in range(n):
            sums = nn if i in outside else yn
            for j in outside:
                sums[i, j, S.bit_count()] += worth
    return yn, nn
    ### END SOLUTION
