import math

import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import vectors
from support.gumbel import shifts, utilities

log_sum_exp = once(choicegames.log_sum_exp)


@weight(3)
@given(v=utilities)
@example(v=np.array([-2.5]))
@example(v=np.array([1.0, 1.0, 1.0]))
def test_definition(student, v):
    """The result is the logarithm of the sum of the exponentials."""
    assert_close(student.log_sum_exp(v), log_sum_exp(v))


@weight(2)
@given(v=utilities, shift=shifts)
def test_shift(student, v, shift):
    """Adding a constant to every utility adds it to the result, however large it is."""
    assert_close(student.log_sum_exp(v + shift), log_sum_exp(v) + shift)


@given(v=vectors(min_size=2, low=-1e4, high=1e4))
@example(v=np.array([1e4, -1e4, 1e4]))
def test_far_apart(student, v):
    """Utilities that are thousands apart do not overflow."""
    assert_close(student.log_sum_exp(v), log_sum_exp(v))


MISTAKES = [
    Edit(
        "no_shift",
        "top = np.max(v)",
        "top = 0.0",
        "You exponentiate the utilities as they are, so large ones overflow and very negative ones vanish. "
        "Which constant could you take out first?",
    ),
    Edit(
        "shift_not_restored",
        "top + np.log",
        "np.log",
        "You subtract the largest utility but never add it back. Try a menu of one item.",
    ),
    Edit(
        "shifts_by_mean",
        "np.max(v)",
        "np.mean(v)",
        "Your shift centres the utilities, but the largest can still be thousands above the centre. Choose "
        "it so that no exponent is positive.",
    ),
    Edit(
        "shifts_by_magnitude",
        "np.max(v)",
        "np.max(np.abs(v))",
        "You shift by the largest magnitude. When that belongs to a very negative utility, every term "
        "becomes 0. At least one term should be exactly 1.",
    ),
]


@second_answer
def by_folding_in_one_term_at_a_time(v):
    total = float(v[0])
    for x in v[1:]:
        total = max(total, x) + math.log1p(math.exp(-abs(total - x)))
    return total
