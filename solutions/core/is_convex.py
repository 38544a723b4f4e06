# ---
# title: Convex games
# points: 2
# minutes: 15
# hints:
#   - Either form of the condition will do. The first needs only two loops over the indices of `v`.
#   - Pairs that overlap count too, and for those the worth of `S & T` matters.
# ---

# %% [markdown]
# A game is **convex** if, for all coalitions $S$ and $T$, overlapping or not,
#
# $$v(S \cup T) + v(S \cap T) \ge v(S) + v(T).$$
#
# Equivalently, what a player adds on joining, $v(S \cup \{i\}) - v(S)$, never falls as $S$ grows: there are
# increasing returns to size. A convex game always has a stable division, which a game that is merely
# superadditive may lack. If any two of three players can earn 1, and so can all three, merging never hurts.
# But the second player to arrive adds 1 and the third adds 0, so that game is not convex.

# %%
import numpy as np


def is_convex(v: np.ndarray) -> bool:
    """Return whether v(S | T) + v(S & T) >= v(S) + v(T) for all coalitions S and T.

    `v` is a game of 1 to 6 players, with v[0] = 0. Its worths are whole numbers, possibly negative,
    so you can compare them exactly.

    >>> hospitals, majority = np.array([0.0, 0, 0, 1, 0, 2, 1, 3]), np.array([0.0, 0, 0, 1, 0, 1, 1, 1])
    >>> is_convex(hospitals), is_convex(majority)
    (True, False)
    """
    ### BEGIN SOLUTION
    coalitions = range(len(v))
    return all(v[S | T] + v[S & T] >= v[S] + v[T] for S in coalitions for T in coalitions)
    ### END SOLUTION
