# ---
# title: Checking a derivative
# points: 3
# minutes: 20
# hints:
#   - Move one coordinate at a time, and start from the original `x` each time.
#   - The rows of `step * np.eye(n)` are the n moves.
#   - Collect one quotient a move in a list. `np.array` then gives the right shape for either kind of `f`.
# off_limits:
#   - scipy.optimize.approx_fprime
#   - scipy.differentiate.derivative
#   - scipy.differentiate.jacobian
# ---

# %% [markdown]
# A wrong gradient rarely crashes. It just leads somewhere else, so check every derivative against the
# function itself. For a small step $h$,
#
# $$\frac{\partial f}{\partial x_k} \approx \frac{f(x + h e_k) - f(x - h e_k)}{2h}.$$
#
# The even terms of Taylor's series cancel in the numerator. That leaves an error of order $h^2$, against
# order $h$ for a one-sided difference. Rounding adds an error of about $10^{-16}\,|f|/h$, so a smaller
# step is not always better; $h = 10^{-6}$ usually gives eight digits.
#
# The formula also works when $f$ returns a vector. Applied to a log-likelihood it checks the gradient, and
# applied to the gradient it checks the Hessian.

# %%
from collections.abc import Callable

import numpy as np


def central_differences(f: Callable, x: np.ndarray, step: float = 1e-6) -> np.ndarray:
    """Return the array whose entry k is (f(x + step e_k) - f(x - step e_k)) / (2 step).

    `x` holds n floats, with 1 <= n <= 30, and e_k is the k-th unit vector. `f` takes one array of
    shape (n,). If it returns a number, the result has shape (n,); if it returns an array of shape
    (m,), the result has shape (n, m). Use the positive `step` as given, even if it is large.
    `f` may be costly: call it at most 2 n times.

    >>> central_differences(lambda x: x @ x, np.array([1.0, 3.0])).round(6)
    array([2., 6.])
    """
    ### BEGIN SOLUTION
    moves = step * np.eye(len(x))
    return np.array([(f(x + move) - f(x - move)) / (2 * step) for move in moves])
    ### END SOLUTION
