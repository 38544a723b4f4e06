import math

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.votes import random_votes, scored_votes, votes

bt_log_likelihood = once(choicegames.bt_log_likelihood)
small = scored_votes()


@weight(3)
@given(data=small)
def test_definition(student, data):
    """The result is the sum over the rows of the log-probability of what happened."""
    assert_close(student.bt_log_likelihood(*data), bt_log_likelihood(*data))


@settings(max_examples=10)
@given(data=small)
def test_shift_invariance(student, data):
    """Adding 900 to every score changes nothing."""
    s, *rows = data
    assert_close(student.bt_log_likelihood(s + 900, *rows), bt_log_likelihood(*data))


@settings(max_examples=10)
@given(data=small)
@example(data=(np.array([2.0, -2]), *votes("0>1 0<1 1>0 1<0")))
def test_huge_gaps(student, data):
    """The result is finite and right when scores are hundreds of points apart."""
    s, *rows = data
    assert_close(student.bt_log_likelihood(500 * s, *rows), bt_log_likelihood(500 * s, *rows))


def test_no_votes_and_many(student):
    """No votes give 0, and 2,000 votes give the sum of 2,000 terms."""
    for data in (np.array([1.0, 0]), *votes("")), random_votes(1, 30, 2000):
        assert_close(student.bt_log_likelihood(*data), bt_log_likelihood(*data))


MISTAKES = [
    Edit(
        "mean",
        "np.sum(",
        "np.mean(",
        "You average over the rows. The log-likelihood is their sum: twice the votes should double it.",
    ),
    Edit(
        "ignores_outcome",
        "np.where(y, s[i] - s[j], s[j] - s[i])",
        "s[i] - s[j]",
        "You treat i as the winner of every row. Where y is 0, it was j that won.",
    ),
    Edit(
        "log_of_sigmoid",
        "-np.sum(np.logaddexp(0, -lead))",
        "np.sum(np.log(1 / (1 + np.exp(-lead))))",
        "You find the probability first and then its logarithm, so a huge upset rounds to log 0. Work out "
        "log σ in one step.",
    ),
    Edit(
        "loss",
        "-np.sum(",
        "np.sum(",
        "You return the loss, which is minus the log-likelihood. A log-probability is never positive.",
    ),
]


@second_answer
def by_cases_on_the_sign(s, i, j, y):
    total = 0
    for a, b, won in zip(i, j, y):
        lead = s[a] - s[b] if won else s[b] - s[a]
        total += min(lead, 0) - math.log(1 + math.exp(-abs(lead)))
    return total
