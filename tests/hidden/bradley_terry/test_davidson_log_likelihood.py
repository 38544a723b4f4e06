import math

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.special import log_softmax

from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import seeds
from support.votes import random_votes


def with_ties(seed, n, rows, nu):
    s, i, j, _ = random_votes(seed, n, rows)
    return s, i, j, np.random.default_rng([seed, 1]).choice([0, 0.5, 1], rows), nu


small = st.builds(
    with_ties, seeds, st.integers(2, 5), st.integers(1, 8), st.sampled_from([2.0, 0.5, 1.0, 0.01])
)
EACH_OUTCOME = (np.array([2.0, -2]), np.array([0, 0, 0]), np.array([1, 1, 1]), np.array([0, 0.5, 1]), 3.0)


@once
def log_likelihood(s, i, j, y, nu):
    half_lead = (s[i] - s[j]) / 2
    chances = log_softmax([-half_lead, np.full(len(y), np.log(nu)), half_lead], axis=0)
    return chances[(2 * y).astype(int), np.arange(len(y))].sum()


@weight(3)
@given(data=small)
@example(data=EACH_OUTCOME)
def test_definition(student, data):
    """The result is the sum over the rows of the log-probability of the win, loss or tie."""
    assert_close(student.davidson_log_likelihood(*data), log_likelihood(*data))


@settings(max_examples=10)
@given(data=small)
def test_shift_invariance(student, data):
    """Adding 900 to every score changes nothing."""
    s, *rest = data
    assert_close(student.davidson_log_likelihood(s + 900, *rest), log_likelihood(*data))


@settings(max_examples=10)
@given(data=small)
@example(data=EACH_OUTCOME)
def test_huge_gaps(student, data):
    """The result is finite and right when scores are hundreds of points apart."""
    s, *rest = data
    assert_close(student.davidson_log_likelihood(500 * s, *rest), log_likelihood(500 * s, *rest))


def test_no_votes_and_many(student):
    """No votes give 0, and 2,000 votes give the sum of 2,000 terms."""
    for data in with_ties(8, 2, 0, 1.0), with_ties(8, 30, 2000, 100.0):
        assert_close(student.davidson_log_likelihood(*data), log_likelihood(*data))


MISTAKES = [
    Edit(
        "total_without_ties",
        "np.logaddexp(np.logaddexp(s[i], s[j]), tie)",
        "np.logaddexp(s[i], s[j])",
        "You divide by the weights of the two wins only. The chances of all three outcomes must sum to 1.",
    ),
    Edit(
        "tie_as_half_a_win",
        "np.select([y == 1, y == 0], [s[i], s[j]], tie)",
        "y * s[i] + (1 - y) * s[j]",
        "You score a tie as half a win and half a loss, which leaves nu out of its weight.",
    ),
    Edit(
        "nu_in_exponent",
        "np.log(nu)",
        "nu",
        "You add nu to the exponent of a tie. It multiplies the weight: what does that add to the logarithm?",
    ),
    Edit(
        "overflows",
        "np.logaddexp(np.logaddexp(s[i], s[j]), tie)",
        "np.log(np.exp(s[i]) + np.exp(s[j]) + np.exp(tie))",
        "You form the weights themselves, and they overflow for large scores. Add them up as logarithms.",
    ),
]


EQUIVALENT = {
    "observed = np.select([y == 1, y <= 0], [s[i], s[j]], tie)": "No outcome is below 0.",
    "observed = np.select([y >= 1, y == 0], [s[i], s[j]], tie)": "No outcome is above 1.",
}


@second_answer
def from_half_the_gap(s, i, j, y, nu):
    total = 0
    for a, b, result in zip(i, j, y):
        half = (s[a] - s[b]) / 2
        total += math.log(nu) if result == 0.5 else (2 * result - 1) * half
        total -= abs(half) + math.log(1 + math.exp(-2 * abs(half)) + nu * math.exp(-abs(half)))
    return total
