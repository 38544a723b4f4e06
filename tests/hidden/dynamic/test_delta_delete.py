from functools import cache

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.dynamic import additions, departures, old_values, without
from support.games import player_count
from support.sampling import SQUARES, assert_budget, every_order, some_orders

delta_add = once(choicegames.delta_add)
delta_delete = once(choicegames.delta_delete)
shapley_value = once(choicegames.shapley_value)


@st.composite
def deletions(draw):
    v, p = draw(departures())
    n = player_count(v)
    return v, draw(old_values(n)), p, draw(some_orders(np.delete(np.arange(n), p)))


cases = deletions()


@weight(3)
@given(case=cases)
@example(case=(np.array([2.0, 5, 3, 9]), np.array([4.5, 2.5]), 0, np.array([[1]])))
def test_definition(student, case):
    """The k-th survivor's value falls by the mean of k / n * (D[k] - D[k - 1])."""
    v, *rest = case
    assert_close(student.delta_delete(set_function(v), *rest), delta_delete(*case))


@weight(2)
@settings(max_examples=10)
@given(case=additions())
def test_undoes_an_addition(student, case):
    """On the same orders, deleting the last player exactly undoes adding them by the delta method."""
    v, values, orders = case
    assert_close(student.delta_delete(set_function(v), delta_add(*case), len(values), orders), values)


@weight(2)
@settings(max_examples=5)
@given(case=departures(max_players=4))
@example(case=(SQUARES, 1))
def test_unbiased(student, case):
    """With exact old values, the estimate from one order averages to the survivors' Shapley value."""
    v, p = case
    n, old = player_count(v), shapley_value(v)
    runs = [
        as_array(student.delta_delete(set_function(v), old, p, order[None]), n - 1)
        for order in every_order(np.delete(np.arange(n), p))
    ]
    assert_close(np.mean(runs, axis=0), shapley_value(without(v, [p])), what="the mean of your estimates")


@settings(max_examples=8)
@given(case=cases)
@example(case=(SQUARES, np.array([6.0, 12, 18]), 2, np.array([[0, 1], [1, 0]])))
def test_budget(student, case):
    """The right total is left after at most 2 * count * (n - 2) + 4 evaluations."""
    v, values, p, orders = case
    n, utility = len(values), Counted(set_function(v))
    phi = as_array(student.delta_delete(utility, values, p, orders), n - 1)
    assert_budget(utility, 2 * len(orders) * (n - 2) + 4)
    assert_close(phi.sum(), delta_delete(*case).sum(), what="the sum of your estimates")


MISTAKES = [
    Edit(
        "adds_the_change",
        "values - loss",
        "values + loss",
        "You move the values the wrong way. The formula measures what the leaver's presence gave each "
        "survivor, and that is now gone.",
    ),
    Edit(
        "one_slot_too_many",
        "np.arange(1, n) / n",
        "np.arange(1, n) / (n + 1)",
        "You divide by n + 1, as for an addition. Here n already counts the player who leaves.",
    ),
    Edit(
        "drops_the_last_player",
        "len(orders), p)",
        "len(orders), -1)",
        "You drop the last entry of the result, whoever leaves. It is the entry of player p that has to go.",
    ),
    Edit(
        "positions_from_zero",
        "np.arange(1, n)",
        "np.arange(n - 1)",
        "You count positions from 0, so the first survivor's value never changes. The leaver could come "
        "before them too.",
    ),
]


EQUIVALENT = {
    "gains = prefix_worths(lambda S: utility(S ^ {p}), orders) - prefix_worths(utility, orders)": (
        "No order holds p."
    ),
}


@second_answer
def by_second_differences_for_each_survivor(utility, values, p, orders):
    worth = cache(utility)
    result = []
    for i, value in enumerate(values):
        if i != p:
            for row in orders.tolist():
                S = frozenset(row[: row.index(i)])
                synergy = worth(S | {i, p}) - worth(S | {p}) - worth(S | {i}) + worth(S)
                value -= synergy * (len(S) + 1) / len(values) / len(orders)
            result.append(value)
    return result
