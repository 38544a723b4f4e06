# ---
# title: Finding the wrong labels
# points: 3
# minutes: 30
# hints:
#   - Without ties, this is a running total of `flipped` in order of increasing value.
#   - Within a group of equal values, each inspection finds on average the group's share of flipped rows.
# ---

# %% [markdown]
# A row with a wrong label tends to harm the model, and so gets a low value. That gives a way to
# judge a valuation on real data: flip some labels on purpose, value the rows, and inspect them from
# the lowest value up. The **detection curve** is the share of the flipped rows found after $t$
# inspections. A useless valuation follows the diagonal, and a good one climbs steeply.
#
# Ties need care. Leave-one-out gives most rows exactly 0, and if the flipped rows happened to come
# first in the file, breaking ties by index would make it look perfect. So we inspect equal values
# in a random order, and report the expectation.

# %%
import numpy as np


def detection_curve(values: np.ndarray, flipped: np.ndarray) -> np.ndarray:
    """Return the expected share of flipped rows found after 0, 1, ..., n inspections, shape (n + 1,).

    Rows are inspected in order of increasing value, and rows with exactly equal values in a uniformly
    random order. Compute the expectation exactly; do not sample. `values` has shape (n,), with
    1 <= n <= 500. `flipped` is a boolean array of that shape with at least one True.

    Row 2 comes first and is flipped. Rows 0 and 3 tie, so the next inspection finds half a row:

    >>> detection_curve(np.array([0.0, 5, -1, 0]), np.array([True, False, True, False]))
    array([0.  , 0.5 , 0.75, 1.  , 1.  ])
    """
    ### BEGIN SOLUTION
    finds = [flipped[values == value].mean() for value in np.sort(values)]
    return np.cumsum([0, *finds]) / flipped.sum()
    ### END SOLUTION
