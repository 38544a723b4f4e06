import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, assert_that, show, weight
from support.basics import seeds
from support.core_games import (
    DEBTOR,
    GLOVES,
    HOSPITALS,
    MAJORITY,
    as_found,
    assert_none,
    by_size,
    contested_game,
    contested_games,
)
from support.games import members, player_count

core_point = once(choicegames.core_point)


def check(student, v):
    got = student.core_point(v)
    if core_point(v) is None:
        assert_none(got, "The core is empty")
        return
    x = as_found(got, player_count(v), "the core is not empty")
    assert_close(x.sum(), v[-1], rtol=0, atol=1e-6, what="the sum of your payments")
    excess = v - (np.arange(len(v))[:, None] >> np.arange(len(x)) & 1) @ x
    worst = int(excess.argmax())
    problem = f"Coalition {show(members(worst))} would gain {show(excess[worst])} by leaving."
    assert_that(excess[worst] <= 1e-6, problem, expected="any point of the core", got=x)


@weight(2)
@settings(max_examples=5)
@given(v=st.builds(lambda seed, n: abs(contested_game(seed, n, spare=3 * n)), seeds, st.integers(2, 5)))
@example(v=HOSPITALS)
def test_roomy_core(student, v):
    """The payments add up to v(N), and no coalition gains by leaving."""
    check(student, v)


@weight(2)
@settings(max_examples=8)
@given(v=contested_games(3, 5))
@example(v=MAJORITY)
@example(v=GLOVES)
def test_empty_or_not(student, v):
    """The answer is None exactly when the core is empty."""
    check(student, v)


def test_negative_payments(student):
    """Payments are negative where they have to be."""
    for v in DEBTOR, np.array([0.0, -2]):
        check(student, v)


def test_knife_edge(student):
    """A core of one fractional point is found, and is gone when v(N) is 1 less."""
    for total in 500, 499:
        check(student, by_size(0, 125, 0, 250, 0, 375, 0, total))


MISTAKES = [
    Edit(
        "default_bounds",
        ", bounds=(None, None)",
        "",
        "You miss cores in which someone must pay. Unless told otherwise, `linprog` keeps every unknown at 0 "
        "or above.",
    ),
    Edit(
        "inequalities_reversed",
        "A_ub=-M, b_ub=-v",
        "A_ub=M, b_ub=v",
        "You pay each coalition at most its worth, not at least. `linprog` reads each row as ≤.",
    ),
    Edit(
        "overspends",
        "np.zeros(n), A_ub=-M, b_ub=-v, A_eq=M[-1:], b_eq=v[-1:]",
        "np.ones(n), A_ub=-M, b_ub=-v",
        "You satisfy every coalition, but may pay out more than v(N) to do it. Then the core is empty.",
    ),
    Edit(
        "single_players_only",
        "A_ub=-M, b_ub=-v",
        "A_ub=-np.eye(n), b_ub=-v[2 ** np.arange(n)]",
        "You keep single players from leaving, but not larger coalitions. Each coalition needs a constraint.",
    ),
]


@second_answer
def as_the_cheapest_way_to_satisfy_everyone(v):
    n = len(v).bit_length() - 1
    rows = [[-(S >> i & 1) for i in range(n)] for S in range(1, len(v))]
    result = linprog([1] * n, A_ub=rows, b_ub=-v[1:], bounds=(None, None), method="highs-ipm")
    return None if result.fun > v[-1] + 1e-7 else list(result.x)
