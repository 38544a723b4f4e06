# ---
# title: Ranks from choices alone
# points: 5
# minutes: 40
# twist_of: block_marschak
# hints:
#   - "T contains S when `T & S == S`, and `(T ^ S).bit_count()` is the number of items that it adds."
#   - Compute K(j, S) only for j in S. If j has r items above it, how large is S?
# ---

# %% [markdown]
# Annotators only ever tell us their favourite from a menu. Can we still learn how often an answer is their
# third best, or their worst? In a random utility model we can.
#
# Let $K(j, S)$ be the chance that the items ranked above $j$ are *exactly* those outside $S$. Item $j$ is
# chosen from $S$ when everything above it is off the menu, so $P(j \mid S) = \sum_{T \supseteq S} K(j, T)$.
# Inclusion–exclusion turns this round, and gives the *Block–Marschak polynomials*
#
# $$K(j, S) = \sum_{T \supseteq S} (-1)^{|T \setminus S|}\, P(j \mid T), \qquad j \in S.$$
#
# The chance that exactly $r$ items stand above $j$ is the sum of $K(j, S)$ over the menus $S$ that contain
# $j$ and leave out $r$ items. A negative sum shows that no random utility model explains the table.

# %%
import numpy as np


def ranks_from_choices(p: np.ndarray) -> np.ndarray:
    """Return an array of shape (n, n) whose entry [j, r] is the chance that r items stand above item j.

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 7. It need not come from a random utility
    model: return the sums of polynomials as they are, even if some are negative.

    Everyone has the ranking 1, 2, 0, so item 0 has two items above it:

    >>> p = np.array([[0.0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 0],
    ...               [0, 0, 1], [0, 0, 1], [0, 1, 0], [0, 1, 0]])
    >>> ranks_from_choices(p)
    array([[0., 0., 1.],
           [1., 0., 0.],
           [0., 1., 0.]])
    """
    ### BEGIN SOLUTION
    n = p.shape[1]
    ranks = np.zeros((n, n))
    for S in range(2**n):
        k = sum((-1) ** (T ^ S).bit_count() * p[T] for T in range(2**n) if T & S == S)
        for j in range(n):
            if S >> j & 1:
                ranks[j, n - S.bit_count()] += k[j]
    return ranks
    ### END SOLUTION
