from functools import cache

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.games import games, player_count
from support.sampling import GLOVES, assert_budget, every_order, games_with_orders

pivot_left = once(choicegames.pivot_left)
beta_shapley = once(choicegames.beta_shapley)
cases = games_with_orders()


@weight(3)
@given(case=cases)
@example(case=(np.array([2.0, 5]), np.array([[0]])))
def test_definition(student, case):
    """Each contribution is weighted by the chance that the newcomer arrives later."""
    v, orders = case
    assert_close(student.pivot_left(set_function(v), orders), pivot_left(v, orders))


@weight(2)
@settings(max_examples=4)
@given(v=games(min_players=3, max_players=4, empty_is_zero=True))
def test_unbiased(student, v):
    """The estimate from one order, averaged over all orders, is the exact L."""
    n, utility = player_count(v), set_function(v)
    runs = [as_array(student.pivot_left(utility, order[None]), n) for order in every_order(range(n))]
    assert_close(np.mean(runs, axis=0), beta_shapley(v, 2, 1) / 2, what="the mean of your estimates")


@settings(max_examples=10)
@given(case=cases)
@example(case=(GLOVES, np.array([[0, 1, 2], [2, 1, 0]])))
def test_budget(student, case):
    """The right total is shared out in at most count * (n - 1) + 2 evaluations."""
    v, orders = case
    (count, n), utility = orders.shape, Counted(set_function(v))
    left = as_array(student.pivot_left(utility, orders), n)
    assert_budget(utility, count * (n - 1) + 2)
    assert_close(left.sum(), pivot_left(v, orders).sum(), what="the sum of your estimates")


MISTAKES = [
    Edit(
        "half_the_old_value",
        "(n - np.arange(n)) / (n + 1)",
        "0.5",
        "You keep half of every contribution. The first player of an order is far more likely to precede "
        "the newcomer than the last.",
    ),
    Edit(
        "slots_before",
        "(n - np.arange(n))",
        "(1 + np.arange(n))",
        "Your weights grow along the order: you count the slots before the player. L needs the newcomer to "
        "come after them.",
    ),
    Edit(
        "n_slots",
        "np.arange(n)) / (n + 1)",
        "np.arange(n)) / n",
        "You give the newcomer n slots. Count them again, with the one at each end.",
    ),
    Edit(
        "credits_the_position",
        "left[order] +=",
        "left +=",
        "You credit the k-th contribution of an order to player k. Who is it that arrives in that position?",
    ),
]


@second_answer
def by_trying_every_slot(utility, orders):
    worth = cache(utility)
    count, n = orders.shape
    left = [0] * n
    for row in orders:
        for slot in range(n + 1):
            for k in range(slot):
                left[row[k]] += worth(frozenset(row[: k + 1])) - worth(frozenset(row[:k]))
    return [total / (count * (n + 1)) for total in left]
