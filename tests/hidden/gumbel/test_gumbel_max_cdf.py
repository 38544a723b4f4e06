import math

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.gumbel import GRID, GUMBEL, levels, shifts, utilities

gumbel_max_cdf = once(choicegames.gumbel_max_cdf)
gumbel_difference_cdf = once(choicegames.gumbel_difference_cdf)
log_sum_exp = once(choicegames.log_sum_exp)


@weight(3)
@given(v=utilities, x=levels)
def test_max_stability(student, v, x):
    """The maximum is a Gumbel variable, moved by the log-sum-exp of the utilities."""
    assert_close(student.gumbel_max_cdf(v, x), gumbel_max_cdf(v, x))


@settings(max_examples=10)
@given(v=utilities)
def test_step_before(student, v):
    """A newcomer of utility 0 beats the menu as often as the difference law says it beats one item."""
    below = as_array(student.gumbel_max_cdf(v, GRID), len(GRID))
    chance = np.trapezoid(GUMBEL[0](GRID) * below, GRID)
    assert_close(chance, gumbel_difference_cdf(-log_sum_exp(v)), rtol=1e-5, what="the newcomer's chance")


@given(v=utilities, x=levels, shift=shifts)
@example(v=np.array([1e4, -1e4]), x=np.array([-1e4, 0, 1e4]), shift=0.0)
def test_extremes(student, v, x, shift):
    """Utilities and levels as large as ±1e4 do not overflow."""
    assert_close(student.gumbel_max_cdf(v + shift, x + shift), gumbel_max_cdf(v, x))


MISTAKES = [
    Edit(
        "best_item_only",
        "log_sum_exp(v)",
        "np.max(v)",
        "You give the law of the item with the best utility. Any other item may draw lucky noise and be the "
        "maximum.",
    ),
    Edit(
        "moves_the_wrong_way",
        "x - log_sum_exp(v)",
        "x + log_sum_exp(v)",
        "Better items make your maximum smaller. If v + G is at most x, what is G at most?",
    ),
    Edit(
        "mean_for_location",
        "x - log_sum_exp(v)",
        "x - log_sum_exp(v) - np.euler_gamma",
        "You move the law by the mean of the maximum. F already has mean γ, so you count γ twice.",
    ),
    Edit(
        "overflows",
        "gumbel_cdf(x - log_sum_exp(v))",
        "np.exp(-np.exp(-x) * np.exp(v).sum())",
        "You exponentiate the levels and the utilities separately, so large ones give 0 times infinity. "
        "Bring them into one exponent first.",
    ),
]


@second_answer
def by_adding_capped_exponents(v, x):
    return [math.exp(-math.fsum(math.exp(min(a - level, 50)) for a in v)) for level in x]
