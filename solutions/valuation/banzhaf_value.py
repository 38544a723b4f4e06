# ---
# title: Data Banzhaf
# points: 3
# minutes: 20
# hints:
#   - Half of the table holds player i and half does not. How do the two halves pair up?
#   - "`np.arange(len(v)) >> i & 1` is 1 at the coalitions that hold player i."
# ---

# %% [markdown]
# Training is noisy, and the Shapley value leans hard on a few scores: with ten players, the
# contribution to the empty coalition counts 126 times as much as that to one coalition of five.
# The **Banzhaf value** spreads the risk by counting every coalition alike (Wang and Jia, 2023):
#
# $$\psi_i = \frac{1}{2^{n-1}} \sum_{S \subseteq N \setminus \{i\}} \Delta_i(S).$$
#
# It is what player $i$ adds when each of the others joins on the toss of a fair coin. The price is
# efficiency: these values need not add up to $U(N) - U(\emptyset)$. That matters for sharing out
# money, but not for ranking data.

# %%
import numpy as np


def banzhaf_value(v: np.ndarray) -> np.ndarray:
    """Return each player's mean marginal contribution over all coalitions of the others, shape (n,).

    `v` has length 2**n, with 1 <= n <= 10, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0.
    Do not rescale the values.

    A pair of gloves is worth 6. The left glove, player 0, completes one in three of four coalitions:

    >>> banzhaf_value(np.array([0.0, 0, 0, 6, 0, 6, 0, 6])).round(6)
    array([4.5, 1.5, 1.5])
    """
    ### BEGIN SOLUTION
    n = len(v).bit_length() - 1
    gains = [[v[S | 1 << i] - v[S] for S in range(2**n) if not S >> i & 1] for i in range(n)]
    return np.mean(gains, axis=1)
    ### END SOLUTION
