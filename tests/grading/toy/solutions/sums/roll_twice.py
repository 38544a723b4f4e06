# ---
# title: Two rolls
# points: 1
# minutes: 5
# hints: [Try the example by hand.]
# stretch: true
# ---

# %% [markdown]
# The generator moves on between rolls.

# %%
import numpy as np

from solutions.sums.roll import roll


def roll_twice(rng: np.random.Generator) -> list[int]:
    """Return two rolls, in order.

    >>> roll_twice(np.random.default_rng(0))
    [851, 637]
    """
    ### BEGIN SOLUTION
    return [roll(rng) for _ in range(2)]
    ### END SOLUTION
