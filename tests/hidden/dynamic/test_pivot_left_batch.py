import math
from functools import cache

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.games import games, player_count
from support.sampling import GLOVES, assert_budget, every_order, games_with_orders

shapley_value = once(choicegames.shapley_value)
cases = games_with_orders()


@once
def left_part(v, orders, m):
    weights = choicegames.beta_weights(player_count(v), m + 1, 1)
    return choicegames.permutation_semivalue(v, orders, weights) / (m + 1)


@weight(4)
@given(case=cases, m=st.integers(0, 4))
@example(case=(np.array([2.0, 5]), np.array([[0]])), m=10)
@example(case=(GLOVES, np.array([[1, 0, 2]])), m=0)
def test_definition(student, case, m):
    """Each contribution is weighted by the chance that all the newcomers arrive later."""
    v, orders = case
    assert_close(student.pivot_left_batch(set_function(v), orders, m), left_part(v, orders, m))


@weight(2)
@settings(max_examples=4)
@given(v=games(min_players=3, max_players=3), m=st.integers(2, 3))
def test_unbiased(student, v, m):
    """Over all orders, the estimate averages to the Shapley value's terms that involve no newcomer."""
    # Where any newcomer makes a coalition worthless, old players earn only before all of them.
    exact = shapley_value(np.pad(v, (0, 2 ** (3 + m) - len(v))))[:3]
    runs = [
        as_array(student.pivot_left_batch(set_function(v), row[None], m), 3) for row in every_order(range(3))
    ]
    assert_close(np.mean(runs, axis=0), exact, what="the mean of your estimates")


@settings(max_examples=10)
@given(case=cases)
@example(case=(GLOVES, np.array([[0, 1, 2], [2, 1, 0]])))
def test_budget(student, case):
    """The right total is shared out in at most count * (n - 1) + 2 evaluations."""
    v, orders = case
    (count, n), utility = orders.shape, Counted(set_function(v))
    left = as_array(student.pivot_left_batch(utility, orders, 2), n)
    assert_budget(utility, count * (n - 1) + 2)
    assert_close(left.sum(), left_part(v, orders, 2).sum(), what="the sum of your estimates")


MISTAKES = [
    Edit(
        "independent_newcomers",
        "(n - np.arange(n) + j) / (n + 1 + j)",
        "(n - np.arange(n)) / (n + 1)",
        "You raise the chance for one newcomer to the power m. They are not independent: each one who joins "
        "makes a new slot.",
    ),
    Edit(
        "no_new_slot_behind",
        "np.arange(n) + j)",
        "np.arange(n))",
        "Your total number of slots grows with each newcomer, but not the number behind the player. Where "
        "is the new slot?",
    ),
    Edit(
        "credits_the_position",
        "left[order] +=",
        "left +=",
        "You credit the k-th contribution of an order to player k. Who is it that arrives in that position?",
    ),
]


@second_answer
def by_counting_places_for_the_newcomers(utility, orders, m):
    worth = cache(utility)
    count, n = orders.shape
    left = [0] * n
    for row in orders:
        for s, i in enumerate(row):
            chance = math.comb(n + m - s - 1, m) / math.comb(n + m, m)
            left[i] += chance * (worth(frozenset(row[: s + 1])) - worth(frozenset(row[:s]))) / count
    return left
