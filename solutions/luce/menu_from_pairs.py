# ---
# title: Predicting a menu from pairs
# points: 4
# minutes: 30
# hints:
#   - >-
#     Give one item the worth 1. Any pair with exactly one known worth then gives the other.
#   - >-
#     One pass through the pairs may not reach every item, so repeat until all the worths are known.
#   - >-
#     Or take logarithms: each pair is a linear equation in the scores, and fixing one score makes the
#     system square.
# ---

# %% [markdown]
# Under Luce's rule, a pair reveals a ratio of worths. If $a$ is chosen over $b$ with probability $p$, then
#
# $$\frac{w_a}{w_b} = \frac{p}{1 - p}.$$
#
# Ratios multiply along a chain: $w_a/w_c = (w_a/w_b)(w_b/w_c)$. So $n - 1$ pairs that link all the items fix
# every worth up to scale, and `luce_probs` then predicts every menu, even one whose items have never met.
# A leaderboard relies on this when it compares two models through their common opponents.
#
# Any such $n - 1$ probabilities can be matched exactly, so a perfect fit is no evidence for IIA. If IIA
# fails, the predictions are biased however well the pairs were measured.

# %%
import numpy as np

from solutions.luce.luce_probs import luce_probs


def menu_from_pairs(i: np.ndarray, j: np.ndarray, p: np.ndarray, menu: list[int]) -> np.ndarray:
    """Return the choice probabilities on `menu` that Luce's rule predicts, with shape (n,).

    `i`, `j` and `p` have length n - 1, with 2 <= n <= 20. Item i[k] is chosen over item j[k] with
    probability p[k], from 0.01 to 0.99. The pairs link all n items, directly or through others, but
    come in any order, and either item of a pair may be named first. `menu` lists one or more
    distinct items, in any order; items not on it get 0.

    Item 0 has twice the worth of item 1, which has three times that of item 2:

    >>> menu_from_pairs(np.array([2, 0]), np.array([1, 1]), np.array([1 / 4, 2 / 3]), [0, 2]).round(4)
    array([0.8571, 0.    , 0.1429])
    """
    ### BEGIN SOLUTION
    unit = np.eye(len(p) + 1)
    s = np.linalg.pinv(unit[i] - unit[j]) @ np.log(p / (1 - p))
    return luce_probs(np.exp(s), menu)
    ### END SOLUTION
