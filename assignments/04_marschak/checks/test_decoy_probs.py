import numpy as np

from checks.kit import assert_close, show


def describe(x, weight, bonus):
    return f"attributes {show(x)}; weight {show(weight)}; bonus {show(bonus)}"


def test_decoy(student):
    """The decoy lifts its target from 0.5 to 0.743."""
    got = student.decoy_probs(np.array([[0.8, 0.3], [0.3, 0.8], [0.7, 0.2]]), 3.0, 1.5)
    assert_close(got, [0.743170, 0.165824, 0.091006], atol=1e-6)


def test_ties(student):
    """Item 0 dominates both twins, though it ties with them on one attribute. Neither twin dominates."""
    got = student.decoy_probs(np.array([[0.5, 0.9], [0.5, 0.2], [0.5, 0.2]]), 0.0, np.log(2))
    assert_close(got, [4 / 6, 1 / 6, 1 / 6])
