# ---
# title: Standard errors of gaps
# points: 4
# minutes: 30
# hints:
#   - L is minus the Hessian. It ignores the outcomes, so pass `bt_hessian` any `y` of the right length.
#   - Invert one matrix, once. Each entry of the result then needs three entries of that inverse.
# ---

# %% [markdown]
# With many votes, fitted scores are roughly normal, and their covariance is the inverse of the curvature.
# A leaderboard's claims are about gaps, and the gap $s_a - s_b$ has standard error
#
# $$\mathrm{SE}_{ab} = \sqrt{C_{aa} + C_{bb} - 2C_{ab}}, \qquad C = (L + \alpha I + J)^{-1}.$$
#
# Here $L$ is minus the Hessian of the summed log-likelihood, and $\alpha$ is the weight of a penalty
# $\frac{\alpha}{2} \sum_k s_k^2$, if the fit had one; the errors then approximate those of the posterior
# under a normal prior. $J$ has every entry 1. It makes the matrix invertible at $\alpha = 0$ and adds the
# same number to every entry of $C$, which cancels in a gap. The estimate $\pm 1.96\,\mathrm{SE}$ is a 95%
# interval.
#
# Think of each vote as a wire of conductance $p(1 - p)$. Without a penalty, $\mathrm{SE}_{ab}^2$ is the
# electrical resistance between $a$ and $b$: variances add along a chain, and a second route lowers them.

# %%
import numpy as np

from solutions.bradley_terry.bt_hessian import bt_hessian


def bt_gap_errors(s: np.ndarray, i: np.ndarray, j: np.ndarray, penalty: float = 0.0) -> np.ndarray:
    """Return the (n, n) array whose entry [a, b] is the standard error of s[a] - s[b].

    `s` holds n scores between -5 and 5, with 2 <= n <= 30. Take the curvature at `s` as given; do not
    fit anything. i[t] met j[t] in each of up to 2,000 rows. `penalty` is 0, or from 0.01 to 100. When
    it is 0, the rows connect all the items; otherwise they need not. The diagonal of the result is 0.

    Equal items, with one vote between 0 and 1 and one between 1 and 2. Each link has variance 4:

    >>> (bt_gap_errors(np.zeros(3), np.array([0, 1]), np.array([1, 2])) ** 2).round(6)
    array([[0., 4., 8.],
           [4., 0., 4.],
           [8., 4., 0.]])
    """
    ### BEGIN SOLUTION
    laplacian = -bt_hessian(s, i, j, np.ones_like(i))
    covariance = np.linalg.inv(laplacian + penalty * np.eye(len(s)) + 1)
    variance = np.diag(covariance)
    return np.sqrt(variance[:, None] + variance - 2 * covariance)
    ### END SOLUTION
