import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import assert_close, weight
from support.votes import random_votes, scored_votes, votes

bt_hessian = once(choicegames.bt_hessian)
small = scored_votes()


@once
def measured_curvature(s, i, j, y):
    return choicegames.central_differences(lambda s: choicegames.bt_gradient(s, i, j, y), s, 1e-5)


@weight(2)
@given(data=small)
@example(data=(np.zeros(2), *votes("0>1 0>1 1>0")))
def test_finite_differences(student, data):
    """The Hessian agrees with finite differences of the gradient."""
    assert_close(student.bt_hessian(*data), measured_curvature(*data), atol=1e-6)


@settings(max_examples=10)
@given(data=scored_votes(max_rows=1))
@example(data=(np.array([1.0, 0, 2]), *votes("0<1")))
def test_one_vote(student, data):
    """One vote puts p(1 - p) in two entries off the diagonal, and its negative in two on it."""
    assert_close(student.bt_hessian(*data), bt_hessian(*data))


@settings(max_examples=10)
@given(data=small)
def test_invariance(student, data):
    """Adding 900 to every score and reversing every outcome changes nothing."""
    s, i, j, y = data
    assert_close(student.bt_hessian(s + 900, i, j, 1 - y), bt_hessian(*data))


def test_extremes(student):
    """The Hessian is right with no votes, with scores far apart, and with 2,000 votes."""
    far_apart = np.array([1000.0, -1000, 999])
    for data in (far_apart, *votes("")), (far_apart, *votes("1>0 0>1 2<0")), random_votes(3, 30, 2000):
        assert_close(student.bt_hessian(*data), bt_hessian(*data))


MISTAKES = [
    Edit(
        "laplacian",
        "-(x.T * weight)",
        "(x.T * weight)",
        "You return the Laplacian L. The log-likelihood curves downwards, so its Hessian has the other sign.",
    ),
    Edit(
        "mean",
        "p * (1 - p)",
        "p * (1 - p) / len(y)",
        "You divide by the number of votes. More votes should give more curvature: keep the sum.",
    ),
    Edit(
        "same_sign_off_diagonal",
        "unit[i] - unit[j]",
        "unit[i] + unit[j]",
        "Your entries off the diagonal have the wrong sign. Raising both scores together changes nothing, so "
        "each row must sum to 0.",
    ),
]


@mistake("You keep only one row for an item or pair that occurs in several. Make the repeats add up.")
def loses_repeats(s, i, j, y):
    from scipy.special import expit

    w = expit(s[i] - s[j]) * expit(s[j] - s[i])
    hessian = np.zeros((len(s), len(s)))
    hessian[i, i] -= w
    hessian[j, j] -= w
    hessian[i, j] += w
    hessian[j, i] += w
    return hessian


@second_answer
def from_a_table_of_meetings(s, i, j, y):
    met = np.zeros((len(s), len(s)))
    for a, b in zip(i, j):
        met[a, b] += 1
        met[b, a] += 1
    odds = np.exp(-np.abs(np.subtract.outer(s, s)))
    weights = met * odds / (1 + odds) ** 2
    return weights - np.diag(weights.sum(axis=1))
