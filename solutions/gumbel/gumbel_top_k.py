# ---
# title: Sampling without replacement by Gumbel-top-k
# points: 3
# minutes: 20
# twist_of: gumbel_max_draws
# off_limits:
#   - scipy.stats.gumbel_r
#   - scipy.stats.gumbel_l
#   - scipy.stats.genextreme
# hints:
#   - >-
#     Solve exp(-exp(-G)) = u for G, one logarithm at a time. Check that u = 0.9 gives 2.25.
#   - >-
#     `np.argsort` lists the items of each row from the smallest key to the largest.
# ---

# %% [markdown]
# To show an annotator $k$ *different* answers, we draw from $p$ without replacement: draw one, remove it,
# rescale the rest to add up to 1, and repeat. One set of noise does all of that at once. Give each item the
# key
#
# $$\log p_j + G_j,$$
#
# with independent standard Gumbel $G_j$. The item with the largest key is a draw from $p$, the runner-up is a
# draw from the rest, and so on. This is the **Gumbel-top-$k$ trick**.
#
# The noise comes from *inverse transform sampling*: if $U$ is uniform on $(0, 1)$ and $G$ solves $F(G) = U$,
# with $F(x) = \exp(-e^{-x})$, then $G$ is standard Gumbel.

# %%
import numpy as np


def gumbel_top_k(p: np.ndarray, u: np.ndarray, k: int) -> np.ndarray:
    """Return the k items with the largest keys in each draw, best first, as integers of shape (m, k).

    `p` holds n positive probabilities that add up to 1, and 1 <= k <= n. `u` has shape (m, n), with
    m >= 1 and entries strictly between 0 and 1. In draw i, item j's key is log p[j] + G, where
    F(G) = u[i, j] and F is the standard Gumbel distribution function. There are no ties.

    >>> gumbel_top_k(np.array([0.5, 0.3, 0.2]), np.array([[0.5, 0.5, 0.5], [0.5, 0.5, 0.9]]), 2)
    array([[0, 1],
           [2, 0]])
    """
    ### BEGIN SOLUTION
    keys = np.log(p) - np.log(-np.log(u))
    return np.argsort(-keys)[:, :k]
    ### END SOLUTION
