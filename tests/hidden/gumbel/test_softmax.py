from decimal import Decimal

import numpy as np
from hypothesis import example, given

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import vectors
from support.gumbel import shifts, utilities

softmax = once(choicegames.softmax)


@weight(3)
@given(v=utilities)
@example(v=np.array([-2.5]))
def test_definition(student, v):
    """The probabilities are proportional to exp(v), and add up to 1."""
    assert_close(student.softmax(v), softmax(v))


@weight(2)
@given(v=utilities, shift=shifts)
def test_shift(student, v, shift):
    """Adding a constant to every utility changes nothing, however large it is."""
    assert_close(student.softmax(v + shift), softmax(v))


@given(v=vectors(min_size=2, low=-1e4, high=1e4))
@example(v=np.array([1e4, -1e4, 9999]))
def test_far_apart(student, v):
    """Utilities that are thousands apart do not overflow."""
    assert_close(student.softmax(v), softmax(v))


MISTAKES = [
    Edit(
        "overflows",
        "np.exp(v - log_sum_exp(v))",
        "np.exp(v) / np.exp(v).sum()",
        "You exponentiate before you normalise, so extreme utilities give inf/inf or 0/0. Only differences "
        "of utility matter: use that first.",
    ),
    Edit(
        "not_normalised",
        "log_sum_exp(v)",
        "np.max(v)",
        "Your best item always gets 1. You have the weights, but they must still be made to add up to 1.",
    ),
    Edit(
        "log_probabilities",
        "np.exp(v - log_sum_exp(v))",
        "v - log_sum_exp(v)",
        "You return the logarithms of the probabilities. One step is left.",
    ),
    Edit(
        "clips_utilities",
        "return np.exp",
        "v = np.clip(v, -700, 700)\n    return np.exp",
        "You clip extreme utilities, which wipes out the differences between them. Move them all together "
        "instead.",
    ),
]


@second_answer
def in_decimal_arithmetic(v):
    worths = [Decimal(float(x)).exp() for x in v]
    total = sum(worths)
    return [float(w / total) for w in worths]
