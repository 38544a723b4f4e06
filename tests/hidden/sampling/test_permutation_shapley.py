from functools import cache

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.games import games, player_count
from support.sampling import GLOVES, assert_budget, every_order, games_with_orders

permutation_shapley = once(choicegames.permutation_shapley)
shapley_value = once(choicegames.shapley_value)
cases = games_with_orders()


@weight(4)
@given(case=cases)
@example(case=(np.array([2.0, 5]), np.array([[0]])))
@example(case=(GLOVES / 4, np.array([[1, 2, 0], [0, 1, 2], [1, 2, 0]])))
def test_definition(student, case):
    """Each estimate is the mean of what the player adds on arriving, over the given orders."""
    v, orders = case
    assert_close(student.permutation_shapley(set_function(v), orders), permutation_shapley(v, orders))


@weight(2)
@settings(max_examples=4)
@given(v=games(min_players=3, max_players=4, empty_is_zero=True))
def test_unbiased(student, v):
    """The estimate from one order, averaged over all orders, is the Shapley value."""
    n, utility = player_count(v), set_function(v)
    runs = [as_array(student.permutation_shapley(utility, order[None]), n) for order in every_order(range(n))]
    assert_close(np.mean(runs, axis=0), shapley_value(v), what="the mean of your estimates")


@weight(2)
@settings(max_examples=10)
@given(case=cases)
@example(case=(GLOVES, np.array([[0, 1, 2], [2, 1, 0]])))
def test_budget(student, case):
    """The right total is shared out in at most count * (n - 1) + 2 evaluations."""
    v, orders = case
    (count, n), utility = orders.shape, Counted(set_function(v))
    phi = as_array(student.permutation_shapley(utility, orders), n)
    assert_budget(utility, count * (n - 1) + 2)
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your estimates")


MISTAKES = [
    Edit(
        "credits_the_position",
        "phi[order] +=",
        "phi +=",
        "You credit the k-th contribution of an order to player k. Who is it that arrives in that position?",
    ),
    Edit(
        "assumes_empty_is_zero",
        "[nobody, *between",
        "[0, *between",
        "You start each order from 0. The first player adds to the worth of the empty coalition, so "
        "evaluate it.",
    ),
    Edit(
        "sums_the_orders",
        "phi / count",
        "phi",
        "You add up the orders and never average them, so your estimates grow with the sample.",
    ),
    Edit(
        "evaluates_too_often",
        "*between, everyone]",
        "*between, utility(frozenset(order))]",
        "Your estimates are right, but you evaluate a coalition whose worth you already know. Which two "
        "coalitions do all orders share, and which does each step share with the one before?",
    ),
]


@second_answer
def player_by_player_with_a_cache(utility, orders):
    worth, rows = cache(utility), orders.tolist()
    values = []
    for i in range(len(rows[0])):
        before = [frozenset(row[: row.index(i)]) for row in rows]
        values.append(sum(worth(S | {i}) - worth(S) for S in before) / len(rows))
    return values
