# ---
# title: The Shapley value with weighted players
# points: 4
# minutes: 35
# twist_of: shapley_value
# hints:
#   - "`harsanyi_dividends` gives d(T) for every team. What remains is to hand each one out."
#   - Player i is in the team at index T when `T >> i & 1`. Add up the weights of those members only.
# ---

# %% [markdown]
# One player may stand for a network of ten clinics and another for a single practice. The
# **weighted Shapley value** gives up symmetry to reflect that. Each player has a weight $w_i > 0$,
# and each team's Harsanyi dividend $d(T)$ is split among its members in proportion to their weights:
#
# $$\varphi^w_i = \sum_{T \ni i} \frac{w_i}{\sum_{j \in T} w_j}\, d(T).$$
#
# Equal weights give the Shapley value. Efficiency, the null player axiom and additivity hold for
# any weights. A large weight is not always a gift: it also takes more of each negative dividend.

# %%
import numpy as np

from solutions.shapley.harsanyi_dividends import harsanyi_dividends


def weighted_shapley(v: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return each player's weighted Shapley value, as an array of shape (n,).

    Each team's Harsanyi dividend is split among its members in proportion to their weights.
    `v` has length 2**n, with 1 <= n <= 8, and `v[sum(1 << i for i in S)]` is the worth of
    coalition S. Worths may be negative, and the empty coalition need not be worth 0; its dividend
    goes to nobody. `weights` has shape (n,) and is positive, with any sum.

    Each player keeps what they earn alone, and their joint dividend of 8 is split 1 to 3:

    >>> weighted_shapley(np.array([0.0, 1, 2, 11]), np.array([1.0, 3])).round(6)
    array([3., 8.])
    """
    ### BEGIN SOLUTION
    n = len(weights)
    phi = np.zeros(n)
    for T, dividend in enumerate(harsanyi_dividends(v)):
        team = [i for i in range(n) if T >> i & 1]
        for i in team:
            phi[i] += dividend * weights[i] / weights[team].sum()
    return phi
    ### END SOLUTION
