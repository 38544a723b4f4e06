# ---
# title: Where do the red bus's riders go?
# points: 3
# minutes: 20
# hints:
#   - Call `nested_logit_probs` twice, with item k and without it.
#   - The second result is one entry shorter. A boolean mask of the items that stay lines the two up.
# ---

# %% [markdown]
# Withdraw item $k$ from the full menu $U$. Those who chose it must go elsewhere, and the fraction of them
# who move to $j$ is the *diversion ratio*
#
# $$D_j = \frac{P(j \mid U \setminus \{k\}) - P(j \mid U)}{P(k \mid U)}.$$
#
# Under IIA the ratios of the other items cannot change, so each gains in proportion to the share that it
# already has: a leaderboard's favourite profits most, whichever model retires. Under nested logit with
# $\lambda < 1$ the items of $k$'s own nest gain more than that. This *substitution pattern* is the
# practical difference between the two models.

# %%
import numpy as np

from solutions.nested_logit.nested_logit_probs import nested_logit_probs


def nested_diversion(v: np.ndarray, nest: np.ndarray, lam: float, k: int) -> np.ndarray:
    """Return the fraction of item k's choosers who move to each item when k is withdrawn.

    `v`, `nest` and `lam` are as in `nested_logit_probs`, with n >= 2 utilities between -2 and 2 and `lam`
    from 0.3 to 1. Item k may be alone in its nest. The result has shape (n,), and entry k is 0.

    A car, a blue bus, a red bus and a train. Most riders of the red bus take the blue one:

    >>> nested_diversion(np.array([1, 0.6, 0.6, 0.3]), np.array([0, 1, 1, 2]), 0.5, 2).round(3)
    array([0.27 , 0.595, 0.   , 0.134])
    """
    ### BEGIN SOLUTION
    stays = np.arange(len(v)) != k
    before = nested_logit_probs(v, nest, lam)
    gain = np.zeros(len(v))
    gain[stays] = nested_logit_probs(v[stays], nest[stays], lam) - before[stays]
    return gain / before[k]
    ### END SOLUTION
