import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from solutions.bradley_terry.bt_hessian import bt_hessian
from support.votes import random_votes, scored_votes, votes

connected = scored_votes(ring=True)


@once
def gap_errors(s, i, j, penalty):
    unit = np.eye(len(s))
    gaps = unit[:, None] - unit
    return np.sqrt((gaps @ choicegames.bt_covariance(s, i, j, penalty) * gaps).sum(axis=-1))


@weight(3)
@settings(max_examples=20)
@given(data=connected)
@example(data=random_votes(6, 30, 500, ring=True))
def test_no_penalty(student, data):
    """With no penalty, each entry is the square root of the resistance between the two items."""
    s, i, j, _ = data
    assert_close(student.bt_gap_errors(s, i, j), gap_errors(s, i, j, 0.0), atol=1e-6)


@weight(2)
@settings(max_examples=15)
@given(data=scored_votes(), penalty=st.sampled_from([1.0, 0.01, 0.5, 100.0]))
@example(data=(np.zeros(3), *votes("0>1")), penalty=0.5)
def test_penalty(student, data, penalty):
    """A penalty adds curvature to every score, and gives finite errors even between unlinked items."""
    s, i, j, _ = data
    assert_close(student.bt_gap_errors(s, i, j, penalty), gap_errors(s, i, j, penalty), atol=1e-6)


@settings(max_examples=8)
@given(data=connected)
def test_four_times_the_votes(student, data):
    """Four times the votes halve every error, and shifting the scores changes none."""
    s, i, j, _ = data
    got = student.bt_gap_errors(s + 2, np.tile(i, 4), np.tile(j, 4))
    assert_close(got, gap_errors(s, i, j, 0.0) / 2, atol=1e-6)


MISTAKES = [
    Edit(
        "drops_covariance",
        " - 2 * covariance)",
        ") * (1 - np.eye(len(s)))",
        "You add the two variances as if the scores were independent. They come from the same votes, so "
        "their covariance counts too.",
    ),
    Edit(
        "mean_hessian",
        "np.ones_like(i))",
        "np.ones_like(i)) / len(i)",
        "You use the mean curvature, so your errors do not shrink as votes are added. Use the sum.",
    ),
    Edit(
        "variances",
        "np.sqrt(variance[:, None] + variance - 2 * covariance)",
        "variance[:, None] + variance - 2 * covariance",
        "You return the variances of the gaps. A standard error is in the same units as the gap.",
    ),
    Edit(
        "penalty_everywhere",
        "penalty * np.eye(len(s))",
        "penalty",
        "Your penalty has no effect on the gaps. It belongs in the matrix, and on its diagonal only.",
    ),
]


EQUIVALENT = {
    "covariance = np.linalg.inv(laplacian + penalty * np.eye(len(s)) - 1)": "The constant cancels in a gap.",
    "covariance = np.linalg.inv(laplacian + penalty * np.eye(len(s)) + 2)": "The constant cancels in a gap.",
}


@second_answer
def by_grounding_each_item(s, i, j, penalty=0.0):
    n = len(s)
    curvature = penalty * np.eye(n) - np.array(bt_hessian(s, i, j, np.ones_like(i)))
    errors = np.zeros((n, n))
    for a in range(n):
        currents = np.eye(n) - np.eye(n)[:, [a]]
        voltages = np.linalg.lstsq(curvature, currents, rcond=1e-13)[0]
        errors[a] = np.sqrt((currents * voltages).sum(axis=0))
    return errors
