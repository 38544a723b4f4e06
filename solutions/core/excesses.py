# ---
# title: Who has a complaint?
# points: 2
# minutes: 15
# hints:
#   - For each index S, add up the payments of the players who are in S.
#   - Player 0 is the lowest bit. Index 6 is 110 in binary, and holds players 1 and 2.
# ---

# %% [markdown]
# The **excess** of coalition $S$ at the allocation $x$ is
#
# $$e(S, x) = v(S) - x(S),$$
#
# the amount that its members would gain by walking out together. Read it as the size of their complaint.
# A negative excess means that they are better off staying, and says by how much.

# %%
import numpy as np


def excesses(v: np.ndarray, x: np.ndarray) -> np.ndarray:
    """Return v(S) - x(S) for every coalition S, as an array of shape (2**n,) indexed like `v`.

    `v` is a game of 1 to 10 players, with v[0] = 0. `x` holds any n floats: it need not be efficient.
    The empty coalition and the coalition of everyone are included.

    >>> excesses(np.array([0.0, 1, 2, 5]), np.array([4.0, 1]))
    array([ 0., -3.,  1.,  0.])
    """
    ### BEGIN SOLUTION
    paid = [sum(x[i] for i in range(len(x)) if S >> i & 1) for S in range(len(v))]
    return v - paid
    ### END SOLUTION
