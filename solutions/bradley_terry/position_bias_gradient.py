# ---
# title: The gradient with position bias
# points: 4
# minutes: 30
# twist_of: bt_gradient
# hints:
#   - The bias changes p in every row, so it changes the derivatives in the scores too.
#   - Each row's surprise y − p goes to three entries. Which of them get it with a plus sign?
#   - "`g[i] += r` counts an index once even if it occurs many times. Use a loop or `np.add.at`."
# ---

# %% [markdown]
# Annotators tend to favour the answer that they read first, much as referees favour the home team. Let
# $i_t$ be the item shown first, and give that position an advantage $h$:
#
# $$p_t = \sigma(s_{i_t} - s_{j_t} + h), \qquad
# \ell(s, h) = \sum_t \bigl[y_t \log p_t + (1 - y_t) \log(1 - p_t)\bigr].$$
#
# The derivative of a row's term in the argument of $\sigma$ is $y_t - p_t$. The chain rule does the rest, for
# the scores and for $h$. Fitting $h$ with the scores stops a model from climbing the leaderboard merely
# because it was usually shown first.

# %%
import numpy as np
from scipy.special import expit


def position_bias_gradient(
    s: np.ndarray, i: np.ndarray, j: np.ndarray, y: np.ndarray, bias: float
) -> np.ndarray:
    """Return the summed log-likelihood's derivatives in the n scores and, last, in the bias.

    The result has shape (n + 1,). In row t, i[t] is shown first and beats j[t] with probability
    sigma(s[i[t]] - s[j[t]] + bias); y[t] is 1 if it did and 0 if not. `i`, `j` and `y` are integer
    arrays of 0 to 2,000 rows, and pairs may repeat. The scores and the bias lie between -1000 and
    1000, and 2 <= n <= 30. An item that is in no row gets 0.

    Two equal items each win when shown first. That says nothing about them, but suggests a bias:

    >>> position_bias_gradient(np.zeros(2), np.array([0, 1]), np.array([1, 0]), np.array([1, 1]), 0.0)
    array([0., 0., 1.])
    """
    ### BEGIN SOLUTION
    surprise = y - expit(s[i] - s[j] + bias)
    gradient = np.zeros(len(s))
    np.add.at(gradient, i, surprise)
    np.subtract.at(gradient, j, surprise)
    return np.append(gradient, surprise.sum())
    ### END SOLUTION
