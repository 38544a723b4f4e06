import numpy as np
from hypothesis import example, given, settings
from scipy.optimize import linprog

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, as_tuple, assert_close, assert_that, show, weight
from support.core_games import HOSPITALS, MAJORITY, STRONG_PAIR, contested_game, contested_games
from support.games import members, player_count

contested = contested_games()


@once
def least_excess(v):
    return choicegames.least_core(v).epsilon


def check_value(student, v):
    assert_close(as_tuple(student.least_core(v), 2)[0], least_excess(v), atol=1e-6, what="your epsilon")


def check_allocation(student, v):
    x = as_array(as_tuple(student.least_core(v), 2)[1], player_count(v), what="your allocation")
    assert_close(x.sum(), v[-1], rtol=0, atol=1e-6, what="the sum of your payments")
    excess = v - (np.arange(len(v))[:, None] >> np.arange(len(x)) & 1) @ x
    worst = 1 + int(excess[1:-1].argmax())
    problem = f"Coalition {show(members(worst))} has excess {show(excess[worst])}."
    best = least_excess(v)
    assert_that(excess[worst] <= best + 2e-6, problem, expected=f"no excess above {show(best)}", got=x)


@weight(2)
@settings(max_examples=8)
@given(v=contested)
@example(v=HOSPITALS)
def test_value(student, v):
    """Epsilon is the least possible largest excess, and is negative when the core has room to spare."""
    check_value(student, v)


@weight(2)
@settings(max_examples=8)
@given(v=contested)
@example(v=HOSPITALS)
def test_allocation(student, v):
    """The allocation is efficient, and no other has a smaller largest excess."""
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
        "keeps_empty_and_everyone",
        "M[1:-1], v[1:-1]",
        "M, v",
        "Your epsilon is never negative. Do you include the empty coalition or N, whose excess is always 0, "
        "or keep epsilon itself at 0 or above?",
    ),
    Edit(
        "payments_not_negative",
        "bounds=(None, None)",
        "bounds=[(0, None)] * n + [(None, None)]",
        "You keep the payments at 0 or above. The least core may make a player pay.",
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
def by_eliminating_the_last_payment(v):
    n = len(v).bit_length() - 1
    proper = range(1, len(v) - 1)
    rows = [[(S >> n - 1) - (S >> i & 1) for i in range(n - 1)] + [-1] for S in proper]
    limits = [(S >> n - 1) * v[-1] - v[S] for S in proper]
    *x, epsilon = linprog([0] * (n - 1) + [1], rows, limits, bounds=(None, None), method="highs-ipm").x
    return epsilon, [*x, v[-1] - sum(x)]
