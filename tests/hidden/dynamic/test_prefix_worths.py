from functools import cache

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, assert_close, set_function, weight
from support.dynamic import stored_worths
from support.sampling import GLOVES, assert_budget, games_with_orders

prefix_worths = once(choicegames.prefix_worths)
cases = games_with_orders()


@weight(2)
@given(case=cases)
@example(case=(np.array([0.5, 2.25]), np.array([[0]])))
def test_definition(student, case):
    """Entry [r, k] is the worth of the first k players of order r."""
    v, orders = case
    assert_close(student.prefix_worths(set_function(v), orders), prefix_worths(v, orders))


@settings(max_examples=10)
@given(case=games_with_orders(max_players=3))
def test_other_numbers(student, case):
    """The players of the orders need not be numbered from 0, or without gaps."""
    v, orders = np.sqrt(np.arange(64.0)), 2 * case[1] + 1
    assert_close(student.prefix_worths(set_function(v), orders), stored_worths(v, orders))


@settings(max_examples=10)
@given(case=cases)
@example(case=(GLOVES, np.array([[0, 1, 2], [2, 1, 0]])))
def test_budget(student, case):
    """The worths are found in at most count * (n - 1) + 2 evaluations."""
    v, orders = case
    (count, n), utility = orders.shape, Counted(set_function(v))
    got = student.prefix_worths(utility, orders)
    assert_budget(utility, count * (n - 1) + 2)
    assert_close(got, prefix_worths(v, orders))


MISTAKES = [
    Edit(
        "assumes_empty_is_zero",
        "float(utility(frozenset()))",
        "0.0",
        "You leave the first column at 0. It holds the worth of the empty coalition, which you have to "
        "evaluate.",
    ),
    Edit(
        "assumes_players_from_zero",
        "frozenset(orders.flat)",
        "frozenset(range(n))",
        "You take the players to be 0 to n - 1 in the last column. Read who they are from the orders.",
    ),
    Edit(
        "evaluates_too_often",
        "range(1, n)",
        "range(n + 1)",
        "Your worths are right, but you evaluate too often. Which two coalitions do all the orders share?",
    ),
]


@second_answer
def as_lists_with_a_cache(utility, orders):
    worth = cache(utility)
    return [[worth(frozenset(row[:k])) for k in range(len(row) + 1)] for row in orders]
