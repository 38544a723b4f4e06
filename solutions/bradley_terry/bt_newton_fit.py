# ---
# title: Fitting by Newton's method
# points: 6
# minutes: 55
# hints:
#   - Refuse impossible data first. Then centre the start, so that every step keeps the sum at zero.
#   - The penalty enters in three places, which are the objective, its gradient and the matrix.
#   - Use two loops. The outer one finds a step, and the inner one halves it while it breaks either rule.
# off_limits:
#   - scipy.optimize.minimize
#   - scipy.optimize.root
#   - scipy.optimize.fsolve
#   - scipy.optimize.least_squares
#   - scipy.optimize.leastsq
#   - scipy.optimize.newton_krylov
#   - scipy.optimize.fmin
#   - scipy.optimize.fmin_bfgs
#   - scipy.optimize.fmin_l_bfgs_b
#   - scipy.optimize.fmin_cg
#   - scipy.optimize.fmin_ncg
#   - scipy.optimize.fmin_powell
#   - scipy.optimize.fmin_slsqp
#   - scipy.optimize.fmin_tnc
# ---

# %% [markdown]
# A new model that has won its only three votes has no maximum-likelihood score. A penalty $\alpha > 0$,
# which amounts to a normal prior of variance $1/\alpha$ on each score, always gives it one. We maximise
#
# $$F(s) = \ell(s) - \frac{\alpha}{2} \sum_k s_k^2,$$
#
# whose gradient is $\nabla \ell - \alpha s$ and whose Hessian is $-(L + \alpha I)$. Newton's method moves
# to the top of the quadratic with this slope and curvature. At $\alpha = 0$ the matrix is singular, as $\ell$
# is flat along the constant vector. Adding $J$, the matrix with every entry 1, fills in that one
# direction and leaves the others alone. From scores that sum to zero, the step $d$ solves
#
# $$(L + \alpha I + J)\,d = \nabla \ell - \alpha s,$$
#
# and sums to zero too. Far from the peak the curvature is slight and the step can be wild: on 70 wins and
# 30 losses, a gap of 5 jumps to $-39$. Even a step that raises $F$ can throw one item so far that its
# curvature rounds to 0. So halve $d$ until no score moves by more than 5 and $F(s + d) \ge F(s)$, and only
# then move. Stop once a step is below $10^{-8}$ in every score, or after 100 steps.

# %%
import numpy as np

from solutions.bradley_terry.bt_gradient import bt_gradient
from solutions.bradley_terry.bt_hessian import bt_hessian
from solutions.bradley_terry.bt_log_likelihood import bt_log_likelihood
from solutions.bradley_terry.bt_mle_exists import bt_mle_exists


def bt_newton_fit(
    i: np.ndarray, j: np.ndarray, y: np.ndarray, start: np.ndarray, penalty: float = 0.0
) -> np.ndarray:
    """Return the scores, summing to zero, that maximise log-likelihood - penalty / 2 * sum(s**2).

    `i`, `j` and `y` are votes as in `bt_log_likelihood`. `start` is a first guess, such as last
    week's scores: n floats between -5 and 5, with 2 <= n <= 30, which need not sum to zero. The
    result has shape (n,), does not depend on the guess, and must be right to within 1e-5.

    `penalty` is 0, or from 0.01 to 100. If it is 0 and `bt_mle_exists` is false, raise ValueError.
    With a positive penalty any votes have a fit, even if some item is in no row.

    Three wins and a loss give a gap of log 3:

    >>> i, j, y = np.array([0, 0, 0, 0]), np.array([1, 1, 1, 1]), np.array([1, 1, 1, 0])
    >>> bt_newton_fit(i, j, y, np.zeros(2)).round(4)
    array([ 0.5493, -0.5493])
    """
    ### BEGIN SOLUTION
    n = len(start)
    if not penalty and not bt_mle_exists(i, j, y, n):
        raise ValueError("some group of items never loses to the rest")

    def objective(s: np.ndarray) -> float:
        return bt_log_likelihood(s, i, j, y) - penalty / 2 * (s @ s)

    s = start - start.mean()
    for _ in range(100):
        slope = bt_gradient(s, i, j, y) - penalty * s
        curvature = penalty * np.eye(n) - bt_hessian(s, i, j, y)
        step = np.linalg.solve(curvature + 1, slope)
        while np.abs(step).max() > 5 or objective(s + step) < objective(s):
            step /= 2
        s = s + step
        if np.allclose(step, 0):
            break
    return s
    ### END SOLUTION
