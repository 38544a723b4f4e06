# ---
# title: A crowd as a certificate
# points: 6
# minutes: 60
# stretch: true
# hints:
#   - Start at the full menu. Removing an item with positive flow, again and again, spells out a ranking.
#   - Give that ranking the smallest flow on its path as its weight, and subtract the weight from each edge.
#   - Follow the largest flow out of each menu, so that rounding errors never lead you astray. Stop when the
#     path's weight is tiny.
# ---

# %% [markdown]
# A negative polynomial proves that a table is not random utility. The proof that it *is* would be a crowd:
# rankings and weights that reproduce it. Fiorini found a way to build one, which also proves Falmagne's
# theorem.
#
# Draw a node for each menu, and an edge from $S$ to $S \setminus \{j\}$ for each $j \in S$. A path from the
# full menu to the empty one removes the items one by one, so it is a ranking, best first. Put the flow
# $K(j, S)$ on each edge. One unit leaves the full menu and reaches the empty one, and at every menu between
# them what flows in flows out:
#
# $$\sum_{k \notin S} K(k, S \cup \{k\}) = \sum_{j \in S} K(j, S).$$
#
# If no flow is negative, it can be split into paths. Take a path with flow on every edge, record as much
# weight as it can carry, and subtract that along it. Each round empties an edge, so there are at most
# $n\,2^{n-1}$ rounds, far fewer than the $n!$ rankings. The crowd has the table's polynomials, and hence its
# choices. From four items on, different crowds can make exactly the same choices.

# %%
import numpy as np

from solutions.marschak.block_marschak import block_marschak


def ranking_distribution(p: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
    """Return `rankings` and `weights` that reproduce `p`, or None if some polynomial is below -1e-9.

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 9. `rankings` has shape (m, n), with
    m <= 5000, and each row lists all the items, best first. `weights` has shape (m,), is non-negative and
    sums to 1. When each ranking chooses its best item from each menu, the shares must match `p`. Any such
    crowd is right, and an error of 1e-6 is allowed. Nine items have too many rankings to try them all.

    >>> rankings, weights = ranking_distribution(np.array([[0, 0], [1, 0], [0, 1], [0.7, 0.3]]))
    >>> [round(float(weights[rankings[:, 0] == j].sum()), 6) for j in (0, 1)]
    [0.7, 0.3]
    """
    ### BEGIN SOLUTION
    flow = block_marschak(p)
    if flow.min() < -1e-9:
        return None
    n = p.shape[1]
    rankings, weights = [], []
    while flow[-1].sum() > 1e-7:
        S, menus, ranking = 2**n - 1, [], []
        while S:
            best = flow[S].argmax()
            menus.append(S)
            ranking.append(best)
            S -= 1 << best
        weight = flow[menus, ranking].min()
        flow[menus, ranking] -= weight
        rankings.append(ranking)
        weights.append(weight)
    return np.array(rankings), np.array(weights)
    ### END SOLUTION
