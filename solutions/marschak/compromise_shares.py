# ---
# title: The compromise effect
# points: 2
# minutes: 15
# hints:
#   - The centre is one point, with a coordinate for each attribute. Which axis do you average over?
#   - "`np.linalg.norm` with an `axis` gives every item's distance at once."
# ---

# %% [markdown]
# Offered a terse answer and a medium one, annotators split evenly. Add a very long answer, and the medium one
# becomes the safe middle choice: its share *rises*. This is the *compromise* effect. It needs no bad item,
# only an extreme one.
#
# Give each item a row $x_j$ of attributes, and let $\bar x_S$ be the mean of the rows on the menu $S$. Let
#
# $$V_j = w \sum_a x_{ja} - c\,\lVert x_j - \bar x_S \rVert,$$
#
# with the Euclidean distance, and choose by softmax. The two items of a pair are equally far from its centre,
# so the penalty cancels. Pairwise comparisons can never reveal this effect, however many you collect.

# %%
import numpy as np
from scipy.special import softmax


def compromise_shares(x: np.ndarray, weight: float, penalty: float) -> np.ndarray:
    """Return the choice probabilities of the items on one menu, as an array of shape (n,).

    `x` has shape (n, d): a row of attributes from 0 to 1 for each item, with n >= 1 and d >= 1. `weight`
    is w and `penalty` is c, each from 0 to 10.

    Each extreme is 0.4 from the centre, and so loses 1.2:

    >>> compromise_shares(np.array([[0.1], [0.5], [0.9]]), 0.0, 3.0).round(3)
    array([0.188, 0.624, 0.188])
    """
    ### BEGIN SOLUTION
    distance = np.linalg.norm(x - x.mean(axis=0), axis=1)
    return softmax(weight * x.sum(axis=1) - penalty * distance)
    ### END SOLUTION
