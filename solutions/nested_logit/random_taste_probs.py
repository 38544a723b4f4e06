# ---
# title: Mixed logit
# points: 4
# minutes: 25
# hints:
#   - "`ndtri` is the inverse of the standard normal CDF. For two points it should get 0.25 and 0.75."
#   - Each taste gives one whole vector of utilities, and so one whole vector of probabilities.
# ---

# %% [markdown]
# Some annotators love detail and others hate it. Give answer $j$ a feature $x_j$, such as its length, and
# give each annotator a taste $\beta \sim N(0, \tau^2)$ for that feature. Every annotator follows a logit
# model with utilities $V_j + \beta x_j$, and we see the average over annotators, the *mixed logit*
#
# $$P(j) = E_\beta\!\left[\frac{e^{V_j + \beta x_j}}{\sum_k e^{V_k + \beta x_k}}\right].$$
#
# Each person obeys IIA, but the crowd does not: answers with similar $x$ appeal to the same people, and
# compete mostly with each other. To compute the mean, cut the crowd into $Q$ equal parts and let the
# median of each part stand for it,
#
# $$\beta_q = \tau\,\Phi^{-1}\!\left(\frac{q - 1/2}{Q}\right), \qquad q = 1, \dots, Q,$$
#
# where $\Phi$ is the standard normal CDF. Then average the $Q$ logit models.

# %%
import numpy as np
from scipy.special import ndtri, softmax


def random_taste_probs(v: np.ndarray, x: np.ndarray, tau: float, points: int) -> np.ndarray:
    """Return the mixed logit probabilities on the grid of Q = `points` tastes, with shape (n,).

    `v` and `x` have shape (n,), with n >= 1 and entries between -1000 and 1000. The standard deviation
    `tau` is from 0 to 10, and `points` is from 1 to 500.

    A car and two buses, with a strong taste for or against buses:

    >>> random_taste_probs(np.zeros(3), np.array([0.0, 1, 1]), 8.0, 20).round(3)
    array([0.466, 0.267, 0.267])
    """
    ### BEGIN SOLUTION
    tastes = tau * ndtri((np.arange(points) + 0.5) / points)
    return softmax(v + np.outer(tastes, x), axis=1).mean(axis=0)
    ### END SOLUTION
