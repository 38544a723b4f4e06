# ---
# title: Softmax
# points: 2
# minutes: 10
# hints:
#   - >-
#     Take the logarithm of the formula. You have already met the logarithm of its denominator.
#   - >-
#     Subtract before you exponentiate: a log-probability is never positive, so it cannot overflow.
# off_limits:
#   - scipy.special.softmax
#   - scipy.special.log_softmax
# ---

# %% [markdown]
# The *logit* model says that item $j$ is chosen with probability
#
# $$\operatorname{softmax}(v)_j = \frac{e^{v_j}}{\sum_k e^{v_k}}.$$
#
# Adding one constant to every utility multiplies the top and the bottom alike, so only differences of
# utility matter. That is why a reward model's scores have no natural zero. It is also how you can keep the
# exponentials from overflowing.

# %%
import numpy as np

from solutions.gumbel.log_sum_exp import log_sum_exp


def softmax(v: np.ndarray) -> np.ndarray:
    """Return the probabilities proportional to exp(v), as an array of shape (n,).

    `v` has shape (n,), with n >= 1. Its entries lie anywhere from -1e4 to 1e4: they may all be
    huge, all be very negative, or be far apart.

    >>> softmax(np.log([1.0, 2.0, 5.0])).round(4)
    array([0.125, 0.25 , 0.625])
    """
    ### BEGIN SOLUTION
    return np.exp(v - log_sum_exp(v))
    ### END SOLUTION
