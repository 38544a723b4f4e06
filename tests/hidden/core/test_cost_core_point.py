import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, assert_that, show, weight
from support.basics import seeds
from support.core_games import as_found, assert_none, by_size
from support.games import members, player_count


def bill(seed, n, saving):
    rng = np.random.default_rng(seed)
    sizes = by_size(*range(1, n + 1))
    c = rng.integers(3 * sizes, 6 * sizes + 1).astype(float)
    c[-1] = rng.integers(3 * n, 5 * n) - saving * n
    return c


@once
def can_be_shared(c):
    """A charge is non-negative exactly when the other players pay no more than the whole bill."""
    capped = c.copy()
    all_but_one = len(c) - 1 - 2 ** np.arange(player_count(c))
    capped[all_but_one] = np.minimum(c[all_but_one], c[-1])
    return choicegames.core_point(capped, cost=True) is not None


def check(student, c):
    got = student.cost_core_point(c)
    if not can_be_shared(c):
        assert_none(got, "No non-negative charges are stable")
        return
    x = as_found(got, player_count(c), "stable charges exist")
    assert_close(x.sum(), c[-1], rtol=0, atol=1e-6, what="the sum of your charges")
    assert_that(x.min() >= -1e-6, "A charge is negative.", expected="charges of 0 or more", got=x)
    saving = (np.arange(len(c))[:, None] >> np.arange(len(x)) & 1) @ x - c
    worst = int(saving.argmax())
    problem = f"Coalition {show(members(worst))} would save {show(saving[worst])} by leaving."
    assert_that(saving[worst] <= 1e-6, problem, expected="any stable charges", got=x)


@weight(2)
@settings(max_examples=5)
@given(c=st.builds(bill, seeds, st.integers(2, 5), st.just(2)))
@example(c=by_size(5, 5, 7))
def test_cheap_bill(student, c):
    """The charges cover the bill, none is negative, and no coalition saves by leaving."""
    check(student, c)


@weight(2)
@settings(max_examples=8)
@given(c=st.builds(bill, seeds, st.integers(3, 5), st.just(0)))
@example(c=by_size(2, 2, 4))
@example(c=by_size(2, 2, 3))
def test_possible_or_not(student, c):
    """The answer is None exactly when there are no stable, non-negative charges."""
    check(student, c)


def test_no_subsidy(student):
    """A charge may be 0, but never negative, even if nothing else would be stable."""
    for total in 2, 3:
        check(student, np.array([0.0, 1, 3, 1, 3, 1, 6, total]))


def test_one_and_eight(student):
    """One lab pays its own bill, and eight labs find their only stable charges."""
    for c in np.array([0.0, 3]), by_size(100, 125, 300, 250, 500, 375, 700, 500):
        check(student, c)


MISTAKES = [
    Edit(
        "reads_costs_as_worths",
        "A_ub=M, b_ub=c",
        "A_ub=-M, b_ub=-c",
        "You charge each coalition at least its own cost. With costs, a coalition leaves when it pays more.",
    ),
    Edit(
        "subsidies",
        "bounds=(0, None)",
        "bounds=(None, None)",
        "You allow negative charges. Here nobody may be paid to take part.",
    ),
    Edit(
        "bill_not_covered",
        "np.zeros(n), A_ub=M, b_ub=c, A_eq=M[-1:], b_eq=c[-1:]",
        "-np.ones(n), A_ub=M, b_ub=c",
        "You collect as much as the coalitions will bear, even when that falls short of the bill.",
    ),
    Edit(
        "single_labs_only",
        "A_ub=M, b_ub=c",
        "A_ub=np.eye(n), b_ub=c[2 ** np.arange(n)]",
        "You keep single labs from leaving, but not larger coalitions. Each coalition needs a constraint.",
    ),
]


@second_answer
def by_charging_as_much_as_possible(c):
    n = len(c).bit_length() - 1
    rows = [[S >> i & 1 for i in range(n)] for S in range(len(c))]
    charges = linprog([-1] * n, A_ub=rows, b_ub=c).x
    return list(charges) if sum(charges) > c[-1] - 1e-7 else None
