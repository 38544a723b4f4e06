# ---
# title: The choice integral, for any noise
# points: 4
# minutes: 30
# hints:
#   - >-
#     Take one item at a time, and build its integrand at all the grid points as one array.
#   - >-
#     Start from the density on the grid, and multiply in one factor for each rival. A lone item has no
#     such factor.
#   - >-
#     `np.trapezoid(heights, points)` applies the rule to uneven points.
# ---

# %% [markdown]
# Let the noise have any density $g$ and distribution function $C$. Suppose that item $j$'s own noise is $t$.
# It beats item $k$ when $\varepsilon_k < t + v_j - v_k$, and its rivals' noises are independent. Averaging
# over $t$ gives the **choice integral**,
#
# $$P(j) = \int g(t) \prod_{k \ne j} C(t + v_j - v_k)\, dt.$$
#
# Normal noise gives Thurstone's *probit* model. For two items and noise of standard deviation $s$, the
# difference of the noises has standard deviation $s\sqrt{2}$, so $P(0) = \Phi((v_0 - v_1)/(s\sqrt{2}))$,
# where $\Phi$ is the standard normal distribution function. Larger menus need numerical integration. On
# points $t_0 < t_1 < \dots$, the *trapezoid rule* is
#
# $$\int h(t)\, dt \approx \sum_i (t_{i+1} - t_i)\, \frac{h(t_i) + h(t_{i+1})}{2}.$$
#
# The true probabilities add up to 1, so the sum of your results is a free check of the grid. With Gumbel
# noise and $v = (1, 0, -1)$, even a very fine grid on $[-10, 10]$ loses 0.00014 in the long right tail.
# Dividing by the sum would hide that.

# %%
from collections.abc import Callable

import numpy as np


def choice_integral_on_grid(v: np.ndarray, pdf: Callable, cdf: Callable, grid: np.ndarray) -> np.ndarray:
    """Return each item's choice integral, by the trapezoid rule on `grid`, with shape (n,).

    `v` holds n >= 1 utilities. `pdf` and `cdf` are the density and the distribution function of
    the noise; each takes a float or an array, and works elementwise. Either may return 0.
    `grid` holds two or more increasing values of t, the item's own noise, and need not be evenly
    spaced. Use exactly those points, however poor they are, and do not rescale the result.

    Noise uniform on [0, 1], and item 0 better by 0.5:

    >>> pdf, cdf = lambda t: 1.0 * ((0 <= t) & (t <= 1)), lambda t: np.clip(t, 0, 1)
    >>> choice_integral_on_grid(np.array([0.5, 0]), pdf, cdf, np.array([0, 0.5, 1])).round(4)
    array([0.875, 0.125])
    """
    ### BEGIN SOLUTION
    p = []
    for j in range(len(v)):
        height = pdf(grid)
        for k in range(len(v)):
            if k != j:
                height = height * cdf(grid + v[j] - v[k])
        p.append(np.trapezoid(height, grid))
    return np.array(p)
    ### END SOLUTION
