import numpy as np

from checks.kit import as_array, assert_close, show


def describe(n, alpha, beta):
    return f"{n} player{'s' * (n != 1)}; alpha = {show(alpha)}, beta = {show(beta)}"


def test_worked_example(student):
    """Beta(4, 1) favours small coalitions: three players get the weights 10/15, 4/15 and 1/15."""
    assert_close(student.beta_weights(3, 4.0, 1.0), np.array([10, 4, 1]) / 15)


def test_shapley(student):
    """Beta(1, 1) gives every size the same weight."""
    assert_close(student.beta_weights(5, 1.0, 1.0), np.full(5, 0.2))


def test_many_players(student):
    """The weights of 1500 players are finite and add up to 1."""
    weights = as_array(student.beta_weights(1500, 2.5, 0.5), 1500)
    assert_close(weights.sum(), 1, what="the sum of your weights")
