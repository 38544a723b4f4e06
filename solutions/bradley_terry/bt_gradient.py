# ---
# title: The gradient
# points: 4
# minutes: 25
# hints:
#   - Find the surprise y − p of every row first. `expit` is σ, and does not overflow.
#   - Each row changes two entries of the result, by opposite amounts.
#   - "`g[i] += r` counts an index once even if it occurs many times. Use a loop or `np.add.at`."
# ---

# %% [markdown]
# The derivative of $\log \sigma(t)$ is $1 - \sigma(t)$. Applied to each row of the log-likelihood, this gives
#
# $$\nabla \ell(s) = \sum_t (y_t - p_t)\,x_t.$$
#
# The factor $y_t - p_t$ is the row's surprise, and $x_t$ credits it to item $i_t$ and charges it to item
# $j_t$. So entry $k$ of the gradient is **the wins of item $k$ less its expected wins**. An upset moves
# the scores a lot, and a win that everyone foresaw hardly at all. At the maximum, each item has won
# exactly as often as the model expects.

# %%
import numpy as np
from scipy.special import expit


def bt_gradient(s: np.ndarray, i: np.ndarray, j: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the gradient in `s` of the summed log-likelihood, as an array of shape (n,).

    `s` holds n floats between -1000 and 1000, with 2 <= n <= 30. `i`, `j` and `y` are integer arrays
    of 0 to 2,000 rows: i[t] met j[t], and y[t] is 1 if i[t] won, 0 if j[t] won. Pairs may repeat.
    An item that is in no row gets 0.

    Among three equal items, 0 beats 1 and then 2. It has two wins where one was expected:

    >>> bt_gradient(np.zeros(3), np.array([0, 0]), np.array([1, 2]), np.array([1, 1]))
    array([ 1. , -0.5, -0.5])
    """
    ### BEGIN SOLUTION
    surprise = y - expit(s[i] - s[j])
    gradient = np.zeros(len(s))
    np.add.at(gradient, i, surprise)
    np.subtract.at(gradient, j, surprise)
    return gradient
    ### END SOLUTION
