import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.dynamic import old_values
from support.games import games, player_count
from support.sampling import SQUARES, assert_budget, assert_evaluates_only, every_order, games_with_orders

pivot_add = once(choicegames.pivot_add)
beta_shapley = once(choicegames.beta_shapley)
shapley_value = once(choicegames.shapley_value)


@st.composite
def fresh_orders(draw):
    v, orders = draw(games_with_orders(min_players=2))
    return v, draw(old_values(player_count(v) - 1)), orders


cases = fresh_orders()


@weight(4)
@given(case=cases)
@example(case=(np.array([2.0, 5, 3, 9]), np.array([1.5]), np.array([[0, 1], [1, 0], [1, 0]])))
def test_definition(student, case):
    """Each value is L plus the mean, over all the orders, of what is added from the newcomer on."""
    v, left, orders = case
    assert_close(student.pivot_add(set_function(v), left, orders), pivot_add(*case))


@weight(2)
@settings(max_examples=3)
@given(v=games(min_players=3, max_players=4, empty_is_zero=True))
def test_unbiased(student, v):
    """With the exact L, the estimate from one order averages to the new Shapley value."""
    size, left = player_count(v), beta_shapley(v[: len(v) // 2], 2, 1) / 2
    runs = [
        as_array(student.pivot_add(set_function(v), left, order[None]), size)
        for order in every_order(range(size))
    ]
    assert_close(np.mean(runs, axis=0), shapley_value(v), what="the mean of your estimates")


@weight(2)
@settings(max_examples=12)
@given(case=cases)
@example(case=(SQUARES, np.array([1.0, 2]), np.array([[1, 0, 2], [0, 2, 1]])))
def test_budget(student, case):
    """The newcomer is valued by evaluating each order only from the coalition that they join."""
    v, left, orders = case
    n, utility = len(left), Counted(set_function(v))
    phi = as_array(student.pivot_add(utility, left, orders), n + 1)
    allowed = [frozenset(row[:k]) for row in orders.tolist() for k in range(row.index(n), n + 2)]
    assert_evaluates_only(utility, allowed, "which is not a prefix from the newcomer's arrival on")
    assert_budget(utility, len(allowed))
    assert_close(phi[n], pivot_add(*case)[n], what="the newcomer's value")


MISTAKES = [
    Edit(
        "divides_left_again",
        "np.append(left, 0) + right / len(orders)",
        "(np.append(left, 0) + right) / len(orders)",
        "You divide L by the number of new orders. It is an average already, over orders of its own.",
    ),
    Edit(
        "evaluates_too_often",
        "for k in range(t, n + 2)]",
        "for k in range(n + 2)][t:]",
        "Your estimates are right, but you make evaluations that the pivot saves. Start at the coalition "
        "that the newcomer joins, and evaluate each prefix once.",
    ),
    Edit(
        "counts_the_left_part_twice",
        "order.tolist().index(n)",
        "0",
        "You credit the players who come before the newcomer too. L already pays them for that, so they are "
        "paid twice.",
    ),
]


@mistake(
    "You average each player over only the orders in which they follow the newcomer. The other orders give "
    "them 0, and still count."
)
def averages_where_credited(utility, left, orders):
    n = len(left)
    right, credited = np.zeros(n + 1), np.zeros(n + 1)
    for order in orders.tolist():
        t = order.index(n)
        right[order[t:]] += np.diff([utility(frozenset(order[:k])) for k in range(t, n + 2)])
        credited[order[t:]] += 1
    return np.append(left, 0) + right / np.maximum(credited, 1)


@second_answer
def by_walking_backwards_to_the_newcomer(utility, left, orders):
    values = [*left, 0]
    for row in orders.tolist():
        after = utility(frozenset(row))
        while len(left) in row:
            i = row.pop()
            before = utility(frozenset(row))
            values[i] += (after - before) / len(orders)
            after = before
    return values
