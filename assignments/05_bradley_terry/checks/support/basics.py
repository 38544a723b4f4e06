"""Strategies that every topic uses."""

import numpy as np
from hypothesis import strategies as st

# One seed costs far less to draw than many numbers, and what it makes is never all alike.
seeds = st.integers(0, 9999)


@st.composite
def vectors(draw, min_size=1, max_size=5, low=-3, high=3):
    """Floats with one decimal place, so that a failing input is easy to read."""
    size = draw(st.integers(min_size, max_size))
    return np.random.default_rng(draw(seeds)).uniform(low, high, size).round(1)
