import math

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy.special import digamma

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import assert_close, weight


@once
def fitted_gap(delta, copies):
    # Rotating the copies gives each every place equally often, so they get the same score.
    blocks = [np.roll(np.arange(1, copies + 1), turn).tolist() for turn in range(copies)]
    rankings = [[0, *block] for block in blocks] + [[*block, 0] for block in blocks]
    weights = 100 * np.repeat(choicegames.sigmoid([delta, -delta]), copies)
    scores = choicegames.fit_plackett_luce(rankings, weights=weights).scores
    return scores[0] - scores[1]


@weight(4)
@settings(max_examples=12)
@given(delta=st.integers(-30, 30).map(lambda tenths: tenths / 10), copies=st.integers(2, 6))
@example(delta=1.0, copies=3)
def test_fit(student, delta, copies):
    """The gap is the one that a Plackett–Luce fit to unlimited rankings finds."""
    assert_close(student.copies_score_gap(delta, copies), fitted_gap(delta, copies), atol=1e-4)


def test_one_copy(student):
    """With a single copy of B the fit returns the true gap."""
    for delta in (-5.0, 0.7, 5.0):
        assert_close(student.copies_score_gap(delta, 1), delta, atol=1e-4)


def test_many_copies(student):
    """The gap is right for 50 copies, where they can outscore a better answer."""
    for delta in (-5.0, 0.5, 5.0):
        assert_close(student.copies_score_gap(delta, 50), fitted_gap(delta, 50), atol=1e-4)


MISTAKES = [
    Edit(
        "worth_not_score",
        "return brentq(slope, -10, 10)",
        "return np.exp(brentq(slope, -10, 10))",
        "You return a, the ratio of the worths. The gap between the scores is its logarithm.",
    ),
    Edit(
        "menu_never_shrinks",
        "a / (a + t)",
        "a / (a + copies)",
        "You keep all m copies in every denominator. A copy leaves the menu once it has been placed.",
    ),
]


@mistake("You fit only the first place. When A is not first it also loses each later place to another copy.")
def first_place_only(delta, copies):
    return delta + np.log(copies)


EQUIVALENT = {
    f"return brentq(slope, {bracket})": "The bracket still holds the root."
    for bracket in ["~10, 10", "- 11, 10", "- 9, 10", "-10, 11", "-10, 9"]
}


@second_answer
def by_bisecting_with_digammas(delta, copies):
    low, high = -10.0, 10.0
    for _ in range(50):
        gap = (low + high) / 2
        a = math.exp(gap)
        pull = a * (digamma(a + copies + 1) - digamma(a + 1))
        low, high = (gap, high) if math.exp(delta) * copies / (a + copies) > pull else (low, gap)
    return low
