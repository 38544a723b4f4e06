# ---
# title: Banzhaf values after a deletion
# points: 3
# minutes: 25
# twist_of: yn_delete
# hints:
#   - Only `yn[:, p]` and `nn[:, p]` matter. Which of their sums hold the coalitions that a survivor joins,
#     and which hold the results?
#   - Sizes do not matter to the Banzhaf value. How many coalitions of the other survivors are there in all?
# ---

# %% [markdown]
# Let $YN[i, p, k]$ be the total utility of the coalitions of size $k$ with $i$ and without $p$, and
# $NN[i, p, k]$ that of those with neither. Removing $i$ pairs each coalition in $YN[i, p, k]$ with one in
# $NN[i, p, k-1]$, so their difference is a sum of marginal contributions in which $p$ plays no part.
#
# These sums can revalue the survivors under any rule that weights coalitions by size. The *Banzhaf
# value*, which data markets use when utilities are noisy, gives all coalitions of the other players the
# same weight:
#
# $$\beta^-_i = \operatorname*{mean}_{S \subseteq N \setminus \{i, p\}} \bigl(U(S \cup \{i\}) -
# U(S)\bigr).$$

# %%
import numpy as np


def yn_delete_banzhaf(yn: np.ndarray, nn: np.ndarray, p: int) -> np.ndarray:
    """Return the Banzhaf values of the game without player `p`, in the old order, with shape (n - 1,).

    A survivor's value is their mean marginal contribution over all coalitions of the other survivors, the
    empty one included. It need not be worth 0. Do not rescale the values to any total.

    `yn` and `nn` have shape (n, n, n + 1), with 2 <= n <= 30, and 0 <= p < n. `yn[i, j, k]` is the total
    worth of the coalitions of size k with i and without j, and `nn[i, j, k]` of those with neither. There is
    no utility to call, and thirty players have too many coalitions to go through.

    Any two of four players are worth 1. These are the entries that matter for p = 3, and each survivor adds
    1 to two of the four coalitions that they can join:

    >>> yn, nn = np.zeros((2, 4, 4, 5))
    >>> yn[:3, 3], nn[:3, 3] = [0, 0, 2, 1, 0], [0, 0, 1, 0, 0]
    >>> yn_delete_banzhaf(yn, nn, 3)
    array([0.5, 0.5, 0.5])
    """
    ### BEGIN SOLUTION
    totals = (yn[:, p] - nn[:, p]).sum(axis=1)
    return np.delete(totals, p) / 2 ** (len(yn) - 2)
    ### END SOLUTION
