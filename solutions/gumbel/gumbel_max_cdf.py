# ---
# title: "Deriving softmax: max-stability"
# points: 3
# minutes: 15
# hints:
#   - >-
#     A product of exponentials is the exponential of a sum. Take the factor exp(-x) out of that sum.
#   - >-
#     Write what is left of the sum as exp(μ). You have a function that finds μ without overflow, and
#     `gumbel_cdf` is given.
# ---

# %% [markdown]
# To win on a larger menu, an item must beat the best of its rivals, so we need the law of a maximum. The
# largest $H_j = v_j + G_j$ is at most $x$ exactly when all of them are. By independence,
#
# $$\Pr(\max_j H_j \le x) = \prod_j F(x - v_j).$$
#
# Write out the factors and collect the exponents. You should find $F(x - \mu)$ for a single number $\mu$: the
# maximum is again a Gumbel variable, moved but no wider. This is **max-stability**, and normal noise lacks
# it. The mean of the maximum is then $\mu + \gamma$.
#
# So a whole menu behaves like one item of utility $\mu$. A newcomer of utility $w$ should beat it with
# probability `gumbel_difference_cdf` at $w - \mu$, and the public checks try that.

# %%
import numpy as np

from solutions.gumbel.gumbel_cdf import gumbel_cdf
from solutions.gumbel.gumbel_difference_cdf import gumbel_difference_cdf  # noqa: F401 (the step before)
from solutions.gumbel.log_sum_exp import log_sum_exp


def gumbel_max_cdf(v: np.ndarray, x: np.ndarray) -> np.ndarray:
    """Return Pr(every v[j] + G[j] <= x) at each level in `x`, for independent standard Gumbel G.

    `v` has shape (n,); `x` and the result have shape (m,). Both n and m are at least 1.
    Utilities and levels lie from -1e4 to 1e4.

    >>> gumbel_max_cdf(np.zeros(2), np.array([0, np.log(2)])).round(4)  # exp(-2) and exp(-1)
    array([0.1353, 0.3679])
    """
    ### BEGIN SOLUTION
    return gumbel_cdf(x - log_sum_exp(v))
    ### END SOLUTION
