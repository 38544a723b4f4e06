# ---
# title: The log-likelihood with ties
# points: 3
# minutes: 30
# twist_of: bt_log_likelihood
# hints:
#   - For each row, write down the logarithms of the three weights. No exponential is needed for that.
#   - A row contributes the log-weight of what happened, less the logarithm of the total weight.
#   - "`np.logaddexp(a, b)` is log(e^a + e^b) without overflow. Use it twice for three terms."
# ---

# %% [markdown]
# Annotators often find two answers equally good. Davidson's model makes a tie a third outcome. When $a$
# meets $b$, the probabilities that $a$ wins, that $b$ wins and that they tie are in the ratio
#
# $$e^{s_a} \;:\; e^{s_b} \;:\; \nu\,e^{(s_a + s_b)/2}.$$
#
# The number $\nu > 0$ says how common ties are, and they are likeliest between equals. Given that a vote is
# not a tie, $a$ wins with the usual probability $\sigma(s_a - s_b)$. The log-likelihood adds up the
# log-probability of what happened in each row. Stay with logarithms throughout, since $e^{710}$ overflows.

# %%
import numpy as np


def davidson_log_likelihood(s: np.ndarray, i: np.ndarray, j: np.ndarray, y: np.ndarray, nu: float) -> float:
    """Return the log-probability of the votes under Davidson's model, summed over the rows.

    i[t] met j[t] in each of 0 to 2,000 rows. The float y[t] is 1 if i[t] won, 0 if j[t] won and 0.5
    for a tie. These outcomes have weights exp(s[i]), exp(s[j]) and nu * exp((s[i] + s[j]) / 2), with
    0.01 <= nu <= 100. `s` holds 2 to 30 floats between -1000 and 1000, and the result must be finite
    for all of them. With no rows it is 0.

    With nu = 2, equal items tie half of the time. A tie and then a win have probability 1/8:

    >>> s, i, j, y = np.zeros(2), np.array([0, 0]), np.array([1, 1]), np.array([0.5, 1])
    >>> print(round(davidson_log_likelihood(s, i, j, y, 2.0), 4))
    -2.0794
    """
    ### BEGIN SOLUTION
    tie = np.log(nu) + (s[i] + s[j]) / 2
    observed = np.select([y == 1, y == 0], [s[i], s[j]], tie)
    total = np.logaddexp(np.logaddexp(s[i], s[j]), tie)
    return np.sum(observed - total)
    ### END SOLUTION
