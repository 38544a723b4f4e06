# ---
# title: What a paraphrase does to a reward model
# points: 3
# minutes: 25
# hints:
#   - Write the likelihood as a function of a = exp(gap), take logarithms, and set the derivative to 0.
#   - Clearing the denominators leaves a quadratic in a, and only one of its roots is positive.
# ---

# %% [markdown]
# Answer A is better than answer B by $\Delta$, and B′ is a perfect paraphrase of B, with the same utility
# and the same noise. Annotators rank all three. A comes first with probability $p = \sigma(\Delta)$, where
# $\sigma(x) = 1/(1 + e^{-x})$, and otherwise last. It is never in the middle.
#
# A reward model is fitted to these rankings by the Plackett–Luce likelihood, which fills each place by a
# softmax over the answers that are left. By symmetry B and B′ get the same score. If A's score is higher
# by $g$, and $a = e^g$, the model gives a ranking with A first, and one with A last, the probabilities
#
# $$\frac{a}{a + 2} \cdot \frac12 \qquad\text{and}\qquad \frac{1}{a + 2} \cdot \frac{1}{a + 1}.$$
#
# With unlimited data the fit maximises $p$ times the logarithm of the first plus $1 - p$ times the
# logarithm of the second. An honest fit would return $g = \Delta$. This one does not, and no amount of
# data helps. The cures are to remove duplicates, or to nest them.

# %%
import numpy as np


def clone_score_gap(delta: float) -> float:
    """Return the gap g between the scores of A and B that maximises the expected log-likelihood.

    `delta` is the true gap, from -5 to 5. The answer must be right to within 1e-4.

    >>> round(float(clone_score_gap(0.5)), 3)
    0.308
    """
    ### BEGIN SOLUTION
    p = 1 / (1 + np.exp(-delta))
    # Setting the derivative to zero gives p / a = 1 / (a + 2) + (1 - p) / (a + 1).
    a = max(np.roots([2 * (1 - p), 3 - 5 * p, -2 * p]))
    return np.log(a)
    ### END SOLUTION
