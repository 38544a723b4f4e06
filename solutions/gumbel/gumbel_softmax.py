# ---
# title: Gumbel-softmax
# points: 2
# minutes: 15
# hints:
#   - >-
#     Each row of the noise is a separate draw. Work out one row first.
#   - >-
#     Dividing by a small temperature makes large numbers. Your own `softmax` handles them, a row at a
#     time.
# ---

# %% [markdown]
# The item with the largest $v_j + G_j$ is a draw from $\operatorname{softmax}(v)$. But the winner jumps as
# $v$ moves, so no gradient can pass through that draw to train the model behind $v$. **Gumbel-softmax**
# replaces the maximum with a smooth one, at a *temperature* $\tau > 0$:
#
# $$y = \operatorname{softmax}\left(\frac{v + G}{\tau}\right).$$
#
# As $\tau \to 0$, $y$ tends to the vector with 1 for the winner and 0 elsewhere. As $\tau$ grows, it flattens
# towards equal shares. Its largest entry marks the same winner at every temperature, but its *mean* is not
# $\operatorname{softmax}(v)$. Smoothness is paid for with bias.

# %%
import numpy as np

from solutions.gumbel.softmax import softmax


def gumbel_softmax(v: np.ndarray, noise: np.ndarray, tau: float) -> np.ndarray:
    """Return softmax((v + row) / tau) for each row of `noise`, as an array of shape (m, n).

    `v` holds n >= 1 utilities. `noise` has shape (m, n), with m >= 1, and already holds Gumbel
    draws. The temperature `tau` is at least 0.001, and every |v + noise| / tau is at most 1e4.

    >>> gumbel_softmax(np.array([np.log(2), 0]), np.array([[0, 0], [0, np.log(2)]]), 0.5).round(4)
    array([[0.8, 0.2],
           [0.5, 0.5]])
    """
    ### BEGIN SOLUTION
    return np.array([softmax((v + row) / tau) for row in noise])
    ### END SOLUTION
