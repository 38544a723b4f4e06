from fractions import Fraction
from math import prod

import pytest

from axiomlab.audit.templates import instances


def urn_chance(size, alpha, beta):
    """That Pólya's urn, with `beta` balls for in and `alpha` for out, picks one given set of the 3 others."""
    ways = prod(range(beta, beta + size)) * prod(range(alpha, alpha + 3 - size))
    return Fraction(ways, prod(range(alpha + beta, alpha + beta + 3)))


def test_keys_agree_with_exact_averages(shapley):
    for problem in instances(__file__, 100):
        worth, i, alpha, beta = (problem.given[name] for name in ("worth", "clinic", "alpha", "beta"))
        gains = {s: worth[s | {i}] - worth[s] for s in worth if i not in s}
        tilted = sum(urn_chance(len(s), alpha, beta) * gain for s, gain in gains.items())
        expected = [shapley(worth, range(4))[i], Fraction(sum(gains.values()), 8), tilted]
        assert [blank.answer for blank in problem.blanks] == pytest.approx(expected)
