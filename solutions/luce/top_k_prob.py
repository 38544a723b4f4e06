# ---
# title: The probability of a top-k list
# points: 3
# minutes: 20
# twist_of: plackett_luce_prob
# hints:
#   - >-
#     At each place, every item competes that has not yet been placed, whether or not it is ever named.
#   - >-
#     One shift of the scores is not enough: once the best item has gone, the rest may all underflow.
#     Shift afresh for each place, or work with logarithms.
# ---

# %% [markdown]
# Annotators seldom rank everything. Shown $n$ answers, they name their best $k$ in order and leave the rest
# unsorted. The **Plackett–Luce** model handles this well, as it fills the places from the top by Luce's rule.
# With worths $w_j = e^{s_j}$, the list $r_1, \dots, r_k$ has the probability
#
# $$\prod_{t=1}^{k} \frac{w_{r_t}}{\sum_{j \notin \{r_1, \dots, r_{t-1}\}} w_j}.$$
#
# This is the total probability of all the full rankings that begin with the list. An item that is not named
# still matters: it was on offer, and lost, at every one of the $k$ places.

# %%
import numpy as np


def top_k_prob(s: np.ndarray, top: list[int]) -> float:
    """Return the probability that a Plackett–Luce ranking of all n items begins with `top`.

    `s` holds the n >= 1 items' scores, the logarithms of their worths. Scores lie from -1000 to 1000,
    and may be far apart. `top` lists from 0 to n distinct items, best first. Every ranking begins with
    the empty list.

    >>> print(round(top_k_prob(np.log([4.0, 3.0, 2.0, 1.0]), [1, 2]), 4))  # 3/10 * 2/7
    0.0857
    """
    ### BEGIN SOLUTION
    log_p = 0.0
    for place, item in enumerate(top):
        log_p += s[item] - np.logaddexp.reduce(np.delete(s, top[:place]))
    return float(np.exp(log_p))
    ### END SOLUTION
