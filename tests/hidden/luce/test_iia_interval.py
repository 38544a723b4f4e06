import math

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.basics import seeds


@st.composite
def studies(draw, complete):
    """Choices and resamples. The first resample holds a and b on both menus; if `complete`, all do."""
    rng, resamples = np.random.default_rng(draw(seeds)), draw(st.integers(3, 8))
    choices, rows = [], []
    for items in (2, 3):
        size = draw(st.integers(4, 7))
        choices.append(rng.permutation(np.append([0, 1], rng.integers(items, size=size - 2))))
        rows.append(rng.integers(size, size=(resamples, size)))
        rows[-1][: None if complete else 1, :2] = [np.argmax(choices[-1] == item) for item in (0, 1)]
    return *choices, *rows


@once
def interval(pair, triple, pair_rows, triple_rows, level):
    # The library's bootstrap draws its own resamples, and keeps those with a count of 0.
    shifts = []
    for resample in zip(pair[pair_rows], triple[triple_rows]):
        counts = np.array([np.bincount(choices, minlength=2)[:2] for choices in resample])
        if counts.all():
            shifts.append(choicegames.iia_statistic(*counts)[0])
    return np.percentile(shifts, [50 - 50 * level, 50 + 50 * level])


complete = studies(complete=True)
levels = st.sampled_from([0.5, 0.8, 0.95])


@settings(max_examples=12)
@given(study=complete)
def test_one_resample(student, study):
    """With a single resample, both ends are its shift in the log-odds."""
    pair, triple, pair_rows, triple_rows = study
    arguments = pair, triple, pair_rows[:1], triple_rows[:1], 0.9
    assert_close(student.iia_interval(*arguments), interval(*arguments))


@weight(2)
@settings(max_examples=15)
@given(study=complete, level=levels)
def test_percentiles(student, study, level):
    """The interval cuts off equal shares of the resampled shifts at both ends."""
    assert_close(student.iia_interval(*study, level), interval(*study, level))


@weight(2)
@given(study=studies(complete=False), level=levels)
def test_zero_counts(student, study, level):
    """A resample is left out if a or b is missing from either menu, but not if only c is."""
    assert_close(student.iia_interval(*study, level), interval(*study, level))


def test_violation(student):
    """When c draws mostly from b, the interval lies above 0."""
    rng = np.random.default_rng(4)
    pair, triple = np.repeat([0, 1], [50, 50]), np.repeat([0, 1, 2], [60, 25, 35])
    arguments = pair, triple, rng.integers(100, size=(60, 100)), rng.integers(120, size=(60, 120)), 0.95
    assert_close(student.iia_interval(*arguments), interval(*arguments))


MISTAKES = [
    Edit(
        "whole_tail_at_each_end",
        "tail = (1 - level) / 2",
        "tail = 1 - level",
        "You cut off 1 - level at each end, which is twice too much. The two tails share it.",
    ),
    Edit(
        "a_against_the_rest",
        "np.sum(three == 1)",
        "np.sum(three != 0)",
        "You compare a with b and c together. Those odds fall when c arrives even under IIA: compare a with "
        "b alone.",
    ),
    Edit(
        "keeps_zero_counts",
        "if a and b and a3 and b3:",
        "if True:",
        "You keep resamples with a count of 0, whose shift is infinite or undefined. Leave them out.",
    ),
    Edit(
        "shift_reversed",
        "np.log(a3 / b3) - np.log(a / b)",
        "np.log(a / b) - np.log(a3 / b3)",
        "Your interval is the mirror image of the right one. D is the log-odds on the triple less that on "
        "the pair.",
    ),
]

EQUIVALENT = {
    "a, b, a3, b3 = np.sum(two <= 0), np.sum(two == 1), np.sum(three == 0), np.sum(three == 1)": (
        "No choice is negative."
    ),
    "a, b, a3, b3 = np.sum(two == 0), np.sum(two == 1), np.sum(three <= 0), np.sum(three == 1)": (
        "No choice is negative."
    ),
    "a, b, a3, b3 = np.sum(two == 0), np.sum(two >= 1), np.sum(three == 0), np.sum(three == 1)": (
        "The pair does not offer c."
    ),
}


@second_answer
def by_interpolating_by_hand(pair, triple, pair_rows, triple_rows, level):
    shifts = []
    for rows, other_rows in zip(pair_rows, triple_rows):
        two, three = pair[rows].tolist(), triple[other_rows].tolist()
        top, bottom = three.count(0) * two.count(1), three.count(1) * two.count(0)
        if top and bottom:
            shifts.append(math.log(top / bottom))
    shifts.sort()

    def cut(share):
        place = share * (len(shifts) - 1)
        low, high = shifts[math.floor(place)], shifts[math.ceil(place)]
        return low + place % 1 * (high - low)

    return [cut((1 - level) / 2), cut((1 + level) / 2)]
