import numpy as np

from checks.kit import assert_close, show


def describe(v, cov, z):
    return f"utilities {show(v)}; covariance {show(cov)}; draws z = {show(z)}"


def test_by_hand(student):
    """With L = [[1, 0], [2, 1]] these draws have the noises (1, 2), (1, -1), (-1, 2) and (2, 1.5)."""
    z = np.array([[1.0, 0], [1, -3], [-1, 4], [2, -2.5]])
    assert_close(
        student.simulated_probit_shares(np.array([0, 0.7]), np.array([[1.0, 2], [2, 5]]), z), [0.25, 0.75]
    )


def test_hopeless_item(student):
    """An item that never wins has share 0, even if it is the last."""
    got = student.simulated_probit_shares(
        np.array([0.0, 0, -50]), np.eye(3), np.array([[1.0, 0, 0], [0, 1, 0]])
    )
    assert_close(got, [0.5, 0.5, 0])


def test_buses(student):
    """Over 5,000 draws the car gets close to its exact share against buses with correlation 0.9."""
    cov = np.array([[1, 0, 0], [0, 1, 0.9], [0, 0.9, 1]])
    z = np.random.default_rng(0).normal(size=(5000, 3))
    assert_close(student.simulated_probit_shares(np.zeros(3), cov, z), [0.4495, 0.2753, 0.2753], atol=0.02)
