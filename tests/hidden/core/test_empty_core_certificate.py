import numpy as np
from hypothesis import example, given, settings
from scipy.optimize import linprog

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, assert_that, show, weight
from support.core_games import (
    DEBTOR,
    GLOVES,
    HOSPITALS,
    MAJORITY,
    STRONG_PAIR,
    as_found,
    assert_none,
    by_size,
    contested_games,
)
from support.games import player_count

core_point = once(choicegames.core_point)


def check(student, v):
    got = student.empty_core_certificate(v)
    if core_point(v) is not None:
        assert_none(got, "The core is not empty")
        return
    weights, n = as_found(got, len(v), "the core is empty"), player_count(v)
    assert_that(weights.min() >= -1e-6, "A weight is negative.", expected="weights of 0 or more", got=weights)
    busy = weights @ (np.arange(len(v))[:, None] >> np.arange(n) & 1)
    assert_close(busy, np.ones(n), what="the total weight on each player")
    earned = weights.clip(0) @ v
    problem = f"Your weights earn {show(earned)}, which does not beat v(N) = {show(v[-1])} by 0.001."
    assert_that(earned >= v[-1] + 0.001 - 1e-9, problem, got=weights)


@weight(2)
def test_empty_cores(student):
    """For an empty core the weights are non-negative, balanced, and earn more than v(N)."""
    for v in MAJORITY, STRONG_PAIR, np.array([0.0, 2, 2, 3]):
        check(student, v)


@weight(2)
@settings(max_examples=10)
@given(v=contested_games(3, 5))
@example(v=HOSPITALS)
@example(v=MAJORITY)
def test_bondareva_shapley(student, v):
    """There is a certificate exactly when the core is empty."""
    check(student, v)


def test_knife_edge(student):
    """A core of one point has no certificate, but a core that is only just empty has one."""
    for v in GLOVES, by_size(0, 0, 0, 0, 75, 90), by_size(0, 0, 0, 0, 76, 91), np.array([0.0, 5]):
        check(student, v)


def test_negative_worths(student):
    """Every player is busy full time, even one who only loses money."""
    for v in DEBTOR, np.array([0.0, 4, -1, 2]), by_size(-2, -3, -5):
        check(student, v)


MISTAKES = [
    Edit(
        "minimises",
        "linprog(-v,",
        "linprog(v,",
        "You never find a certificate. Are you looking for the balanced weights that earn least? `linprog` "
        "minimises.",
    ),
    Edit(
        "equal_is_enough",
        "v[-1] + 0.001",
        "v[-1] - 0.001",
        "You return weights that earn just v(N). Every game has those; a certificate must earn more.",
    ),
    Edit(
        "part_time",
        "A_eq=membership_matrix(n).T, b_eq=",
        "A_ub=membership_matrix(n).T, b_ub=",
        "You let a player's weights total less than 1, so those who lose money stay idle. Balance is an "
        "equality.",
    ),
    Edit(
        "weights_sum_to_one",
        "return weights if",
        "return weights / weights.sum() if",
        "You scale the weights to total 1 overall. They must total 1 over the coalitions of each player.",
    ),
]


EQUIVALENT = {
    "return weights if weights @ v > v[-1] + 0.001 else None": (
        "With whole worths the best gain is 0 or far above 0.001."
    ),
}


@second_answer
def from_the_dual_multipliers(v):
    n = len(v).bit_length() - 1
    rows = [[-(S >> i & 1) for i in range(n)] for S in range(len(v))]
    result = linprog([1] * n, A_ub=rows, b_ub=-v, bounds=(None, None))
    return -result.ineqlin.marginals if result.fun > v[-1] + 1e-4 else None
