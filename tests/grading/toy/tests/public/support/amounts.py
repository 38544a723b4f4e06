import numpy as np
from hypothesis import strategies as st

from axiomlab.kit import show

amounts = st.lists(st.integers(1, 40).map(float), min_size=2, max_size=5).map(np.array)


def describe_amounts(x):
    return f"the amounts {show(x)}"
