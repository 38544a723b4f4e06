import numpy as np

from checks.kit import assert_close, show


def describe(v, x, tau, points):
    return f"utilities {show(v)}; features {show(x)}; τ = {show(tau)}; a grid of {points}"


def test_no_variation(student):
    """With τ = 0 everyone has the same taste, and the model is logit."""
    got = student.random_taste_probs(np.log([1.0, 3, 4]) + 900, np.array([1.0, 0, 2]), 0.0, 5)
    assert_close(got, [1 / 8, 3 / 8, 4 / 8])


def test_two_tastes(student):
    """A grid of two has the tastes ±0.6745τ. Here they multiply a bus's worth by 2 and by 1/2."""
    got = student.random_taste_probs(np.zeros(3), np.array([0.0, 1, 1]), np.log(2) / 0.67448975, 2)
    assert_close(got, [0.35, 0.325, 0.325])


def test_strong_tastes(student):
    """With τ = 8 the car gets 0.466 against two buses, most of the way from 1/3 to 1/2."""
    got = student.random_taste_probs(np.zeros(3), np.array([0.0, 1, 1]), 8.0, 20)
    assert_close(got, [0.466318, 0.266841, 0.266841], atol=1e-6)
