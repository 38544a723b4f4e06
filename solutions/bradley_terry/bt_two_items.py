# ---
# title: Two items, in closed form
# points: 2
# minutes: 15
# hints:
#   - Solve σ(gap) = wins / (wins + losses) for the gap. The result is a log of odds.
#   - Write the fitted p and 1 − p in terms of the two counts, and simplify 1 / (N p (1 − p)).
# ---

# %% [markdown]
# A new model beats the old one in $w$ of $N$ votes, and loses the rest. Only the gap
# $\Delta$ between their scores matters. With $p = \sigma(\Delta)$,
#
# $$\ell(\Delta) = w \log p + (N - w) \log(1 - p), \qquad \ell'(\Delta) = w - Np, \qquad
# \ell''(\Delta) = -Np(1 - p).$$
#
# The slope is zero where $p$ equals the observed share of wins. A sharp peak pins the gap down and a
# flat one does not: the **standard error** of the estimate is $1/\sqrt{-\ell''}$ at the peak. So a
# hundred times the votes buy only one more digit. If one side won every vote there is no peak, as
# $\ell$ keeps rising while the gap grows.

# %%
import numpy as np


def bt_two_items(wins: int, losses: int) -> tuple[float, float]:
    """Return (gap, error): the maximum-likelihood gap between two scores and its standard error.

    The first item won `wins` votes and lost `losses`, both whole numbers from 0 to 10**6. The gap
    is the first item's score less the second's. The error is 1 / sqrt(N p (1 - p)), where N is the
    number of votes and p is sigma(gap). Raise ValueError if either count is 0.

    >>> np.round(bt_two_items(70, 30), 4)
    array([0.8473, 0.2182])
    """
    ### BEGIN SOLUTION
    if not wins or not losses:
        raise ValueError("the likelihood has no peak unless each item wins at least once")
    return np.log(wins / losses), np.sqrt(1 / wins + 1 / losses)
    ### END SOLUTION
