# ---
# title: The Gumbel density
# given: true
# ---

# %%
import numpy as np


def gumbel_pdf(x: np.ndarray | float) -> np.ndarray:
    """Return the standard Gumbel density f(x), elementwise.

    >>> gumbel_pdf(np.array([-1e4, 0, 1])).round(4)
    array([0.    , 0.3679, 0.2546])
    """
    x = np.maximum(x, -50)  # f is already 0 here, and far to the left exp(-x) overflows
    return np.exp(-x - np.exp(-x))
