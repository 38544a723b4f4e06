"""Samples of orders and coalitions, and budgets of evaluations."""

from itertools import permutations

import numpy as np
from hypothesis import strategies as st

from checks.kit import Counted, assert_that, show
from checks.support.basics import seeds
from checks.support.games import describe_game, games, members, player_count

# The square of a coalition's number of records, where the three owners hold 1, 2 and 3.
SQUARES = np.array([0.0, 1, 4, 9, 9, 16, 25, 36])
# Player 0 has the left glove, the others right ones. A pair adds 6, and everything starts from 2.
GLOVES = np.array([2.0, 2, 2, 8, 2, 8, 2, 8])


def every_order(players):
    return np.array(list(permutations(players)))


def every_coalition(n):
    """From the empty coalition to the full one."""
    return [members(index) for index in range(2**n)]


def sets(*coalitions):
    return [frozenset(coalition) for coalition in coalitions]


@st.composite
def some_orders(draw, players):
    rng = np.random.default_rng(draw(seeds))
    return np.array([rng.permutation(list(players)) for _ in range(draw(st.integers(1, 4)))])


@st.composite
def games_with_orders(draw, **options):
    v = draw(games(**options))
    return v, draw(some_orders(range(player_count(v))))


def assert_budget(utility, most):
    count = len(utility.calls)
    problem = f"You call `utility` {count} times; the budget for this input is {most}."
    assert_that(count <= most, problem, expected=f"at most {most} calls", got=f"{count} calls")


def assert_evaluates_only(utility, allowed, why):
    for (coalition,) in utility.calls:
        coalition = frozenset(coalition)
        assert_that(coalition in allowed, f"You evaluate {show(coalition)}, {why}.")


def describe_utility(utility):
    """The game behind a `set_function`, counted or not."""
    formula = utility.function if isinstance(utility, Counted) else utility
    return describe_game(formula.constants["values"], "U")


def describe_orders(utility, orders):
    return f"{describe_utility(utility)}; orders {show(orders)}"


def describe_coalitions(utility, n, coalitions):
    return f"{describe_utility(utility)}; drawn {show(coalitions)}"
