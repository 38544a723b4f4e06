# ---
# title: "Deriving softmax: the winner and the level"
# points: 3
# minutes: 20
# hints:
#   - >-
#     The integral of exp(-c u) from a to infinity is exp(-c a)/c.
#   - >-
#     Multiply c by the lower limit. Does v[j] survive?
#   - >-
#     You have already written both factors as functions, and neither overflows.
# ---

# %% [markdown]
# The same substitution tells us more than who wins. Ask for the chance that item $j$ wins *and* that the
# winning level is at most $x$. When $j$ wins, the level is $v_j + t$, so the choice integral stops at
# $t = x - v_j$. In terms of $u = e^{-t}$ and the function $g_j$ of `substituted_integrand`,
#
# $$\Pr(j \text{ wins},\ \max_k H_k \le x) = \int_{e^{v_j - x}}^{\infty} g_j(u)\, du.$$
#
# Do the integral, and write the result as a factor that depends only on $j$ times a factor that depends only
# on $x$. A joint law of that form means **independence**: how good the chosen answer seemed says nothing
# about which answer it was. Letting $x \to \infty$ leaves `softmax`, which completes the derivation.

# %%
import numpy as np

from solutions.gumbel.gumbel_max_cdf import gumbel_max_cdf
from solutions.gumbel.softmax import softmax
from solutions.gumbel.substituted_integrand import substituted_integrand  # noqa: F401 (the step before)


def winner_level_cdf(v: np.ndarray, x: np.ndarray) -> np.ndarray:
    """Return the array of shape (m, n) whose entry [i, j] is Pr(j wins, at a level <= x[i]).

    Item j is perceived as v[j] + G[j], with independent standard Gumbel G. The largest of these
    wins, and is the level. `v` holds n >= 1 utilities and `x` holds m >= 1 levels, all from
    -1e4 to 1e4.

    >>> winner_level_cdf(np.log([3.0, 1.0]), np.array([np.log(4), 100])).round(4)
    array([[0.2759, 0.092 ],
           [0.75  , 0.25  ]])
    """
    ### BEGIN SOLUTION
    return np.outer(gumbel_max_cdf(v, x), softmax(v))
    ### END SOLUTION
