# ---
# title: Nested logit beyond λ = 1
# points: 4
# minutes: 25
# hints:
#   - Work one menu at a time, as if the items off the menu did not exist.
#   - A nest with nothing on the menu has no inclusive value. Loop over the labels that are on it.
# ---

# %% [markdown]
# The nested logit model groups similar items into nests $B_m$. On the menu $S$, item $j$ of nest $m$ gets
#
# $$P(j \mid S) = \frac{e^{V_j/\lambda}}{W_m} \cdot \frac{W_m^{\lambda}}{\sum_l W_l^{\lambda}},
# \qquad W_m = \sum_{k \in B_m \cap S} e^{V_k/\lambda},$$
#
# where the sum over $l$ covers the nests that have an item on the menu. For $0 < \lambda \le 1$ this is a
# random utility model, whatever the utilities.
#
# Fitted to data, $\lambda$ sometimes comes out above 1. The formula still gives shares that sum to 1,
# and no single menu looks wrong. But a nest now gains so much from a new member that the old members may gain
# too. Whether random utility can still explain the choices is a question about the whole table, and the
# answer depends on the utilities.

# %%
import numpy as np


def nested_logit_table(v: np.ndarray, nest: np.ndarray, lam: float) -> np.ndarray:
    """Return the choice table of a nested logit model, with shape (2**n, n).

    `v` holds 1 <= n <= 6 utilities between -3 and 3. `nest[j]` is the integer label of item j's nest;
    labels may have gaps and come in any order. `lam` is from 0.1 to 5. Entry [S, j] of the result is
    P(j | S), or 0 if j is not in S. Row 0 is all zeros.

    Item 0 is alone, and gets 1 / (1 + 2**3) of the full menu:

    >>> nested_logit_table(np.zeros(3), np.array([0, 1, 1]), 3.0)[[3, 7]].round(3)
    array([[0.5  , 0.5  , 0.   ],
           [0.111, 0.444, 0.444]])
    """
    ### BEGIN SOLUTION
    n = len(v)
    worth = np.exp(v / lam)
    p = np.zeros((2**n, n))
    for S in range(2**n):
        menu = [j for j in range(n) if S >> j & 1]
        total = {m: sum(worth[k] for k in menu if nest[k] == m) for m in nest[menu]}
        for j in menu:
            nest_share = total[nest[j]] ** lam / sum(w**lam for w in total.values())
            p[S, j] = worth[j] / total[nest[j]] * nest_share
    return p
    ### END SOLUTION
