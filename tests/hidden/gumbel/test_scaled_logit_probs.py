import math

import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.gumbel import shifts, utilities

softmax = once(choicegames.softmax)

scales = st.sampled_from([0.5, 2.0, 0.2, 10.0, 1.0])


@weight(3)
@given(v=utilities, beta=scales)
def test_definition(student, v, beta):
    """Noise of scale beta gives the softmax of v / beta."""
    assert_close(student.scaled_logit_probs(v, beta), softmax(v / beta))


@given(v=utilities, beta=scales, shift=shifts)
@example(v=np.array([1.0, 1.001, -1e4]), beta=0.001, shift=0.0)
def test_extremes(student, v, beta, shift):
    """Extreme utilities and small scales do not overflow."""
    assert_close(student.scaled_logit_probs(v + shift, beta), softmax(v / beta))


@given(v=utilities)
@example(v=np.array([2.0, -1.0, 2.0, 2.0]))
@example(v=np.array([1.0, 1.001]))
def test_no_noise(student, v):
    """At scale 0, the best items share equally and the rest get nothing."""
    best = v == v.max()
    assert_close(student.scaled_logit_probs(v, 0.0), best / best.sum())


MISTAKES = [
    Edit(
        "multiplies_by_scale",
        "gaps / beta",
        "gaps * beta",
        "More noise makes your annotator more decisive. A large scale should even the chances out.",
    ),
    Edit(
        "first_best_takes_all",
        "gaps == 0",
        "np.arange(len(v)) == np.argmax(v)",
        "At scale 0 you give everything to the first of the best items. The least noise would break their "
        "tie evenly.",
    ),
    Edit(
        "overflows",
        "np.exp(gaps / beta)",
        "np.exp(v / beta)",
        "Your exponents overflow or vanish for extreme utilities. Only differences of utility matter: use "
        "that first.",
    ),
    Edit(
        "divides_by_zero",
        " if beta else gaps == 0",
        " ",
        "You divide by a scale of 0. Treat that limit as a case of its own.",
    ),
]

EQUIVALENT = {"weights = np.exp(gaps / beta) if beta else gaps >= 0": "No gap is positive."}


@second_answer
def as_powers_of_worths(v, beta):
    power = 1 / beta if beta else math.inf
    worths = [1.0 if x == max(v) else math.exp((x - max(v)) * power) for x in v]
    return [w / sum(worths) for w in worths]
