import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import choicegames
from axiomlab.judge.staff import Edit, mistake, once, second_answer
from axiomlab.kit import Counted, Formula, assert_close, assert_that, weight
from support.basics import vectors

central_differences = once(choicegames.central_differences)
points, steps = vectors(max_size=4), st.sampled_from([0.5, 0.1, 0.01, 2.0])
CUBIC = Formula("lambda x: np.sum(x) ** 3 + x[0] * x[-1]")
THREE_OUTPUTS = Formula("lambda x: np.array([x[0] ** 3, np.sin(np.sum(x)), x[0] * x[-1]])")


@weight(2)
@settings(max_examples=15)
@given(x=points, step=steps)
@example(x=np.array([1.0, 2]), step=0.5)
def test_formula(student, x, step):
    """Entry k is the central difference in coordinate k, with the step given."""
    assert_close(student.central_differences(CUBIC, x, step), central_differences(CUBIC, x, step))


@settings(max_examples=10)
@given(x=points, step=steps)
@example(x=np.array([1.0, 2, 3]), step=0.1)
def test_vector_function(student, x, step):
    """For a function with m outputs the result has shape (n, m), with one row for each coordinate."""
    expected = central_differences(THREE_OUTPUTS, x, step)
    assert_close(student.central_differences(THREE_OUTPUTS, x, step), expected)


@settings(max_examples=10)
@given(x=points)
def test_default_step(student, x):
    """With the default step, the result is close to the true gradient."""
    f = Formula("lambda x: np.sum(np.sin(x))")
    assert_close(student.central_differences(f, x), np.cos(x), atol=1e-5)


def test_calls(student):
    """Four coordinates take at most eight calls."""
    f, x = Counted(Formula("lambda x: np.sum(np.square(x))")), np.array([1.0, -2, 3, 0.5])
    assert_close(student.central_differences(f, x, 0.25), 2 * x)
    assert_that(len(f.calls) <= 8, "You call f too often.", expected="at most 8 calls", got=len(f.calls))


MISTAKES = [
    Edit(
        "one_sided",
        "f(x - move)) / (2 * step)",
        "f(x)) / step",
        "You take a one-sided difference, whose error shrinks only as fast as the step. Step both ways.",
    ),
    Edit(
        "half_the_distance",
        "/ (2 * step)",
        "/ step",
        "Your slopes are twice too large. How far apart are the two points at which you call f?",
    ),
    Edit(
        "transposed",
        "for move in moves])",
        "for move in moves]).T",
        "You give each output a row. Here each coordinate of x gets a row.",
    ),
]


@mistake("You leave each coordinate moved when you go on to the next. Start from the original x every time.")
def never_moves_back(f, x, step=1e-6):
    slopes = []
    for k in range(len(x)):
        x[k] += step
        above = f(x)
        x[k] -= 2 * step
        slopes.append((above - f(x)) / (2 * step))
    return np.array(slopes)


@second_answer
def by_nudging_a_copy(f, x, step=1e-6):
    slopes = []
    for k in range(len(x)):
        up, down = x.copy(), x.copy()
        up[k] += step
        down[k] -= step
        slopes.append((f(up) - f(down)) / (up[k] - down[k]))
    return slopes
