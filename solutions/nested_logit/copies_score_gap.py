# ---
# title: What many copies do to a reward model
# points: 3
# minutes: 30
# twist_of: clone_score_gap
# hints:
#   - Write the likelihood as a function of the gap, take logarithms, and differentiate.
#   - The derivative falls as the gap grows, so bisection or `scipy.optimize.brentq` finds its zero.
# ---

# %% [markdown]
# Answer A is better than answer B by $\Delta$, and B is submitted $m$ times. The copies have the same
# utility and the same noise. Annotators rank all $m + 1$ answers. A comes first with probability
# $p = \sigma(\Delta)$, where $\sigma(x) = 1/(1 + e^{-x})$, and otherwise last. It never parts two copies.
#
# A reward model is fitted to these rankings by the Plackett–Luce likelihood, which fills each place by a
# softmax over the answers that are left. By symmetry the copies get the same score. If A's score is higher
# by $g$, and $a = e^g$, the model gives a ranking with A first, and one with A last, the probabilities
#
# $$\frac{a}{a + m} \cdot \frac{1}{m!} \qquad\text{and}\qquad \prod_{t=1}^{m} \frac{1}{a + t}.$$
#
# With unlimited data the fit maximises $p$ times the logarithm of the first plus $1 - p$ times the
# logarithm of the second. With one copy it returns $g = \Delta$. With enough copies it puts the worse
# answer on top.

# %%
import numpy as np


def copies_score_gap(delta: float, copies: int) -> float:
    """Return the gap g between the scores of A and B that maximises the expected log-likelihood.

    `delta` is the true gap, from -5 to 5, and `copies` is m, from 1 to 50. The answer lies between -10
    and 10, and must be right to within 1e-4.

    >>> round(float(copies_score_gap(0.5, 2)), 3)
    0.308
    """
    ### BEGIN SOLUTION
    from scipy.optimize import brentq

    p = 1 / (1 + np.exp(-delta))

    def slope(gap: float) -> float:
        a = np.exp(gap)
        return p * copies / (a + copies) - (1 - p) * sum(a / (a + t) for t in range(1, copies + 1))

    return brentq(slope, -10, 10)
    ### END SOLUTION
