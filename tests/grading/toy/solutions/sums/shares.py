# ---
# title: Shares
# points: 4
# minutes: 5
# hints: [Try the example by hand.]
# seconds: 1
# ---

# %% [markdown]
# A share is an entry over the total.

# %%
import numpy as np

from solutions.sums.total import total


def shares(x: np.ndarray) -> np.ndarray:
    """Return each of two or more positive numbers as a share of their total.

    >>> shares(np.array([1.0, 3.0]))
    array([0.25, 0.75])
    """
    ### BEGIN SOLUTION
    return np.asarray(x, dtype=float) / total(x)
    ### END SOLUTION
