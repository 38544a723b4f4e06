# ---
# title: Fitting scores to rankings
# points: 5
# minutes: 50
# stretch: true
# hints:
#   - >-
#     First turn the rankings into one list of choices, each a menu and its winner. Count the wins once.
#   - >-
#     Start from equal worths. In each step, go through the choices and add 1/(total worth of the menu) to
#     a running sum for every item on it.
#   - >-
#     After each step take logarithms and subtract their mean. Stop when that vector no longer moves.
# ---

# %% [markdown]
# Now go from rankings back to scores, by maximising the sum of the logarithms of `plackett_luce_prob`. A
# ranking of $m$ items is $m - 1$ choices: the first from all $m$, the second from the other $m - 1$, and so
# on. The last item is left over, and is not a choice. Let $W_j$ count the choices that item $j$ won, over
# all the rankings. The log-likelihood is concave in the scores, and its derivative with respect to $s_j$ is
# 0 when
#
# $$W_j = \sum_{S \ni j} \frac{w_j}{\sum_{k \in S} w_k},$$
#
# where $w = e^s$, and the sum is over the menus $S$ of all the choices in which $j$ was on offer. In words,
# observed wins equal expected wins. Solving for the $w_j$ in the numerator suggests an iteration:
#
# $$w_j \leftarrow \frac{W_j}{\sum_{S \ni j} 1 / \sum_{k \in S} w_k}.$$
#
# This is Hunter's MM algorithm, and no step of it lowers the likelihood. Suppose that, however the items are
# split into two groups, each group has an item that is sometimes ranked above one of the other. Then a
# maximum exists, and is unique but for a common shift of the scores.

# %%
import numpy as np

from solutions.luce.plackett_luce_prob import plackett_luce_prob  # noqa: F401 (the likelihood)


def plackett_luce_scores(rankings: list[list[int]], n: int) -> np.ndarray:
    """Return the maximum-likelihood Plackett–Luce scores, with shape (n,) and shifted to sum to 0.

    There are 2 <= n <= 6 items and at most 50 rankings, which may repeat. Each lists 2 or more distinct
    items, best first, and says nothing about the items that it omits. Exactly one maximum has scores
    that sum to 0. Use any method that gets every score to within 0.001; going on until no score moves by
    1e-7 in an MM step is enough.

    Three wins to one make a gap of log 3:

    >>> plackett_luce_scores([[0, 1], [0, 1], [1, 0], [0, 1]], 2).round(3)
    array([ 0.549, -0.549])
    """
    ### BEGIN SOLUTION
    menus = [ranking[place:] for ranking in rankings for place in range(len(ranking) - 1)]
    offered = np.array([[j in menu for j in range(n)] for menu in menus], dtype=float)
    wins = np.bincount([menu[0] for menu in menus])
    s, change = np.zeros(n), np.inf
    while change > 1e-7:
        new = np.log(wins / (offered.T @ (1 / (offered @ np.exp(s)))))
        new -= new.mean()
        s, change = new, np.abs(new - s).max()
    return s
    ### END SOLUTION
