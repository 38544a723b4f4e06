# ---
# title: Who comes second
# points: 4
# minutes: 25
# twist_of: last_place_probs
# hints:
#   - >-
#     Fix the winner k. Second place is then a choice by Luce's rule from a menu of n - 1 items.
#   - >-
#     Weight each of those n vectors by the chance that k wins, and add them. Item k's own entry in its
#     vector is 0.
# ---

# %% [markdown]
# If the best answer is withdrawn, say by a safety filter, the runner-up is served in its place. How often is
# that each answer? The **Plackett–Luce** model fills first place by Luce's rule with worths $w_j = e^{s_j}$,
# and then fills second place by the same rule from the items that are left.
#
# So split the event "$j$ is second" by who came first:
#
# $$\Pr(j \text{ is second}) = \sum_{k \ne j} \Pr(k \text{ is first})\, P(j \mid \text{all but } k).$$
#
# Unlike the chance of first place, this need not grow with the score. A clear favourite is seldom second,
# because it is usually first.

# %%
import numpy as np


def second_place_probs(s: np.ndarray) -> np.ndarray:
    """Return each item's chance of coming second in a Plackett–Luce ranking of all, with shape (n,).

    `s` holds n scores from -5 to 5, with 2 <= n <= 40. Forty items have too many rankings to add up.

    With worths (3, 1, 1), item 0 is second after either rival, each time with probability 1/5 * 3/4:

    >>> second_place_probs(np.log([3.0, 1.0, 1.0])).round(4)
    array([0.3 , 0.35, 0.35])
    """
    ### BEGIN SOLUTION
    first = np.exp(s) / np.exp(s).sum()
    p = np.zeros(len(s))
    for k in range(len(s)):
        rest = first * (np.arange(len(s)) != k)
        p += first[k] * rest / rest.sum()
    return p
    ### END SOLUTION
