# ---
# title: Luce's rule
# points: 2
# minutes: 10
# hints:
#   - >-
#     Start from n zeros, and fill in only the items on the menu.
#   - >-
#     Indexing an array with a list, as in `worths[menu]`, picks those entries. It works on the left of
#     `=` too.
# ---

# %% [markdown]
# **Luce's choice axiom** says that a choice can be made in stages. To choose $j$ from a menu $T$, first
# choose a part $S \subseteq T$ that holds $j$, and then choose within $S$ as if the rest had never been
# offered:
#
# $$P(j \mid T) = P(j \mid S) \sum_{k \in S} P(k \mid T).$$
#
# When all probabilities are positive, this holds exactly when there are worths $w_j > 0$ such that
#
# $$P(j \mid S) = \frac{w_j}{\sum_{k \in S} w_k} \quad \text{for } j \in S.$$
#
# This is **Luce's rule**. The odds of $a$ against $b$ are $w_a/w_b$ on every menu that offers both, which is
# IIA. Multiplying all the worths by one number changes nothing.

# %%
import numpy as np


def luce_probs(worths: np.ndarray, menu: list[int]) -> np.ndarray:
    """Return every item's chance of being chosen from `menu`, as an array of shape (n,).

    `worths` holds n positive floats (worths, not their logarithms), on any scale. `menu` lists one
    or more distinct items, in any order. Entry j of the result belongs to item j, and is 0 if j is
    not on the menu.

    >>> luce_probs(np.array([1.0, 4.0, 3.0]), [2, 0])
    array([0.25, 0.  , 0.75])
    """
    ### BEGIN SOLUTION
    p = np.zeros(len(worths))
    p[menu] = worths[menu] / np.sum(worths[menu])
    return p
    ### END SOLUTION
