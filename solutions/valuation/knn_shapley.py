# ---
# title: KNN-Shapley
# points: 6
# minutes: 60
# hints:
#   - Start with one test row. Sort the training rows by distance, and note which of them have its label.
#   - Run the recursion from the farthest row to the nearest. Its j counts from 1, and your indices from 0.
#   - '`np.argsort(distances, kind="stable")` keeps ties in order, and says which row each value belongs to.'
# ---

# %% [markdown]
# Exact values for 200 rows would take $2^{200}$ training runs. For nearest neighbours they take one
# sort (Jia et al., 2019). Fix a test row, number the training rows $1, \dots, n$ from the nearest to
# the farthest, and let $a_j$ be 1 if row $j$ has the test row's label and 0 if not. A coalition
# scores the sum of $a_j$ over its $K$ nearest members, divided by $K$. The divisor stays $K$ when it
# has fewer members, so $U(\emptyset) = 0$.
#
# Putting row $j + 1$ in place of row $j$ changes a score only if that place is among the $K$ nearest.
# Counting how often that happens gives a recursion from the farthest row inwards:
#
# $$\varphi_n = \frac{a_n}{\max(n, K)}, \qquad
# \varphi_j = \varphi_{j+1} + \frac{a_j - a_{j+1}}{\max(j, K)}.$$
#
# With several test rows the score is the mean of theirs and so, by additivity, is the Shapley value.

# %%
import numpy as np


def knn_shapley(
    x_train: np.ndarray, y_train: np.ndarray, x_test: np.ndarray, y_test: np.ndarray, k: int
) -> np.ndarray:
    """Return the Shapley value of each training row, as an array of shape (n,) in the order given.

    For one test row, a coalition scores the number of its k nearest members (all of them, if it has
    fewer) that have the test row's label, divided by k. Its worth is the mean score over test rows.
    Distance is Euclidean. Of two rows at the same distance, the one with the lower index is nearer.

    `x_train` and `x_test` have shapes (n, d) and (m, d), with 1 <= n <= 500 and 1 <= m <= 200: there
    is no room for a table of 2**n worths. Labels are integers. k >= 1, and may exceed n.

    From nearest to farthest the rows are 1, 2, 3, 0, and only row 2 has the wrong label:

    >>> x, y = np.array([[4.0], [1], [2], [3]]), np.array([1, 1, 0, 1])
    >>> knn_shapley(x, y, np.array([[0.0]]), np.array([1]), 2).round(6)
    array([ 0.25,  0.25, -0.25,  0.25])
    """
    ### BEGIN SOLUTION
    n = len(y_train)
    phi = np.zeros(n)
    for x, label in zip(x_test, y_test):
        order = np.argsort(((x_train - x) ** 2).sum(axis=1), kind="stable")
        value = farther = 0
        for j in range(n, 0, -1):
            match = int(y_train[order[j - 1]] == label)
            value += (match - farther) / max(j, k)
            phi[order[j - 1]] += value
            farther = match
    return phi / len(y_test)
    ### END SOLUTION
