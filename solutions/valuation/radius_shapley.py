# ---
# title: Shapley values for neighbours within a radius
# points: 6
# minutes: 50
# twist_of: knn_shapley
# hints:
#   - Start with one test row. Find its neighbours, and note which of them have its label.
#   - The mean over the other neighbours follows from the total over all of them. What if there are no others?
#   - A test row with no neighbours adds nothing, but still counts in the mean.
# ---

# %% [markdown]
# Let every training row within a radius $r$ of a test row vote on it. Call those rows its
# **neighbours**, and let $a_i$ be 1 if neighbour $i$ has the test row's label and 0 if not. A
# coalition scores the mean of $a_i$ over the neighbours that it holds, and 0 if it holds none.
#
# The other rows add nothing, so their Shapley value is 0. Each of the $c$ neighbours arrives after
# $s = 0, \dots, c-1$ other neighbours with equal probability. Arriving first, it adds $a_i$.
# Otherwise it moves the mean $1/(s+1)$ of the way towards $a_i$. So if $b_i$ is the mean of $a$ over
# the other $c - 1$ neighbours,
#
# $$\varphi_i = \frac{1}{c} \Bigl(a_i + \sum_{s=1}^{c-1} \frac{a_i - b_i}{s + 1}\Bigr).$$
#
# With several test rows the score is the mean of theirs and so, by additivity, is the Shapley value.

# %%
import numpy as np


def radius_shapley(
    x_train: np.ndarray, y_train: np.ndarray, x_test: np.ndarray, y_test: np.ndarray, radius: float
) -> np.ndarray:
    """Return the Shapley value of each training row, as an array of shape (n,) in the order given.

    For one test row, a coalition scores the share of right labels among its members at a Euclidean
    distance of `radius` or less, and 0 if it has none there. Its worth is the mean score over all
    test rows. A test row may have one neighbour, or none.

    `x_train` and `x_test` have shapes (n, d) and (m, d), with 1 <= n <= 500 and 1 <= m <= 20: there
    is no room for a table of 2**n worths. Labels are integers, and `radius` is positive.

    Row 1 is too far away. Row 0 is right, and adds 1 if it comes before row 2 and 1/2 if after:

    >>> x, y = np.array([[1.0], [5], [2]]), np.array([1, 1, 0])
    >>> radius_shapley(x, y, np.array([[0.0]]), np.array([1]), 2.0).round(6)
    array([ 0.75,  0.  , -0.25])
    """
    ### BEGIN SOLUTION
    phi = np.zeros(len(y_train))
    for x, label in zip(x_test, y_test):
        near = np.linalg.norm(x_train - x, axis=1) <= radius
        a = (y_train[near] == label).astype(float)
        c = len(a)
        later = sum((a - (a.sum() - a) / (c - 1)) / (s + 1) for s in range(1, c))
        phi[near] += (a + later) / c
    return phi / len(y_test)
    ### END SOLUTION
