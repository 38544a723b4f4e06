import itertools

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_tuple, assert_close, weight
from support.basics import seeds

PARTS = "your log-likelihood", "your gradient", "your Hessian"


@once
def derivatives(beta, x, chosen):
    gradient, hessian = 0, 0
    for features, j, p in zip(x, chosen, choicegames.conditional_logit_probs(beta, x)):
        gradient += features[j] - p @ features
        hessian += features.T @ (np.outer(p, p) - np.diag(p)) @ features
    return choicegames.conditional_logit_log_likelihood(beta, x, chosen), gradient, hessian


@st.composite
def problems(draw):
    m, n, d = draw(st.integers(1, 5)), draw(st.integers(2, 4)), draw(st.integers(1, 3))
    rng = np.random.default_rng(draw(seeds))
    return rng.uniform(-1, 1, d).round(1), rng.integers(-3, 4, (m, n, d)).astype(float), rng.integers(0, n, m)


PROBLEMS = problems()
SMALL = np.array([0.5, -0.2]), np.array([[[1.0, 0], [0, 2]], [[3, 1], [1, 2]]]), np.array([1, 0])


def check(student, problem, part):
    got = as_tuple(student.conditional_logit_derivatives(*problem), 3)
    assert_close(got[part], derivatives(*problem)[part], what=PARTS[part])


@weight(2)
@settings(max_examples=20)
@given(problem=PROBLEMS)
@example(problem=SMALL)
def test_log_likelihood(student, problem):
    """The log-likelihood adds up the log probability of each chosen item."""
    check(student, problem, 0)


@weight(2)
@settings(max_examples=20)
@given(problem=PROBLEMS)
@example(problem=SMALL)
def test_gradient(student, problem):
    """The gradient adds up observed minus expected features."""
    check(student, problem, 1)


@weight(3)
@settings(max_examples=20)
@given(problem=PROBLEMS)
@example(problem=SMALL)
def test_hessian(student, problem):
    """The Hessian is minus the sum of the choosers' covariance matrices of features."""
    check(student, problem, 2)


def test_large_utilities(student):
    """All three results are right when utilities reach ±10,000."""
    x = np.array([[[1, 0], [-1, 1], [1, 2]], [[-1, 0], [-1, 1], [-1, 3]]], dtype=float)
    for part in range(3):
        check(student, (np.array([9990, 0.5]), x, np.array([1, 0])), part)


MISTAKES = [
    Edit(
        "hessian_sign",
        "-np.einsum",
        "np.einsum",
        "Your Hessian has the wrong sign. The log-likelihood is concave, so the diagonal cannot be positive.",
    ),
    Edit(
        "uncentred_hessian",
        "p, centred, centred",
        "p, x, x",
        "Your Hessian uses the raw features. Subtract each chooser's expected features first.",
    ),
    Edit(
        "unweighted_mean",
        'np.einsum("tj,tjd->td", p, x)',
        "x.mean(axis=1)",
        "You take the plain mean of the items' features. The expected features weight each item by its "
        "probability.",
    ),
    Edit(
        "log_of_zero",
        "log_p[taken].sum()",
        "np.log(p[taken]).sum()",
        "A tiny probability rounds to 0 before you take its logarithm. Compute the logarithm directly from "
        "the utilities.",
    ),
]


@second_answer
def by_pairs_of_items(beta, x, chosen):
    value, gradient, hessian = 0.0, np.zeros(len(beta)), np.zeros((len(beta), len(beta)))
    for items, taken in zip(x, chosen):
        gaps = items - items[taken]
        total = np.logaddexp.reduce(gaps @ beta)
        shares = np.exp(gaps @ beta - total)
        value -= total
        gradient -= shares @ gaps
        for i, j in itertools.combinations(range(len(items)), 2):
            hessian -= shares[i] * shares[j] * np.outer(items[i] - items[j], items[i] - items[j])
    return float(value), gradient.tolist(), hessian.tolist()
