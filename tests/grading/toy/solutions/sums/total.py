# ---
# title: The total
# points: 4
# minutes: 5
# hints: [Try the example by hand.]
# off_limits: [math.fsum, scipy.stats.tmean]
# seconds: 1
# ---

# %% [markdown]
# The total is $\sum_i x_i$.

# %%
import numpy as np


def total(x: np.ndarray) -> float:
    """Return the sum of one or more positive numbers.

    >>> total(np.array([1.0, 3.0]))
    4.0
    """
    ### BEGIN SOLUTION
    return float(sum(entry for entry in x))
    ### END SOLUTION
