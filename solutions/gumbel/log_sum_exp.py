# ---
# title: Log-sum-exp without overflow
# points: 2
# minutes: 15
# hints:
#   - >-
#     Choose the constant c so that no exponent is positive.
#   - >-
#     If one exponent is exactly 0, the sum lies between 1 and n, and its logarithm is safe.
# off_limits:
#   - scipy.special.logsumexp
#   - scipy.special.log_softmax
#   - scipy.special.softmax
#   - numpy.logaddexp
#   - numpy.logaddexp2
# ---

# %% [markdown]
# The *log-sum-exp* of a menu of utilities is
#
# $$\operatorname{LSE}(v) = \log \sum_j e^{v_j}.$$
#
# It is a smooth maximum: it lies between $\max_j v_j$ and $\max_j v_j + \log n$. Economists call it the
# *inclusive value*, as it measures what the menu is worth as a whole.
#
# Typed as it stands, the formula breaks. In double precision $e^x$ is infinite beyond $x \approx 709.8$, and
# 0 below $x \approx -745$, although $\operatorname{LSE}(1000, 1000)$ is only $1000 + \log 2$. The way out is
# that, for any number $c$,
#
# $$\operatorname{LSE}(v) = c + \operatorname{LSE}(v - c).$$

# %%
import numpy as np


def log_sum_exp(v: np.ndarray) -> float:
    """Return log(exp(v[0]) + ... + exp(v[n - 1])).

    `v` has shape (n,), with n >= 1. Its entries lie anywhere from -1e4 to 1e4: they may all be
    huge, all be very negative, or be far apart.

    >>> print(round(log_sum_exp(np.log([1.0, 2.0, 5.0])), 4))  # log 8
    2.0794
    """
    ### BEGIN SOLUTION
    top = np.max(v)
    return float(top + np.log(np.sum(np.exp(v - top))))
    ### END SOLUTION
