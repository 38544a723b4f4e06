# ---
# title: Is this division stable?
# points: 3
# minutes: 15
# hints:
#   - Both conditions can be read off the result of `excesses`.
#   - The last excess is v(N) − x(N). It must be neither too high nor too low.
# ---

# %% [markdown]
# An allocation is in the **core** if it is efficient and no coalition has a positive excess. Both halves
# matter: anyone can silence every complaint by handing out money that is not there.
#
# At the edge of the core some excess is exactly 0, and rounding can push it either way. In floating point,
# `0.1 + 0.2` is not `0.3`. So compare with a small allowance.

# %%
import numpy as np

from solutions.core.excesses import excesses


def in_core(v: np.ndarray, x: np.ndarray) -> bool:
    """Return whether x(N) is within 1e-9 of v(N) and no coalition's excess is above 1e-9.

    `v` is a game of 1 to 10 players, with v[0] = 0, and `x` holds n floats. Worths and payments lie
    between -1000 and 1000. The allowance of 1e-9 is absolute, whatever the size of the worths.

    Player 0 has a left glove, players 1 and 2 have right gloves, and a pair is worth 6. If player 2
    gets anything, the other two walk out:

    >>> gloves = np.array([0.0, 0, 0, 6, 0, 6, 0, 6])
    >>> in_core(gloves, np.array([6.0, 0, 0])), in_core(gloves, np.array([4.0, 1, 1]))
    (True, False)
    """
    ### BEGIN SOLUTION
    excess = excesses(v, x)
    return bool(excess.max() <= 1e-9 and abs(excess[-1]) <= 1e-9)
    ### END SOLUTION
