import statistics
from itertools import permutations

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import seeds


@st.composite
def inspections(draw, ties):
    n, rng = draw(st.integers(2, 5)), np.random.default_rng(draw(seeds))
    values = rng.choice(np.arange(-1, 2) if ties else np.arange(-9, 10), n, replace=ties) / 10
    return values, rng.permutation(n) < rng.integers(1, n + 1)


@once
def mean_over_orders(values, flipped):
    orders = [list(order) for order in permutations(range(len(values)))]
    curves = [np.cumsum(flipped[order]) for order in orders if (np.diff(values[order]) >= 0).all()]
    return np.r_[0, np.mean(curves, axis=0) / flipped.sum()]


@weight(3)
@settings(max_examples=15)
@given(case=inspections(ties=False))
@example(case=(np.array([0.3]), np.array([True])))
@example(case=(np.array([0.2, -0.3, 0.1]), np.array([False, True, False])))
def test_distinct_values(student, case):
    """Entry t is the share of the flipped rows that are among the t lowest values."""
    assert_close(student.detection_curve(*case), mean_over_orders(*case))


@weight(2)
@settings(max_examples=15)
@given(case=inspections(ties=True))
@example(case=(np.array([0.0, 0, 1, 0]), np.array([True, False, False, False])))
@example(case=(np.array([1e-9, 0, 0, 1]), np.array([False, True, False, True])))
def test_ties(student, case):
    """With exact ties, the curve is the mean over all the orders in which they could be broken."""
    assert_close(student.detection_curve(*case), mean_over_orders(*case))


def test_large_tie(student):
    """If 400 of 500 rows tie for the lowest value and hold every flip, the curve is straight up to 400."""
    rows = np.arange(500)
    curve = student.detection_curve(1.0 * (rows < 100), rows >= 450)
    assert_close(curve, np.minimum(np.arange(501) / 400, 1))


MISTAKES = [
    Edit(
        "highest_first",
        "np.sort(values)",
        "np.sort(values)[::-1]",
        "You inspect the highest values first. The suspects are the rows that help the model least.",
    ),
    Edit(
        "ties_by_index",
        "[flipped[values == value].mean() for value in np.sort(values)]",
        'flipped[np.argsort(values, kind="stable")]',
        "You break ties in one fixed order. Rows with equal values are all as likely to be inspected next.",
    ),
    Edit(
        "share_of_all_rows",
        "flipped.sum()",
        "len(flipped)",
        "You divide by the number of all rows. The curve is a share of the flipped ones, and ends at 1.",
    ),
    Edit(
        "no_starting_point",
        "[0, *finds]",
        "finds",
        "Your curve starts after the first inspection. Entry 0 is for no inspections at all.",
    ),
]


@second_answer
def by_the_chance_of_each_flipped_row(values, flipped):
    groups = [(int((values < x).sum()), int((values == x).sum())) for x in values[flipped]]
    return [
        statistics.fmean(min(max(t - lower, 0) / tied, 1) for lower, tied in groups)
        for t in range(len(values) + 1)
    ]
