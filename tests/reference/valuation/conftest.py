import numpy as np
import pytest

import choicegames as cg


class CountedGame:
    """A random game with a non-zero empty coalition, which records the coalitions asked for."""

    def __init__(self, n):
        self.v = np.random.default_rng(n).normal(size=2**n)
        self.shapley = cg.shapley_value(self.v)
        self.calls = []

    def __call__(self, coalition):
        assert type(coalition) is frozenset
        assert all(type(i) is int for i in coalition)
        self.calls.append(coalition)
        return self.v[sum(1 << i for i in coalition)]


@pytest.fixture
def counted_game():
    return CountedGame
