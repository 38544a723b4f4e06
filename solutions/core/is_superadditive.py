# ---
# title: Does merging pay?
# points: 2
# minutes: 15
# hints:
#   - The indices of `v` are the coalitions, so two nested loops visit every pair of them.
#   - Skip a pair when `S & T` is not 0. One failure among the other pairs settles the answer.
# ---

# %% [markdown]
# A game is **superadditive** if two coalitions with no member in common never lose by merging:
#
# $$v(S \cup T) \ge v(S) + v(T) \quad \text{whenever } S \cap T = \emptyset.$$
#
# Then no way of splitting the players into groups earns more than all of them together, which is why we
# divide $v(N)$ and not some other total. Pooling data is not always like this. Two hospitals with much the
# same records may each sell a good model, and together make one that is hardly better.

# %%
import numpy as np


def is_superadditive(v: np.ndarray) -> bool:
    """Return whether v(S | T) >= v(S) + v(T) for all coalitions S and T that share no player.

    `v` is a game of 1 to 6 players, with v[0] = 0. Its worths are whole numbers, possibly negative,
    so you can compare them exactly.

    >>> is_superadditive(np.array([0.0, 1, 2, 3])), is_superadditive(np.array([0.0, 2, 2, 3]))
    (True, False)
    """
    ### BEGIN SOLUTION
    coalitions = range(len(v))
    return all(v[S | T] >= v[S] + v[T] for S in coalitions for T in coalitions if not S & T)
    ### END SOLUTION
