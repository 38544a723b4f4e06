from contextlib import suppress

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from solutions.bradley_terry.bt_newton_fit import bt_newton_fit
from support.basics import seeds
from support.votes import random_votes, votes


def study(seed, n, level, sure):
    """Arguments with six resamples, of which the first `sure` hold a ring of wins and so have a fit."""
    rng = np.random.default_rng(seed)
    _, i, j, y = random_votes(seed, n, 5, ring=True)
    resamples = rng.integers(len(y), size=(6, len(y)))
    resamples[:sure, :n] = np.arange(n)
    return i, j, y, n, *rng.permutation(n)[:2].tolist(), rng.permutation(resamples), level


levels = st.sampled_from([0.5, 0.8, 0.95])
all_fit = st.builds(study, seeds, st.integers(2, 4), levels, st.just(6))
some_fail = st.builds(study, seeds, st.integers(3, 4), levels, st.just(2))
# The second resample is a clean sweep for item 0, and the last leaves out item 2.
LOPSIDED = (
    *votes("0>1 1>0 1>2 2>1 0>2"),
    3,
    0,
    2,
    np.array([[0, 1, 2, 3, 4], [0, 0, 2, 3, 4], [0, 1, 1, 2, 3], [0, 1, 0, 1, 1]]),
    0.8,
)


@once
def interval(i, j, y, n, a, b, resamples, level):
    fits = []
    for rows in resamples:
        with suppress(choicegames.NoMaximumError):
            fits.append(choicegames.fit_bradley_terry(i[rows], j[rows], y[rows], items=n).scores)
    bootstrap = choicegames.ScoreBootstrap(np.array(fits), len(resamples) - len(fits), range(n))
    return *bootstrap.interval(a, b, level), bootstrap.failed


@weight(3)
@settings(max_examples=5)
@given(arguments=all_fit)
@example(arguments=study(1, 3, 0.8, 6))
def test_percentiles(student, arguments):
    """The interval cuts equal tails off the refitted gaps."""
    assert_close(student.bt_bootstrap_interval(*arguments), interval(*arguments), atol=1e-4)


@weight(2)
@settings(max_examples=5)
@given(arguments=some_fail)
@example(arguments=LOPSIDED)
def test_leaves_out_failures(student, arguments):
    """Resamples that have no fit play no part in the interval."""
    ends = as_array(student.bt_bootstrap_interval(*arguments), 3)[:2]
    assert_close(ends, interval(*arguments)[:2], atol=1e-4, what="your interval")


@settings(max_examples=5)
@given(arguments=some_fail)
@example(arguments=LOPSIDED)
def test_counts_failures(student, arguments):
    """The third value is the number of resamples that have no fit."""
    failed = as_array(student.bt_bootstrap_interval(*arguments), 3)[2]
    assert_close(failed, interval(*arguments)[2], what="your count")


MISTAKES = [
    Edit(
        "whole_tail_each_side",
        "(1 - level) / 2",
        "1 - level",
        "You leave 1 − level out at each end, so your interval is too narrow. The two tails share it.",
    ),
    Edit(
        "drops_repeats",
        "for rows in resamples:",
        "for rows in map(np.unique, resamples):",
        "You use each vote at most once in a resample. A vote that was drawn twice counts twice.",
    ),
    Edit(
        "checks_original_votes",
        "bt_mle_exists(*votes, n)",
        "bt_mle_exists(i, j, y, n)",
        "You try to fit a resample that has no fit. The original votes may have one when it does not.",
    ),
    Edit(
        "gap_reversed",
        "s[a] - s[b]",
        "s[b] - s[a]",
        "Your interval is the mirror image of the right one. The gap is positive when a is ahead of b.",
    ),
]


@second_answer
def by_catching_failures_and_interpolating(i, j, y, n, a, b, resamples, level):
    gaps = []
    for rows in resamples:
        try:
            s = bt_newton_fit(i[rows], j[rows], y[rows], np.zeros(n))
        except ValueError:
            continue
        gaps.append(s[a] - s[b])
    low, high = np.interp([0.5 - level / 2, 0.5 + level / 2], np.linspace(0, 1, len(gaps)), sorted(gaps))
    return [low, high, len(resamples) - len(gaps)]
