import math

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.gumbel import GRID, levels, shifts, utilities

winner_level_cdf = once(choicegames.winner_level_cdf)


@once
def tail_integrals(v, level):
    beyond = np.exp(-GRID)
    g = [choicegames.substituted_integrand(v, np.exp(own - level) + beyond)[:, j] for j, own in enumerate(v)]
    return np.trapezoid(g * beyond, GRID)


@weight(3)
@given(v=utilities, x=levels)
def test_independence(student, v, x):
    """The joint law is the law of the winner times the law of the level."""
    assert_close(student.winner_level_cdf(v, x), winner_level_cdf(v, x))


@settings(max_examples=10)
@given(v=utilities)
def test_step_before(student, v):
    """Item j's chance at level 2 is the integral of its substituted integrand from exp(v[j] - 2) on."""
    assert_close(student.winner_level_cdf(v, np.array([2.0])), [tail_integrals(v, 2.0)])


@given(v=utilities, x=levels, shift=shifts)
@example(v=np.array([9999, -1e4, 9998]), x=np.array([-1e4, 1e4]), shift=0.0)
def test_extremes(student, v, x, shift):
    """Utilities and levels as large as ±1e4 do not overflow."""
    assert_close(student.winner_level_cdf(v + shift, x + shift), winner_level_cdf(v, x))


MISTAKES = [
    Edit(
        "level_of_own_noise",
        "np.outer(gumbel_max_cdf(v, x), softmax(v))",
        "gumbel_cdf(x[:, None] - v) * softmax(v)",
        "You use each item's own law for the level. An item that has won was probably lucky, so its level "
        "is higher than usual. Put the lower limit into the integral and see which utilities remain.",
    ),
    Edit(
        "conditional_on_level",
        "gumbel_max_cdf(v, x)",
        "np.ones(len(x))",
        "Your rows add up to 1 at every level: you give the winner's law given the level. The joint "
        "probability also counts the chance that the level is that low.",
    ),
    Edit(
        "upper_tail",
        "gumbel_max_cdf(v, x)",
        "1 - gumbel_max_cdf(v, x)",
        "You give the chance of winning above the level. The substitution reverses the direction: low "
        "levels are large u.",
    ),
    Edit(
        "transposed",
        "np.outer(gumbel_max_cdf(v, x), softmax(v))",
        "np.outer(softmax(v), gumbel_max_cdf(v, x))",
        "You have a row for each item. The result has a row for each level, and a column for each item.",
    ),
]


@second_answer
def by_integrating_the_exponential(v, x):
    def entry(a, level):
        if max(v) - a > 600:
            return 0.0
        rate = sum(math.exp(b - a) for b in v)
        return math.exp(-math.exp(min(math.log(rate) + a - level, 50))) / rate

    return [[entry(a, level) for a in v] for level in x]
