# ---
# title: Finding near-duplicates in rankings
# points: 3
# minutes: 15
# hints:
#   - "`zip(row, row[1:])` gives the neighbouring pairs of one ranking."
#   - Neighbours count whichever of them comes first, so each pair adds to two entries.
# ---

# %% [markdown]
# Suppose that annotators rank $n$ answers, and two of the answers are paraphrases. Those two share their
# utility and nearly all of their noise, so wherever one lands, the other lands beside it. In a purely
# random ranking a given pair are neighbours with probability $2/n$. A pair whose rate is near 1, while
# their place in the ranking moves about, are probably duplicates.
#
# The check needs no access to the texts. It is a screen and not a proof, because two unrelated answers
# that everyone puts first and second are always neighbours too.

# %%
import numpy as np


def adjacency_rates(rankings: np.ndarray) -> np.ndarray:
    """Return the fraction of rankings in which items i and j are neighbours, with shape (n, n).

    `rankings` is an integer array of shape (m, n), with 1 <= m <= 1000 and n >= 1. Each row lists all
    the items 0, ..., n - 1, best first. Neighbours stand in consecutive places, in either order, so
    the result is symmetric. Its diagonal is 0.

    >>> adjacency_rates(np.array([[0, 1, 2], [1, 2, 0]]))
    array([[0. , 0.5, 0.5],
           [0.5, 0. , 1. ],
           [0.5, 1. , 0. ]])
    """
    ### BEGIN SOLUTION
    m, n = rankings.shape
    just_ahead = np.zeros((n, n))
    np.add.at(just_ahead, (rankings[:, :-1], rankings[:, 1:]), 1)
    return (just_ahead + just_ahead.T) / m
    ### END SOLUTION
