# ---
# title: The best score
# points: 2
# minutes: 5
# hints: [Try the example by hand.]
# seconds: 1
# ---

# %% [markdown]
# Scores are costly to compute.

# %%
from collections.abc import Callable


def best(score: Callable[[int], float], n: int) -> float:
    """Return the largest of score(0), ..., score(n - 1), calling `score` at most n times.

    >>> best(lambda i: 2.0 * i, 3)
    4.0
    """
    ### BEGIN SOLUTION
    return max(score(index) for index in range(n))
    ### END SOLUTION
