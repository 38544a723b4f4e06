# ---
# title: The Gumbel distribution function
# given: true
# ---

# %%
import numpy as np


def gumbel_cdf(x: np.ndarray | float) -> np.ndarray:
    """Return the standard Gumbel distribution function F(x), elementwise.

    >>> gumbel_cdf(np.array([-1e4, 0, 1e4])).round(4)
    array([0.    , 0.3679, 1.    ])
    """
    x = np.maximum(x, -50)  # F is already 0 here, and far to the left exp(-x) overflows
    return np.exp(-np.exp(-x))
