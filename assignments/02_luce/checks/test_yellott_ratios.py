import numpy as np

from checks.kit import assert_close, show


def describe(v, thirds, noise):
    return f"utilities of a and b {show(v)}; utilities tried for c {show(thirds)}; noise {show(noise)}"


def test_worked_example(student):
    """Item a wins two rows to b's one, until c is good enough to take one of them."""
    noise = np.array([[0.0, 0, 0], [0, 0, 2], [0, 3, 0]])
    assert_close(student.yellott_ratios(np.array([1.0, 0]), np.array([-2.0, 0.5]), noise), [2, 2, 1])


def test_gumbel_row(student):
    """With Gumbel noise and a lead of 1, the ratio stays near e whatever c is worth."""
    noise = np.random.default_rng(3).gumbel(size=(5000, 3))
    ratios = student.yellott_ratios(np.array([1.0, 0]), np.array([0.0, 1.5]), noise)
    assert_close(ratios, np.full(3, np.e), rtol=0.15)
