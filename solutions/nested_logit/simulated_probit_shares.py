# ---
# title: Correlated probit
# points: 4
# minutes: 25
# hints:
#   - "`np.linalg.cholesky` returns the lower factor L."
#   - The formula treats a draw as a column, but the draws in `z` are rows. What is the transpose of Lz?
#   - Find the winner of each row, then count the wins. An item that never wins still needs its 0.
# ---

# %% [markdown]
# The most direct way to make items alike is to correlate their noise. The *probit* model takes
# $\varepsilon \sim N(0, \Sigma)$, for any covariance matrix $\Sigma$, and chooses the largest
# $V_j + \varepsilon_j$. Its probabilities have no closed form in general, so we simulate them.
#
# Write $\Sigma = LL^\top$ with $L$ lower triangular and positive on the diagonal: the *Cholesky factor*.
# If $z$ is a vector of independent standard normals, $Lz$ has covariance $L\,I\,L^\top = \Sigma$. Each
# draw of $z$ is one annotator, who chooses $\arg\max_j\,(V + Lz)_j$.
#
# One case can be solved exactly, and makes a good check. A car and two buses have equal utilities and
# unit variances, and only the buses are correlated, by $\rho$. Then
#
# $$P(\text{car}) = \frac14 + \frac{1}{2\pi}\arcsin\frac{1 + \rho}{2},$$
#
# which climbs from 1/3 at $\rho = 0$ to 1/2 at $\rho = 1$.

# %%
import numpy as np


def simulated_probit_shares(v: np.ndarray, cov: np.ndarray, z: np.ndarray) -> np.ndarray:
    """Return the fraction of the draws that each item wins, as an array of shape (n,).

    `v` holds n >= 1 utilities and `cov`, of shape (n, n), is positive definite. Each row of `z`, of shape
    (draws, n) with 1 <= draws <= 5000, is one draw of independent standard normals. Its noise is L times
    that draw, where L is the lower Cholesky factor of `cov`. There are no ties. Draw nothing yourself.

    Here L = [[1, 0], [2, 1]], so the noises are (1, 2), (-1, -2), (0, 1) and (1, 3):

    >>> z = np.array([[1.0, 0], [-1, 0], [0, 1], [1, 1]])
    >>> simulated_probit_shares(np.zeros(2), np.array([[1.0, 2], [2, 5]]), z)
    array([0.25, 0.75])
    """
    ### BEGIN SOLUTION
    noise = z @ np.linalg.cholesky(cov).T
    winners = np.argmax(v + noise, axis=1)
    return np.bincount(winners, minlength=len(v)) / len(z)
    ### END SOLUTION
