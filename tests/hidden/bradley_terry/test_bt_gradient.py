import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.votes import random_votes, scored_votes, votes

bt_gradient = once(choicegames.bt_gradient)
small = scored_votes()


@once
def measured_slope(s, i, j, y):
    return choicegames.central_differences(lambda s: choicegames.bt_log_likelihood(s, i, j, y), s, 1e-5)


@weight(2)
@given(data=small)
@example(data=(np.zeros(2), *votes("0>1 0>1")))
def test_finite_differences(student, data):
    """The gradient agrees with finite differences of the log-likelihood."""
    assert_close(student.bt_gradient(*data), measured_slope(*data), atol=1e-6)


@settings(max_examples=10)
@given(data=scored_votes(max_rows=1))
@example(data=(np.array([1.0, 0, 2]), *votes("0<1")))
def test_one_vote(student, data):
    """One vote gives its winner the chance that it had of losing, and takes as much from the loser."""
    assert_close(student.bt_gradient(*data), bt_gradient(*data))


@settings(max_examples=10)
@given(data=small)
def test_shift_invariance(student, data):
    """Adding 900 to every score changes nothing."""
    s, *rows = data
    assert_close(student.bt_gradient(s + 900, *rows), bt_gradient(*data))


def test_extremes(student):
    """The gradient is right with no votes, with scores far apart, and with 2,000 votes."""
    far_apart = np.array([1000.0, -1000, 0])
    for data in (far_apart, *votes("")), (far_apart, *votes("1>0 2<0")), random_votes(2, 30, 2000):
        assert_close(student.bt_gradient(*data), bt_gradient(*data))


MISTAKES = [
    Edit(
        "loses_repeats",
        "np.add.at(gradient, i, surprise)\n    np.subtract.at(gradient, j, surprise)",
        "gradient[i] += surprise\n    gradient[j] -= surprise",
        "You keep only one row for an item that occurs in several. `+=` through an array of indices does not "
        "add up repeats.",
    ),
    Edit(
        "first_item_only",
        "    np.subtract.at(gradient, j, surprise)\n",
        "",
        "You credit each row to i alone. The row depends on the score of j too, in the opposite direction.",
    ),
    Edit(
        "mean",
        "return gradient",
        "return gradient / len(y)",
        "You divide by the number of votes. The log-likelihood here is a sum, and so is its gradient.",
    ),
    Edit(
        "gradient_of_loss",
        "y - expit(s[i] - s[j])",
        "expit(s[i] - s[j]) - y",
        "You return the gradient of the loss. A win should push the winner's score up.",
    ),
]


@second_answer
def as_wins_less_expected_wins(s, i, j, y):
    wins = np.zeros((len(s), len(s)))
    for a, b, won in zip(i, j, y):
        wins[(a, b) if won else (b, a)] += 1
    chance = (1 + np.tanh(np.subtract.outer(s, s) / 2)) / 2
    return (wins - (wins + wins.T) * chance).sum(axis=1).tolist()
