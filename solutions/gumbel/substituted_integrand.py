# ---
# title: "Deriving softmax: the substitution"
# points: 4
# minutes: 25
# hints:
#   - >-
#     Write f(t) and one factor F(t + d) in terms of u. Each holds the exponential of a multiple of u.
#   - >-
#     The factor u in f(t) cancels against dt. What remains is exp(-c u), with one number c for each item.
#   - >-
#     The item's own density adds 1 to c, which is just what a rival of equal utility would add.
# ---

# %% [markdown]
# Now take a whole menu. With Gumbel noise, item $j$'s choice integral is
#
# $$P(j) = \int_{-\infty}^{\infty} f(t) \prod_{k \ne j} F(t + v_j - v_k)\, dt,$$
#
# and the product is `gumbel_max_cdf` of its rivals at the level $t + v_j$. Substitute $u = e^{-t}$. As $t$
# runs up the real line, $u$ runs down from $\infty$ to 0, and $du = -e^{-t}\, dt$. So
# $P(j) = \int_0^\infty g_j(u)\, du$, where the new integrand is defined by
#
# $$g_j(e^{-t})\, e^{-t} = f(t) \prod_{k \ne j} F(t + v_j - v_k).$$
#
# Simplify $g_j(u)$ until no double exponential is left. You can then integrate it in your head, and the
# result is `softmax`. The public checks integrate your function to confirm it.

# %%
import numpy as np

from solutions.gumbel.gumbel_max_cdf import gumbel_max_cdf  # noqa: F401 (the step before)
from solutions.gumbel.softmax import softmax  # noqa: F401 (what the integral must give)


def substituted_integrand(v: np.ndarray, u: np.ndarray) -> np.ndarray:
    """Return the array of shape (m, n) whose entry [i, j] is g_j(u[i]).

    g_j is the integrand of item j's choice integral, with standard Gumbel noise, after the
    substitution u = exp(-t). It includes the factor that comes from dt, and is never negative.
    `v` holds n >= 1 utilities from -10 to 10, and `u` holds m >= 1 points from 0 to 1000.
    At u = 0, return the limit.

    >>> substituted_integrand(np.array([np.log(2), 0]), np.array([1.0])).round(4)  # exp(-1.5), exp(-3)
    array([[0.2231, 0.0498]])
    """
    ### BEGIN SOLUTION
    rates = [np.sum(np.exp(v - own)) for own in v]
    return np.exp(-np.outer(u, rates))
    ### END SOLUTION
