# ---
# title: The probability of a ranking
# points: 3
# minutes: 20
# hints:
#   - >-
#     At place t, the items that still compete are `ranking[t:]`.
#   - >-
#     One shift of the scores is not enough: once the best item has gone, the rest may all underflow.
#     Shift afresh for each place, or work with logarithms.
# ---

# %% [markdown]
# The **Plackett–Luce** model builds a ranking by Luce's rule. It chooses the first place from all the items,
# the second from those that are left, and so on. With worths $w_j = e^{s_j}$, the ranking
# $r_1, r_2, \dots, r_m$ has the probability
#
# $$\prod_{t=1}^{m} \frac{w_{r_t}}{w_{r_t} + w_{r_{t+1}} + \dots + w_{r_m}}.$$
#
# This is drawing without replacement. It is also what an annotator produces by sorting the scores after
# adding independent Gumbel noise. Thanks to IIA, items that the annotator was not shown play no part: they
# appear in no denominator.

# %%
import numpy as np


def plackett_luce_prob(s: np.ndarray, ranking: list[int]) -> float:
    """Return the Plackett–Luce probability that the listed items, shown alone, are ranked in this order.

    `s` holds the n items' scores, the logarithms of their worths. Scores lie from -1000 to 1000,
    and may be far apart. `ranking` lists from 1 to n distinct items, best first. Items that it
    omits were not shown.

    >>> print(round(plackett_luce_prob(np.log([5.0, 3.0, 2.0]), [1, 2, 0]), 4))  # 3/10 * 2/7
    0.0857
    """
    ### BEGIN SOLUTION
    log_p = 0.0
    for place, item in enumerate(ranking):
        log_p += s[item] - np.logaddexp.reduce(s[ranking[place:]])
    return float(np.exp(log_p))
    ### END SOLUTION
