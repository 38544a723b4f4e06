# ---
# title: The Hessian is a graph Laplacian
# points: 4
# minutes: 25
# hints:
#   - Write out the outer product of x with itself for one row. Only four entries are not zero.
#   - Add each row's weight to those four entries with the right signs. A pair that meets twice adds twice.
#   - Your result should be symmetric, with no positive entry on the diagonal, and each row should sum to 0.
# ---

# %% [markdown]
# Differentiating the gradient $\sum_t (y_t - p_t)\,x_t$ once more gives
#
# $$\nabla^2 \ell(s) = -L, \qquad L = \sum_t p_t (1 - p_t)\,x_t x_t^\top.$$
#
# Draw a node for each item and an edge of weight $p_t(1 - p_t)$ for each vote. Then $L$ is the **Laplacian**
# of this graph: $L_{aa}$ is the total weight at node $a$, and $L_{ab}$ is minus the weight between $a$
# and $b$. The outcomes have dropped out. What a vote can teach depends only on who meets whom, and an
# even match, with weight $1/4$, teaches most.

# %%
import numpy as np
from scipy.special import expit


def bt_hessian(s: np.ndarray, i: np.ndarray, j: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the Hessian in `s` of the summed log-likelihood, -L, as an array of shape (n, n).

    `s` holds n floats between -1000 and 1000, with 2 <= n <= 30. `i`, `j` and `y` are integer arrays
    of 0 to 2,000 rows: i[t] met j[t], and y[t] is 1 if i[t] won, 0 if j[t] won. Pairs may repeat, in
    either order. An item that is in no row has zeros in its row and column.

    >>> bt_hessian(np.zeros(2), np.array([0]), np.array([1]), np.array([1]))
    array([[-0.25,  0.25],
           [ 0.25, -0.25]])
    """
    ### BEGIN SOLUTION
    p = expit(s[i] - s[j])
    weight = p * (1 - p)
    unit = np.eye(len(s))
    x = unit[i] - unit[j]
    return -(x.T * weight) @ x
    ### END SOLUTION
