"""Observed choices: `x[t, j]` holds the features of item j for chooser t, who took item `chosen[t]`."""

import numpy as np
from hypothesis import strategies as st

from checks.kit import show
from checks.support.basics import seeds


@st.composite
def observed_choices(draw, min_items=2, max_items=4, max_features=3):
    """Four menus, each seen by several choosers. Every item is taken from each, so a best fit exists."""
    n, d = draw(st.integers(min_items, max_items)), draw(st.integers(1, max_features))
    rng = np.random.default_rng(draw(seeds))
    menus = rng.uniform(-2, 2, (4, n, d)).round(1)
    menu, chosen = np.divmod(np.repeat(np.arange(4 * n), rng.choice([1, 1, 2, 5], 4 * n)), n)
    return menus[menu], chosen


def describe_choices(x, chosen):
    m, n, d = x.shape
    return f"choosers: {m}, items: {n}, features: {d}; chosen {show(chosen)}; x[0] = {show(x[0])}"


def travel_choices(path):
    """The trips of travel.csv. Features: constants for air, train and bus; cost; wait; income, for air."""
    table = np.loadtxt(path, delimiter=",")
    air, train, bus, _ = np.tile(np.eye(4)[:, None], (1, len(table), 1))
    x = np.stack([air, train, bus, table[:, 2:6], table[:, 6:10], air * table[:, [1]]], axis=2)
    return x, table[:, 0].astype(int)
