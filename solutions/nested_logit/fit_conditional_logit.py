# ---
# title: Fitting a conditional logit
# points: 4
# minutes: 30
# hints:
#   - One call to `conditional_logit_derivatives` and one to `np.linalg.solve` make a Newton step.
#   - Stop when the step is tiny, not after a fixed handful of steps. Fewer than 15 are usually enough.
# ---

# %% [markdown]
# A concave log-likelihood suits Newton's method. Start from $\beta = 0$ and repeat
#
# $$\beta \leftarrow \beta - (\nabla^2\ell)^{-1}\,\nabla\ell$$
#
# until $\beta$ stops moving. Unlike gradient ascent, it does not care that one feature is in dollars and
# another is 0 or 1. The curvature at the top also says how sure we can be: in large samples the estimate
# $\hat\beta$ is about normal, with covariance
#
# $$C = \bigl(-\nabla^2\ell(\hat\beta)\bigr)^{-1}.$$
#
# The square roots of the diagonal of $C$ are the standard errors.

# %%
import numpy as np

from solutions.nested_logit.conditional_logit_derivatives import conditional_logit_derivatives


def fit_conditional_logit(x: np.ndarray, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the maximum-likelihood `beta`, of shape (d,), and its covariance C, of shape (d, d).

    `x` and `chosen` are as in `conditional_logit_derivatives`, with at most 250 choosers, 5 items and 6
    features. Features may differ in scale by a factor of a few hundred. There is exactly one maximum, and
    full Newton steps from zero reach it. Each entry may be off by 1e-5 plus 0.1% of its size.

    Three of four choosers take the item with the feature, so `beta` is log 3:

    >>> beta, cov = fit_conditional_logit(np.array([[[0.0], [1]]] * 4), np.array([1, 1, 0, 1]))
    >>> beta.round(3), cov.round(3)
    (array([1.099]), array([[1.333]]))
    """
    ### BEGIN SOLUTION
    beta = np.zeros(x.shape[2])
    while True:
        _, gradient, hessian = conditional_logit_derivatives(beta, x, chosen)
        cov = np.linalg.inv(-hessian)
        step = cov @ gradient
        if np.abs(step).max() < 1e-9:
            return beta, cov
        beta = beta + step
    ### END SOLUTION
