# ---
# title: Classifying a table
# points: 4
# minutes: 25
# hints:
#   - Two of the three tests are functions that you already have. Mind the order in which you ask.
#   - For logit, take the last row of the table as the worths, and see whether they predict every other row.
# ---

# %% [markdown]
# We now have four classes of choice table, each inside the next:
#
# $$\text{logit} \subset \text{random utility} \subset \text{regular} \subset \text{all tables}.$$
#
# A table is *logit* if there are positive worths $\pi_j$ with $P(j \mid S) = \pi_j / \sum_{k \in S} \pi_k$ on
# every menu. If any worths work, the shares on the full menu do.
#
# The class tells you what to do. A logit table needs one score an answer. A table that is only random utility
# needs a richer model, with nests or a mix of tastes. Outside that class no model of noise will fit.
#
# With three items every regular table is a random utility model. With four there is a gap. Let every menu
# be shared equally, except that $\{a, b\}$ splits 3/5 to 2/5. No newcomer raises any share, and yet
#
# $$K(b, \{a, b\}) = \tfrac25 - \tfrac13 - \tfrac13 + \tfrac14 = -\tfrac1{60}.$$

# %%
import numpy as np

from solutions.marschak.falmagne_witness import falmagne_witness
from solutions.marschak.regularity_violations import regularity_violations


def classify_table(p: np.ndarray) -> str:
    """Return the smallest class that holds `p`: "logit", "random utility", "regular" or "irregular".

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 6. A table in which some item on a menu has
    probability 0 is not logit. Allow 1e-9 for rounding: a table either meets each condition to within
    1e-12 or misses it by more than 1e-6.

    Everyone ranks item 0 above item 1, which no positive worths explain:

    >>> classify_table(np.array([[0.0, 0], [1, 0], [0, 1], [1, 0]]))
    'random utility'
    """
    ### BEGIN SOLUTION
    if regularity_violations(p):
        return "irregular"
    if falmagne_witness(p) is not None:
        return "regular"
    on_menu = np.arange(len(p))[:, None] >> np.arange(p.shape[1]) & 1
    worths = on_menu * p[-1]
    error = np.abs(p * worths.sum(axis=1, keepdims=True) - worths).max()
    return "logit" if p[-1].all() and error < 1e-9 else "random utility"
    ### END SOLUTION
