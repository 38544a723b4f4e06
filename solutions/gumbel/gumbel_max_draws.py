# ---
# title: Sampling with the Gumbel-max trick
# points: 3
# minutes: 20
# off_limits:
#   - scipy.stats.gumbel_r
#   - scipy.stats.gumbel_l
#   - scipy.stats.genextreme
# hints:
#   - >-
#     Solve exp(-exp(-G)) = u for G, one logarithm at a time. Check that u = 0.9 gives 2.25.
#   - >-
#     NumPy gives log 0 = -inf, which never wins. `with np.errstate(divide="ignore"):` silences its
#     warning.
# ---

# %% [markdown]
# Since Gumbel noise produces softmax, it can be used to *sample*. Give item $j$ the utility $\log p_j$, whose
# softmax is $p_j$. Then
#
# $$\arg\max_j\, (\log p_j + G_j)$$
#
# is a draw from $p$. This is the **Gumbel-max trick**, a common way to sample a language model's next token.
#
# The noise itself comes from *inverse transform sampling*. If $U$ is uniform on $(0, 1)$ and $G$ solves
# $F(G) = U$, then $\Pr(G \le x) = \Pr(U \le F(x)) = F(x)$, so $G$ is standard Gumbel. Here you are handed
# the uniform numbers, so that your draws can be checked one by one.

# %%
import numpy as np


def gumbel_max_draws(p: np.ndarray, u: np.ndarray) -> np.ndarray:
    """Return the item that the Gumbel-max trick draws for each row of `u`, as integers of shape (m,).

    `p` holds n >= 1 probabilities that add up to 1. Some may be 0, and such an item is never drawn.
    `u` has shape (m, n), with m >= 1 and entries strictly between 0 and 1. In draw i, item j's noise
    is the G with F(G) = u[i, j], where F is the standard Gumbel distribution function. There are no ties.

    Equal noise leaves the likeliest item on top, but u = 0.9 gives noise 2.25 against 0.37:

    >>> gumbel_max_draws(np.array([0.5, 0.3, 0.2]), np.array([[0.5, 0.5, 0.5], [0.5, 0.5, 0.9]]))
    array([0, 2])
    """
    ### BEGIN SOLUTION
    noise = -np.log(-np.log(u))
    with np.errstate(divide="ignore"):
        return np.argmax(np.log(p) + noise, axis=1)
    ### END SOLUTION
