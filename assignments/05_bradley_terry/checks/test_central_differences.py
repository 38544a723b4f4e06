import numpy as np

from checks.kit import Counted, Formula, assert_close, assert_that, show


def describe(f, x, step=1e-6):
    return f"f = {show(f)}; x = {show(x)}; step {step:g}"


def test_cube(student):
    """With step 1/2, the slope of a cube at 1 comes out as (1.5**3 - 0.5**3) / 1 = 3.25."""
    assert_close(student.central_differences(Formula("lambda x: x[0] ** 3"), np.array([1.0]), 0.5), [3.25])


def test_vector_function(student):
    """For a function with three outputs, row k holds their three derivatives in x[k]."""
    f = Formula("lambda x: np.array([x[0] * x[1], x[0], 5 * x[1]])")
    assert_close(student.central_differences(f, np.array([2.0, 3])), [[3, 1, 0], [2, 0, 5]], atol=1e-6)


def test_product(student):
    """The slopes of x[0] * x[1] at (2, 3) come out as exactly 3 and 2, even with step 1."""
    f = Formula("lambda x: x[0] * x[1]")
    assert_close(student.central_differences(f, np.array([2.0, 3]), 1.0), [3, 2])


def test_calls(student):
    """Three coordinates take at most six calls."""
    f = Counted(Formula("lambda x: np.sum(x)"))
    assert_close(student.central_differences(f, np.zeros(3)), [1, 1, 1])
    assert_that(len(f.calls) <= 6, "You call f too often.", expected="at most 6 calls", got=len(f.calls))
