"""Calculations that several templates' tests share. A game is a dict from coalitions to whole numbers."""

from fractions import Fraction
from itertools import permutations

import pytest


def _credits(worth, order):
    return {i: worth[frozenset(order[: t + 1])] - worth[frozenset(order[:t])] for t, i in enumerate(order)}


def _mean_credits(worth, orders):
    rows = [_credits(worth, order) for order in orders]
    return [Fraction(sum(row[i] for row in rows)) / len(rows) for i in sorted(rows[0])]


@pytest.fixture
def mean_credits():
    """What each player adds to those before them, averaged over the given orders."""
    return _mean_credits


@pytest.fixture
def shapley():
    return lambda worth, players: _mean_credits(worth, permutations(players))
