# ---
# title: The likelihood of a conditional logit
# points: 5
# minutes: 40
# hints:
#   - Start with a loop over the choosers. For one of them, `x[t] @ beta` is the vector of utilities.
#   - Subtract the mean features from every item's features. Both derivatives are made of those differences.
#   - Take the logarithm of a probability as utility minus `logsumexp`, since the probability may round to 0.
# ---

# %% [markdown]
# To test IIA on real choices we first need to fit a logit model to them. In McFadden's *conditional logit*
# chooser $t$ sees a vector $x_{tj}$ of features for each item $j$, such as its cost and waiting time, and
# has the utilities $V_{tj} = x_{tj}^\top \beta$. A reward model with a linear last layer is the same thing.
#
# Let $P_{tj}$ be the softmax of those utilities, $c_t$ the item chosen, and
# $\bar x_t = \sum_j P_{tj}\,x_{tj}$ the features that the model expects of the chosen item. Then
#
# $$\ell(\beta) = \sum_t \log P_{t c_t}, \qquad \nabla\ell = \sum_t (x_{t c_t} - \bar x_t),$$
#
# $$\nabla^2\ell = -\sum_t \sum_j P_{tj}\,(x_{tj} - \bar x_t)(x_{tj} - \bar x_t)^\top.$$
#
# The gradient is observed minus expected features. The Hessian is minus a sum of covariance matrices, so
# $\ell$ is concave.

# %%
import numpy as np
from scipy.special import logsumexp


def conditional_logit_derivatives(
    beta: np.ndarray, x: np.ndarray, chosen: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """Return the log-likelihood, its gradient of shape (d,) and its Hessian of shape (d, d).

    `x` has shape (m, n, d): m >= 1 choosers, n >= 2 items and d >= 1 features. `beta` has shape (d,), and
    the integer `chosen[t]` is the item that chooser t took. All three results are sums over the choosers,
    not means. Utilities may be as large as 1e4 in size, and the log-likelihood is still finite.

    One chooser takes the item with feature 2 over the item with feature 0:

    >>> x = np.array([[[0.0], [2]]])
    >>> value, gradient, hessian = conditional_logit_derivatives(np.zeros(1), x, np.array([1]))
    >>> round(float(value), 4), gradient.round(4), hessian.round(4)
    (-0.6931, array([1.]), array([[-1.]]))
    """
    ### BEGIN SOLUTION
    v = x @ beta
    log_p = v - logsumexp(v, axis=1, keepdims=True)
    p = np.exp(log_p)
    centred = x - np.einsum("tj,tjd->td", p, x)[:, None]
    taken = np.arange(len(x)), chosen
    hessian = -np.einsum("tj,tjd,tje->de", p, centred, centred)
    return log_p[taken].sum(), centred[taken].sum(axis=0), hessian
    ### END SOLUTION
