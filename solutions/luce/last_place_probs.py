# ---
# title: Who comes last
# points: 4
# minutes: 30
# hints:
#   - >-
#     Write out the four terms for one item of three, and compare them with the example.
#   - >-
#     `combinations(rivals, size)` lists the sets of one size. The size fixes the sign, and size 0 counts
#     too.
# ---

# %% [markdown]
# Under Plackett–Luce, first place follows $\operatorname{softmax}(s)$. It is tempting to think that last
# place follows $\operatorname{softmax}(-s)$, but from three items on it does not. That formula belongs to an
# annotator who picks the *worst* item first, which is a different model. So a questionnaire that asks for
# the best and the worst answer needs care.
#
# To find the true law, note that $j$ is last exactly when it is ahead of no other item. For a set $A$ of
# rivals, IIA says that $j$ is ahead of all of them as often as it is chosen from the menu $A \cup \{j\}$.
# Inclusion–exclusion over the events "$j$ is ahead of $k$" then gives
#
# $$\Pr(j \text{ is last}) = \sum_{A} (-1)^{|A|}\, \frac{w_j}{w_j + \sum_{k \in A} w_k},$$
#
# where $w = e^s$, and $A$ runs over all the sets of items other than $j$. That is $2^{n-1}$ terms in place of
# $(n-1)!$ rankings.

# %%
from itertools import combinations

import numpy as np


def last_place_probs(s: np.ndarray) -> np.ndarray:
    """Return each item's chance of coming last in a Plackett–Luce ranking of all, with shape (n,).

    `s` holds n scores from -5 to 5, with 1 <= n <= 11. Eleven items have too many rankings to add up.

    With worths (2, 1, 1), item 0 is last in two rankings, each of probability 1/4 * 1/3:

    >>> last_place_probs(np.log([2.0, 1.0, 1.0])).round(4)
    array([0.1667, 0.4167, 0.4167])
    """
    ### BEGIN SOLUTION
    worths = np.exp(s).tolist()
    p = np.zeros(len(s))
    for j, own in enumerate(worths):
        rivals = worths[:j] + worths[j + 1 :]
        for size in range(len(s)):
            p[j] += (-1) ** size * sum(own / (own + sum(group)) for group in combinations(rivals, size))
    return p
    ### END SOLUTION
