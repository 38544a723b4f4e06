import math

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import assert_close, weight

fitted_gap = once(choicegames.clone_score_gap)


@weight(3)
@settings(max_examples=12)
@given(delta=st.integers(-30, 30).map(lambda tenths: tenths / 10))
@example(delta=1.0)
def test_fit(student, delta):
    """The gap is the one that a Plackett–Luce fit to unlimited rankings finds."""
    assert_close(student.clone_score_gap(delta), fitted_gap(delta), atol=1e-4)


def test_equal_answers(student):
    """An answer that is exactly as good as the twins is scored below them."""
    assert_close(student.clone_score_gap(0.0), np.log((np.sqrt(17) - 1) / 4), atol=1e-4)


def test_lopsided(student):
    """The gap is right at both ends of the range."""
    for delta in (-5.0, 5.0):
        assert_close(student.clone_score_gap(delta), fitted_gap(delta), atol=1e-4)


MISTAKES = [
    Edit(
        "worth_not_score",
        "return np.log(a)",
        "return a",
        "You return a, the ratio of the worths. The gap between the scores is its logarithm.",
    ),
    Edit(
        "chance_of_b",
        "np.exp(-delta)",
        "np.exp(delta)",
        "Your p is the chance that A comes last. Check the sign inside σ.",
    ),
]


@mistake("You fit only the first place. When A is not first it also loses second place, to the other twin.")
def first_place_only(delta):
    return delta + np.log(2)


@second_answer
def by_ternary_search(delta):
    p = 1 / (1 + math.exp(-delta))

    def fit(gap):
        a = math.exp(gap)
        return p * math.log(a / (a + 2) / 2) - (1 - p) * math.log((a + 2) * (a + 1))

    low, high = -20.0, 20.0
    while high - low > 1e-7:
        third = (high - low) / 3
        low, high = (low + third, high) if fit(low + third) < fit(high - third) else (low, high - third)
    return low
