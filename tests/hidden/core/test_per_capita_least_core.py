import numpy as np
from hypothesis import example, given, settings
from scipy.optimize import linprog

from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, as_tuple, assert_close, assert_that, show, weight
from support.core_games import HOSPITALS, MAJORITY, STRONG_PAIR, contested_game, contested_games
from support.games import members, player_count

contested = contested_games(3, 5)


def proper_coalitions(v):
    return np.arange(1, len(v) - 1)[:, None] >> np.arange(player_count(v)) & 1


@once
def least_excess(v):
    """By duality: the most that balanced weights on proper coalitions earn beyond v(N), per player."""
    n = player_count(v)
    return (-linprog(-v[1:-1], A_eq=proper_coalitions(v).T, b_eq=np.ones(n)).fun - v[-1]) / n


def check_value(student, v):
    epsilon = as_tuple(student.per_capita_least_core(v), 2)[0]
    assert_close(epsilon, least_excess(v), atol=1e-6, what="your epsilon")


def check_allocation(student, v):
    x = as_array(as_tuple(student.per_capita_least_core(v), 2)[1], player_count(v), what="your allocation")
    assert_close(x.sum(), v[-1], rtol=0, atol=1e-6, what="the sum of your payments")
    rows = proper_coalitions(v)
    per_head = (v[1:-1] - rows @ x) / rows.sum(axis=1)
    worst, best = int(per_head.argmax()), least_excess(v)
    problem = f"Coalition {show(members(worst + 1))} has an excess of {show(per_head[worst])} a head."
    assert_that(per_head[worst] <= best + 2e-6, problem, expected=f"none above {show(best)}", got=x)


@weight(2)
@settings(max_examples=8)
@given(v=contested)
@example(v=HOSPITALS)
def test_value(student, v):
    """Epsilon is the least possible largest excess per head, and is negative when there is room to spare."""
    check_value(student, v)


@weight(2)
@settings(max_examples=8)
@given(v=contested)
@example(v=HOSPITALS)
def test_allocation(student, v):
    """The allocation is efficient, and no other has a smaller largest excess per head."""
    check_allocation(student, v)


def test_empty_core(student):
    """With an empty core epsilon is positive, and a player may get less than they earn alone."""
    for v in MAJORITY, STRONG_PAIR, np.array([0.0, 2.5, 3, 4]):
        check_value(student, v)
        check_allocation(student, v)


def test_eight_players(student):
    """The value and allocation are right for eight players with worths in the hundreds."""
    v = 25.5 * contested_game(8, 8)
    check_value(student, v)
    check_allocation(student, v)


MISTAKES = [
    Edit(
        "whole_excess",
        "rows.sum(axis=1)",
        "np.ones(len(rows))",
        "You bound each coalition's whole excess. Here it is shared among the members first.",
    ),
    Edit(
        "size_on_wrong_side",
        "rows.sum(axis=1)",
        "1 / rows.sum(axis=1)",
        "You multiply the excess by the size of the coalition. A larger coalition may have a larger excess.",
    ),
    Edit(
        "default_bounds",
        "        bounds=(None, None),\n",
        "",
        "You keep epsilon and the payments at 0 or above, as `linprog` does unless told otherwise.",
    ),
    Edit(
        "margin",
        "return lp.fun,",
        "return -lp.fun,",
        "Your epsilon has the wrong sign. It is an excess, so it is positive when the core is empty.",
    ),
]


@second_answer
def by_sharing_the_shortfall_equally(v):
    n = len(v).bit_length() - 1
    rows = [[-(S >> i & 1) for i in range(n)] for S in range(1, len(v) - 1)]
    cheapest = linprog([1] * n, A_ub=rows, b_ub=-v[1:-1], bounds=(None, None))
    epsilon = (cheapest.fun - v[-1]) / n
    return epsilon, cheapest.x - epsilon
