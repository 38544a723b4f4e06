import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, assert_refuses, weight
from solutions.bradley_terry.bt_gradient import bt_gradient
from solutions.bradley_terry.bt_hessian import bt_hessian
from solutions.bradley_terry.bt_mle_exists import bt_mle_exists
from support.votes import random_votes, scored_votes, votes


@once
def best_scores(i, j, y, n, penalty):
    return choicegames.fit_bradley_terry(i, j, y, items=n, penalty=penalty).scores


def check(student, rows, start, penalty=0.0):
    expected = best_scores(*rows, len(start), penalty)
    assert_close(student.bt_newton_fit(*rows, start, penalty), expected, atol=1e-5)


@weight(3)
@settings(max_examples=10)
@given(data=scored_votes(ring=True))
@example(data=random_votes(5, 30, 200, ring=True))
def test_maximum_likelihood(student, data):
    """With no penalty, the result maximises the log-likelihood and sums to zero."""
    s, *rows = data
    check(student, rows, np.zeros(len(s)))


@weight(2)
@settings(max_examples=10)
@given(data=scored_votes(), penalty=st.sampled_from([1.0, 0.5, 0.1, 3.0]))
@example(data=(np.zeros(3), *votes("0>1")), penalty=0.01)
@example(data=(np.zeros(2), *votes("0>1 0>1 0<1")), penalty=100.0)
def test_penalty(student, data, penalty):
    """With a penalty, any votes have a fit, and it maximises the penalised objective."""
    s, *rows = data
    check(student, rows, np.zeros(len(s)), penalty)


@weight(2)
def test_any_start(student):
    """The result is the same from a start that is shifted, or far from the peak."""
    for start in [4.0, 4], [3.0, -3], [-2.0, 4]:
        check(student, votes("0>1 0>1 1>0"), np.array(start))
    check(student, votes("0>1"), np.array([2.0, -2]), 1.0)
    for penalty in 0.0, 0.05, 2.0:
        check(student, votes("0>1 1>2 2>0 0>2 1<0 2>1"), np.array([4.0, -2, 1]), penalty)


def test_long_steps(student):
    """The fit is found from a start where a long step raises the objective but strands an item."""
    for seed in 272, 519:
        s, *rows = random_votes(seed, 12, 20, ring=True)
        check(student, rows, 5 * np.sign(s))


def test_no_maximiser(student):
    """With no penalty, ValueError is raised exactly when some group never loses to the rest."""
    for text, n in ("0>1 1<0", 2), ("0>1 1>0", 3), ("0>1 1>0 2>3 3>2 1>2", 4):
        assert_refuses(lambda text=text, n=n: student.bt_newton_fit(*votes(text), np.zeros(n), 0.0))
    check(student, votes("0>1 1>0 2>3 3>2 1>2 3>0 0>2"), np.zeros(4))


MISTAKES = [
    Edit(
        "full_steps",
        "np.abs(step).max() > 5 or objective(s + step) < objective(s)",
        "False",
        "You always take the whole Newton step, and from a distant start it overshoots. Shorten a step that "
        "would lower the objective.",
    ),
    Edit(
        "not_centred",
        "start - start.mean()",
        "start",
        "Your gaps are right, but with no penalty your scores keep the mean of the start. They should sum "
        "to zero.",
    ),
    Edit(
        "penalty_doubled",
        "n = len(start)",
        "n, penalty = len(start), 2 * penalty",
        "You shrink the scores as if the penalty were twice as large. The objective has a factor 1/2, which "
        "cancels when you differentiate.",
    ),
    Edit(
        "halves_on_likelihood",
        " - penalty / 2 * (s @ s)",
        "",
        "You judge a step by the log-likelihood alone, so you refuse steps that the penalty calls for. "
        "Compare the whole objective.",
    ),
]


EQUIVALENT = {
    "step = np.linalg.solve(curvature + 2, slope)": "The slope sums to zero, so the constant drops out.",
    "if np.allclose(step, 1):": "Steps taken after convergence change nothing.",
    "if np.allclose(step, -1):": "Steps taken after convergence change nothing.",
    "continue": "Steps taken after convergence change nothing.",
    "for _ in range( 101):": "It converges long before the last round.",
    "for _ in range( 99):": "It converges long before the last round.",
    "while np.abs(step).max() >= 5 or objective(s + step) < objective(s):": "Any modest cap will do.",
    "while np.abs(step).max() > 6 or objective(s + step) < objective(s):": "Any modest cap will do.",
    "while np.abs(step).max() > 4 or objective(s + step) < objective(s):": "Any modest cap will do.",
    "step /= 3": "Shortening by any factor leads to the same maximiser.",
}


@second_answer
def with_capped_steps_from_zero(i, j, y, start, penalty=0.0):
    if not penalty and not bt_mle_exists(i, j, y, len(start)):
        raise ValueError("no fit")
    s = np.zeros(len(start))
    for _ in range(200):
        curvature = penalty * np.eye(len(s)) - np.array(bt_hessian(s, i, j, y))
        step = np.linalg.lstsq(curvature, bt_gradient(s, i, j, y) - penalty * s, rcond=1e-12)[0]
        s += step / max(1, np.ptp(step))
        if np.ptp(step) < 1e-7:
            break
    return s - s.mean()
