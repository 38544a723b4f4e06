# ---
# title: Falmagne's test
# points: 3
# minutes: 15
# hints:
#   - Look for the smallest entry of `block_marschak(p)`. `np.unravel_index` turns its position into a pair.
#   - The table is indexed [S, j], but the answer is (j, S).
# ---

# %% [markdown]
# Block and Marschak showed in 1960 that a random utility model has no negative polynomial. In 1978 Falmagne
# proved the converse.
#
# > A table of choice probabilities on *all* menus comes from a random utility model if and only if
# > $K(j, S) \ge 0$ for every menu $S$ and every $j \in S$.
#
# So one negative polynomial is a proof, which anyone can check by hand, that no noise and no mix of
# annotators can explain the table.
#
# Two cautions. Alternating sums cancel, so a polynomial that is truly 0 may come out as $-10^{-16}$. And the
# theorem is about probabilities: *frequencies* from a modest sample nearly always have negative polynomials,
# even when they come from a logit model.

# %%
import numpy as np

from solutions.marschak.block_marschak import block_marschak


def falmagne_witness(p: np.ndarray) -> tuple[int, int] | None:
    """Return the pair (j, S) with the most negative polynomial, or None if `p` comes from random utility.

    `p` is a choice table of shape (2**n, n), with 1 <= n <= 6, and S is the index of a menu. A polynomial
    counts as negative only below -1e-9. If several are smallest, to within 1e-9, return any of them.

    K(0, {0, 1}) is 0.5 - 0.6, and ties with K(1, {1}) = 1 - 0.5 - 0.9 + 0.3:

    >>> p = np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0.5, 0.5, 0],
    ...               [0, 0, 1], [0.8, 0, 0.2], [0, 0.9, 0.1], [0.6, 0.3, 0.1]])
    >>> falmagne_witness(p) in [(0, 3), (1, 2)]
    True
    """
    ### BEGIN SOLUTION
    k = block_marschak(p)
    S, j = np.unravel_index(k.argmin(), k.shape)
    return (j, S) if k[S, j] < -1e-9 else None
    ### END SOLUTION
