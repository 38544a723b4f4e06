# ---
# title: "Deriving softmax: the difference of two Gumbels"
# points: 2
# minutes: 15
# hints:
#   - >-
#     Substitute u = exp(-t). Then f(t) dt becomes exp(-u) du, and the limits become 0 and infinity.
#   - >-
#     The integral of exp(-c u) over u > 0 is 1/c. What is c here?
#   - >-
#     For large x, avoid dividing one huge number by another. A harmless overflow warning costs no marks.
# ---

# %% [markdown]
# With Gumbel noise the choice integral can be done by hand. Start with two items. Item 0 beats item 1 when
# $G_1 - G_0 < v_0 - v_1$, so all that we need is the law of a difference of two Gumbel variables. Fixing one
# of them at $t$ gives
#
# $$\Pr(G_1 - G_0 \le x) = \int_{-\infty}^{\infty} f(t)\, F(t + x)\, dt.$$
#
# This is `choice_integral_on_grid` for the utilities $(x, 0)$, and the public checks compare the two. Now
# find it in closed form: write out $f$ and $F$, and notice that $t$ appears only through $e^{-t}$. The
# result is the *Bradley–Terry* model of paired comparisons, on which reward models are trained.

# %%
import numpy as np

from solutions.gumbel.choice_integral_on_grid import choice_integral_on_grid  # noqa: F401 (the step before)


def gumbel_difference_cdf(x: np.ndarray) -> np.ndarray:
    """Return Pr(G1 - G0 <= x) at each entry of `x`, for independent standard Gumbel G0 and G1.

    `x` and the result have shape (m,), with m >= 1. The entries of `x` lie from -1e4 to 1e4.

    >>> gumbel_difference_cdf(np.array([0, np.log(3)])).round(4)
    array([0.5 , 0.75])
    """
    ### BEGIN SOLUTION
    return np.exp(-np.logaddexp(0, -x))
    ### END SOLUTION
