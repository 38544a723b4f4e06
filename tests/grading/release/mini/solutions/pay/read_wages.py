# ---
# title: The wages on file
# given: true
# ---

# %%
import numpy as np


def read_wages():
    """Return the wages in wages.csv."""
    return np.loadtxt("wages.csv")
