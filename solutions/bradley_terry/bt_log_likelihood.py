# ---
# title: The log-likelihood
# points: 3
# minutes: 20
# hints:
#   - "`s[i] - s[j]` is an array that holds the first item's lead in every row."
#   - Since 1 − σ(t) = σ(−t), you only ever need log σ, of the lead or of its negative.
#   - log σ(t) is −log(e^0 + e^−t), and `np.logaddexp` finds such a logarithm without overflow.
# ---

# %% [markdown]
# The votes are independent, so the probability of all of them is a product, and its logarithm a sum:
#
# $$\ell(s) = \sum_t \Bigl[y_t \log \sigma(s_{i_t} - s_{j_t})
# + (1 - y_t) \log \sigma(s_{j_t} - s_{i_t})\Bigr].$$
#
# Each row contributes the log-probability of what happened in it. Divided by $-N$, this is the loss on
# which reward models are trained.
#
# Take care with upsets. When an item loses from 800 points ahead, its row should contribute about $-800$.
# But $\sigma(-800)$ rounds to 0 in floating point, and the logarithm of that is $-\infty$. Find
# $\log \sigma$ without finding $\sigma$ first.

# %%
import numpy as np


def bt_log_likelihood(s: np.ndarray, i: np.ndarray, j: np.ndarray, y: np.ndarray) -> float:
    """Return the log-probability of the votes under the scores `s`, summed over the rows.

    `s` holds 2 to 30 floats between -1000 and 1000, and the result must be finite for all of them.
    `i`, `j` and `y` are integer arrays of up to 2,000 rows: i[t] met j[t], and y[t] is 1 if i[t] won,
    0 if j[t] won. With no rows the result is 0.

    Two equal items split two votes, which has probability 1/4:

    >>> s, i, j, y = np.zeros(2), np.array([0, 0]), np.array([1, 1]), np.array([1, 0])
    >>> print(round(bt_log_likelihood(s, i, j, y), 4))
    -1.3863
    """
    ### BEGIN SOLUTION
    lead = np.where(y, s[i] - s[j], s[j] - s[i])
    return -np.sum(np.logaddexp(0, -lead))
    ### END SOLUTION
