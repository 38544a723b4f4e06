# ---
# title: Beta Shapley
# points: 4
# minutes: 35
# off_limits: [scipy.stats.betabinom, scipy.stats.dirichlet_multinomial]
# hints:
#   - For large n one factor overflows and another underflows, though their product is tame.
#   - Add and subtract logarithms, and take one exponential at the end.
#   - "`gammaln(k + 1)` is the logarithm of k!, and `betaln(a, b)` that of B(a, b)."
# ---

# %% [markdown]
# One row hardly moves a model that already has many, so its contributions to large coalitions are
# mostly noise. **Beta Shapley** (Kwon and Zou, 2022) can favour the small ones. If $m_{i,s}$ is the
# mean contribution of player $i$ to coalitions of size $s$, it pays $\sum_s w_s\, m_{i,s}$, with
#
# $$w_s = \binom{n-1}{s} \frac{B(s + \beta,\ n - 1 - s + \alpha)}{B(\alpha, \beta)},
# \qquad B(a, b) = \frac{\Gamma(a)\,\Gamma(b)}{\Gamma(a + b)}.$$
#
# Picture a coin whose chance of heads is drawn from the density proportional to
# $t^{\beta-1}(1-t)^{\alpha-1}$, and which each of the other $n - 1$ players tosses to decide whether
# to join. Then $w_s$ is the probability that $s$ of them do. With $\alpha = \beta = 1$ all sizes are
# equally likely, which is the Shapley value; $\alpha > \beta$ favours small coalitions.

# %%
import numpy as np
from scipy.special import betaln, gammaln


def beta_weights(n: int, alpha: float, beta: float) -> np.ndarray:
    """Return the weights of the coalition sizes s = 0, ..., n-1, as an array of shape (n,).

    w[s] = C(n-1, s) * B(s + beta, n-1-s + alpha) / B(alpha, beta) is the weight of all the
    coalitions of size s together, so the weights add up to 1. `alpha` and `beta` lie between 0.1
    and 50 and need not be whole. 1 <= n <= 2000, so C(n-1, s) may be too large for a float.

    >>> (15 * beta_weights(3, 4.0, 1.0)).round(6)
    array([10.,  4.,  1.])
    """
    ### BEGIN SOLUTION
    s = np.arange(n)
    log_count = gammaln(n) - gammaln(s + 1) - gammaln(n - s)
    return np.exp(log_count + betaln(s + beta, n - 1 - s + alpha) - betaln(alpha, beta))
    ### END SOLUTION
