import math

import numpy as np
from hypothesis import given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import vectors
from support.gumbel import GRID, GUMBEL

gumbel_difference_cdf = once(choicegames.gumbel_difference_cdf)
choice_integral_on_grid = once(choicegames.choice_integral_on_grid)

differences = vectors(low=-6, high=6)


@weight(2)
@given(x=differences)
def test_closed_form(student, x):
    """The difference of two Gumbel variables follows the logistic law."""
    assert_close(student.gumbel_difference_cdf(x), gumbel_difference_cdf(x))


@settings(max_examples=10)
@given(x=differences)
def test_step_before(student, x):
    """The result is the choice integral of the first item, for the utilities (x, 0)."""
    expected = [choice_integral_on_grid([gap, 0], *GUMBEL, GRID)[0] for gap in x.tolist()]
    assert_close(student.gumbel_difference_cdf(x), expected)


def test_tails(student):
    """The result is right in both tails, as far out as 1e4."""
    x = np.array([-1e4, -800, -12, 0, 12, 800, 1e4])
    assert_close(student.gumbel_difference_cdf(x), gumbel_difference_cdf(x))


MISTAKES = [
    Edit(
        "upper_tail",
        "(0, -x)",
        "(0, x)",
        "Your function falls as x grows: it is the chance that the difference is above x. Check the sign of "
        "x in F(t + x).",
    ),
    Edit(
        "still_gumbel",
        "np.exp(-np.logaddexp(0, -x))",
        "np.exp(-np.exp(-x))",
        "You return the law of one Gumbel variable. The difference of two is symmetric about 0, so the "
        "integral must give something else.",
    ),
    Edit(
        "overflows",
        "np.exp(-np.logaddexp(0, -x))",
        "np.exp(x) / (1 + np.exp(x))",
        "Your formula is right, but for large x it divides infinity by infinity. Rearrange it so that this "
        "cannot happen.",
    ),
]


@second_answer
def by_hyperbolic_tangent(x):
    return [(1 + math.tanh(t / 2)) / 2 for t in x]
