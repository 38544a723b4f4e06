# ---
# title: A roll
# points: 1
# minutes: 5
# hints: [Try the example by hand.]
# ---

# %% [markdown]
# A die has many sides.

# %%
import numpy as np


def roll(rng: np.random.Generator) -> int:
    """Return one more than the next `rng.integers(1000)`.

    >>> roll(np.random.default_rng(0))
    851
    """
    ### BEGIN SOLUTION
    return 1 + int(rng.integers(1000))
    ### END SOLUTION
