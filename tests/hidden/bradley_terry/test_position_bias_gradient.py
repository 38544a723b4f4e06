import math

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.votes import random_votes, scored_votes, votes

small = st.tuples(scored_votes(), st.sampled_from([0.5, -1.0, 0.0, 2.0])).map(
    lambda pair: (*pair[0], pair[1])
)
REPEATED = (np.zeros(2), *votes("0>1 0>1"), 1.0)


@once
def gradient(s, i, j, y, bias):
    """An item shown first plays as a separate item, whose score is higher by the bias."""
    first, second = choicegames.bt_gradient(np.r_[s + bias, s], i, j + len(s), y).reshape(2, -1)
    return np.r_[first + second, first.sum()]


@weight(2)
@given(data=small)
@example(data=REPEATED)
def test_scores(student, data):
    """The first n entries are each item's wins less its expected wins, allowing for the bias."""
    got = as_array(student.position_bias_gradient(*data), len(data[0]) + 1)
    assert_close(got[:-1], gradient(*data)[:-1], what="your derivatives in the scores")


@weight(2)
@given(data=small)
@example(data=REPEATED)
def test_bias(student, data):
    """The last entry is the wins from first place less the expected wins from first place."""
    got = as_array(student.position_bias_gradient(*data), len(data[0]) + 1)
    assert_close(got[-1], gradient(*data)[-1], what="your derivative in the bias")


@settings(max_examples=10)
@given(data=small)
def test_shift_invariance(student, data):
    """Adding 900 to every score changes nothing."""
    s, *rest = data
    assert_close(student.position_bias_gradient(s + 900, *rest), gradient(*data))


def test_extremes(student):
    """The gradient is right with no votes, with scores far apart, with 2,000 votes, and with a huge bias."""
    far_apart = np.array([1000.0, -1000, 0])
    for data in (far_apart, *votes("")), (far_apart, *votes("1>0 2<0")), random_votes(7, 30, 2000):
        assert_close(student.position_bias_gradient(*data, 0.3), gradient(*data, 0.3))
    data = np.zeros(2), *votes("0>1 1<0"), -1000.0
    assert_close(student.position_bias_gradient(*data), gradient(*data))


MISTAKES = [
    Edit(
        "bias_left_out",
        "s[j] + bias",
        "s[j]",
        "Your expected wins ignore the bias. It changes the probability in every row.",
    ),
    Edit(
        "bias_to_second",
        "s[j] + bias",
        "s[j] - bias",
        "You give the advantage to j. It belongs to i, the item shown first.",
    ),
    Edit(
        "mean_for_bias",
        "surprise.sum()",
        "surprise.mean()",
        "You average the last entry over the rows. Like the others, it is the derivative of a sum.",
    ),
    Edit(
        "loses_repeats",
        "np.add.at(gradient, i, surprise)\n    np.subtract.at(gradient, j, surprise)",
        "gradient[i] += surprise\n    gradient[j] -= surprise",
        "You keep only one row for an item that occurs in several. `+=` through an array of indices does not "
        "add up repeats.",
    ),
]


@second_answer
def row_by_row_with_tanh(s, i, j, y, bias):
    slopes = [0] * (len(s) + 1)
    for a, b, won in zip(i, j, y):
        surprise = won - (1 + math.tanh((s[a] - s[b] + bias) / 2)) / 2
        slopes[a] += surprise
        slopes[b] -= surprise
        slopes[-1] += surprise
    return slopes
