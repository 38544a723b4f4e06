"""Menus whose items are grouped into nests."""

import numpy as np
from hypothesis import strategies as st

from checks.kit import show
from checks.support.basics import seeds


@st.composite
def nested_menus(draw, min_items=1, max_items=6, lams=(0.5, 0.3, 0.8, 1.0)):
    """Utilities from -2 to 2, nest labels with gaps and in no order, and a λ."""
    n = draw(st.integers(min_items, max_items))
    rng = np.random.default_rng(draw(seeds))
    return rng.uniform(-2, 2, n).round(1), rng.choice([0, 1, 7], n), draw(st.sampled_from(lams))


def describe_nests(v, nest, lam):
    groups = [frozenset(np.flatnonzero(nest == label).tolist()) for label in np.unique(nest)]
    return f"utilities {show(v)}; nests {', '.join(map(show, groups))}; λ = {show(lam)}"
