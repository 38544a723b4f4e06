from functools import cache

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import Counted, as_array, assert_close, set_function, weight
from support.games import games, player_count
from support.sampling import (
    GLOVES,
    SQUARES,
    assert_budget,
    assert_evaluates_only,
    every_order,
    games_with_orders,
)

truncated_shapley = once(choicegames.truncated_shapley)
shapley_value = once(choicegames.shapley_value)
cases = games_with_orders()
# Worths are whole numbers, so no gap equals one of these.
tolerances = st.sampled_from([0.5, 1.5, 2.5, 4.5])


@once
def prefixes_reached(v, orders, tol):
    """With repeats, and without the two ends."""
    near = abs(choicegames.prefix_worths(v, orders) - v[-1]) < tol
    n = orders.shape[1]
    return [frozenset(row[:k]) for row, stop in zip(orders, near) for k in range(1, n) if not stop[:k].any()]


@weight(4)
@given(case=cases, tol=tolerances)
@example(case=(SQUARES, np.array([[0, 1, 2], [2, 1, 0]])), tol=12.0)
@example(case=(np.array([1.0, 9, 3, 4]), np.array([[0, 1], [1, 0]])), tol=2.0)
def test_definition(student, case, tol):
    """Players who arrive after the stop get 0, and every order counts in every average."""
    v, orders = case
    assert_close(student.truncated_shapley(set_function(v), orders, tol), truncated_shapley(v, orders, tol))


@given(tol=st.sampled_from([6.0, 6.5]))
def test_edges(student, tol):
    """An order stops only at a gap below the tolerance, and may do so before anyone arrives."""
    orders = np.array([[1, 2, 0], [0, 1, 2]])
    got = student.truncated_shapley(set_function(GLOVES), orders, tol)
    assert_close(got, truncated_shapley(GLOVES, orders, tol))


@settings(max_examples=4)
@given(v=games(min_players=3, max_players=3))
@example(v=np.array([0.0, 6, 0, 0, 0, 6, 0, 6]))
def test_unbiased_without_tolerance(student, v):
    """With a tolerance of 0, the estimate from one order averages to the Shapley value."""
    n, utility = player_count(v), set_function(v)
    runs = [as_array(student.truncated_shapley(utility, row[None], 0.0), n) for row in every_order(range(n))]
    assert_close(np.mean(runs, axis=0), shapley_value(v), what="the mean of your estimates")


@weight(2)
@settings(max_examples=12)
@given(case=cases, tol=tolerances)
@example(case=(SQUARES, np.array([[2, 1, 0], [0, 1, 2]])), tol=30.0)
@example(case=(SQUARES, np.array([[2, 1, 0], [0, 1, 2]])), tol=0.5)
def test_budget(student, case, tol):
    """The right total is paid without evaluating anything past the point where an order stops."""
    v, orders = case
    n, utility = player_count(v), Counted(set_function(v))
    phi = as_array(student.truncated_shapley(utility, orders, tol), n)
    allowed = [frozenset(), frozenset(range(n)), *prefixes_reached(v, orders, tol)]
    assert_evaluates_only(utility, allowed, "which no order reaches")
    assert_budget(utility, len(allowed))
    assert_close(phi.sum(), truncated_shapley(v, orders, tol).sum(), what="the sum of your estimates")


MISTAKES = [
    Edit(
        "signed_gap",
        "abs(everyone - before)",
        "everyone - before",
        "You stop whenever a coalition scores above the full set, however far above. It is the size of the "
        "gap that matters.",
    ),
    Edit(
        "stops_at_equality",
        "before) < tol",
        "before) <= tol",
        "You stop when the gap equals the tolerance. Then even a tolerance of 0 cuts orders short.",
    ),
    Edit(
        "evaluates_too_often",
        "before = nobody",
        "before = [utility(frozenset(order[:k])) for k in range(n)][0]",
        "Your estimates are right, but you make calls that truncation is meant to save. Evaluate the two "
        "ends once, and any other prefix only when its order gets there.",
    ),
]


@mistake(
    "You average each player over only the orders that reached them. An order that stopped earlier credits "
    "them with 0, and still counts."
)
def averages_where_reached(utility, orders, tol):
    n = orders.shape[1]
    nobody, everyone = utility(frozenset()), utility(frozenset(range(n)))
    totals, reached = np.zeros(n), np.zeros(n)
    for order in orders:
        worths = [nobody]
        while (k := len(worths)) <= n and abs(everyone - worths[-1]) >= tol:
            worths.append(everyone if k == n else utility(frozenset(order[:k])))
        totals[order[: k - 1]] += np.diff(worths)
        reached[order[: k - 1]] += 1
    return totals / np.maximum(reached, 1)


EQUIVALENT = {
    "after = everyone if k >= n else utility(frozenset(order[:k]))": "k never exceeds n.",
    "continue": "`before` stays as it is, so every later player is skipped too.",
}


@second_answer
def by_advancing_all_orders_together(utility, orders, tol):
    worth, rows = cache(utility), orders.tolist()
    everyone = frozenset(rows[0])
    values = [0] * len(everyone)
    for k in range(len(everyone)):
        rows = [row for row in rows if not abs(worth(everyone) - worth(frozenset(row[:k]))) < tol]
        for row in rows:
            values[row[k]] += (worth(frozenset(row[: k + 1])) - worth(frozenset(row[:k]))) / len(orders)
    return values
