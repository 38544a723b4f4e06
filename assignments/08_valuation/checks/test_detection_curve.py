import numpy as np

from checks.kit import assert_close, show


def describe(values, flipped):
    return f"values {show(values)}; the flipped rows are {show(np.flatnonzero(flipped))}"


def test_no_ties(student):
    """Rows are inspected from the lowest value up, and the curve runs from 0 to 1."""
    curve = student.detection_curve(np.array([0.2, -3, 0.1, 2]), np.array([True, True, False, False]))
    assert_close(curve, [0, 0.5, 0.5, 1, 1])


def test_worked_example(student):
    """Inspecting one of two tied rows, of which one is flipped, finds half a row."""
    curve = student.detection_curve(np.array([0.0, 5, -1, 0]), np.array([True, False, True, False]))
    assert_close(curve, [0, 0.5, 0.75, 1, 1])


def test_useless_values(student):
    """Values that are all equal give the diagonal, wherever the flipped rows stand."""
    assert_close(student.detection_curve(np.zeros(5), np.arange(5) < 2), np.linspace(0, 1, 6))
