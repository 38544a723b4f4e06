# ---
# title: Regularity
# points: 4
# minutes: 25
# hints:
#   - Loop over menus S, items j on the menu, and items k off it.
#   - The larger menu is `S | 1 << k`. Compare item j's entries in the two rows.
# ---

# %% [markdown]
# If $j$ is the best answer on a long menu, it is also the best on any shorter menu that still contains it. So
# every random utility model is *regular*: a newcomer never raises the share of an old item,
#
# $$P(j \mid S) \ge P(j \mid S \cup \{k\}) \qquad \text{for } j \in S,\ k \notin S.$$
#
# Adding one item at a time is enough, since any larger menu can be reached in such steps. Regularity asks far
# less than IIA, by which all the old items must lose in the same proportion. A failure of IIA rules out the
# logit model. A failure of regularity rules out every random utility model.

# %%
import numpy as np


def regularity_violations(p: np.ndarray) -> list[tuple[int, int, int]]:
    """Return every triple (j, S, k) for which adding item k to menu S raises the share of j.

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 6. In a triple, S is the index of the smaller
    menu, j is in S and k is not. A rise of 1e-9 or less is rounding, and does not count. List each triple
    once, in any order. A regular table gives an empty list.

    Item 0 gets 0.5 of the menu {0, 1}, whose index is 3, but 0.6 once item 2 is there:

    >>> p = np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0.5, 0.5, 0],
    ...               [0, 0, 1], [0.9, 0, 0.1], [0, 0.7, 0.3], [0.6, 0.3, 0.1]])
    >>> regularity_violations(p)
    [(0, 3, 2)]
    """
    ### BEGIN SOLUTION
    n = p.shape[1]
    return [
        (j, S, k)
        for S in range(2**n)
        for j in range(n)
        for k in range(n)
        if S >> j & 1 and p[S | 1 << k, j] - p[S, j] > 1e-9
    ]
    ### END SOLUTION
