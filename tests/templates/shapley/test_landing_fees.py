from fractions import Fraction
from itertools import permutations

import pytest

from axiomlab.audit.templates import instances


def average_extra_cost(costs, players):
    """What each player adds to the longest runway so far, averaged over all orders of arrival."""
    orders = list(permutations(players))
    fees = dict.fromkeys(players, Fraction(0))
    for order in orders:
        built = 0
        for player in order:
            fees[player] += Fraction(max(costs[player] - built, 0), len(orders))
            built = max(built, costs[player])
    return fees


def test_keys_agree_with_the_average_over_orders():
    for problem in instances(__file__):
        costs, leaver, longest = (problem.given[name] for name in ("costs", "leaver", "longest"))
        fees, after = (blank.answer for blank in problem.blanks)
        assert fees == pytest.approx(list(average_extra_cost(costs, range(4)).values()))
        assert after == pytest.approx(average_extra_cost(costs, set(range(4)) - {leaver})[longest])
