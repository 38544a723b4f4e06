from functools import cache

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.dynamic import additions
from support.games import games
from support.sampling import SQUARES, assert_budget, every_order

delta_add = once(choicegames.delta_add)
shapley_value = once(choicegames.shapley_value)
cases = additions()


@weight(3)
@given(case=cases)
def test_old_players(student, case):
    """The k-th player's value changes by the mean of k / (n + 1) * (D[k] - D[k - 1])."""
    v, values, orders = case
    phi = as_array(student.delta_add(set_function(v), values, orders), len(values) + 1)
    assert_close(phi[:-1], delta_add(*case)[:-1], what="the old players' values")


@weight(2)
@given(case=cases)
@example(case=(np.array([2.0, 5, 3, 9]), np.array([3.0]), np.array([[0]])))
def test_newcomer(student, case):
    """The newcomer gets the mean of what they add to every prefix, the empty one included."""
    v, values, orders = case
    phi = as_array(student.delta_add(set_function(v), values, orders), len(values) + 1)
    assert_close(phi[-1], delta_add(*case)[-1], what="the newcomer's value")


@weight(2)
@settings(max_examples=4)
@given(v=games(min_players=3, max_players=4))
def test_unbiased(student, v):
    """With exact old values, the estimate from one order averages to the new Shapley value."""
    old = shapley_value(v[: len(v) // 2])
    runs = [
        as_array(student.delta_add(set_function(v), old, order[None]), len(old) + 1)
        for order in every_order(range(len(old)))
    ]
    assert_close(np.mean(runs, axis=0), shapley_value(v), what="the mean of your estimates")


@settings(max_examples=8)
@given(case=cases)
@example(case=(SQUARES, np.array([3.0, 6]), np.array([[0, 1], [1, 0]])))
def test_budget(student, case):
    """The total rises by the right amount, in at most 2 * count * (n - 1) + 4 evaluations."""
    v, values, orders = case
    (count, n), utility = orders.shape, Counted(set_function(v))
    phi = as_array(student.delta_add(utility, values, orders), n + 1)
    assert_budget(utility, 2 * count * (n - 1) + 4)
    assert_close(phi.sum() - values.sum(), v[-1] - v[2**n - 1], what="the rise in your total")


MISTAKES = [
    Edit(
        "no_position_weight",
        "np.arange(1, n + 1) / (n + 1) * ",
        "",
        "You apply each change in full, as if the newcomer always came first. In how many slots do they "
        "come before the k-th player?",
    ),
    Edit(
        "positions_from_zero",
        "np.arange(1, n + 1)",
        "np.arange(n)",
        "You count positions from 0, so the first player's value never changes. The newcomer can come "
        "before them too.",
    ),
    Edit(
        "leaves_out_d0",
        "gains.mean()",
        "gains[:, 1:].mean()",
        "The newcomer's value leaves out D[0], what they add by arriving first. They have n + 1 slots.",
    ),
    Edit(
        "returns_the_changes",
        "values + change / count",
        "change / count",
        "You return how much the old players' values change. Add the changes to their old values.",
    ),
]


EQUIVALENT = {
    "gains = prefix_worths(lambda S: utility(S ^ {n}), orders) - prefix_worths(utility, orders)": (
        "No old order holds n."
    ),
}


@second_answer
def by_trying_every_slot(utility, values, orders):
    worth = cache(utility)
    count, n = orders.shape
    change = [0] * (n + 1)
    for row in orders.tolist():
        for slot in range(n + 1):
            for sign, order in [(1, [*row[:slot], n, *row[slot:]]), (-1, row)]:
                for k in range(slot, len(order)):
                    change[order[k]] += sign * (
                        worth(frozenset(order[: k + 1])) - worth(frozenset(order[:k]))
                    )
    return [old + total / (count * (n + 1)) for old, total in zip([*values, 0], change)]
